"""`pencilbox serve`"""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DataOption = Annotated[
    Path | None,
    typer.Option(
        envvar="PENCILBOX_DATA", help="Where games are saved.", show_default="your data folder"
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("pencilbox", appauthor=False)


def serve(
    host: Annotated[
        str, typer.Option(envvar="PENCILBOX_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(envvar="PENCILBOX_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = 8642,
    data: DataOption = None,
    host_password: Annotated[
        str | None,
        typer.Option(
            envvar="PENCILBOX_HOST_PASSWORD", help="Needed to open a room or save a pack."
        ),
    ] = None,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the first page in this computer's browser.")
    ] = False,
) -> None:
    """Host both games for any browser on this network."""
    from pencilbox._cli.serving import Settings, run

    run(Settings(host, port, data_folder(data), host_password or None, open_browser))
