"""Which skills a pack's own tiles can practise, and which built-in pack suits some skills."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass

from pencilbox._grammar import (
    ON_PURPOSE,
    SKILLS,
    Skill,
    SkillUse,
    Slot,
    find_skills,
    likeness,
    wrong_word_skills,
)
from pencilbox._packs.base import spread
from pencilbox._packs.tiles.pack import Tile, TilePack, builtin_pack
from pencilbox._slow import Slow, slow

_PAIRS: tuple[tuple[Slot, Slot], ...] = (("who", "what"), ("when", "what"), ("who", "where"))
"""The tile that sets a question, and the tile that answers it."""
_MOST_TILES = 200
"""Of one kind that are looked at, since a table waits for this."""

POINTS: dict[str, tuple[Skill, ...]] = {
    "is-and-are": ("is-are",),
    "was-and-were": ("was-were",),
    "irregular-plurals": ("irregular-plurals",),
    "pronouns": ("pronouns",),
    "regular-past": ("regular-past",),
    "irregular-past": ("irregular-past",),
    "future": ("future",),
}
"""What each built-in pack on a single point is for."""
_ONLY_IN_WORDS: frozenset[Skill] = frozenset({"plurals", "a-an", "comparing"})


@dataclass(frozen=True, slots=True)
class Choice:
    """A decision on a skill: beside any of `cues`, the `right` tiles fit and the `wrong` do not."""

    cue_slot: Slot | None
    """None where the wrong tiles hold a badly made word, and so are wrong beside anything."""
    cues: tuple[Tile, ...]
    slot: Slot
    right: tuple[Tile, ...]
    wrong: tuple[Tile, ...]


def best_builtin_pack(skills: Collection[Skill]) -> TilePack:
    """The narrowest pack that practises them all, in Sentence Race and by contrasts."""
    wanted = set(skills)
    for name, point in POINTS.items():
        if wanted == set(point):
            return builtin_pack(name)
    if wanted <= {"verb-s"}:
        return builtin_pack("first-readers")
    return builtin_pack("wrong-words" if wanted & _ONLY_IN_WORDS else "mixed")


def practised_skills(pack: TilePack, tense: bool = True) -> tuple[Skill, ...]:
    """Those on which the tiles, as written, can be put together both rightly and wrongly."""
    found = choices(pack, tense)
    return tuple(skill for skill in SKILLS if skill in found)


def choices(pack: TilePack, tense: bool) -> Mapping[Skill, list[Choice]]:
    return slow_choices(pack, tense).answer


def slow_choices(pack: TilePack, tense: bool) -> Slow[Mapping[Skill, list[Choice]]]:
    kinds = tuple((slot, spread(tiles, _MOST_TILES)) for slot, tiles in pack.tiles.items())
    return slow(_choices, kinds, tense)


def _choices(
    kinds: tuple[tuple[Slot, tuple[Tile, ...]], ...], tense: bool
) -> Mapping[Skill, list[Choice]]:
    found: dict[Skill, list[Choice]] = defaultdict(list)
    # Tiles that are read alike clash alike, so the first of each group stands for the rest.
    groups: dict[Slot, dict[Hashable, list[Tile]]] = defaultdict(lambda: defaultdict(list))
    for slot, tiles in kinds:
        good = [tile for tile in tiles if not _wrong_words(slot, tile)]
        for tile in good:
            groups[slot][likeness(slot, tile.text, tile.reading)].append(tile)
        for skill, choice in _between_words(slot, tiles, good):
            found[skill].append(choice)
    for cue_slot, slot in _PAIRS:
        for cues in groups[cue_slot].values():
            answers = groups[slot].values()
            for skill, choice in _beside(cue_slot, cues, slot, answers, tense):
                found[skill].append(choice)
    return dict(found)


def _wrong_words(slot: Slot, tile: Tile) -> frozenset[Skill]:
    is_corrected = tile.reading not in (None, ON_PURPOSE.id)
    return frozenset() if is_corrected else wrong_word_skills(slot, tile.text)


def _between_words(
    slot: Slot, tiles: tuple[Tile, ...], good: list[Tile]
) -> Iterator[tuple[Skill, Choice]]:
    for skill in SKILLS:
        if wrong := tuple(tile for tile in tiles if skill in _wrong_words(slot, tile)):
            right = tuple(tile for tile in good if _uses({slot: tile}, False, (skill,)))
            if right:
                yield skill, Choice(None, (), slot, right, wrong)


def _beside(
    cue_slot: Slot, cues: list[Tile], slot: Slot, answers: Collection[list[Tile]], tense: bool
) -> Iterator[tuple[Skill, Choice]]:
    right: dict[Skill, list[Tile]] = defaultdict(list)
    wrong: dict[Skill, list[Tile]] = defaultdict(list)
    for alike in answers:
        uses = _uses({cue_slot: cues[0], slot: alike[0]}, tense)
        fits = all(use.is_right for use in uses)
        for use in uses:
            if fits or not use.is_right:
                (right if fits else wrong)[use.skill] += alike
    for skill in right:
        if skill in wrong:
            yield skill, Choice(cue_slot, (*cues,), slot, (*right[skill],), (*wrong[skill],))


def _uses(
    tiles: dict[Slot, Tile], tense: bool, spotting: Collection[Skill] = ()
) -> tuple[SkillUse, ...]:
    texts = {slot: tile.text for slot, tile in tiles.items()}
    readings = {slot: tile.reading for slot, tile in tiles.items() if tile.reading}
    return find_skills(texts, tense=tense, readings=readings, spotting=spotting)
