"""The parts of a compound, and which of them says what the thing is."""

from functools import lru_cache

from pencilbox._games.sketch.guessing.forms import LINKING_WORDS, forms, is_activity
from pencilbox._games.sketch.guessing.knowledge import Phrase, knowledge
from pencilbox._games.sketch.guessing.wording import AMOUNTS
from pencilbox._words.lexicon import is_common, is_real, is_vowel, pronunciations, unstressed

_JOINING_WORDS = LINKING_WORDS | {"and", "of", "o", "in", "on", "go", "up", "down", "out", "off"}
# Affixes that are also words. They give no main part: "phone" is not that of "microphone".
_PREFIXES = {"con", "contra", "for", "imp", "inter", "micro", "non", "per", "pro", "sub", "sup"}
_SUFFIXES = {"away", "back", "down", "hood", "nation", "off", "out", "over", "side", "way"}
_WEAK_VOWELS = {"AH0", "ER0", "IH0", "IY0", "OW0"}


@lru_cache(maxsize=4096)
def parts(name: Phrase) -> Phrase:
    """Nothing for a word that only looks like a compound, as "carrot" and "carpet" do."""
    if len(name) > 1:
        return tuple(word for word in name if word not in _JOINING_WORDS)
    (word,) = name
    splits = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    return next((split for split in splits if _is_said_as(word, *split)), ())


def _is_said_as(word: str, first: str, second: str) -> bool:
    if not all((is_real if len(part) > 4 else is_common)(part) for part in (first, second)):
        return False
    return any(
        unstressed(whole[-len(end) :]) == unstressed(end)
        and unstressed(whole[: len(start) - 1]) == unstressed(start[:-1])
        and len(whole) >= len(start) + len(end) - (start[-1] == end[0])
        # A true second part has a full vowel. The dictionary marks "u" and "ir" as weak even so.
        and ("u" in second or "ir" in second or any(map(_is_full_vowel, whole[-len(end) :])))
        for whole in pronunciations(word)
        for start in pronunciations(first)
        for end in pronunciations(second)
    )


def _is_full_vowel(sound: str) -> bool:
    return is_vowel(sound) and sound not in _WEAK_VOWELS


def main_part(name: Phrase) -> str | None:
    """The part that names the thing: "tub" in "bathtub". None for "butterfly", which is no fly."""
    found = parts(name)
    misleading = knowledge().misleading_compounds
    if not found or any("".join(form) in misleading for form in forms(name)):
        return None
    if len(name) == 1 and (found[0] in _PREFIXES or found[-1] in _SUFFIXES):
        return None
    if len(name) > 1 and is_activity(name):
        return name[0]
    if name[1:2] == ("of",):
        return found[-1] if name[0] in AMOUNTS else name[0]
    return found[-1] if _JOINING_WORDS.isdisjoint(name) else None
