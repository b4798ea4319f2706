"""The four piles (rules 2 and 15)."""

from collections.abc import Callable, Hashable, Sequence
from itertools import count
from random import Random

from msgspec.structs import replace

from pencilbox._games.sentence.state import State
from pencilbox._games.sentence.tiles import GameTile, TileId, Tiles, clashes_in
from pencilbox._grammar.slots import NEEDED, SLOTS, Slot
from pencilbox._packs.base import BadPack
from pencilbox._packs.tiles.pack import Tile, TilePack
from pencilbox._packs.tiles.practice import Choice, choices
from pencilbox._slow import Slow, slow

# Four hands and six columns hold at most 22 tiles of a kind, so a draw can never fail.
SMALLEST_PILE = 24
MOST_TRIES = 10_000
"""At finding a sentence, for which the table waits. After them a pack is taken on trust."""
MOST_TILES_LOOKED_THROUGH = 2_000
"""A larger pack is taken to make a sentence, and to have a wrong word somewhere."""
_FAVOURED_SHARE = 0.6
"""Of draws that go to a chosen skill. The rest keep every sentence of the pack possible."""
_WRONG_SHARE = 1 / 3

_Written = tuple[tuple[Tile, ...], ...]


def tile_ids(pack: TilePack, slot: Slot) -> range:
    size = max(len(pack.tiles[slot]), SMALLEST_PILE)
    return range(SLOTS.index(slot), size * len(SLOTS), len(SLOTS))


def tile_by_id(pack: TilePack, tile_id: TileId) -> GameTile:
    index, kind = divmod(tile_id, len(SLOTS))
    written = pack.tiles[SLOTS[kind]]
    tile = written[index % len(written)]
    return GameTile(tile_id, SLOTS[kind], tile.text, tile.picture, tile.reading)


def pile(pack: TilePack, state: State, slot: Slot) -> list[TileId]:
    out = {tile.id for player in state.players for tile in player.hand}
    out.update([tile.id for column in state.columns for tile in column], state.spent)
    return [tile_id for tile_id in tile_ids(pack, slot) if tile_id not in out]


def refilled(pack: TilePack, state: State, slot: Slot) -> State:
    """If the pile is empty, it takes its tiles back from finished sentences."""
    if pile(pack, state, slot):
        return state
    refill = tile_ids(pack, slot)
    return replace(state, spent=tuple(each for each in state.spent if each not in refill))


def draw(pack: TilePack, state: State, slots: Sequence[Slot]) -> State:
    """The active player takes one tile of each kind."""
    random, chance = state.chance.next()
    for slot in slots:
        state = refilled(pack, state, slot)
        left = pile(pack, state, slot)
        player = state.active
        drawn = tile_by_id(pack, random.choice(_favoured(pack, state, slot, left, random)))
        state = state.with_player(replace(player, hand=(*player.hand, drawn)))
    return replace(state, chance=chance, turn=replace(state.turn, moved_tiles=True))


def chosen_choices(pack: TilePack, state: State) -> list[list[Choice]]:
    """For each chosen skill that the pack can practise, the decisions that it offers."""
    settings, skills = state.settings, state.settings.skills
    found = choices(pack.cut_to(settings.parts), settings.check_tense) if skills else {}
    return [found[skill] for skill in dict.fromkeys(skills) if skill in found]


def _favoured(
    pack: TilePack, state: State, slot: Slot, left: list[TileId], random: Random
) -> list[TileId]:
    """What to draw from: mostly the tiles that test a chosen skill, or else the whole pile."""
    by_skill = [
        found
        for of_skill in chosen_choices(pack, state)
        if (found := [choice for choice in of_skill if choice.slot == slot])
    ]
    if not by_skill or random.random() >= _FAVOURED_SHARE:
        return left
    choice = random.choice(random.choice(by_skill))
    # Wrong tiles may fit nowhere else, and too many would fill every hand.
    wanted = choice.wrong if random.random() < _WRONG_SHARE else choice.right
    texts = {tile.text for tile in wanted}
    return [tile_id for tile_id in left if tile_by_id(pack, tile_id).text in texts] or left


def check_pack(pack: TilePack, tense: bool) -> None:
    for slot in NEEDED:
        if not pack.tiles.get(slot):
            raise BadPack(f"This pack has no {slot.upper()} tiles. Add at least one.")
    if not all(each.answer for each in _slow_check(_makes_a_sentence, pack, tense)):
        raise BadPack("These tiles make no correct sentence. Pick another pack.")


def may_have_wrong_words(pack: TilePack) -> bool:
    return all(each.answer for each in _slow_check(_has_wrong_words, pack))


def slow_checks(pack: TilePack, tense: bool) -> list[Slow[bool]]:
    """What `check_pack` and `may_have_wrong_words` will ask."""
    return _slow_check(_makes_a_sentence, pack, tense) + _slow_check(_has_wrong_words, pack)


def _slow_check(check: Callable[..., bool], pack: TilePack, *more: Hashable) -> list[Slow[bool]]:
    written = tuple(pack.tiles.get(slot, ()) for slot in SLOTS)
    is_small = sum(map(len, written)) <= MOST_TILES_LOOKED_THROUGH
    return [slow(check, written, *more)] if is_small else []


def _has_wrong_words(written: _Written) -> bool:
    return TilePack("", "", dict(zip(SLOTS, written, strict=True))).has_wrong_words()


def _makes_a_sentence(written: _Written, tense: bool) -> bool:
    # Each way to fill a part: with one tile, or with none where the sentence lacks that part.
    ways: list[list[Tiles]] = [
        [(GameTile(0, slot, tile.text, reading=tile.reading),) for tile in tiles] or [()]
        for slot, tiles in zip(SLOTS, written, strict=True)
    ]
    whos, whats, wheres, whens = ways
    tries = count()

    def fit(*filled: Tiles) -> bool:
        return next(tries) >= MOST_TRIES or not clashes_in(sum(filled, ()), tense)

    for what in whats:
        # WHEN answers only to WHAT, so the first that fits is as good as any.
        when = next((when for when in whens if fit(what, when)), None)
        if when is not None and any(
            fit(who, what, where, when) for who in whos if fit(who, what) for where in wheres
        ):
            return True
    return False
