"""Refuses too large a text by reading it as plain CSV, which is far quicker than parting it."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from pencilbox._sheets.limits import MOST_CELLS, MOST_ROWS, TOO_MANY_CELLS, FilledCells
from pencilbox._sheets.sheet import Unreadable, most

DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ","}
ROWS_TO_JUDGE_BY = 200
LETTERS_TO_JUDGE_BY = 50_000

csv.field_size_limit(2**30)


def check_size(text: str, separator: str | None, filled: FilledCells) -> None:
    """With no separator named, it must be too large with each that it may have."""
    if separator in DELIMITERS:
        delimiters = [DELIMITERS[separator]]
    elif separator is None:
        every = [*DELIMITERS.values()]
        delimiters = [each for each in every if _parts_most_rows(text, each)] or every
    else:
        return
    for delimiter in delimiters:
        if not (refusal := _refusal(text, delimiter, filled)):
            return
    raise Unreadable(refusal)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return filter(any, csv.reader(io.StringIO(text), delimiter=delimiter))


def _parts_most_rows(text: str, delimiter: str) -> bool:
    rows = islice(_rows(text[:LETTERS_TO_JUDGE_BY], delimiter), ROWS_TO_JUDGE_BY)
    return most([len(cells) > 1 for cells in rows], 0.5)


def _refusal(text: str, delimiter: str, filled: FilledCells) -> str | None:
    cells = empty = 0
    for number, row in enumerate(_rows(text, delimiter), 1):
        cells += len(row)
        empty += row.count("")
        if number > MOST_ROWS or cells > MOST_CELLS:
            return TOO_MANY_CELLS
    return filled.refusal if cells - empty > filled.most else None
