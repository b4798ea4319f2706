"""A pack of tiles.

Each built-in pack is a file in `builtin`, with one tile a line: its text, then its picture, or ""
for none. In place of a table of tiles, `where = "growing"` borrows that pack's. Tiles under
`[mistakes.who]` and the like hold a wrong word on purpose.

Any tile can meet any other, so a new one must be kind beside all of them, and make no sentence on
which teachers would disagree. If Britain says it otherwise, it goes in `british.toml` too.
"""

import tomllib
from collections.abc import Collection, Hashable
from functools import cache
from importlib.resources import files
from itertools import count, pairwise
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pencilbox._grammar import (
    ON_PURPOSE,
    READINGS,
    SLOTS,
    Skill,
    Slot,
    TileReading,
    clash_likeness,
    find_clashes,
    read_tile,
    wrong_word_skills,
)
from pencilbox._grammar.slots import NEEDED
from pencilbox._packs import base
from pencilbox._packs.base import BadPack, BasePack, Columns, Doubt, Review
from pencilbox._words.dialects import Dialect

LEVELS = ("first-readers", "growing", "tricky")
SINGLE_POINTS = (
    "is-and-are",
    "was-and-were",
    "irregular-plurals",
    "regular-past",
    "irregular-past",
    "future",
    "pronouns",
)
MIXES = ("mixed", "wrong-words")

_FEWEST_MIXED_IN = 12
_LONG_TILE = 60
_MOST_PAIRS = 100_000
"""That a review tries. After them, tiles are taken on trust."""
_KEEPING = "Mend it, or change its reading to keep it for players to spot."


class Tile(Struct, frozen=True, omit_defaults=True):
    text: str
    picture: str | None = None
    """An emoji from the picture set."""
    reading: str | None = None
    """A teacher's correction of how the referee reads the text."""


_Tiles = dict[Slot, tuple[Tile, ...]]
_Examples = dict[Slot, dict[Hashable, Tile]]
"""One tile for each way of clashing. A pack of any size has a few hundred."""


class TilePack(BasePack, frozen=True, tag="sentence"):
    kind = "tiles"
    entries_are = "tiles"
    tiles: _Tiles
    about: str = ""

    @classmethod
    def builtin(cls, dialect: Dialect = "american") -> list["TilePack"]:
        return [builtin_pack(name, dialect) for name in (*LEVELS, *SINGLE_POINTS, *MIXES)]

    @classmethod
    def template(cls) -> Self:
        tiles: _Tiles = {
            "who": (Tile("My teacher"), Tile("Two goats")),
            "what": (Tile("paints a rainbow"), Tile("baked a cake")),
            "where": (Tile("in the park"), Tile("on the moon")),
            "when": (Tile("every day"), Tile("last week")),
        }
        return cls("tiles", "Sentence Race template", tiles)

    @property
    def parts(self) -> tuple[Slot, ...]:
        """The kinds that have tiles. Without WHERE or WHEN, its sentences are shorter."""
        return tuple(slot for slot in SLOTS if self.tiles.get(slot))

    def cut_to(self, parts: Collection[Slot]) -> Self:
        kept = {slot: self.tiles.get(slot, ()) if slot in parts else () for slot in SLOTS}
        return replace(self, tiles=kept)

    def groups(self) -> list[tuple[str, list[str]]]:
        return [(slot.upper(), texts) for slot, texts in self.outline().items()]

    def outline(self) -> dict[Slot, list[str]]:
        return {slot: [tile.text for tile in self.tiles.get(slot, ())] for slot in SLOTS}

    def columns(self) -> tuple[Columns, Columns]:
        optional = {}
        for slot, tiles in self.tiles.items():
            optional[f"{slot.upper()} picture"] = [tile.picture or "" for tile in tiles]
            optional[f"{slot.upper()} reading"] = [tile.reading or "" for tile in tiles]
        return dict(self.groups()), optional

    def cleaned(self) -> Self:
        tiles = {slot: tuple(_cleaned(slot, t) for t in self.tiles.get(slot, ())) for slot in SLOTS}
        return replace(self, tiles=tiles)

    def playable(self, mix: Self | None) -> Self:
        if mix is None:
            return self
        tiles = {}
        for slot, own in self.tiles.items():
            known = {tile.text.casefold() for tile in own}
            new = [tile for tile in mix.tiles[slot] if tile.text.casefold() not in known]
            tiles[slot] = own + base.spread(new, max(len(own), _FEWEST_MIXED_IN))
        return replace(self, tiles=tiles)

    def missing(self) -> str | None:
        empty = [slot.upper() for slot in NEEDED if slot not in self.parts]
        if not empty:
            return None
        if not self.parts:
            return "To play, add at least one WHO tile and one WHAT tile."
        return f"This pack has no {' or '.join(empty)} tiles. Every sentence needs WHO and WHAT."

    def has_wrong_words(self) -> bool:
        return bool(self.wrong_word_skills())

    def wrong_word_skills(self) -> frozenset[Skill]:
        """The skills of the badly made words that players may spot."""
        return frozenset(
            skill
            for slot, tiles in self.tiles.items()
            for tile in tiles
            if tile.reading in (None, ON_PURPOSE.id)
            for skill in wrong_word_skills(slot, tile.text)
        )

    def review(self) -> Review:
        tiles = {slot: self.tiles.get(slot, ()) for slot in SLOTS}
        read = {slot: [_read(slot, tile) for tile in tiles[slot]] for slot in SLOTS}
        examples: _Examples = {
            slot: {likeness: t for t, (_, likeness) in zip(tiles[slot], read[slot], strict=True)}
            for slot in SLOTS
        }
        obstacle = self.missing()
        fitting = examples if obstacle else _in_some_sentence(examples)
        if not obstacle and not fitting["who"]:
            obstacle = "These tiles make no correct sentence."
        doubts: list[Doubt] = []
        for group, slot in enumerate(SLOTS):
            doubts += base.doubts_of_text(group, [t.text for t in tiles[slot]], set(), _LONG_TILE)
            for index, tile in enumerate(tiles[slot]):
                reading, likeness = read[slot][index]
                if not reading.sure:
                    message = f"The referee is unsure how to read “{tile.text}”."
                    doubts.append(Doubt("unsure", group, index, message))
                if reading.badly_made and tile.reading != ON_PURPOSE.id:
                    message = f"“{tile.text}” has a wrong word. {_KEEPING}"
                    doubts.append(Doubt("form", group, index, message))
                if likeness not in fitting[slot]:
                    message = f"“{tile.text}” fits no sentence with the other tiles."
                    doubts.append(Doubt("no-sentence", group, index, message))
        return Review(
            obstacle, doubts, [[reading.summary for reading, _ in read[s]] for s in SLOTS]
        )


