"""Words that sound the same, in America or in England."""

import re
from collections.abc import Iterable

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


def sound_the_same(name: Phrase, typed: Phrase) -> bool:
    if ("".join(name), "".join(typed)) in knowledge().homophones:
        return True
    first, second = _usual_sounds(name), _usual_sounds(typed)
    if not first or not second:
        return False
    if _as_heard(first) == _as_heard(second):
        return True
    # Without an r to drop, the American sounds have the last word: "hawk" is not "hock".
    has_an_r = "R" in _as_heard([*first, *second])
    return has_an_r and _as_heard(map(_in_england, name, first)) == _as_heard(
        map(_in_england, typed, second)
    )


def _usual_sounds(phrase: Phrase) -> list[str]:
    """Those of each word, or nothing if the dictionary lacks one."""
    entries = [look_up(word) for word in phrase]
    said = [
        " ".join(entry.pronunciations[0]) for entry in entries if entry and entry.pronunciations
    ]
    return said if len(said) == len(phrase) else []


def _in_england(word: str, sounds: str) -> str:
    for spelling, american, english in _IN_ENGLAND:
        if spelling.search(word):
            sounds = american.sub(english, sounds)
    return sounds


def _as_heard(words: Iterable[str]) -> str:
    """Without stress. The dictionary writes one weak vowel in two ways."""
    return re.sub(r"\d", "", " ".join(words).replace("IH0", "AH0"))
