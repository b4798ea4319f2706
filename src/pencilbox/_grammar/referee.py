"""Judges a column of tiles."""

import re
from collections.abc import Mapping
from functools import lru_cache

from pencilbox._grammar.slots import Slot
from pencilbox._grammar.verdict import Clash, Fault, TileReading, Verdict

_REASONS = {"agreement": "One or many? These do not match.", "tense": "The times do not match."}
_MANY = r"s$| and |^(i|you|we|they)$|(men|children|mice|geese|people)$"


@lru_cache(maxsize=4096)
def _verb(what: str) -> tuple[bool | None, str]:
    from lemminflect import getAllLemmas

    word = what.lower().split()[0]
    many = {"is": False, "was": False, "are": True, "were": True}.get(word)
    if word in ("will", "can"):
        return None, "future"
    if word in ("was", "were"):
        return many, "past"
    if word.endswith("s") or word in ("are", *getAllLemmas(word, "VERB").get("VERB", ())):
        return word == "are" or not word.endswith("s"), "present"
    return None, "past"


def find_clashes(
    tiles: Mapping[Slot, str], *, tense: bool = True, readings: Mapping[Slot, str] | None = None
) -> tuple[Clash, ...]:
    if not tiles.get("what", "").strip():
        return ()
    many, time = _verb(tiles["what"])
    clashes = []
    if "who" in tiles and many not in (None, bool(re.search(_MANY, tiles["who"].lower()))):
        clashes.append(Clash("agreement", ("who", "what")))
    wrong = "tomorrow|next" if time == "past" else "yesterday|last|ago"
    if tense and re.search(wrong, tiles.get("when", "")):
        clashes.append(Clash("tense", ("what", "when")))
    return tuple(clashes)


def check_tiles(
    tiles: Mapping[Slot, str], *, tense: bool = True, readings: Mapping[Slot, str] | None = None
) -> Verdict:
    clashes = find_clashes(tiles, tense=tense, readings=readings)
    faults = tuple(Fault(clash.kind, clash.tiles, _REASONS[clash.kind]) for clash in clashes)
    return Verdict("incorrect" if faults else "correct", faults)


def check_sentence(who: str, what: str, where: str, when: str, *, tense: bool = True) -> Verdict:
    return check_tiles({"who": who, "what": what, "where": where, "when": when}, tense=tense)


def read_tile(slot: Slot, text: str, reading: str | None = None) -> TileReading:
    return TileReading(f"A {slot.upper()} tile.", sure=bool(text.strip()))


def warm_up() -> None:
    _verb("run")
