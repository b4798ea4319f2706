"""The verdict on a guess."""

from enum import StrEnum

from pencilbox._assets import picture_code
from pencilbox._games.sketch.guessing.answer import Answer, answer_for
from pencilbox._games.sketch.guessing.compounds import parts
from pencilbox._games.sketch.guessing.emoji import names_of_emoji, only_emoji
from pencilbox._games.sketch.guessing.forms import LINKING_WORDS, without_linking_words
from pencilbox._games.sketch.guessing.knowledge import Phrase
from pencilbox._games.sketch.guessing.misspelling import words_by_outline
from pencilbox._games.sketch.guessing.wording import readings, without_held_keys, words_of
from pencilbox._packs.model import Word
from pencilbox._words.rudeness import is_rude

_LONGEST_GUESS = 200


class Match(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG = "wrong"


def match_guess(word: str, guess: str, lenient: bool = False) -> Match:
    """Says whether `guess`, as a child typed it, would have counted aloud for `word`.

    The main part of a compound ("tub" for "bathtub") is close, or correct if `lenient`.
    """
    return match_word(Word(word), guess, lenient)


def match_word(word: Word, guess: str, lenient: bool = False) -> Match:
    """Like `match_guess`, with the other names and the picture that a pack gives its word."""
    guess = guess.strip()
    if len(guess) > _LONGEST_GUESS:
        return Match.WRONG
    if guess and guess.casefold() == word.text.strip().casefold():
        return Match.CORRECT
    answer = answer_for(word)
    meanings = readings(words_of(guess))
    if not meanings[-1] and (emoji := only_emoji(guess)):
        if emoji == picture_code(word.picture or word.text):
            return Match.CORRECT
        shown = names_of_emoji().get(emoji, [])
        return Match.CORRECT if any(map(answer.whole.spelt_by, shown)) else Match.WRONG
    if any(map(answer.whole.spelt_by, (*meanings, *without_held_keys(meanings[-1])))):
        return Match.CORRECT
    found = _match_loosely(answer, meanings, lenient)
    # A winning guess is shown to all, so a rude word must not win by its sound.
    return Match.WRONG if found is Match.CORRECT and is_rude(guess) else found


def _match_loosely(answer: Answer, meanings: list[Phrase], lenient: bool) -> Match:
    # What looks like a lead-in may start the word ("um brela"), but "a lion" is no alien.
    longer = [way for way in meanings[-2:-1] if way[0] not in LINKING_WORDS]
    typed = without_linking_words(meanings[-1])
    if any(answer.whole.meant_by(way) for way in (typed, *longer) if way):
        return Match.CORRECT
    if not typed:
        return Match.WRONG
    if answer.main_part.meant_by(typed):
        return Match.CORRECT if lenient else Match.CLOSE
    return Match.CLOSE if _shares_a_part(answer, typed) else Match.WRONG


def _shares_a_part(answer: Answer, typed: Phrase) -> bool:
    """As "tooth" and "hairbrush" do with "toothbrush", and "goldfish" with "fish"."""
    if len(typed) > 2:
        return False
    pieces = [(part,) for part in parts(typed)]
    return any(map(answer.any_part.spelt_by, [typed, *pieces])) or any(
        map(answer.whole.spelt_by, pieces[-1:])
    )


def warm_up() -> None:
    """Loads the word lists, here and in the rude-word filter, so that no guess waits for them."""
    words_by_outline()
    names_of_emoji()
    is_rude("")
    match_guess("swimming pools", "swiming pool")
