"""Takes off what is not part of a cell's words: stray spacing, bullets, numbering."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial

from pencilbox._sheets.limits import (
    MOST_CELLS,
    MOST_LETTERS,
    MOST_LETTERS_IN_A_CELL,
    MOST_ROWS,
    TOO_MANY_CELLS,
)
from pencilbox._sheets.sheet import Notes, Row, Unreadable, quoted

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_WEB_MARKUP = re.compile(r"</?[a-z]+( [^<>]{0,200})?>|&#?\w{2,8};")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?[a-z]|(?:^| )\?[a-z]")
_PLAIN = re.compile(r"[A-Za-z0-9]++(?: [A-Za-z0-9]++)*+")
"""Most cells, which need no cleaning."""
_BOLD = re.compile(r"\*\*([^*]{1,200})\*\*")
_RULE = re.compile(r"[-–—_]|[-–—=_*+:~ ]{2,}|[*:~]|(```|~~~)\w*")
_NO_VALUE = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!)|n/a", re.IGNORECASE)

# Word's bullets are private-use characters of its symbol fonts.
_BULLET = r"[-*>•◦‣⁃∙·●○■□▪▫◆◇❖➢➤►▶→✓✔☐☑–—§\uf000-\uf0ff]\ufe0f?"
_MARKERS = (
    rf"{_BULLET}(?: |(?!\d|[^*]{{1,200}}\*))",  # but not "-5" or "*stars*"
    r"\[(?:[ xX]?|\d{1,5})\]",
    r"\+(?= \w)",
    r"\(?(?:\d{1,5}\.?|[a-zA-Z]|[ivx]+)\)",
    r"#\d+[.:]?|[①-⑳]",
    r"\d{1,5}(?:\.(?![\d.])|:(?!\d)| ?[-–](?= \D)|[-–]$)",  # but not "7.30", "10:15" or "2-3 days"
)
WORD_ENDING = re.compile(r"-(?:ing|ed|e?s|er|est|ly|ful|ness|ment|[st]ion|ous|y)$")
_MARKER = re.compile(rf"(?!{WORD_ENDING.pattern})(?:{'|'.join(_MARKERS)})\s*")
_FORMULA_STARTS = ("=", "+", "-", "@")


def tidy(text: str) -> str:
    """One line with single spaces, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def guard(text: str) -> str:
    """For CSV: an apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text


def make_rows(
    grid: Iterable[list[str]], notes: Notes, sheet: str = "", first: int = 1
) -> list[Row]:
    """Rows from lists of raw cells. Line breaks within a cell are kept."""
    rows: list[Row] = []
    gap = False
    for number, raw in enumerate(_within_limits(grid), first):
        place = f"Sheet {quoted(sheet)}, row {number - first + 1}" if sheet else f"Row {number}"
        cells = tuple(_clean(cell, place, notes) if cell else "" for cell in raw)
        if any(cells):
            rows.append(Row(number, place, cells, gap))
        gap = not any(cells)
    return rows


def _within_limits(grid: Iterable[list[str]]) -> list[list[str]]:
    """Counts before any cell is cleaned, which is the slow part."""
    counted = []
    rows = cells = 0
    for raw in grid:
        rows += any(map(str.strip, raw))
        cells += len(raw)
        if rows > MOST_ROWS or cells > MOST_CELLS:
            raise Unreadable(TOO_MANY_CELLS)
        counted.append(raw)
    return counted


@cache
def _mender() -> Callable[[str], str]:
    from ftfy import TextFixerConfig, fix_encoding  # Late: it is slow to load, and seldom needed.

    return partial(fix_encoding, config=TextFixerConfig())


def _clean(cell: str, place: str, notes: Notes) -> str:
    if len(cell) > MOST_LETTERS_IN_A_CELL:
        raise Unreadable(f"{place} is too long. The limit is {MOST_LETTERS} letters for each word.")
    if _PLAIN.fullmatch(cell):
        return cell
    written = _BOLD.sub(r"\1", cell)
    plain = written if written.isascii() else _mender()(written)
    if plain != written:
        notes.append(f"{place}: {quoted(written)} had damaged letters, and is now {quoted(plain)}.")
    if _LOST_LETTER.search(plain):
        notes.append(f"{place}: {quoted(plain)} seems to have lost a letter when it was saved.")
    if _WEB_MARKUP.search(plain):
        notes.append(f"{place}: {quoted(plain)} has code from a web page in it, which was kept.")
    text = "\n".join(filter(None, map(tidy, plain.split("\n"))))
    if _NO_VALUE.fullmatch(text):
        notes.append(f"{place}: {quoted(text)} was left out, as it stands for a missing value.")
        return ""
    return "" if _RULE.fullmatch(text) else text


def unmarked(text: str) -> str:
    """Without a bullet or number that cannot be anything else."""
    for _ in range(2):
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
    return text


def is_marked(text: str) -> bool:
    return bool(_MARKER.match(text))


def without_marker_cell(row: Row, *, numbers: bool = False) -> Row:
    """Word pastes a list as a marker, a tab and the text. This makes them one cell again."""
    if len(row.filled) < 2:
        return row
    marker, first, *rest = row.filled
    bare = re.fullmatch(r"o|[a-zA-Z]\.|[ivxIVX]+\.", marker) or (numbers and marker.isdecimal())
    return replace(row, cells=(f"• {first}", *rest)) if bare or not unmarked(marker) else row
