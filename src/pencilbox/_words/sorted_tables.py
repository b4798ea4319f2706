"""Tables that the build makes, with a line a word. They are searched as bytes, to spare memory."""

from bisect import bisect_left
from functools import cache

from pencilbox._assets import BUILT


@cache
def whole_table(name: str) -> bytes:
    return (BUILT / name).read_bytes()


def fields_of(word: str, name: str) -> list[str] | None:
    """Those after the word on its line, which tabs part."""
    table = whole_table(name)

    def line_around(offset: int) -> bytes:
        return table[table.rfind(b"\n", 0, offset) + 1 : table.find(b"\n", offset)]

    start = word.encode(errors="replace") + b"\t"
    line = line_around(bisect_left(range(len(table) - 1), start, key=line_around))
    return line.decode().split("\t")[1:] if line.startswith(start) else None
