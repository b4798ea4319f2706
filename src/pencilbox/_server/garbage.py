"""Chooses when Python looks through all of memory for garbage, since that stops every room.

It takes about a fifth of a millisecond for each open socket. Young garbage is left to Python.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

import psutil

FEW_SOCKETS = 100
_NEVER = 2**31 - 1
_SECONDS_BETWEEN_LOOKS = 2


class Memory(NamedTuple):
    megabytes: float
    blocks: int
    """Counts small objects, whose space is reused and so never shows as given back."""

    def exceeds(self, before: "Memory", by: "Memory") -> bool:
        return any(now - then > most for now, then, most in zip(self, before, by, strict=True))


GROWTH_WITH_FEW_SOCKETS = Memory(megabytes=24, blocks=100_000)
GROWTH_WITH_MANY = Memory(megabytes=256, blocks=2_000_000)


def _memory() -> Memory:
    return Memory(psutil.Process().memory_info().rss / 1e6, sys.getallocatedblocks())


@asynccontextmanager
async def collecting_garbage(sockets: Callable[[], int]) -> AsyncIterator[None]:
    async def collect_when_due() -> None:
        after_last = _memory()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            allowed = GROWTH_WITH_FEW_SOCKETS if sockets() <= FEW_SOCKETS else GROWTH_WITH_MANY
            if _memory().exceeds(after_last, by=allowed):
                gc.collect()
                after_last = _memory()

    thresholds = gc.get_threshold()
    gc.set_threshold(2000, _NEVER, _NEVER)
    collecting = asyncio.create_task(collect_when_due())
    try:
        yield
    finally:
        collecting.cancel()
        gc.set_threshold(*thresholds)
