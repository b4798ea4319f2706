"""The database that several servers share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import psycopg
from psycopg.errors import DeadlockDetected, ForeignKeyViolation
from psycopg.pq import TransactionStatus

from pencilbox._store.batches import Batches, Failures, Write
from pencilbox._store.database import Conflict, Statement, StoreError, Unconfirmed
from pencilbox._store.postgres_connections import Connection, Postgres

MOST_CONNECTIONS = 8
_TRIES = 3
_T = TypeVar("_T")


class _BatchRefused(Exception):
    """The database refused a batch of several writes, and saved none."""


class PostgresDatabase:
    """Connects on demand, because psycopg's own pool backs off for minutes in an outage."""

    def __init__(self, postgres: Postgres) -> None:
        self.saved_in = self._postgres = postgres
        self._batches = Batches(self._commit)
        self._idle: list[Connection] = []
        self._free_connections = asyncio.Semaphore(MOST_CONNECTIONS)
        self._closed = False

    async def read(self, sql: str, *values: Any) -> list[Any]:
        async def fetch(connection: Connection) -> list[Any]:
            return await (await connection.execute(*_in_dialect(sql, values))).fetchall()

        return await self._run(fetch)

    async def write(self, *statements: Statement, guard: Statement | None = None) -> None:
        await self._batches.add(Write(guard, statements))

    async def close(self) -> None:
        await self._batches.finish()
        self._closed = True
        await self._close_idle()

    async def _commit(self, batch: list[Write]) -> Failures:
        try:
            return await self._run(partial(self._send, batch))
        except StoreError as error:
            return [type(error)(*error.args) for _ in batch]
        except _BatchRefused:
            alone = await asyncio.gather(*(self._commit([write]) for write in batch))
            return [failure for (failure,) in alone]

    async def _send(self, batch: list[Write], connection: Connection) -> Failures:
        """Two messages for any number of writes: on a busy loop, each round trip is slow.

        Not a pipeline, because a server that froze inside one would hold its locks for ever.
        """
        committing = False
        try:
            guards = _script(connection, (write.guard for write in batch if write.guard))
            results = await connection.execute(f"BEGIN; {guards}", prepare=False)
            passed = [not w.guard or (results.nextset() and results.rowcount == 1) for w in batch]
            saved = [write for write, ok in zip(batch, passed, strict=True) if ok]
            # Unguarded writes go last, since one could undo what a guard has checked.
            saved.sort(key=lambda write: write.guard is None)
            rest = _script(connection, (each for write in saved for each in write.statements))
            committing = True
            await connection.execute(f"{rest} COMMIT", prepare=False)
        except (psycopg.Error, ValueError) as error:
            if connection.broken and committing:
                raise Unconfirmed(str(self._postgres.explain(error))) from None
            if not connection.broken and len(batch) > 1:
                raise _BatchRefused from None
            raise
        return [None if ok else Conflict() for ok in passed]

    async def _run(self, work: Callable[[Connection], Awaitable[_T]]) -> _T:
        try:
            async with asyncio.timeout(self._postgres.patience):
                await self._free_connections.acquire()
            try:
                return await self._run_with_retries(work)
            finally:
                self._free_connections.release()
        except (psycopg.Error, TimeoutError, ValueError) as error:
            raise self._postgres.explain(error) from None

    async def _run_with_retries(self, work: Callable[[Connection], Awaitable[_T]]) -> _T:
        """Only work that is known to have saved nothing is tried again."""
        tries = 0
        while True:
            tries += 1
            reused = bool(self._idle)
            connection = self._idle.pop() if reused else await self._postgres.connect()
            try:
                with self._postgres.deadline(connection):
                    return await work(connection)
            except psycopg.Error as error:
                if connection.broken:  # The database may have restarted under all of them.
                    await self._close_idle()
                # Such as one server unpinning a pack while another starts a match with it.
                raced = isinstance(error, DeadlockDetected | ForeignKeyViolation)
                if tries == _TRIES or not (raced or (reused and connection.broken)):
                    raise
            finally:
                await self._put_back(connection)

    async def _put_back(self, connection: Connection) -> None:
        if connection.info.transaction_status is TransactionStatus.IDLE and not self._closed:
            self._idle.append(connection)
        else:
            await connection.close()

    async def _close_idle(self) -> None:
        while self._idle:
            await self._idle.pop().close()


def _script(connection: Connection, statements: Iterable[Statement]) -> str:
    """A message of many statements cannot have parameters, so psycopg quotes the values."""
    quote = psycopg.AsyncClientCursor(connection).mogrify
    return "".join(f"{quote(*_in_dialect(*statement))};" for statement in statements)


def _in_dialect(sql: str, values: Iterable[Any]) -> tuple[str, list[Any]]:
    # PostgreSQL's text cannot hold a NUL. No id has one, so a look-up must simply find nothing.
    storable = [v.replace("\0", "\ufffd") if isinstance(v, str) else v for v in values]
    return sql.replace("?", "%s"), storable
