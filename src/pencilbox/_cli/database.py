"""`--database`, and `pencilbox move-to-postgres`"""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from pencilbox._cli.data import DataOption, data_folder
from pencilbox._cli.failure import fail

if TYPE_CHECKING:
    from pencilbox._store.postgres_connections import Postgres

DATABASE = typer.Option(
    envvar="PENCILBOX_DATABASE",
    metavar="URL",
    help="A postgresql:// address, for several servers that share their games.",
)


def postgres_at(url: str) -> "Postgres":
    from pencilbox._store.database import StoreError

    if sys.platform == "win32":
        fail("--database works on Linux and macOS, and not on Windows.")
    try:
        from pencilbox._store.postgres_connections import Postgres
    except ImportError:
        fail('--database needs the postgres extra: pip install "pencilbox[postgres]".')
    try:
        return Postgres(url)
    except StoreError as error:
        fail(str(error))


def move_to_postgres(database: Annotated[str, DATABASE], data: DataOption = None) -> None:
    """Copy all games, packs and records from a data folder into PostgreSQL."""
    postgres, folder = postgres_at(database), data_folder(data)

    import asyncio

    from pencilbox._store.database import StoreError
    from pencilbox._store.postgres_moving import move

    try:
        rows = asyncio.run(move(folder, postgres))
    except StoreError as error:
        fail(str(error))
    typer.echo(
        f"Everything is now in {postgres} (rooms: {rows['rooms']}, games: {rows['matches']}). "
        f"Delete {folder} once you have seen them there."
    )
