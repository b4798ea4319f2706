"""The one thread in which a server looks at ink, so that games keep the rest of the machine."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from pencilbox._rooms.clock import Clock

_T = TypeVar("_T")

SPARE_SHARE = 0.02
"""Of one core, for all the work that nobody is waiting for."""
_MOST_SPARE_SECONDS = 0.25


class Thinker:
    """Nothing piles up here as long as each caller awaits one answer before it asks again."""

    def __init__(self, clock: Clock, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._cpu_seconds = cpu_seconds
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._spare_turn = asyncio.Lock()
        self._spare_seconds = _MOST_SPARE_SECONDS
        self._counted_at = clock.now()

    async def think(self, work: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    @asynccontextmanager
    async def spare_time(self) -> AsyncIterator[Callable[[Callable[[], bool]], Awaitable[bool]]]:
        """Waits its turn, first come, first served, and gives a `think` that is paid for."""
        async with self._spare_turn:
            now = self._clock.now()
            earned = (now - self._counted_at) * SPARE_SHARE
            self._spare_seconds = min(_MOST_SPARE_SECONDS, self._spare_seconds + earned)
            self._counted_at = now
            if self._spare_seconds < 0:
                await self._clock.dawdle(-self._spare_seconds / SPARE_SHARE)
            yield self._think_and_pay

    async def _think_and_pay(self, work: Callable[[], bool]) -> bool:
        def timed() -> tuple[bool, float]:
            began = self._cpu_seconds()
            return work(), self._cpu_seconds() - began

        answer, seconds = await self.think(timed)
        self._spare_seconds -= seconds
        return answer