def _cleaned(slot: Slot, tile: Tile) -> Tile:
    if tile.reading not in (None, *(correction.id for correction in READINGS[slot])):
        raise BadPack(f"The referee has no such reading for a {slot.upper()} tile.")
    return replace(
        tile, text=base.clean_text(tile.text), picture=base.checked_picture(tile.picture)
    )


def _read(slot: Slot, tile: Tile) -> tuple[TileReading, Hashable]:
    """Both at once, since the referee remembers only the latest tiles."""
    return read_tile(slot, tile.text, tile.reading), clash_likeness(slot, tile.text, tile.reading)


def _in_some_sentence(examples: _Examples) -> _Examples:
    """Those that fit a sentence. Only neighbours in the chain clash, so two passes will do."""
    order: tuple[Slot, ...] = ("where", "who", "what", "when")
    chain = [slot for slot in order if examples[slot]]
    left, tries = dict(examples), count()
    for done, slot in (*pairwise(chain), *pairwise(reversed(chain))):
        left[slot] = {
            likeness: tile
            for likeness, tile in left[slot].items()
            if any(
                next(tries) >= _MOST_PAIRS or _fit({slot: tile, done: partner})
                for partner in left[done].values()
            )
        }
    return left


def _fit(tiles: dict[Slot, Tile]) -> bool:
    readings = {slot: tile.reading for slot, tile in tiles.items() if tile.reading}
    return not find_clashes({slot: tile.text for slot, tile in tiles.items()}, readings=readings)


def _builtin_tiles(slot: Slot, written: str | dict[str, str]) -> tuple[Tile, ...]:
    if isinstance(written, str):
        return builtin_pack(written).tiles[slot]
    return tuple(Tile(text, picture or None) for text, picture in written.items())


def builtin_pack(name: str, dialect: Dialect = "american") -> TilePack:
    return _british_pack(name) if dialect == "british" else _american_pack(name)


@cache
def _british_pack(name: str) -> TilePack:
    british = tomllib.loads((files(__package__) / "british.toml").read_text(encoding="utf-8"))
    pack = builtin_pack(name)
    tiles = {
        slot: tuple(replace(tile, text=british.get(tile.text, tile.text)) for tile in american)
        for slot, american in pack.tiles.items()
    }
    return replace(pack, tiles=tiles)


@cache
def _american_pack(name: str) -> TilePack:
    file = files(__package__) / "builtin" / f"{name}.toml"
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    tiles = {slot: _builtin_tiles(slot, written[slot]) for slot in SLOTS}
    for slot, mistakes in written.get("mistakes", {}).items():
        added = _builtin_tiles(slot, mistakes)
        tiles[slot] += tuple(replace(tile, reading=ON_PURPOSE.id) for tile in added)
    return TilePack(name=name, title=written["title"], about=written["about"], tiles=tiles)
