"""Which spellings are words, how common they are, and how they sound."""

import re
from functools import lru_cache
from typing import NamedTuple

from pencilbox._words.sorted_tables import fields_of, whole_table

Sounds = tuple[str, ...]
"""ARPAbet phonemes. A vowel ends in its stress: 1 is the main one, 2 a lesser one, 0 none."""

_TABLE = "words.tsv"
# Rarity is the size of the smallest SCOWL list that holds a word, from 10 to 70.
_COMMON = 35
_FAMILIAR = 60
_UNLISTED = 100


class Entry(NamedTuple):
    rarity: int
    regional: bool
    """Spelt this way in only Britain or only America."""
    pronunciations: tuple[Sounds, ...]
    """American ones, the most usual first."""


@lru_cache(maxsize=16384)
def look_up(word: str) -> Entry | None:
    """Has entries for names and rare words too."""
    fields = fields_of(word, _TABLE)
    if fields is None:
        return None
    rarity, regional, said = fields
    sounds = tuple(tuple(way.split()) for way in said.split(",") if way)
    return Entry(int(rarity or _UNLISTED), bool(regional), sounds)


def _rarity(word: str) -> int:
    entry = look_up(word)
    return entry.rarity if entry else _UNLISTED


def is_listed(word: str) -> bool:
    """Also true of words that few adults know, such as "dor" and "appel"."""
    return _rarity(word) < _UNLISTED


def is_real(word: str) -> bool:
    """Whether whoever types this is likely to mean it, and not to have misspelt something else."""
    # The list has some plurals without their singulars: "bots".
    has_plural = not word.endswith(("s", "e")) and _rarity(word + "s") <= _FAMILIAR
    return _rarity(word) <= _FAMILIAR or has_plural


def is_common(word: str) -> bool:
    return _rarity(word) <= _COMMON


def is_regional(word: str) -> bool:
    entry = look_up(word)
    return entry is not None and entry.regional


def common_words() -> dict[str, int]:
    """With the rarity of each."""
    listed = re.finditer(rb"^([a-z]+)\t(\d+)", whole_table(_TABLE), re.MULTILINE)
    return {line[1].decode(): int(line[2]) for line in listed if int(line[2]) <= _COMMON}


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> tuple[Sounds, ...]:
    """A word that the dictionary lacks is said as a plural or as two words, if it can be."""
    if listed := _listed_pronunciations(word):
        return listed
    if word.endswith("s") and (singular := _listed_pronunciations(word[:-1])):
        return ((*singular[0], "Z"),)
    for cut in range(len(word) - 3, 2, -1):
        first, second = _listed_pronunciations(word[:cut]), _listed_pronunciations(word[cut:])
        if first and second and is_real(word[:cut]) and is_real(word[cut:]):
            return (first[0] + second[0],)
    return ()


def _listed_pronunciations(word: str) -> tuple[Sounds, ...]:
    entry = look_up(word)
    return entry.pronunciations if entry else ()


def is_vowel(sound: str) -> bool:
    return sound[-1:].isdigit()


def unstressed(sounds: Sounds) -> Sounds:
    return tuple(sound.rstrip("012") for sound in sounds)
