"""`pencilbox backup`"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from pencilbox._cli.data import DataOption, data_folder
from pencilbox._cli.failure import fail


def backup(
    target: Annotated[
        Path,
        typer.Argument(help="The file to write, or a folder in which to write a dated one."),
    ] = Path(),
    data: DataOption = None,
    database: Annotated[str | None, typer.Option(envvar="PENCILBOX_DATABASE", hidden=True)] = None,
) -> None:
    """Copy all games, packs and records to one file. The server can keep running."""
    from pencilbox._store.backup import back_up
    from pencilbox._store.database import StoreError

    if database is not None:
        fail(
            "Your games are in PostgreSQL, which has its own tool for this: "
            "pg_dump --format=custom --file=pencilbox.dump ADDRESS. "
            "To copy a data folder instead, leave out --database and PENCILBOX_DATABASE."
        )
    if target.is_dir():
        target /= f"pencilbox-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.sqlite3"
    try:
        back_up(data_folder(data), target)
    except StoreError as error:
        fail(str(error))
    typer.echo(f"Saved {target}")
