"""Inks. Each colour is printed beside a name, so a page also works in grey."""

from dataclasses import dataclass

from pencilbox._grammar.slots import Slot
from pencilbox._printing.options import Palette

INK = "#23263a"
FAINT_INK = "#5f6478"
RULE = "#b4b8c5"
WHITE = "#ffffff"
CREAM = "#fff8e7"


@dataclass(frozen=True)
class Hue:
    strong: str
    pale: str
    lettering: str = WHITE
    """What can be read on `strong`."""


HUES = {
    "green": Hue("#23863f", "#ddf3df"),
    "blue": Hue("#1f6fd0", "#dcebfc"),
    "yellow": Hue("#ffcd29", "#fff5c7", INK),
    "red": Hue("#d5352f", "#fde1de"),
    "purple": Hue("#8146bd", "#eee1fa"),
    "orange": Hue("#ff9124", "#ffe6cc", INK),
    "brown": Hue("#84532b", "#ecdfd2"),
}


@dataclass(frozen=True)
class Cue:
    """How one kind of tile is named and coloured."""

    label: str
    colour: str

    @property
    def hue(self) -> Hue:
        return HUES[self.colour]


Cues = dict[Slot, Cue]

PALETTES: dict[Palette, Cues] = {
    "standard": {
        "who": Cue("WHO", "green"),
        "what": Cue("WHAT", "blue"),
        "where": Cue("WHERE", "yellow"),
        "when": Cue("WHEN", "red"),
    },
    "colourful-semantics": {
        "who": Cue("WHO", "orange"),
        "what": Cue("DOING", "yellow"),
        "where": Cue("WHERE", "blue"),
        "when": Cue("WHEN", "brown"),
    },
}
