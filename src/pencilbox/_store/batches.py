"""Writes that arrive during one commit share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from pencilbox._store.database import Statement


class Write(NamedTuple):
    guard: Statement | None
    statements: tuple[Statement, ...]


Failures = Sequence[Exception | None]
"""One for each write of a batch."""


class Batches:
    def __init__(self, commit: Callable[[list[Write]], Awaitable[Failures]]) -> None:
        self._commit = commit
        self._waiting: dict[asyncio.Future[None], Write] = {}
        self._committing: asyncio.Task[None] | None = None

    def add(self, write: Write) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._waiting[done] = write
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        return done

    async def finish(self) -> None:
        if self._committing is not None:
            await self._committing

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            for done, failure in zip(batch, await self._commit([*batch.values()]), strict=True):
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._committing = None
