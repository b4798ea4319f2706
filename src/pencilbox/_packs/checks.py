"""What a teacher should know about a pack before playing with it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from pencilbox._grammar import SLOTS, Slot, find_clashes, read_tile
from pencilbox._packs.model import CardPack, Pack, Tile, TilePack

_LONG_TILE = 60
_LONG_WORD = 30
_MOST_PAIRS = 100_000

_Tiles = dict[Slot, tuple[Tile, ...]]

Kind = Literal["repeat", "unsure", "no-sentence", "long", "several"]


class Doubt(Struct, frozen=True):
    """Something about one tile or word that may be a slip."""

    kind: Kind
    group: int
    """The kind of tile, counted in reading order, or the card."""
    index: int
    message: str


class Review(Struct, frozen=True):
    obstacle: str | None
    """Why the pack cannot be played, if it cannot."""
    doubts: list[Doubt]
    readings: list[list[str]]
    """How the referee reads each tile, kind by kind. Empty for cards."""


def review(pack: Pack) -> Review:
    return _review_tiles(pack) if isinstance(pack, TilePack) else _review_cards(pack)


def missing_kinds(pack: TilePack) -> str | None:
    missing = [slot.upper() for slot in SLOTS if not pack.tiles.get(slot)]
    if not missing:
        return None
    if len(missing) == len(SLOTS):
        return "To play, add at least one tile of each kind."
    return f"This pack has no {' or '.join(missing)} tiles. It needs WHO, WHAT, WHERE and WHEN."


def _review_cards(pack: CardPack) -> Review:
    texts = [[word.text for word in card.words] for card in pack.cards]
    seen: set[str] = set()
    doubts = [
        doubt
        for group, words in enumerate(texts)
        for doubt in _doubts_of_text(group, words, seen, _LONG_WORD)
    ]
    doubts += [
        Doubt("several", group, index, f"“{text}” is one thing to draw. Is it meant as several?")
        for group, words in enumerate(texts)
        for index, text in enumerate(words)
        if _may_be_several(text)
    ]
    return Review(None if any(texts) else "This pack has no words yet.", doubts, [])


def _may_be_several(text: str) -> bool:
    is_phrase = re.search(r"\b(a|an|the|of|in|on|and|with)\b", text)
    return bool(re.search(r"[,;/:]", text)) or (text.count(" ") > 2 and not is_phrase)


def _doubts_of_text(group: int, texts: list[str], seen: set[str], long: int) -> Iterator[Doubt]:
    for index, text in enumerate(texts):
        key = text.casefold().replace("’", "'").rstrip(".")
        if key in seen:
            yield Doubt("repeat", group, index, f"“{text}” is a repeat: it is in the pack already.")
        if len(text) > long:
            yield Doubt("long", group, index, f"“{text}” is long for a young reader.")
        seen.add(key)


def _review_tiles(pack: TilePack) -> Review:
    tiles = {slot: pack.tiles.get(slot, ()) for slot in SLOTS}
    read = {slot: [read_tile(slot, t.text, t.reading) for t in tiles[slot]] for slot in SLOTS}
    obstacle = missing_kinds(pack)
    fitting = tiles if obstacle else _in_some_sentence(tiles)
    if not obstacle and not fitting["who"]:
        obstacle = "These tiles make no correct sentence."
    doubts: list[Doubt] = []
    for group, slot in enumerate(SLOTS):
        doubts += _doubts_of_text(group, [tile.text for tile in tiles[slot]], set(), _LONG_TILE)
        fits = set(fitting[slot])
        for index, (tile, reading) in enumerate(zip(tiles[slot], read[slot], strict=True)):
            if not reading.sure:
                message = f"The referee is unsure how to read “{tile.text}”."
                doubts.append(Doubt("unsure", group, index, message))
            if tile not in fits:
                message = f"“{tile.text}” fits no sentence with the other tiles."
                doubts.append(Doubt("no-sentence", group, index, message))
    return Review(obstacle, doubts, [[reading.summary for reading in read[s]] for s in SLOTS])


def _in_some_sentence(tiles: _Tiles) -> _Tiles:
    """Only neighbours in this chain can clash, so a pass along it and one back are enough."""
    chain: tuple[Slot, ...] = ("where", "who", "what", "when")
    left = dict(tiles)
    for done, slot in (*pairwise(chain), *pairwise(reversed(chain))):
        partners = left[done]
        if len(partners) * len(left[slot]) > _MOST_PAIRS:
            # In a huge pack, one tile of each reading stands for the rest.
            examples = {read_tile(done, t.text, t.reading).summary: t for t in partners}
            partners = tuple(examples.values())[: _MOST_PAIRS // len(left[slot]) + 20]
        left[slot] = tuple(
            tile for tile in left[slot] if any(_fit({slot: tile, done: p}) for p in partners)
        )
    return left


def _fit(tiles: dict[Slot, Tile]) -> bool:
    readings = {slot: tile.reading for slot, tile in tiles.items() if tile.reading}
    return not find_clashes({slot: tile.text for slot, tile in tiles.items()}, readings=readings)
