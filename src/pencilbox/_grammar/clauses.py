"""Finds the verb of a clause inside a tile: "after the frozen pond melts"."""

from pencilbox._grammar import lexicon
from pencilbox._grammar.features import Tenses
from pencilbox._grammar.heads import is_bare_noun, only_describes, opens_phrase
from pencilbox._grammar.verb_group import helper_of, read_verb_group
from pencilbox._grammar.vocabulary import nouns, verbs
from pencilbox._grammar.vocabulary.small_words import (
    CONJUNCTIONS,
    DETERMINERS,
    INDEFINITE_PRONOUNS,
    ORDINALS,
    PARTICLES,
    PREPOSITIONS,
    SINGULAR_DETERMINERS,
    SUBJECT_PRONOUNS,
)
from pencilbox._grammar.words import Words, text_at, word_set

_PRONOUNS = SUBJECT_PRONOUNS | INDEFINITE_PRONOUNS | word_set("there who what which that")
_FOR_MANY = word_set("i you we they and who which that")


def clause_tenses(words: Words, *, surely_a_clause: bool) -> Tenses:
    """The tenses that the clause's verb may have. Empty if these words have no finite verb."""
    found: Tenses = frozenset()
    at, in_relative = 0, False
    while at < len(words):
        word = words[at].text
        in_relative |= at > 0 and word in ("who", "which", "that")
        stem, apostrophe, ending = word.partition("'")
        if apostrophe and stem in _PRONOUNS:
            return frozenset({"conditional" if ending == "d" else "present"})
        if at > 0 and (tenses := _finite_tenses(words, at, surely_a_clause)):
            found = tenses
            if not in_relative:
                break
            in_relative, surely_a_clause = False, False
        at += 1
    return found


def _finite_tenses(words: Words, at: int, surely_a_clause: bool) -> Tenses:
    word = words[at].text
    subject = _subject_before(words, at)
    is_invented = word.endswith("ed") or (surely_a_clause and at == len(words) - 1 and at > 1)
    if subject is None or not (helper_of(word) or lexicon.verb_forms(word) or is_invented):
        return frozenset()
    group = read_verb_group(words, at)
    if group is None:
        return frozenset()
    if helper_of(word):
        is_noun = word in ("can", "will") and len(group.words) == 1
        return frozenset(() if is_noun else (sense.tense for sense in group.senses))
    if subject not in _PRONOUNS and not _acts_as_verb(words, at, surely_a_clause):
        return frozenset()
    many = subject in _FOR_MANY or any(_may_be_many(word.text) for word in words[:at])
    return frozenset(sense.tense for sense in group.senses if many or "one" in sense.persons)


def _may_be_many(word: str) -> bool:
    is_either = word in nouns.UNCHANGING or word in nouns.COLLECTIVES
    return lexicon.looks_plural(word) or is_either or word in ("and", "we", "they", "fish")


def _subject_before(words: Words, at: int) -> str | None:
    """The word that ends the subject, if one can end just before this index."""
    before = at - 1
    while before > 0 and lexicon.is_adverb(words[before].text):
        before -= 1
    word = words[before].text
    if word in _PRONOUNS and (word != "that" or before > 0 or helper_of(words[at].text)):
        return word
    if (
        word in ("being", "having", "getting")
        or word in DETERMINERS | PREPOSITIONS | CONJUNCTIONS | ORDINALS
        or not word[0].isalnum()
    ):
        return None
    if only_describes(word):
        ends_here = not is_bare_noun(text_at(words, at + 1)) or helper_of(words[at].text)
        is_link = lexicon.is_verb_in(words[at].text, verbs.LINKING)
        return word if lexicon.is_noun(word) and (ends_here or is_link) else None
    return word


def _acts_as_verb(words: Words, at: int, surely_a_clause: bool) -> bool:
    word, after = words[at].text, text_at(words, at + 1)
    if not lexicon.is_noun(word) or (
        opens_phrase(after) and after not in ("every", "each", "this")
    ):
        return True
    if word.endswith("s") and _is_verb_of_plural(after):
        return lexicon.is_verb_in(word, verbs.LINKING - {"turn"}) and word != "leaves"
    if surely_a_clause or ("past" in lexicon.verb_forms(word) and word not in nouns.EVENTS):
        return True
    if word.endswith("s") and words[0].text in SINGULAR_DETERMINERS:
        return True
    if lexicon.is_alive(words[at - 1].text) and words[0].text in DETERMINERS:
        return word not in ("races", "shows", "show", "parade", "party", "lessons", "games")
    is_event = not nouns.EVENTS.isdisjoint((word, lexicon.singular_of(word)))
    if is_event or _is_compound(words[at - 1].text, word):
        return after in PARTICLES - {"in", "on"}
    is_likely = lexicon.is_verb_in(word, verbs.MOSTLY_VERBS)
    return is_likely or words[0].text in DETERMINERS or lexicon.is_alive(words[at - 1].text)


def _is_compound(first: str, second: str) -> bool:
    is_verb = lexicon.is_verb_in(second, verbs.MOSTLY_VERBS) and second not in nouns.ALSO_OBJECTS
    return first in nouns.COMPOUND_STARTS and not is_verb


def _is_verb_of_plural(word: str) -> bool:
    """Whether the word before this one is a plural subject: "the school bells ring"."""
    forms = lexicon.verb_forms(word)
    if helper_of(word) or "past" in forms:
        return True
    return "base" in forms and word not in PARTICLES | PREPOSITIONS and word in verbs.MOSTLY_VERBS
