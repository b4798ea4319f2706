"""A subject that starts with -ing: "Playing games" is one thing, but "Dancing bears" are many."""

from pencilbox._grammar import lexicon
from pencilbox._grammar.features import EITHER, MANY, ONE
from pencilbox._grammar.heads import end_of_head, is_bare_noun
from pencilbox._grammar.noun_phrase import Count
from pencilbox._grammar.vocabulary import nouns, verbs
from pencilbox._grammar.words import Words, quoted, text_at, word_set

_PLAIN_NOUNS = word_set("morning evening wedding stocking icing")
_TAKE_OBJECTS = verbs.WITH_OBJECTS | verbs.DONE_TO_OTHERS
# "Walking dogs" may be a job, or dogs on a walk.
_EITHER_WITH_ANIMALS = word_set("walk visit race")
_EITHER_COMPOUNDS = word_set("""
    building_blocks playing_cards hiking_boots riding_boots drinking_straws colouring_books
    coloring_books reading_glasses
""")
# "Sewing machines" are things, but "Fixing machines" is something to do.
_TOOLS = word_set("machines needles pins pots pans cans bowls frames trays tins boards rods tools")
_NAMED_BY_ANY_USE = word_set("lessons classes tests rooms")


def count_gerund(words: Words) -> Count | None:
    """None if the first word is no gerund, or only describes the noun after it."""
    first, second = words[0], text_at(words, 1)
    verb = lexicon.verb_forms(first.text).get("ing")
    if verb and second == "and" and len(words) == 4 and "ing" in lexicon.verb_forms(words[2].text):
        return None if lexicon.is_alive(words[3].text) else Count(EITHER, first)  # One job, or two.
    if verb is None or first.text in _PLAIN_NOUNS or second in ("and", "or", ","):
        return None
    for at in range(2, len(words) - 1):
        if words[at].text == "and" and "ing" in lexicon.verb_forms(words[at + 1].text):
            return Count(MANY, first, because=f"{quoted(words)} are two things to do")
    doing = Count(ONE, first, because=f"{quoted(words)} is one thing to do")
    if not is_bare_noun(second):
        return doing
    noun = words[end_of_head(words[1:])].text
    if f"{first.text} {noun}" in _EITHER_COMPOUNDS or noun in _TOOLS:
        return Count(EITHER, first)
    if lexicon.is_alive(noun):
        if verb in _EITHER_WITH_ANIMALS and lexicon.looks_plural(noun):
            return Count(EITHER, first)
        return doing if verb in verbs.DONE_TO_OTHERS else None
    if verb in _TAKE_OBJECTS:
        is_compound = noun in _NAMED_BY_ANY_USE and verb not in ("take", "give", "clean", "tidy")
        return None if is_compound else doing
    if not lexicon.looks_plural(noun) or verb in verbs.WITHOUT_OBJECTS:
        return None
    return None if noun in nouns.NAMED_BY_USE else Count(EITHER, first)
