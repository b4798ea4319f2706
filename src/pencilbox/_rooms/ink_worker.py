"""The one child process in which a server looks at ink. It does nothing else, so no look waits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from pencilbox._rooms.clock import Clock
from pencilbox._workers import SteadyWorker, Worker, timed

_T = TypeVar("_T")

WATCHING_SHARE = 0.05
PRACTICE_SHARE = 0.2
_SECONDS_SAVED_UP = 8
_LONGEST_LOOK_SECONDS = 60


class InkWorker:
    """Nothing piles up here as long as each caller awaits one answer before it asks again."""

    def __init__(self, clock: Clock, start_worker: Callable[[], Worker]) -> None:
        self._worker = SteadyWorker(start_worker, _LONGEST_LOOK_SECONDS)
        self.watching = CpuShare(self, clock, WATCHING_SHARE)
        self.practice = CpuShare(self, clock, PRACTICE_SHARE)

    async def compute(self, work: Callable[[], _T]) -> _T:
        return await self._worker.run(work)

    def close(self) -> None:
        self._worker.close()


class CpuShare:
    """A share of one core for one kind of work. Call `compute` only once nothing is owed."""

    def __init__(self, ink_worker: InkWorker, clock: Clock, share: float) -> None:
        self._ink_worker = ink_worker
        self._clock = clock
        self._share = share
        self._turn = asyncio.Lock()
        self._paid_until = clock.now() - _SECONDS_SAVED_UP

    def seconds_owed(self) -> float:
        return max(0.0, self._paid_until - self._clock.now())

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """First come, first served, once the work before has been paid for."""
        async with self._turn:
            if owed := self.seconds_owed():
                await self._clock.sleep(owed)
                self._paid_until = self._clock.now()
            yield

    async def compute(self, work: Callable[[], _T]) -> _T:
        earliest = self._clock.now() - _SECONDS_SAVED_UP
        answer, seconds = await self._ink_worker.compute(partial(timed, work))
        self._paid_until = max(self._paid_until, earliest) + seconds / self._share
        return answer
