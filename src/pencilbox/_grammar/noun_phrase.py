"""One or many? For a phrase that ends at its head noun: "These three sheep", "Mrs. Jones"."""

from dataclasses import dataclass

from pencilbox._grammar import lexicon
from pencilbox._grammar.features import EITHER, MANY, NOBODY, ONE, SPEAKER, Persons
from pencilbox._grammar.heads import is_possessive
from pencilbox._grammar.vocabulary import names, nouns
from pencilbox._grammar.vocabulary.forms import LABELLED
from pencilbox._grammar.vocabulary.small_words import (
    DETERMINERS,
    INDEFINITE_PRONOUNS,
    PLURAL_DETERMINERS,
    PREPOSITIONS,
    SINGULAR_DETERMINERS,
)
from pencilbox._grammar.words import Word, Words, can_be_said, joined, text_at, word_set

_BY_ITSELF: dict[str, Persons] = {
    "i": SPEAKER,
    **dict.fromkeys(INDEFINITE_PRONOUNS | word_set("he she it much little"), ONE),
    **dict.fromkeys(SINGULAR_DETERMINERS - {"a", "an", "every"}, ONE),
    **dict.fromkeys(PLURAL_DETERMINERS | word_set("you we they y'all"), MANY),
    **dict.fromkeys(word_set("mine yours his hers ours theirs who which what there"), EITHER),
    **dict.fromkeys(word_set("some all most none any more half rest plenty enough"), EITHER),
}
_NO_HEAD = DETERMINERS | PREPOSITIONS | word_set("me him us them here and or nor but")


@dataclass(frozen=True, slots=True)
class Count:
    """Which verbs a noun phrase takes."""

    persons: Persons
    head: Word
    doubtful: Persons = NOBODY
    because: str = ""
    """Why, for a child, where that is more than "one" or "many"."""


def count_noun_phrase(words: Words) -> Count | None:
    head = words[-1]
    if head.text in _BY_ITSELF and (len(words) == 1 or not lexicon.is_noun(head.text)):
        return Count(_BY_ITSELF[head.text], head)
    if lexicon.is_number(head.text):
        if len(words) > 1 and words[-2].text == "number":
            return Count(ONE, head)  # "Bus number 7"
        return Count(MANY if len(words) > 1 else EITHER, head)
    if head.text in _NO_HEAD or not head.text[0].isalnum() or "'" in head.text[-3:]:
        return None
    # In "a dog's ears", the determiner belongs to the dog.
    owner = max((at for at, word in enumerate(words) if is_possessive(word.text)), default=-1)
    own = words[owner + 1 :]
    bare = owner < 0 and not any(_determines(word.text) for word in own)
    return _count_name(own, bare) or _count_common(own, bare)


def _determines(word: str) -> bool:
    return word in DETERMINERS or lexicon.is_number(word)


def _count_name(words: Words, bare: bool) -> Count | None:
    head, first = words[-1], words[0].text
    phrase = joined(words).removeprefix("the ")
    if phrase in names.EITHER_NAMES:
        return Count(EITHER, head)
    if phrase in names.SINGULAR_NAMES:
        return Count(ONE, head)
    if len(words) > 1 and any(word.text in names.TITLES for word in words[:-1]):
        return Count(ONE, head)
    if head.text in names.NAMES_IN_S and _counted_as(words) != MANY:
        return _count_name_in_s(words, bare)
    if not bare or not lexicon.looks_plural(head.text):
        return None
    if len(words) > 1:
        return _count_full_name(first, head)
    if head.text in names.PET_NAMES | nouns.GAMES_IN_S:
        return Count(EITHER, head)
    return None if _is_word(head.text) else _count_unknown_in_s(head)


def _count_full_name(first: str, head: Word) -> Count | None:
    """For "Captain Underpants" and "Katy Woods", but not "King penguins" or "French fries"."""
    if not head.may_be_name or lexicon.is_alive(head.text) or first in names.NOT_FIRST_NAMES:
        return None
    if first in names.RANKS or first in names.NAMES_IN_S or not _is_word(first):
        return Count(ONE if head.capital or not _is_word(head.text) else EITHER, head)
    return Count(EITHER, head) if first in names.FIRST_NAMES and head.capital else None


