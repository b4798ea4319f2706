"""Makes a pack of either kind from a file's tables."""

from pencilbox._packs import headings
from pencilbox._packs.base import MOST_ENTRIES
from pencilbox._packs.cards.reading import card_pack
from pencilbox._packs.entries import label
from pencilbox._packs.guessing import guess_separator, guess_tables
from pencilbox._packs.kinds import Pack
from pencilbox._packs.tiles.reading import has_tiles, tile_pack
from pencilbox._sheets.reading import Reader
from pencilbox._sheets.sheet import Notes, Unreadable
from pencilbox._sheets.table import Table


def _make(tables: list[Table], notes: Notes) -> tuple[Pack, int, str]:
    titles = (
        label(row.text.strip("#: "), row.place)
        for row in tables[0].rows
        if row.use == "title" and not headings.heads_words(row.text)
    )
    pack = (tile_pack if has_tiles(tables[0]) else card_pack)(tables, next(titles, ""), notes)
    if not pack.size:
        where = f"has headings, but no {pack.entries_are} under them"
        raise Unreadable(
            f"This file {where if tables[0].head.cells else 'has no column of words'}."
        )
    if pack.size > MOST_ENTRIES:
        raise Unreadable(
            f"This file has too many {pack.entries_are}: the limit is {MOST_ENTRIES:,}."
        )
    return pack, pack.size, pack.entries_are.removesuffix("s")


READER = Reader(guess_separator, guess_tables, _make)
