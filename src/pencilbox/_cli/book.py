"""`pencilbox book`."""

import time
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pencilbox._cli.beside_a_server import DatabaseOption, with_store
from pencilbox._cli.failure import fail
from pencilbox._cli.storage import DataOption
from pencilbox._printing.geometry import PaperSize

if TYPE_CHECKING:
    from pencilbox._records.books.printing import Printout, PrintWish
    from pencilbox._store.store import Store


def book(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The room's or lesson's code.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    game: Annotated[
        int | None, typer.Option(min=1, help="Only the room's game of this number.")
    ] = None,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The paper size.")] = "a4",
    blank_frames: Annotated[
        bool, typer.Option("--blank-frames", help="A frame to draw in, where there is no drawing.")
    ] = False,
) -> None:
    """Make a PDF of the book of a room's finished games. The server can keep running."""
    from pencilbox._records.books.printing import PrintWish

    offset = datetime.now().astimezone().utcoffset()
    wish = PrintWish(paper, blank_frames, int(offset.total_seconds() // 60) if offset else 0)
    printout = with_store(
        data,
        database,
        lambda store: _gather(store, code.strip().upper(), game, wish),
        writing=False,
    )
    try:
        output.write_bytes(printout.as_pdf())
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")
    typer.echo(f"Saved {output}.")


async def _gather(store: "Store", code: str, game: int | None, wish: "PrintWish") -> "Printout":
    """As the room's host would."""
    from pencilbox._errors import Code, Refusal
    from pencilbox._people.hosts import Host
    from pencilbox._records.books.opening import OpenBook
    from pencilbox._records.books.printing import gather
    from pencilbox._records.books.readers import Reader
    from pencilbox._records.books.shelf import find_volume
    from pencilbox._rooms.codes import is_code

    room = await store.room(code) if is_code(code) else None
    if room is None:
        raise Refusal(Code.NOT_FOUND, f"There is no room {code}. See: pencilbox hosts list")
    finished = sorted(match.number for match in await store.records.finished_in(code))
    if not finished:
        raise Refusal(Code.NOT_FOUND, f"No game in room {code} has finished, so it has no book.")
    if game not in (None, *finished):
        raise Refusal(Code.NOT_FOUND, f"Room {code} has only these finished games: {finished}.")
    reader = Reader(Host(room.host), None, time.time())
    volume = await find_volume(store, reader, code if game is None else f"{code}-{game}")
    return await gather(store, OpenBook(store, volume, reader.date), wish)
