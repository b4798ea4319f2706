"""Opens saved games for a command or a child process, whether or not a server is using them."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pencilbox._store.database import Database, FolderInUse, StoreError
from pencilbox._store.schema import upgrade_from
from pencilbox._store.sqlite import SqliteDatabase, saved_games_in
from pencilbox._store.store import Store

if TYPE_CHECKING:
    from pencilbox._store.postgres_connections import Postgres

_T = TypeVar("_T")
_HAS_FORMAT = {
    "sqlite": "SELECT 1 FROM sqlite_master WHERE name = 'format'",
    "postgres": "SELECT 1 WHERE to_regclass('format') IS NOT NULL",
}


def with_own_store(
    saved_in: "Path | Postgres", work: Callable[[Store], Awaitable[_T]], *, upgrade: bool = False
) -> _T:
    """Blocks, and leaves nothing open."""

    async def run() -> _T:
        async with aclosing(await open_beside_a_server(saved_in, upgrade=upgrade)) as store:
            return await work(store)

    return asyncio.run(run())


async def open_beside_a_server(saved_in: "Path | Postgres", *, upgrade: bool) -> Store:
    """It must not run rooms. Without `upgrade`, an older format is left as it is."""
    database: Database
    if isinstance(saved_in, Path):
        saved_games_in(saved_in)
        database, dialect = SqliteDatabase(saved_in, beside_a_server=True), "sqlite"
    else:
        from pencilbox._store.postgres import PostgresDatabase

        database, dialect = PostgresDatabase(saved_in), "postgres"
    async with AsyncExitStack() as opened:
        opened.push_async_callback(database.close)
        if not await database.read(_HAS_FORMAT[dialect]):
            raise StoreError(f"There are no saved games in {saved_in}.")
        [(version,)] = await database.read("SELECT version FROM format")
        if upgrade_from(version) and upgrade:
            await _upgrade(saved_in)
        opened.pop_all()
    return Store(database)


async def _upgrade(saved_in: "Path | Postgres") -> None:
    """As a server would on starting, which an older one that is still running forbids."""
    if isinstance(saved_in, Path):
        try:
            await SqliteDatabase(saved_in).close()
        except FolderInUse:
            raise StoreError(
                f"An older Pencilbox is using {saved_in}: stop it, and then try again."
            ) from None
    else:
        from pencilbox._store.postgres_owners import open_store

        await (await open_store(saved_in)).aclose()
