"""The database that several servers share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import psycopg
from psycopg.errors import DeadlockDetected, ForeignKeyViolation
from psycopg.pq import TransactionStatus

from pencilbox._store.database import Conflict, Statement, Unconfirmed
from pencilbox._store.postgres_connections import Connection, Postgres

MOST_CONNECTIONS = 8
_TRIES = 3
_T = TypeVar("_T")


class PostgresDatabase:
    """Connects on demand. A pool that reconnects in the background backs off for minutes."""

    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self._idle: list[Connection] = []
        self._turns = asyncio.Semaphore(MOST_CONNECTIONS)
        self._closed = False

    async def read(self, sql: str, *values: Any) -> list[Any]:
        async def fetch(connection: Connection) -> list[Any]:
            return await (await _execute(connection, Statement(sql, values))).fetchall()

        return await self._run(fetch)

    async def write(self, *statements: Statement, guard: Statement | None = None) -> None:
        async def commit(connection: Connection) -> None:
            await connection.execute("BEGIN")
            if guard is not None and (await _execute(connection, guard)).rowcount != 1:
                await connection.rollback()
                raise Conflict
            for statement in statements:
                await _execute(connection, statement)
            try:
                await connection.commit()
            except psycopg.Error as error:
                raise Unconfirmed(str(self._postgres.explain(error))) from None

        await self._run(commit)

    async def close(self) -> None:
        self._closed = True
        await self._close_idle()

    async def _run(self, work: Callable[[Connection], Awaitable[_T]]) -> _T:
        try:
            async with asyncio.timeout(self._postgres.patience):
                await self._turns.acquire()
            try:
                return await self._run_with_retries(work)
            finally:
                self._turns.release()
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


async def _execute(connection: Connection, statement: Statement) -> psycopg.AsyncCursor[Any]:
    # PostgreSQL's text cannot hold a NUL. No id has one, so a look-up must simply find nothing.
    values = [v.replace("\0", "\ufffd") if isinstance(v, str) else v for v in statement.values]
    return await connection.execute(statement.sql.replace("?", "%s"), values)
