"""What a pack holds. A game pins its pack when it starts, so these are part of the saved format."""

from typing import Literal

from msgspec import Struct

from pencilbox._grammar.slots import Slot

WORDS_ON_A_CARD = 5

Level = Literal["easy", "harder"]


class Tile(Struct, frozen=True, omit_defaults=True):
    text: str
    picture: str | None = None
    """An emoji from the picture set."""
    reading: str | None = None
    """A teacher's correction of how the referee reads the text."""


class TilePack(Struct, frozen=True, tag_field="game", tag="sentence"):
    name: str
    title: str
    tiles: dict[Slot, tuple[Tile, ...]]
    about: str = ""


class Word(Struct, frozen=True, omit_defaults=True):
    text: str
    picture: str | None = None
    """An emoji from the picture set, for an artist who cannot read yet."""
    other_names: tuple[str, ...] = ()
    sketch_label: str | None = None
    """The recogniser's label for this thing, if a computer player can guess it."""
    line_art: str | None = None
    """The emoji whose outline shows this thing, if a computer player can draw it."""


class Card(Struct, frozen=True):
    theme: str
    words: tuple[Word, ...]
    level: Level = "easy"


class CardPack(Struct, frozen=True, tag_field="game", tag="sketch"):
    name: str
    title: str
    cards: tuple[Card, ...]
    about: str = ""


Pack = TilePack | CardPack


def game_of(pack: Pack) -> str:
    return str(pack.__struct_config__.tag)
