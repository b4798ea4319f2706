"""The ways to place tiles without making a clash, for hints and computer players."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pencilbox._games.sentence.tiles import Tiles, clashes_in, is_sentence


class Plan(NamedTuple):
    column: int
    tiles: Tiles
    result: Tiles
    """The column afterwards, in no order."""


def sound_plans(
    hand: Tiles, columns: Mapping[int, Tiles], most: int, tense: bool
) -> Iterator[Plan]:
    for column, tiles in columns.items():
        if not clashes_in(tiles, tense):
            yield from _extend(Plan(column, (), tiles), hand, most, tense)


def _extend(plan: Plan, hand: Tiles, most: int, tense: bool) -> Iterator[Plan]:
    if len(plan.tiles) >= most or not hand:
        return
    filled = [tile.slot for tile in plan.result]
    for index, tile in enumerate(hand):
        if tile.slot not in filled and not clashes_in((*plan.result, tile), tense):
            longer = Plan(plan.column, (*plan.tiles, tile), (*plan.result, tile))
            yield longer
            yield from _extend(longer, hand[index + 1 :], most, tense)


def fullest_plan(plans: Iterable[Plan]) -> Plan | None:
    """One that finishes a sentence, or else the one that places most."""
    return max(plans, key=lambda plan: (is_sentence(plan.result), len(plan.tiles)), default=None)
