"""Has child processes work out what games need of their packs, so that no room stands still."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from pencilbox._packs.kinds import Pack, builtin_packs
from pencilbox._rooms.tables.roster import Plan
from pencilbox._slow import Slow
from pencilbox._workers import SteadyWorker, Worker


class _Queue:
    def __init__(self, start_worker: Callable[[], Worker]) -> None:
        self.worker = SteadyWorker(start_worker)
        self._turn = asyncio.Lock()

    async def work_out(self, need: Slow[Any]) -> None:
        async with self._turn:
            if not need.is_known:  # A room ahead in the queue may have wanted the same.
                need.answer = await self.worker.run(need.work)


class Preparer:
    """A built-in pack never waits behind somebody's own, which may take many seconds."""

    def __init__(self, start_worker: Callable[[], Worker]) -> None:
        self._built_in, self._own = _Queue(start_worker), _Queue(start_worker)

    async def prepare(self, plan: Plan, pack: Pack) -> Sequence[Slow[Any]]:
        """The answers stay known for as long as they are held."""
        queue = self._built_in if plan.pack in builtin_packs() else self._own
        needs = plan.rules.prepare(pack, plan.all_settings())
        for need in needs:
            if not need.is_known:
                await queue.work_out(need)
        return needs

    def close(self) -> None:
        self._built_in.worker.close()
        self._own.worker.close()
