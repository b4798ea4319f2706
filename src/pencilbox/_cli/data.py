"""`--data`"""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from pencilbox._cli.failure import fail

DataOption = Annotated[
    Path | None,
    typer.Option(
        envvar="PENCILBOX_DATA", help="Where games are saved.", show_default="your data folder"
    ),
]


def data_folder(chosen: Path | None) -> Path:
    # Otherwise a password would become the name of a folder, and be printed.
    if str(chosen).startswith(("postgres:", "postgresql:")):
        fail("--data takes a folder: give a PostgreSQL address with --database.")
    return chosen or platformdirs.user_data_path("pencilbox", appauthor=False)
