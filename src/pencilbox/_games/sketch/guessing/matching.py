"""The verdict on a guess."""

from enum import StrEnum
from functools import cache

from pencilbox._packs.deck import deck
from pencilbox._packs.model import Word
from pencilbox._words.text import plain_words


class Match(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


@cache
def _deck_words() -> dict[str, Word]:
    return {word.text: word for card in deck().cards for word in card.words}


def warm_up() -> None:
    _deck_words()


def match_guess(word: str, guess: str, lenient: bool = False) -> Match:
    return match_word(_deck_words().get(word, Word(word)), guess, lenient)


def match_word(word: Word, guess: str, lenient: bool = False) -> Match:
    said = "".join(part for part in plain_words(guess) if part not in ("a", "an", "the"))
    names = [plain_words(name) for name in (word.text, *word.other_names)]
    if said and any(said == "".join(name) for name in names):
        return Match.CORRECT
    if any(name[-1:] == (said,) for name in names):
        return Match.CORRECT if lenient else Match.CLOSE
    return Match.WRONG
