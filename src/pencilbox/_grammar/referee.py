"""Judges a column of tiles."""

from collections.abc import Mapping

from pencilbox._grammar import lexicon
from pencilbox._grammar.column import judge
from pencilbox._grammar.faults import explain
from pencilbox._grammar.fixes import find_fixes
from pencilbox._grammar.slots import SLOTS, Slot
from pencilbox._grammar.verdict import Clash, Verdict


def check_sentence(who: str, what: str, where: str, when: str, *, tense: bool = True) -> Verdict:
    """Judge four tiles. With `tense=False`, only singular and plural must agree.

    Nonsense is correct. Text that cannot be analysed is "unsure", never an error.
    """
    tiles: dict[Slot, str] = {"who": who, "what": what, "where": where, "when": when}
    for slot, text in tiles.items():
        if not isinstance(text, str):
            raise TypeError(f"{slot} must be a string, not {type(text).__name__}")
    return check_tiles(tiles, tense=tense)


def check_tiles(
    tiles: Mapping[Slot, str], *, tense: bool = True, readings: Mapping[Slot, str] | None = None
) -> Verdict:
    """Judge a column. An unfinished one is correct if nothing clashes yet, and has no fixes."""
    readings = {slot: key for slot, key in (readings or {}).items() if slot in tiles}
    column = judge(tiles, tense, readings)
    if not column.clashes:
        return Verdict("unsure" if column.unsure else "correct")
    fixes = find_fixes(column, tiles, tense, readings) if len(tiles) == len(SLOTS) else ()
    other_who = fixes[0].who if fixes and fixes[0].who != tiles["who"] else None
    return Verdict("incorrect", explain(column, other_who), fixes)


def find_clashes(
    tiles: Mapping[Slot, str], *, tense: bool = True, readings: Mapping[Slot, str] | None = None
) -> tuple[Clash, ...]:
    """The faults that `check_tiles` would find, without the cost of reasons and fixes."""
    return judge(tiles, tense, readings or {}).clashes


def warm_up() -> None:
    """Load the lexicon now, so that the first sentence does not wait for it."""
    lexicon.tables()
