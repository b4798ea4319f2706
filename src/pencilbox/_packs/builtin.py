"""The packs that come with Pencilbox.

Each tile pack is a file in `builtin_tiles`, with one tile a line: its text, then its picture, or ""
for none. In place of a table of tiles, `where = "growing"` borrows that pack's.

Any tile can meet any other, so a new one must be kind beside all of them, read the same in British
and American English, and make no sentence on which teachers would disagree.
"""

import tomllib
from functools import cache
from importlib.resources import files

from pencilbox._grammar.slots import SLOTS, Slot
from pencilbox._packs.deck import deck
from pencilbox._packs.model import Pack, Tile, TilePack

LEVELS = ("first-readers", "growing", "tricky")
SINGLE_POINTS = ("was-and-were", "irregular-plurals", "irregular-past", "future", "pronouns")


def _tiles(slot: Slot, written: str | dict[str, str]) -> tuple[Tile, ...]:
    if isinstance(written, str):
        return _tile_pack(written).tiles[slot]
    return tuple(Tile(text, picture or None) for text, picture in written.items())


@cache
def _tile_pack(name: str) -> TilePack:
    file = files("pencilbox._packs") / "builtin_tiles" / f"{name}.toml"
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    tiles = {slot: _tiles(slot, written[slot]) for slot in SLOTS}
    return TilePack(name=name, title=written["title"], about=written["about"], tiles=tiles)


@cache
def builtin_packs() -> dict[str, Pack]:
    """By name, in the order to offer them. The dictionary is shared: do not change it."""
    packs: list[Pack] = [_tile_pack(name) for name in (*LEVELS, *SINGLE_POINTS)]
    return {pack.name: pack for pack in (*packs, deck())}
