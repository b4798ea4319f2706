"""The one thread in which a server looks at ink, so that games keep the rest of the machine."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from pencilbox._rooms.clock import Clock

_T = TypeVar("_T")

SPARE_SHARE = 0.03
"""Of one core, for all the work that nobody is waiting for."""
_MOST_SPARE_SECONDS = 0.25


class Thinker:
    """Nothing piles up here as long as each caller awaits one answer before it asks again."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._spare_turn = asyncio.Lock()
        self._spare_seconds = _MOST_SPARE_SECONDS
        self._counted_at = clock.now()

    async def think(self, work: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def think_in_spare_time(self, work: Callable[[], _T]) -> _T:
        """First come, first served, and never more than `SPARE_SHARE` for all callers together."""

        def metered() -> _T:
            began = time.thread_time()
            try:
                return work()
            finally:
                spent.append(time.thread_time() - began)

        spent: list[float] = []
        async with self._spare_turn:
            now = self._clock.now()
            earned = (now - self._counted_at) * SPARE_SHARE
            self._spare_seconds = min(_MOST_SPARE_SECONDS, self._spare_seconds + earned)
            self._counted_at = now
            if self._spare_seconds < 0:
                await self._clock.dawdle(-self._spare_seconds / SPARE_SHARE)
            try:
                return await self.think(metered)
            finally:
                self._spare_seconds -= sum(spent)
