"""How large a file may be. Each limit is far above real use. See docs/playing/lists.md."""

from typing import NamedTuple

MOST_FILE_MEGABYTES = 5
MOST_FILE_BYTES = MOST_FILE_MEGABYTES * 2**20
MOST_UNPACKED_MEGABYTES = 50
MOST_ROWS = 50_000
MOST_CELLS = 500_000
MOST_LETTERS = 200
"""In one tile, word, theme or title."""
MOST_COLUMNS = 100
MOST_LETTERS_IN_A_CELL = 50_000

FILE_TOO_LARGE = f"This file is too large: the limit is {MOST_FILE_MEGABYTES} MB."
TOO_MANY_CELLS = (
    f"This file is too large: the limit is {MOST_ROWS:,} rows and {MOST_CELLS:,} cells."
)


class FilledCells(NamedTuple):
    """How many a kind of list can have a use for."""

    most: int = MOST_CELLS
    refusal: str = TOO_MANY_CELLS
