"""Brings a PostgreSQL database up to date, however many servers start at once."""

import re

from pencilbox._store.database import StoreError
from pencilbox._store.postgres_connections import Connection
from pencilbox._store.schema import upgrade_from

# Advisory locks. A pair of keys never clashes with the single key of a server's lease.
_UPGRADING = "1885695587, 1"
_IN_USE = "1885695587, 2"

# "C" sorts text by its bytes, as SQLite does.
_TYPES = {"BLOB": "BYTEA", "TEXT": 'TEXT COLLATE "C"'}
_OWNERS = """CREATE TABLE IF NOT EXISTS owners (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, server BIGINT NOT NULL
)"""


async def prepare(connection: Connection) -> None:
    """The format then stays as it is for as long as this connection lives."""
    async with connection.transaction():
        await connection.execute(f"SELECT pg_advisory_xact_lock({_UPGRADING})")
        known = await _ask(connection, "SELECT (to_regclass('format') IS NOT NULL)::int")
        version = await _ask(connection, "SELECT version FROM format") if known else 0
        if upgrade := upgrade_from(version):
            if not await _ask(connection, f"SELECT pg_try_advisory_xact_lock({_IN_USE})"):
                raise StoreError(
                    "This Pencilbox saves games in a newer format than the servers that are "
                    "running: stop them all, and then start this one."
                )
            for sql in (*upgrade, _OWNERS):
                await connection.execute(_in_dialect(sql))
        await connection.execute(f"SELECT pg_advisory_lock_shared({_IN_USE})")


def _in_dialect(sql: str) -> str:
    return re.sub(r"\b(BLOB|TEXT)\b", lambda found: _TYPES[found[0]], sql)


async def _ask(connection: Connection, sql: str) -> int:
    [(answer,)] = await (await connection.execute(sql)).fetchall()
    return int(answer)
