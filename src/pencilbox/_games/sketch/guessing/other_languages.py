"""Guesses outside English, where there is no dictionary to say what is a word or a form of one."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pencilbox._games.sketch.guessing.annotations import plain_names
from pencilbox._packs.cards.pack import CardPack, Word
from pencilbox._slow import Slow, slow
from pencilbox._words.languages import ENGLISH, language
from pencilbox._words.rudeness import is_rude
from pencilbox._words.text import plain_words

# In shorter words a slip too often makes another word, above all a changed letter: "gato", "pato".
_FEWEST_LETTERS_FOR_A_SLIP = 4
_FEWEST_LETTERS_FOR_A_CHANGE = 5
_LETTERS_READ_AT_ONCE = 3000
_APOSTROPHE = re.compile("['’]")


def is_spelt(word: Word, guess: str) -> bool:
    """Whatever its case, accents, spaces and article."""
    return not _spellings(guess, word.language).isdisjoint(_names(word))


def is_one_slip_from(word: Word, guess: str, pack: CardPack | None) -> bool:
    """And further from every other word of the pack."""
    names = _names(word)
    typed = min(_spellings(guess, word.language), key=len, default="")
    if not any(_is_one_slip(typed, name) for name in names):
        return False
    others = _names_in(pack) - names if pack else ()
    return process.extractOne(typed, others, scorer=OSA.distance, score_cutoff=1) is None


def is_rude_in(code: str, guess: str, pack: CardPack | None) -> bool:
    """Rude in English, and neither a word of the pack nor an everyday word of its language."""
    if not is_rude(guess) or (pack and not _spellings(guess, code).isdisjoint(_names_in(pack))):
        return False
    words, innocent = plain_words(guess), language(code).innocent.split()
    rest = [word for word in words if word not in innocent]
    return len(rest) == len(words) or is_rude(" ".join(rest))


def _is_one_slip(typed: str, name: str) -> bool:
    is_change = len(typed) == len(name) and sorted(typed) != sorted(name)
    fewest = _FEWEST_LETTERS_FOR_A_CHANGE if is_change else _FEWEST_LETTERS_FOR_A_SLIP
    return max(len(typed), len(name)) >= fewest and OSA.distance(typed, name) == 1


def _spellings(text: str, code: str) -> set[str]:
    """Its letters, with and without an article."""
    words = plain_words(_APOSTROPHE.sub(" ", text))
    has_article = len(words) > 1 and words[0] in language(code).articles.split()
    return {"".join(words), "".join(words[has_article:])} - {""}


def _names(word: Word) -> set[str]:
    names = (*plain_names(word.text), *word.other_names)
    return {spelling for name in names for spelling in _spellings(name, word.language)}


def slow_names(pack: CardPack) -> list[Slow[frozenset[str]]]:
    """What a guess will ask of the pack, unless that is quick to find."""
    is_slow = pack.language != ENGLISH and sum(map(len, pack.names)) > _LETTERS_READ_AT_ONCE
    return [slow(_spellings_of, *pack.names, pack.language)] if is_slow else []


def _names_in(pack: CardPack) -> frozenset[str]:
    return slow(_spellings_of, *pack.names, pack.language).answer


def _spellings_of(texts: str, other_names: str, code: str) -> frozenset[str]:
    names = [name for text in texts.splitlines() for name in plain_names(text)]
    names += other_names.splitlines()
    return frozenset(spelling for name in names for spelling in _spellings(name, code))
