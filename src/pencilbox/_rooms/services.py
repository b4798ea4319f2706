"""What all the rooms of a server share."""

import asyncio
import logging
import math
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from pencilbox._games.base import AnyGame, Standing
from pencilbox._people.classes import ClassList
from pencilbox._rooms.clock import Clock, RunningClock
from pencilbox._rooms.ink_worker import InkWorker
from pencilbox._rooms.limits import SECONDS_UNTIL_TRACES_GO
from pencilbox._rooms.lookout import Lookout
from pencilbox._rooms.pace import Pacer
from pencilbox._rooms.packs import PackFinder
from pencilbox._rooms.preparing import Preparer
from pencilbox._store.database import StoreError
from pencilbox._store.rows import Change
from pencilbox._store.store import Store
from pencilbox._workers import ChildProcess, Worker

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Counters:
    """Since the server started, for its metrics."""

    requests: int = 0
    refusals: int = 0
    faults: int = 0
    ink_frames: int = 0
    saves: int = 0
    saving_seconds: float = 0
    failed_saves: int = 0


ReadStandings = Callable[[str, ClassList], Awaitable[Mapping[str | None, Standing]]]
"""From a host and one of their lists, by pupil."""


async def _no_standings(host: str, listed: ClassList) -> Mapping[str | None, Standing]:
    return {}


class Services:
    def __init__(
        self,
        store: Store,
        clock: Clock | None = None,
        new_seed: Callable[[], str] = secrets.token_hex,
        start_worker: Callable[[], Worker] = ChildProcess,
    ) -> None:
        self.store = store
        self.clock = RunningClock(clock or Clock())
        self.new_seed = new_seed
        self.start_worker = start_worker
        self.packs = PackFinder(store, start_worker)
        self.counters = Counters()
        self.pacer = Pacer(self.clock)
        self.read_standings: ReadStandings = _no_standings
        """The server puts the record here, which rooms may not import."""
        self.ink_worker = InkWorker(self.clock, start_worker)
        self.lookout = Lookout(self.clock, self.ink_worker.watching)
        self.preparer = Preparer(start_worker)
        self._warming: dict[str, asyncio.Future[None]] = {}
        self._traces_go_at = math.inf

    def end_workers(self) -> None:
        self.lookout.close()
        self.ink_worker.close()
        self.preparer.close()
        self.packs.close()

    async def save(self, change: Change) -> None:
        began = self.clock.now()
        try:
            await self.store.append(change)
        except StoreError:
            self.counters.failed_saves += 1
            raise
        self.counters.saves += 1
        self.counters.saving_seconds += self.clock.now() - began

    def note_traces(self) -> None:
        """Somebody's text was written over. All rooms share one clearing, since it is slow."""
        self._traces_go_at = min(self._traces_go_at, self.clock.now() + SECONDS_UNTIL_TRACES_GO)

    @property
    def has_old_traces(self) -> bool:
        return self.clock.now() >= self._traces_go_at

    async def clear_traces(self) -> None:
        if self.has_old_traces:
            self._traces_go_at = math.inf
            try:
                await self.store.records.clear_traces()
            except StoreError:
                self.note_traces()

    def report_fault(self, room: str, error: BaseException) -> None:
        self.counters.faults += 1
        _log.error("A fault in room %s.", room, exc_info=error)

    def warm_up(self, game: AnyGame) -> asyncio.Future[None]:
        """Loads a game's word lists in a thread, once, so that no move waits on them."""
        if game.name not in self._warming:
            self._warming[game.name] = asyncio.ensure_future(asyncio.to_thread(game.warm_up))
        return asyncio.shield(self._warming[game.name])
