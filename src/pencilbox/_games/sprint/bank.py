"""The questions that a pack can ask: correct sentences, each with wrong tiles for one gap."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from pencilbox._grammar import SKILLS, SLOTS, Skill, Slot, find_clashes, find_contrasts
from pencilbox._packs.base import spread
from pencilbox._packs.tiles.pack import Tile, TilePack
from pencilbox._slow import Slow, slow

Tiles = Mapping[Slot, Tile]
_Kinds = tuple[tuple[Slot, tuple[Tile, ...]], ...]

# A table waits while a bank is made, so a large pack is sampled.
_MOST_TILES_OF_A_KIND = 70
_SENTENCES = 240
_PLENTY = 70
_TRIES_FOR_A_TILE = 30


@dataclass(frozen=True, slots=True)
class Question:
    tiles: Tiles
    gap: Slot
    wrong: tuple[str, ...]
    needs: frozenset[Slot]
    """The tiles without which a wrong one would not be wrong."""


@dataclass(frozen=True, slots=True)
class Questions:
    """Those of one skill. Each list of lists is drawn from evenly, so that no trick pays."""

    pairs: list[list[Question]]
    """With one wrong tile, by whether the right one is shorter, longer or as long."""
    triples: list[list[Question]]
    """With two, by whether the right one is the shortest, the middle one or the longest."""
    wrong_words: Mapping[Slot, list[Question]]
    """Where the wrong tile is wrong beside anything, by its place."""


Bank = Mapping[Skill, Questions]


def texts_of(tiles: Tiles) -> dict[Slot, str]:
    return {slot: tile.text for slot, tile in tiles.items()}


def readings_of(tiles: Tiles) -> dict[Slot, str]:
    return {slot: tile.reading for slot, tile in tiles.items() if tile.reading}


def bank_of(pack: TilePack) -> Bank:
    return slow_bank(pack).answer


def slow_bank(pack: TilePack) -> Slow[Bank]:
    kinds = ((slot, spread(pack.tiles.get(slot, ()), _MOST_TILES_OF_A_KIND)) for slot in SLOTS)
    return slow(_bank, tuple((slot, tiles) for slot, tiles in kinds if tiles))


def count_questions(questions: Questions) -> int:
    return sum(map(len, questions.pairs))


def _bank(kinds: _Kinds) -> Bank:
    found: dict[Skill, list[Question]] = defaultdict(list)
    wanted = list(SKILLS)
    sentences = {tuple(each.items()): each for each in _sentences(kinds)}
    for tiles in sentences.values():
        for skill in list(wanted):
            found[skill] += (asked := _questions(tiles, skill))
            if mirrored := _mirrored(asked):
                found[skill] += _questions(mirrored, skill)
            if asked and len(found[skill]) >= _PLENTY and _sorted_out(found[skill]).pairs:
                wanted.remove(skill)
    sorted_out = {skill: _sorted_out(found[skill]) for skill in SKILLS}
    return {skill: questions for skill, questions in sorted_out.items() if questions.pairs}


def _sentences(kinds: _Kinds) -> Iterator[Tiles]:
    """Built round each tile in turn. The same pack always gives the same."""
    random = Random(0)
    starts = [(slot, tile) for slot, tiles in kinds for tile in tiles]
    random.shuffle(starts)
    for first_slot, first in islice(cycle(starts), _SENTENCES):
        sentence = {first_slot: first}
        for slot, tiles in kinds:
            if slot != first_slot:
                tried = random.sample(tiles, min(len(tiles), _TRIES_FOR_A_TILE))
                sentence = next(filter(_fits, ({**sentence, slot: t} for t in tried)), sentence)
        if len(sentence) == len(kinds):
            yield {slot: sentence[slot] for slot, _ in kinds}


def _fits(tiles: Tiles) -> bool:
    return not find_clashes(texts_of(tiles), readings=readings_of(tiles))


def _questions(tiles: Tiles, skill: Skill) -> list[Question]:
    questions = []
    for contrast in find_contrasts(texts_of(tiles), skill, readings=readings_of(tiles)):
        # A second clash, such as "am" beside "is" and "are", would seldom be the right tile.
        first, *more = contrast.wrong
        alone = [
            (first,),
            *((each,) for each in more if "form" in (first.fault.kind, each.fault.kind)),
        ]
        for wrong in [*alone, contrast.wrong] if len(alone) > 1 else alone:
            needs = frozenset(slot for each in wrong for slot in each.fault.tiles)
            questions.append(Question(tiles, contrast.slot, tuple(w.text for w in wrong), needs))
    return questions


def _mirrored(questions: Sequence[Question]) -> Tiles | None:
    """ "The cats run" from "The cat runs", so that in a small pack either form can be right."""
    changed = {each.gap: Tile(each.wrong[0]) for each in questions if len(each.needs) == 2}
    return {**questions[0].tiles, **changed} if len(changed) == 2 else None


def _sorted_out(questions: Sequence[Question]) -> Questions:
    by_length: dict[tuple[int, int], list[Question]] = defaultdict(list)
    by_place: dict[Slot, list[Question]] = defaultdict(list)
    for each in questions:
        right = len(each.tiles[each.gap].text)
        shorter = sum(len(text) < right for text in each.wrong)
        longer = sum(len(text) > right for text in each.wrong)
        by_length[shorter, longer].append(each)
        if len(each.needs) == len(each.wrong) == 1:
            by_place[each.gap].append(each)

    def all_or_none(*ranks: tuple[int, int]) -> list[list[Question]]:
        groups = [by_length[rank] for rank in ranks]
        return groups if all(groups) else []

    as_long = [each for each in by_length[0, 0] if len(each.wrong) == 1]
    return Questions(
        pairs=all_or_none((0, 1), (1, 0)) + ([as_long] if as_long else []),
        triples=all_or_none((0, 2), (1, 1), (2, 0)),
        wrong_words=dict(by_place),
    )
