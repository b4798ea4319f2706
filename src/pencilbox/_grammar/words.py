"""Cuts a tile into words, and puts changed words back."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

LONGEST_TILE = 300

_APOSTROPHES = str.maketrans("’‘ʼ`´′“”‐‑", "''''''\"\"--")
_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
_WORD = re.compile(
    rf"(?<![\w'])'(?:m|re|s|ve|ll|d)\b|\d+(?:[.,:/]\d+)+\w*"
    rf"|{_LETTERS}(?:['-]{_LETTERS}|\.[^\W\d_]\b)*(?:(?<=s)')?|[,;()\"&%+—–]|(?<=\s)-(?=\s)",
    re.IGNORECASE,
)
_SPOKEN = {"&": "and", "%": "percent", "+": "plus", "—": ",", "–": ",", "-": ",", ";": ","}


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """In lower case, with a straight apostrophe."""
    tile: str
    start: int
    end: int
    capital: bool
    """Starts with a capital, on a tile that is not all capitals."""

    @property
    def may_be_name(self) -> bool:
        """True also where the tile's letter case cannot tell us."""
        return self.capital or self.tile.isupper() or self.tile.islower()

    @property
    def written(self) -> str:
        return self.tile[self.start : self.end]


Words = Sequence[Word]


@dataclass(frozen=True, slots=True)
class Edit:
    first: Word
    last: Word
    text: str


def word_set(listed: str) -> frozenset[str]:
    """A set from words between spaces. An underscore stands for a space within a phrase."""
    return frozenset(word.replace("_", " ") for word in listed.split())


@lru_cache(maxsize=256)
def split_words(tile: str) -> tuple[Word, ...]:
    """No words at all for what cannot be English: no letters, another script, or far too long."""
    if len(tile) > LONGEST_TILE:
        return ()
    letters = [letter for letter in tile.translate(_APOSTROPHES) if letter.isalpha()]
    if not letters or not all(map(_is_latin, letters)):
        return ()
    shouted = tile.isupper()
    return tuple(
        Word(
            text=_SPOKEN.get(match[0], match[0].lower()),
            tile=tile,
            start=match.start(),
            end=match.end(),
            capital=match[0][0].isupper() and not shouted,
        )
        for match in _WORD.finditer(tile.translate(_APOSTROPHES))
    )


def _is_latin(letter: str) -> bool:
    return letter.isascii() or unicodedata.name(letter, "").startswith("LATIN")


def can_be_said(word: Word) -> bool:
    """False for a mashed keyboard, true for an invented word or for initials."""
    mashed = re.search(
        r"^[b-df-hj-np-tv-xz]{4,}$|[b-df-hj-np-tv-xz]{6}|q[b-df-hj-np-tv-z]", word.text
    )
    return word.written.isupper() or mashed is None


def text_at(words: Words, index: int) -> str:
    """Empty beyond either end, so that looking at a neighbour needs no guard."""
    return words[index].text if 0 <= index < len(words) else ""


def joined(words: Words) -> str:
    return " ".join(word.text for word in words)


def quoted(words: Words) -> str:
    """As written on the tile, between quotation marks."""
    written = words[0].tile[words[0].start : words[-1].end] if words else ""
    return '"' + " ".join(written.split()).strip('“”", ') + '"'


def positions(words: Iterable[Word]) -> tuple[int, ...]:
    """Where the words stand in `tile.split()`."""
    ends = {word.tile[:end] for word in words for end in (word.start + 1, word.end)}
    return tuple(sorted({len(text.split()) - 1 for text in ends}))


def _in_style_of(tile: str, edit: Edit) -> str:
    """The edit's text, with the capitals and the apostrophe that the tile uses."""
    text = edit.text.replace("'", "’") if "’" in tile else edit.text
    is_shouted = tile.isupper() and len(tile.strip()) > 1
    if edit.first.written.isupper() and (len(edit.first.text) > 1 or is_shouted):
        return text.upper()
    is_capital = edit.first.capital and (edit.first.text != "i" or edit.first.start == 0)
    return text[0].upper() + text[1:] if is_capital else text


def apply_edits(tile: str, edits: Iterable[Edit]) -> str:
    changed = tile
    for edit in sorted(edits, key=lambda edit: -edit.first.start):
        changed = changed[: edit.first.start] + _in_style_of(tile, edit) + changed[edit.last.end :]
    return changed
