"""Words that sound the same, in America or in England."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pencilbox._games.sketch.guessing.knowledge import Phrase, knowledge
from pencilbox._words.lexicon import look_up

# The dictionary is American. It has one vowel for "saw" and "dog", and one for "spa" and "hot", so
# only the spelling shows which words take the long vowel that England has in "sore" and "spar".
_IN_ENGLAND = [
    (re.compile(spelling), re.compile(american), english)
    for spelling, american, english in (
        ("", r"AO\d R(?! [AEIOU])", "OR"),
        ("oor|^sure", r"U[HW]\d R$", "OR"),
        ("a[uw]|al[kl]|ough", r"A[AO]\d", "OR"),
        ("", r"AA\d R(?! [AEIOU])", "AR"),
        ("^[^ouw]*$", r"AA\d", "AR"),
        ("", "ER0$", "AH0"),
    )
]


class _Heard(NamedTuple):
    in_america: str
    in_england: str


def sound_the_same(name: Phrase, typed: Phrase) -> bool:
    if ("".join(name), "".join(typed)) in knowledge().homophones:
        return True
    first, second = _heard(name), _heard(typed)
    if not first or not second:
        return False
    if first.in_america == second.in_america:
        return True
    # Without an r to drop, the American sounds have the last word: "hawk" is not "hock".
    has_an_r = "R" in first.in_america + second.in_america
    return has_an_r and first.in_england == second.in_england


@lru_cache(maxsize=4096)
def _heard(phrase: Phrase) -> _Heard | None:
    """Each word said in its usual way, or None if the dictionary lacks one."""
    entries = [look_up(word) for word in phrase]
    said = [
        " ".join(entry.pronunciations[0]) for entry in entries if entry and entry.pronunciations
    ]
    if not said or len(said) < len(phrase):
        return None
    return _Heard(_as_heard(said), _as_heard(map(_in_england, phrase, said)))


def _in_england(word: str, sounds: str) -> str:
    for spelling, american, english in _IN_ENGLAND:
        if spelling.search(word):
            sounds = american.sub(english, sounds)
    return sounds


def _as_heard(words: Iterable[str]) -> str:
    """Without stress. The dictionary writes one weak vowel in two ways."""
    return re.sub(r"\d", "", " ".join(words).replace("IH0", "AH0"))
