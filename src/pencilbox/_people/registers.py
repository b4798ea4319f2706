"""Reads the names of a class from a register, or from any list."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from pencilbox._people.limits import LETTERS_IN_A_TITLE, MOST_PUPILS
from pencilbox._people.name_cells import mark_in, name_in, turned_round
from pencilbox._people.names import LETTERS_IN_A_NAME
from pencilbox._people.register_guessing import guess_separator, guess_tables
from pencilbox._sheets.cells import unmarked
from pencilbox._sheets.limits import FilledCells
from pencilbox._sheets.reading import Layout, ListKind, Preview, Reader, read
from pencilbox._sheets.sheet import Notes, Row, Unreadable, quoted
from pencilbox._sheets.table import SKIP, Table

ROLES = {
    "first": "First name",
    "last": "Surname",
    "last-first": "Surname, first name",
    SKIP: "Leave out",
}
_FILLED = FilledCells(
    200 * MOST_PUPILS, f"This list is too long: a class has up to {MOST_PUPILS} names."
)


class Register(Struct, frozen=True):
    title: str
    names: list[str]


class RegisterPreview(Struct, frozen=True):
    register: Register | None
    preview: Preview


class _Name(NamedTuple):
    first: str
    last: str
    """Or whatever else tells two pupils apart."""


def preview_register(data: bytes, layout: Layout) -> RegisterPreview:
    kind = ListKind(ROLES, lambda: Reader(guess_separator, guess_tables, _make), _FILLED)
    return RegisterPreview(*read(data, layout, kind))


def _make(tables: list[Table], notes: Notes) -> tuple[Register, int, str]:
    found = []
    for table in tables:
        for row in table.body:
            found += (names := [*_names(table, row, notes)])
            if not names:
                notes.append(f"{row.place}: {quoted(row.text)} has no first name, so is no pupil.")
    if not found:
        raise Unreadable("No first names were found. Say which column holds them.")
    if len(found) > MOST_PUPILS:
        raise Unreadable(f"This list has {len(found):,} names. A class has up to {MOST_PUPILS}.")
    title = next((row.text.strip("# ") for row in tables[0].rows if row.use == "title"), "")
    return Register(title[:LETTERS_IN_A_TITLE], _told_apart(found, notes)), len(found), "name"


def _names(table: Table, row: Row, notes: Notes) -> Iterator[_Name]:
    surnames = iter(table.columns("last"))
    for column in table.columns("first", "last-first"):
        surname = name_in(row.cell(next(surnames, None)))
        if surname and len(row.filled) == 1 and not table.head.cells:
            yield _Name(surname, "")  # A name alone, among many "Surname, first name".
        for text in filter(None, re.split(r"\n|(?:^| )(?:and|&) ", row.cell(column))):
            name, mark = name_in(text), mark_in(text)
            if table.roles[column] == "last-first":
                first, last = turned_round(name)
            else:
                name = name.partition(",")[0]
                first, last = name, surname
            if not mark and name != unmarked(text).strip(" ,"):
                kept = f"only {quoted(name)}" if name else "nothing"
                notes.append(f"{row.place}: {kept} was kept of {quoted(text)}.")
            if len(first) > LETTERS_IN_A_NAME:
                notes.append(f"{row.place}: {quoted(first)} is too long, and was shortened.")
                first, last = first.split()[0][:LETTERS_IN_A_NAME], last or first.split()[-1]
            if first:
                yield _Name(first, last or mark)


def _told_apart(pupils: list[_Name], notes: Notes) -> list[str]:
    """First names, with as much of the surname as it takes where two are the same."""
    names = []
    seen: Counter[str] = Counter()
    for pupil in pupils:
        first, last = pupil.first.casefold(), pupil.last.casefold()
        others = [
            o.last.casefold() for o in pupils if o is not pupil and o.first.casefold() == first
        ]
        enough = (n for n in range(len(last)) if not any(o.startswith(last[:n]) for o in others))
        letters = len(last) if others and last.isdecimal() else next(enough, len(last))
        name = f"{pupil.first} {pupil.last[:letters]}"[:LETTERS_IN_A_NAME].strip()
        seen[name.casefold()] += 1
        if (count := seen[name.casefold()]) > 1:
            notes.append(f"{quoted(name)} is on the list again, so a number tells them apart.")
            name = f"{name[: LETTERS_IN_A_NAME - 3]} {count}"
        names.append(name)
    return names
