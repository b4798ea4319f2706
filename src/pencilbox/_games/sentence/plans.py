"""The ways to place tiles without making a clash, for hints and computer players."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from pencilbox._games.sentence.tiles import Tiles, clashes_in, is_sentence


class Plan(Struct, frozen=True):
    column: int
    tiles: Tiles
    result: Tiles
    """The column afterwards, in no order."""


def sound_plans(hand: Tiles, columns: Mapping[int, Tiles], most: int, tense: bool) -> list[Plan]:
    plans: list[Plan] = []
    for column, tiles in columns.items():
        if most > 0 and not clashes_in(tiles, tense):
            plans += _extensions(Plan(column, (), tiles), hand, most, tense)
    return plans


def _extensions(plan: Plan, hand: Tiles, most: int, tense: bool) -> list[Plan]:
    plans, filled = [], [tile.slot for tile in plan.result]
    for after, tile in enumerate(hand, start=1):
        if tile.slot not in filled and not clashes_in(result := (*plan.result, tile), tense):
            plans.append(longer := Plan(plan.column, (*plan.tiles, tile), result))
            if len(longer.tiles) < most and after < len(hand):
                plans += _extensions(longer, hand[after:], most, tense)
    return plans


def fullest_plan(plans: Iterable[Plan]) -> Plan | None:
    """One that finishes a sentence, or else the one that places most."""
    return max(plans, key=lambda plan: (is_sentence(plan.result), len(plan.tiles)), default=None)
