"""Typed text as plain words."""

import re
import unicodedata

_WITHOUT_A_PLAIN_FORM = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
_APOSTROPHES = re.compile("['’‘ʼ`´]")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Without case, accents, apostrophes or invisible characters."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    visible = (letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return "".join(visible).translate(_WITHOUT_A_PLAIN_FORM)


def plain_words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text).replace("&", " and ")))
