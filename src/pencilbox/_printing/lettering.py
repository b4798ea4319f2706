"""The type: which letters it has, and how text is fitted into a box."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pencilbox._assets import BUILT

STAND_IN = "\ufffd"
"""Printed in place of a letter that the type lacks."""

LINE_SPACING = 1.25
_SHRINK = 0.95
_SMALLEST_WHOLE_WORD = 7
"""In points. A word that is too wide even at this size is broken across lines."""


@cache
def font(*, bold: bool = False) -> str:
    """Registers the font with ReportLab, and gives its name."""
    name = "Andika-Bold" if bold else "Andika-Regular"
    pdfmetrics.registerFont(TTFont(name, BUILT / f"{name}.ttf"))
    return name


@cache
def _letters() -> frozenset[str]:
    return frozenset(map(chr, pdfmetrics.getFont(font()).face.charToGlyph))


def _is_invisible(letter: str) -> bool:
    """Joiners, direction marks, soft hyphens and variation selectors."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def printable(text: str) -> str:
    """The text on one line, with its accents joined on, and `STAND_IN` for each missing letter."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        letter if letter in _letters() and letter.isprintable() else STAND_IN
        for letter in spaced
        if not _is_invisible(letter)
    )


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """In millimetres, for a size in points."""
    return float(pdfmetrics.stringWidth(text, font(bold=bold), size) / mm)


@dataclass(frozen=True)
class Lines:
    lines: tuple[str, ...]
    size: float

    @property
    def line_height(self) -> float:
        return float(self.size * LINE_SPACING / mm)

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height


def wrap(text: str, width: float, size: float, *, bold: bool = False) -> Lines:
    """Breaks between words, and inside a word only if it is wider than a line."""
    lines: list[str] = []
    for word in printable(text).split():
        if lines and width_of(f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append(word[0])
        for letter in word[1:]:
            if width_of(lines[-1] + letter, size, bold=bold) <= width:
                lines[-1] += letter
            else:
                lines.append(letter)
    return Lines(tuple(lines), size)


def fit(text: str, width: float, height: float, size: float, *, bold: bool = False) -> Lines:
    """The whole text inside these millimetres, at `size` or as little below it as will do."""
    words = printable(text).split()
    widest = max((width_of(word, 1, bold=bold) for word in words), default=0)
    while size * widest > width and size > _SMALLEST_WHOLE_WORD:
        size *= _SHRINK
    while (wrapped := wrap(text, width, size, bold=bold)).height > height:
        size *= _SHRINK
    return wrapped
