"""Has child processes work out what games need of their packs, so that no room stands still."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from pencilbox._askers import Rotation
from pencilbox._packs.kinds import Pack, builtin_packs
from pencilbox._rooms.tables.roster import Plan
from pencilbox._slow import Slow
from pencilbox._workers import SteadyWorker, Worker

MOST_ENTRIES_OF_A_SMALL_PACK = 500


class _Queue:
    def __init__(self, start_worker: Callable[[], Worker], *, is_urgent: bool) -> None:
        self.worker = SteadyWorker(start_worker, is_urgent=is_urgent)
        self._askers = Rotation()
        self._turn = asyncio.Lock()

    async def work_out(self, need: Slow[Any]) -> None:
        async with self._askers.turn(), self._turn:
            if not need.is_known:  # A room ahead in the queue may have wanted the same.
                need.answer = await self.worker.run(need.work)


class Preparer:
    """A built-in pack never waits behind somebody's own, nor a small one behind a large one.

    After a restart, a game in play waits for this on a server that is busy. So only a large pack,
    which may take many seconds, gives way to the other games.
    """

    def __init__(self, start_worker: Callable[[], Worker]) -> None:
        self._built_in = _Queue(start_worker, is_urgent=True)
        self._small = _Queue(start_worker, is_urgent=True)
        self._large = _Queue(start_worker, is_urgent=False)

    async def prepare(self, plan: Plan, pack: Pack) -> Sequence[Slow[Any]]:
        """The answers stay known for as long as they are held."""
        own = self._small if pack.size <= MOST_ENTRIES_OF_A_SMALL_PACK else self._large
        queue = self._built_in if plan.pack in builtin_packs() else own
        needs = plan.rules.prepare(pack, plan.all_settings())
        for need in needs:
            if not need.is_known:
                await queue.work_out(need)
                if queue is self._built_in:  # Anybody's own may be large, and goes with its rooms.
                    need.keep_a_while()
        return needs

    def close(self) -> None:
        for queue in (self._built_in, self._small, self._large):
            queue.worker.close()
