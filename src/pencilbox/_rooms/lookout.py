"""Takes the watched papers of many rooms to be looked at together, which costs far less."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from pencilbox._errors import Refusal
from pencilbox._games.base import Watch
from pencilbox._rooms.clock import Alarm, Clock
from pencilbox._rooms.ink_worker import CpuShare

_log = logging.getLogger(__name__)

_SECONDS_TO_GATHER = 0.5
_ROOMS_IN_A_BATCH = 32


class Look(NamedTuple):
    watch: Watch[Any]
    log: bytes
    bookmark: Any
    report: Callable[[bool, Any], None]
    """Is told whether anything was spotted, and the next bookmark."""


RoomsLooks = Callable[[], Sequence[Look]]
"""Called when the room's turn comes, since a word may end or grow while it waits."""


class Lookout:
    """Rooms take turns within one share of a core, so a busy server just looks less often."""

    def __init__(self, clock: Clock, share: CpuShare) -> None:
        self._clock = clock
        self._share = share
        self._waiting: dict[RoomsLooks, None] = {}
        self._alarm: Alarm | None = None
        self.batch: asyncio.Task[None] | None = None

    def ask(self, room: RoomsLooks) -> None:
        """A room that is already waiting keeps its place."""
        self._waiting[room] = None
        self._plan_a_batch()

    def forget(self, room: RoomsLooks) -> None:
        self._waiting.pop(room, None)

    def close(self) -> None:
        self._waiting.clear()
        for pending in (self._alarm, self.batch):
            if pending:
                pending.cancel()

    def _plan_a_batch(self) -> None:
        if self._waiting and not (self._alarm or self.batch):
            seconds = max(_SECONDS_TO_GATHER, self._share.seconds_owed())
            self._alarm = self._clock.call_later(seconds, self._begin_a_batch)

    def _begin_a_batch(self) -> None:
        self._alarm, self.batch = None, asyncio.create_task(self._look())

    async def _look(self) -> None:
        try:
            for watch, looks in self._next_looks().items():
                papers = [(look.log, look.bookmark) for look in looks]
                found = await self._share.compute(partial(watch.look, papers))
                for look, (spotted, bookmark) in zip(looks, found, strict=True):
                    look.report(spotted, bookmark)
        except Refusal:
            pass  # The look was stopped. Papers that grow are looked at again.
        except Exception:
            _log.exception("The watch could not look at some papers.")
        finally:
            self.batch = None
            self._plan_a_batch()

    def _next_looks(self) -> dict[Watch[Any], list[Look]]:
        looks = defaultdict(list)
        for room in list(islice(self._waiting, _ROOMS_IN_A_BATCH)):
            del self._waiting[room]
            for look in room():
                looks[look.watch].append(look)
        return looks
