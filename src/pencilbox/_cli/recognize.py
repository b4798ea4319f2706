"""`pencilbox recognize`: what the computer sees in each drawing of a file."""

import codecs
from itertools import islice
from typing import Annotated

import msgspec
import typer

from pencilbox._cli.failure import fail

GUESSES = 5


class _Line(msgspec.Struct):
    drawing: list[list[list[float]]]


def recognize(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(help="JSON lines, each with a Quick, Draw! `drawing`; - is standard input."),
    ],
) -> None:
    """Guess what each drawing in a file shows, and say whether it holds writing."""
    from pencilbox._ink.recognition import look

    for number, line in enumerate(file, start=1):
        text = line.removeprefix(codecs.BOM_UTF8).strip()
        if not text:
            continue
        try:
            seen = look(msgspec.json.decode(text, type=_Line).drawing)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            fail(
                f"Line {number} is not a drawing: {error}. "
                'Expected {"drawing": [[[x, ...], [y, ...]], ...]}.'
            )
        answer = {"guesses": list(islice(seen.chances, GUESSES)), "writing": seen.writing}
        typer.echo(msgspec.json.encode(answer))
