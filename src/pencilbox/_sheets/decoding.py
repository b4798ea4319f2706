"""Bytes to text."""

import re
from collections.abc import Iterator
from itertools import filterfalse, islice

from pencilbox._sheets.sheet import Notes, Unreadable, quoted

# Left to choose among all encodings, a detector garbles short Windows files.
_CANDIDATES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
OFFERED_ENCODINGS = {
    "cp1252": "Windows, Western European",
    "mac-roman": "Old Mac",
    "cp850": "MS-DOS",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp1253": "Windows, Greek",
    "cp1254": "Windows, Turkish",
    "cp1255": "Windows, Hebrew",
    "cp1256": "Windows, Arabic",
    "cp1257": "Windows, Baltic",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
}
_WORDS_QUOTED = 30
_COLOURS = re.compile(rb"\x1b\[[\d;]*m")
"""From a terminal. They make a short text look binary."""


def encoding_of(data: bytes) -> str:
    import chardet  # Late, since the server names this module only to hand work to a child.

    found = chardet.detect(
        _COLOURS.sub(b"", data),
        include_encodings=_CANDIDATES,
        max_bytes=len(data) + 1,
        compat_names=False,
    )
    if found["encoding"] not in _CANDIDATES:
        raise Unreadable("This is not a text file or a spreadsheet.")
    return str(found["encoding"])


def decode(data: bytes, notes: Notes, encoding: str | None = None) -> tuple[str, str]:
    """Gives the encoding too."""
    name = encoding or encoding_of(data)
    in_doubt = not encoding and name == "cp1252"
    try:
        text = data.decode(name, "replace" if in_doubt else "strict").removeprefix("\ufeff")
    except UnicodeError:
        raise Unreadable(f"This file is damaged or cut short, or is not {name} text.") from None
    if in_doubt and (words := [*islice(_accented_words(text), _WORDS_QUOTED)]):
        notes.append(
            "This file is not Unicode, so its encoding is a guess: Windows-1252. If "
            f"{quoted(', '.join(words))} looks wrong, choose another encoding (a command takes "
            "--encoding), "
            "or save the file as CSV UTF-8 or .xlsx."
        )
    return text, name


def _accented_words(text: str) -> Iterator[str]:
    for line in filterfalse(str.isascii, text.split("\n")):
        yield from filterfalse(str.isascii, re.split(r"[\s,;]", line))