def _count_name_in_s(words: Words, bare: bool) -> Count | None:
    head = words[-1]
    if bare and (head.capital or len(words) == 1 or not lexicon.singular_of(head.text)):
        return Count(ONE, head)
    if words[0].text == "the" and head.text.endswith(("ms", "ns", "ts", "ds", "rs")):
        return Count(MANY, head, doubtful=ONE)  # "The Williams" may be a family.
    return None if lexicon.singular_of(head.text) and not head.capital else Count(ONE, head)


def _count_unknown_in_s(head: Word) -> Count:
    """A lone word such as "Zorbs" is a plural, but "Silas" or "Fluffykins" could be a name."""
    word = head.text
    if word.endswith("days") or lexicon.is_alive(word):
        return Count(MANY, head)
    is_like_a_name = word.endswith(("as", "os", "es", "ys", "kins")) or not word.isascii()
    is_compound = any(
        lexicon.is_noun(word[:cut]) and lexicon.singular_of(word[cut:])
        for cut in range(3, len(word) - 4)
    )
    return Count(EITHER if is_like_a_name and not is_compound else MANY, head)


def _is_word(word: str) -> bool:
    return lexicon.is_known(word) or "-" in word or word in nouns.PAIRS


def _counted_as(words: Words) -> Persons:
    """What the determiners and numbers before the head say."""
    said = NOBODY
    for at, word in enumerate(words[:-1]):
        if word.text == "one" and text_at(words, at - 1) == "and":
            continue
        if word.text in SINGULAR_DETERMINERS or word.text == "1":
            said = ONE
        elif word.text == "many" and text_at(words, at + 1) in ("a", "an"):
            continue
        elif word.text in PLURAL_DETERMINERS or _is_amount(words, at):
            said = MANY
    return said


def _is_amount(words: Words, at: int) -> bool:
    word = words[at].text
    is_label = text_at(words, at - 1) in LABELLED
    return word in ("few", "couple") or (lexicon.is_number(word) and not is_label)


def _count_common(words: Words, bare: bool) -> Count | None:
    head, said = words[-1], _counted_as(words)
    noun = head.text
    if lexicon.is_unchanging(noun):
        return Count(said or (MANY if bare and noun in nouns.NEVER_FOOD else EITHER), head)
    if noun in nouns.EITHER_IN_S:
        return Count(EITHER, head)
    if lexicon.looks_plural(noun):
        if said == ONE:
            return None if lexicon.is_known(noun) else Count(ONE, head)
        is_amount = noun in nouns.MEASURES and any(
            _is_amount(words, at) for at in range(len(words))
        )
        return Count(EITHER if is_amount else MANY, head)
    if said == MANY and _determines(text_at(words, len(words) - 2)):
        return None if lexicon.is_known(noun) else Count(MANY, head)
    return _count_singular(words)


def _count_singular(words: Words) -> Count | None:
    head, first = words[-1], words[0].text
    if _is_group(words):
        return Count(EITHER, head)
    if head.text in nouns.ADJECTIVES_FOR_PEOPLE and first == "the":
        return Count(MANY, head, doubtful=ONE if head.capital else NOBODY)
    if lexicon.is_noun(head.text) or lexicon.is_alive(head.text):
        return Count(ONE, head)
    if lexicon.is_adjective(head.text) and first == "the" and not head.capital:
        # "The tallest" may be one or many, and "The big" lacks its noun.
        if head.text.endswith("est"):
            return Count(EITHER, head)
        return Count(ONE, head, doubtful=NOBODY if head.text.endswith("er") else MANY)
    return Count(ONE, head) if can_be_said(head) else None


def _is_group(words: Words) -> bool:
    noun = words[-1].text
    if words[0].text in ("each", "every") or joined(words[-2:]) in nouns.NOT_GROUPS:
        return False
    if text_at(words, len(words) - 2) in ("whole", "entire") and noun in nouns.GROUPS_BEFORE_OF:
        return True
    return noun in nouns.COLLECTIVES and (len(words) > 1 or noun == "staff")
