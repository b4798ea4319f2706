"""Whom the work in hand is for, so that work far from any route is shared out fairly too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

ASKER = ContextVar("asker", default="")
"""A server sets it to each request's address, and the tasks that the request starts inherit it."""


class Rotation:
    """Put before a queue, it lets in one job of each asker, so none waits behind another's many."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._locks.setdefault(ASKER.get(), asyncio.Lock()):
            yield
