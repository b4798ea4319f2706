"""Parts plain text into cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from pencilbox._sheets.cells import make_rows
from pencilbox._sheets.counting import DELIMITERS, LETTERS_TO_JUDGE_BY, ROWS_TO_JUDGE_BY, check_size
from pencilbox._sheets.limits import MOST_CELLS, TOO_MANY_CELLS, FilledCells
from pencilbox._sheets.sheet import Notes, Row, Unreadable, quoted

COMMON = tuple(DELIMITERS)
_PATTERNS = {
    "tab": r"\t",
    "semicolon": r"(?<!&amp)(?<!&nbsp)(?<!&#39);",
    "bar": r"\|",
    "comma": ",",
    "dash": r"(?<=[^\s,;/|:-]) (?:[-–—=]{1,2}>?|→|::) |(?<=[^\W\d])(?:—|=(?=\w))",
    "colon": r": (?=\S)",
    "spaces": r" {2,}",
    "space": " ",
    "none": r"(?!)",
}
_PATTERNS["any"] = "|".join(
    [_PATTERNS[name] for name in COMMON]
    + [r"(?<=\w)(?: [•·/] | {3,}+(?=\w))", r"(?<=[a-z]) (?=\d{1,3}[.)] \S)"]
)

_FENCE = "\ufdd0"  # Unicode keeps this out of all text.
_CELL_START = rf"(?<![^\n{_FENCE}])"
_CURLY_QUOTES = re.compile(
    rf'{_CELL_START} *“([^“”"\n{_FENCE}]*{_FENCE}[^“”"\n]*)”(?![^\n{_FENCE}])'
)
# An invisible character before the quotation mark of `"Big" Ben` keeps that mark as text.
_QUOTE_WITHIN_WORDS = re.compile(rf'{_CELL_START}(?="(?:[^"\n{_FENCE}]|"")*+"[^\n{_FENCE}])')
_NEEDS_CARE = re.compile(f'["“(&\r{_FENCE}]')
_BRACKETS = r'(?P<brackets>\(\w[^()"\t\n]{0,100}\))'

_Grid = Iterator[list[str]]


def _pattern(separator: str) -> str:
    """A separator that has no name stands for itself."""
    return _PATTERNS.get(separator) or re.escape(separator)


def has(text: str, separator: str) -> bool:
    return bool(re.search(_pattern(separator), text))


def split(text: str, separator: str, place: str = "") -> _Grid:
    """A separator within quotation marks or brackets parts nothing."""
    if separator == "none":
        yield from ([line] for line in text.removesuffix("\n").split("\n"))
        return
    if separator in COMMON and not _NEEDS_CARE.search(text):
        lines = text.removesuffix("\n").split("\n") if text else []
        yield from (line.split(DELIMITERS[separator]) if line else [] for line in lines)
        return
    # `csv` takes one character as its delimiter, so each separator is fenced in with that one.
    fenced, count = re.subn(
        rf'{_BRACKETS}|(?:(?<=") {{1,50}})?(?:{_pattern(separator)})(?: {{1,50}}+(?="))?',
        lambda found: found["brackets"] or f"{_FENCE}{found[0]}{_FENCE}",
        text.replace(_FENCE, ""),
        count=2 * MOST_CELLS,
    )
    if count == 2 * MOST_CELLS:
        raise Unreadable(TOO_MANY_CELLS)
    fenced = _QUOTE_WITHIN_WORDS.sub("\u2060", _CURLY_QUOTES.sub(r'"\1"', fenced))
    number = 1
    try:
        for cells in csv.reader(io.StringIO(fenced), delimiter=_FENCE, strict=True):
            yield [cell.replace(_FENCE, "") for cell in cells[::2]]
            number += 1
    except csv.Error:
        raise Unreadable(
            f"{place or f'Row {number}'}: a quotation mark opens a cell and none closes it. "
            "Add the closing mark, or remove the opening one."
        ) from None


def split_table(text: str, separator: str, notes: Notes, first: int) -> _Grid:
    """Also catches the slips of a table that was typed, or added to, by hand."""
    check_size(text, separator, FilledCells())
    width, spaced = 0, True
    for number, cells in enumerate(split(text, separator), first):
        if separator in COMMON and len(cells) == 1 and width > 2:
            others = (re.split(_pattern(mark), cells[0]) for mark in COMMON if mark != separator)
            if parts := next((parts for parts in others if len(parts) == width), None):
                notes.append(f"Row {number} has its own separator, and was parted at that.")
                cells = parts
        elif separator == "comma" and not spaced:
            notes.extend(
                f"Row {number}: {quoted(f'{left},{right}')} was parted at its comma. "
                "If it belongs together, put quotation marks around it."
                for left, right in pairwise(cells)
                if right.startswith(" ") and left.strip() and re.match(r" \w", right)
            )
        if sum(map(bool, cells)) > 2 and not width:
            width, spaced = len(cells), any(cell.startswith(" ") for cell in cells)
        yield cells


def lined_up(text: str) -> str | None:
    """With tabs, if spaces put every cell right under its heading. Then a cell may be empty."""
    lines = text.split("\n")
    cells = [
        {cell.start(): cell[0] for cell in re.finditer(r"\S+(?: \S+)*", line)} for line in lines
    ]
    columns = max(cells, key=len).keys()
    if len(columns) * len(lines) > MOST_CELLS or not all(row.keys() <= columns for row in cells):
        return None
    return "\n".join("\t".join(row.get(start, "") for start in columns) for row in cells)


def split_list(text: str, place: str) -> list[str]:
    """The items of a list in one cell, parted by the rarest separator that it has."""
    separator = next((mark for mark in (*COMMON, " / ") if has(text, mark)), "comma")
    return [cell.strip() for row in split(text, separator, place) for cell in row if cell.strip()]


def sample(text: str, separator: str) -> list[Row]:
    """The first rows, as this separator would part them."""
    grid = []
    with suppress(Unreadable):
        rows = filter(any, split(text[:LETTERS_TO_JUDGE_BY], separator))
        for cells in islice(rows, ROWS_TO_JUDGE_BY):
            grid.append(cells)  # noqa: PERF402 (the rows before a fault are kept)
    return make_rows(grid, [])
