"""The deck that comes with Sketch Race. Its cards are in `builtin_cards`, a file for each subject.

A new word must be true to its theme, known to children and drawable, and no guess that is right for
it may be right for another. Its other names are names for the same thing, never for a wider one.
Its line art must show that very thing, with no letters or digits.
"""

from functools import cache
from importlib.resources import files

import msgspec

from pencilbox._packs.model import Card, CardPack

_SUBJECTS = ("animals", "nature", "food", "home", "people", "play", "travel")


def _cards(subject: str) -> list[Card]:
    file = files("pencilbox._packs") / "builtin_cards" / f"{subject}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Card]])["cards"]


@cache
def deck() -> CardPack:
    return CardPack(
        name="classic",
        title="Classic deck",
        about="Animals, food, places and more, on easy and harder cards.",
        cards=tuple(card for subject in _SUBJECTS for card in _cards(subject)),
    )
