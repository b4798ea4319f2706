"""Reads any list by a layout, guessing whatever that leaves open, and shows what it did.

bytes -> parts (`files`) -> rows (the separator) -> tables (the heading row and roles) -> a list
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct, field

from pencilbox._sheets.cells import make_rows, unmarked
from pencilbox._sheets.decoding import OFFERED_ENCODINGS
from pencilbox._sheets.delimited import COMMON, has, lined_up, split, split_table
from pencilbox._sheets.files import read_parts
from pencilbox._sheets.limits import MOST_CELLS, MOST_ROWS, TOO_MANY_CELLS, FilledCells
from pencilbox._sheets.sheet import Notes, Part, Row, Sheet, Unreadable, Use, most, quoted
from pencilbox._sheets.table import SKIP, Table, stacked

_T = TypeVar("_T")
_MOST_NOTES = 50
_ROWS_SHOWN = 100
_LETTERS_SHOWN = 80
_TOLD_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_OFFERED = ("any", *COMMON, "dash", "-", "colon", "/", "spaces", "space")
_NAMES = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}


class Layout(Struct):
    """How to read a file. Whatever is None is guessed."""

    separator: Annotated[str, Meta(pattern=r"^[^\n\r]{1,20}$")] | None = None
    heading_row: Annotated[int, Meta(ge=0)] | None = None
    """Rows above it are left out. With 0 there is none, and every row is read."""
    roles: list[str] | None = None
    """Of each column that has anything in it, from the left."""
    encoding: str | None = None


class ShownRow(Struct):
    number: int
    cells: list[str]
    use: Use


class Preview(Struct):
    layout: Layout
    """As used. It has a separator only if there was text to part, and an encoding only in doubt."""
    choices: dict[str, str]
    """The roles that a column may have, each with its name for a teacher."""
    encodings: dict[str, str] = field(default_factory=OFFERED_ENCODINGS.copy)
    separators: list[str] = []
    """Those worth offering: the one used, and others that the text has."""
    summary: str = ""
    read: int = 0
    left_out: int = 0
    """Cells."""
    notes: list[str] = []
    rows: list[ShownRow] = []
    more_rows: int = 0
    problem: str | None = None
    """Why this layout gives no list."""


@dataclass(frozen=True)
class Reader(Generic[_T]):
    """Makes one kind of list from text."""

    guess_separator: Callable[[str], str]
    guess_tables: Callable[[list[Sheet], int | None, Notes], list[Table]]
    """Is told the heading row, if one was chosen."""
    make: Callable[[list[Table], Notes], tuple[_T, int, str]]
    """Gives the list, its length, and what it holds: "word". Raises `Unreadable`."""


@dataclass(frozen=True)
class ListKind(Generic[_T]):
    choices: dict[str, str]
    load_reader: Callable[[], Reader[_T]]
    """Is not called for a file that is refused at sight, since loading may take far longer."""
    filled: FilledCells = FilledCells()  # noqa: RUF009 (a tuple)


def read(data: bytes, layout: Layout, kind: ListKind[_T]) -> tuple[_T | None, Preview]:
    preview = Preview(Layout(encoding=layout.encoding), kind.choices)
    notes, made = Notes(), None
    try:
        parts, encoding = read_parts(data, notes, layout.encoding, layout.separator, kind.filled)
        reader = kind.load_reader()
        if encoding and not encoding.startswith("utf"):
            preview.layout.encoding = encoding
        sheets = _sheets(parts, layout.separator, reader, preview.layout, notes)
        preview.separators = _offered(parts, preview.layout.separator)
        if not sheets:
            raise Unreadable("This file is empty.")
        if sum(len(row.filled) for sheet in sheets for row in sheet.rows) > kind.filled.most:
            raise Unreadable(kind.filled.refusal)
        if layout.heading_row and heading_place(sheets, layout.heading_row) is None:
            raise Unreadable(f"Row {layout.heading_row} is empty, so it cannot hold the headings.")
        guessed = Notes()
        tables = stacked(reader.guess_tables(sheets, layout.heading_row, guessed))
        if layout.roles is None:
            notes += guessed
        else:
            roles = _checked_roles(layout.roles, len(tables[0].roles), kind.choices)
            tables = [replace(table, roles=roles, slip="") for table in tables]
        _show(tables, preview)
        notes += _account(tables, preview)
        notes += _dates(tables, {date for part in parts for date in part.dates})
        if slip := next(filter(None, (table.slip for table in tables)), None):
            raise Unreadable(slip)
        made, preview.read, what = reader.make(tables, notes)
        left_out = _counted(preview.left_out, "cell") if preview.left_out else "nothing"
        preview.summary = f"{_counted(preview.read, what)} read, {left_out} left out."
    except Unreadable as error:
        preview.problem = str(error)
    preview.notes = list(dict.fromkeys(notes))
    if (more := len(preview.notes) - _MOST_NOTES) > 1:
        preview.notes[_MOST_NOTES:] = [f"There are {more:,} more notes."]
    return made, preview


def heading_place(sheets: list[Sheet], number: int | None) -> int | None:
    """Where the row of this number is in its sheet."""
    places = (n for sheet in sheets for n, row in enumerate(sheet.rows) if row.number == number)
    return next(places, None)


def _offered(parts: list[Part], used: str | None) -> list[str]:
    if used is None:
        return []
    texts = (
        part.content
        if isinstance(part.content, str)
        else "\n".join(map("".join, part.content[:200]))
        for part in parts[:200]
    )
    text = "\n".join(texts)[:50_000]
    found = [mark for mark in _OFFERED if has(text, mark)]
    return [*dict.fromkeys([*found, "none", used])] if found else []


def _counted(count: int, what: str) -> str:
    return f"{count:,} {what}{'' if count == 1 else 's'}"


def _sheets(
    parts: list[Part], chosen: str | None, reader: Reader[_T], used: Layout, notes: Notes
) -> list[Sheet]:
    text = "".join(part.content for part in parts if isinstance(part.content, str))
    if told := _TOLD_SEPARATOR.match(text):
        parts = [Part(text[told.end() :])]
        chosen = chosen or _NAMES.get(told[1], told[1])
    if text.strip():
        used.separator = chosen or reader.guess_separator(text)
    sheets: list[Sheet] = []
    first, cells, count = 1, 0, 0
    for part in parts:
        content, separator = part.content, None
        if isinstance(content, str):
            separator = used.separator or "none"
            if separator == "spaces" and (tabbed := lined_up(content)):
                content, separator = tabbed, "tab"
            grid = split_table(content, separator, notes, first)
        rows = make_rows(grid if isinstance(content, str) else content, notes, part.name, first)
        first += content.count("\n") if isinstance(content, str) else len(content)
        cells += sum(len(row.cells) for row in rows)
        count += len(rows)
        if cells > MOST_CELLS or count > MOST_ROWS:
            raise Unreadable(TOO_MANY_CELLS)
        if rows:
            sheets.append(Sheet(rows, part.name, separator, ", " in text))
    if len(sheets) == 1:
        return [_unfolded(sheets[0], chosen, reader, used)]
    return sheets


def _unfolded(sheet: Sheet, chosen: str | None, reader: Reader[_T], used: Layout) -> Sheet:
    """Excel puts a CSV file all in one column when it expects another separator."""
    if any(len(row.filled) > 1 for row in sheet.rows):
        return sheet
    lines = [row.text.replace("\n", " ") for row in sheet.rows]
    separator = chosen or reader.guess_separator("\n".join(lines))
    used.separator = used.separator or chosen or "none"
    if separator == "none" or not (chosen or separator in (*COMMON, "dash", "colon")):
        return sheet
    with suppress(Unreadable):
        grid = [next(split(line, separator)) for line in lines]
        if most([len(cells) > 1 for cells in grid], 0.01 if chosen else 0.5):
            used.separator = separator
            rows = [
                row.with_cells([cell.strip(" \u2060") for cell in cells])
                for row, cells in zip(sheet.rows, grid, strict=True)
            ]
            rows = [row for row in rows if row.filled] or sheet.rows
            return Sheet(rows, sheet.name, separator, any(", " in line for line in lines))
    return sheet


def _checked_roles(roles: list[str], width: int, choices: dict[str, str]) -> list[str]:
    for role in roles:
        if role not in choices:
            raise Unreadable(f"A column cannot be {quoted(role)}: {', '.join(choices)}.")
    if len(roles) > width:
        raise Unreadable(f"{len(roles)} roles were given, for {_counted(width, 'column')}.")
    return roles + [SKIP] * (width - len(roles))


def _show(tables: list[Table], preview: Preview) -> None:
    rows = [row for table in tables for row in table.rows]
    heads = [row for use in ("heading", "title") for row in rows if row.use == use]
    preview.layout.heading_row = heads[0].number if heads else 0
    preview.layout.roles = tables[0].roles
    preview.rows = [
        ShownRow(row.number, [cell[:_LETTERS_SHOWN] for cell in row.cells], row.use)
        for row in rows[:_ROWS_SHOWN]
    ]
    preview.more_rows = len(rows) - len(preview.rows)


def _account(tables: list[Table], preview: Preview) -> Iterator[str]:
    """Counts all that is left out, and says what it is: whole columns first."""
    for table in tables:
        skipped: dict[int, list[Row]] = {n: [] for n in table.columns(SKIP)}
        for row in table.body:
            for n, cell in enumerate(row.cells):
                is_numbering = cell.isdecimal() and not n and not table.head.cell(n)
                if n in skipped and unmarked(cell) and not is_numbering:
                    skipped[n].append(row)
        for n, rows in skipped.items():
            preview.left_out += len(rows)
            if rows and table.head.cell(n):
                yield f"The column {quoted(table.head.cell(n))} was left out."
            elif rows:
                rest = f", with {len(rows) - 1:,} more below it" if len(rows) > 1 else ""
                yield f"{rows[0].place}: {quoted(rows[0].cell(n))} was left out{rest}."
    for row in (row for table in tables for row in table.rows):
        if row.use == "title":
            yield f"{row.place}: {quoted(row.text)} was read as a title."
        elif row.use == "left_out":
            preview.left_out += len(row.filled)
            yield f"{row.place}: {quoted(row.text)} was left out, as {row.reason}."


def _dates(tables: list[Table], dates: set[str]) -> list[str]:
    return [
        f"{row.place}: a date or time was read as {quoted(cell)}. To keep your wording, "
        "type an apostrophe before it in the spreadsheet."
        for table in tables
        for row in table.body
        for cell, role in zip(row.cells, table.roles, strict=False)
        if cell in dates and role != SKIP
    ][:3]
