"""`pencilbox pack`: lists the built-in packs, and shows how a pack or a file is read."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pencilbox._cli import reading
from pencilbox._cli.failure import fail
from pencilbox._cli.reading import Encoding, HeadingRow, Separator
from pencilbox._words.dialects import Dialect

if TYPE_CHECKING:
    from pencilbox._packs.kinds import Pack
    from pencilbox._sheets.reading import Layout

app = typer.Typer(help="Look at packs of tiles and cards.", no_args_is_help=True)

Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE|NAME", help="A spreadsheet, document or text file, or a built-in pack's name."
    ),
]
Columns = Annotated[
    str | None,
    typer.Option(
        metavar="ROLE,...",
        help="Each column's role, such as word, theme, meaning, who, what, where, when or skip.",
    ),
]
DialectOption = Annotated[
    Dialect, typer.Option(case_sensitive=False, help="The English of a built-in pack.")
]
_AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def find_pack(source: str, layout: "Layout", dialect: Dialect) -> "Pack":
    """The pack in a file, or else the built-in one of that name. Warnings go to standard error."""
    from pencilbox._packs.importing import preview_pack

    path = Path(source)
    if not path.is_file():
        from pencilbox._packs.kinds import builtin_packs

        if source in builtin_packs():
            return builtin_packs(dialect)[source]
    unknown = f"There is no file or built-in pack named {source}; `pencilbox pack list` names them."
    found = preview_pack(reading.content(path, unknown), path.name, layout)
    reading.report(found.preview)
    if found.pack is None:
        fail(f"{source}: {found.preview.problem}")
    review = found.pack.review()
    for doubt in review.doubts:
        typer.echo(f"Warning: {doubt.message}", err=True)
    if missing := found.pack.missing():
        fail(f"{source}: {missing}")
    if review.obstacle:
        typer.echo(f"Warning: {review.obstacle}", err=True)
    return found.pack


@app.command("list")
def list_packs(as_json: _AsJson = False) -> None:
    """List the built-in packs."""
    from pencilbox._packs.kinds import builtin_packs

    packs = builtin_packs().values()
    if as_json:
        typer.echo(json.dumps([{"name": pack.name, "game": pack.tag} for pack in packs]))
        return
    width = max(len(pack.name) for pack in packs)
    for pack in packs:
        typer.echo(f"{pack.name:{width}}  {pack.tag:8}  {pack.title}")


@app.command()
def show(
    source: Source,
    as_json: _AsJson = False,
    separator: Separator = None,
    heading_row: HeadingRow = None,
    columns: Columns = None,
    encoding: Encoding = None,
    dialect: DialectOption = "american",
) -> None:
    """Show the tiles or cards that a file or a built-in pack holds."""
    pack = find_pack(source, reading.layout(separator, heading_row, columns, encoding), dialect)
    if as_json:
        typer.echo(json.dumps({"game": pack.tag, pack.kind: pack.outline()}))
        return
    blocks = ("\n- ".join([f"{heading}:", *texts]) for heading, texts in pack.groups())
    typer.echo("\n\n".join(blocks))
