"""The forms of a word or phrase that still name the same thing."""

import re
from functools import lru_cache

from pencilbox._games.sketch.guessing.knowledge import Phrase, knowledge
from pencilbox._words.inflections import inflections
from pencilbox._words.lexicon import is_real, look_up

LINKING_WORDS = frozenset({"a", "an", "the", "your", "my", "his", "her", "their", "some"})
_PREPOSITIONS = frozenset({"of", "in", "on"})
_GEAR = {"blocks", "boots", "cards", "gloves", "goggles", "glasses", "needles", "shoes", "trunks"}
_AND = re.compile(" (?:and|n) ")
_HISSING_ENDS = ("s", "x", "z", "ch", "sh")


def forms(name: Phrase, *, as_verb: bool = True) -> list[Phrase]:
    """`name` itself, then its singular, plural and verb forms."""
    *start, last = name
    tenses = _verb_forms(last) if as_verb and is_action(last) else set()
    found = [name, *((*start, form) for form in sorted(_numbers(last) | tenses))]
    if start:
        first, *rest = name
        # The first word may change too: "cups of tea", or "witch hat" for "witch's hat".
        heads = _numbers(first) if len(rest) == 1 or rest[0] in _PREPOSITIONS else frozenset()
        if first.endswith("ing") or is_activity(name):
            heads |= _verb_forms(first)
        found += [(head, *rest) for head in heads]
    found += [tuple(_AND.sub(link, " ".join(name)).split()) for link in (" and ", " n ", " ")]
    found += [bare for form in found if (bare := without_linking_words(form))]
    different = knowledge().different_things
    return [form for form in dict.fromkeys(found) if (last, form[-1]) not in different]


def without_linking_words(phrase: Phrase) -> Phrase:
    return tuple(word for word in phrase if word not in LINKING_WORDS)


def is_activity(name: Phrase) -> bool:
    """True of "riding a bike" and "brushing teeth", but not of "swimming pool"."""
    first, second, *_ = name
    is_plural = any(lemma != name[-1] for lemma in inflections(name[-1]).of_nouns)
    follows_a_verb = second in LINKING_WORDS or second in ("up", "down", "out", "off")
    takes_an_object = first.endswith("ing") and is_plural and name[-1] not in _GEAR
    return bool(inflections(first).of_verbs) and (follows_a_verb or takes_an_object)


@lru_cache(maxsize=4096)
def _numbers(word: str) -> frozenset[str]:
    """The singular and the plural, also as children make it: "mouses", "sheeps"."""
    different = knowledge().different_things
    singulars = {word, *inflections(word).of_nouns, *_regular_singulars(word)}
    found = {
        form
        for singular in singulars
        if (word, singular) not in different
        for form in (singular, _regular_plural(singular), *inflections(singular).as_noun)
    }
    for ending, other in knowledge().plurals:
        start = word.removesuffix(ending)
        if start != word and (not start or look_up(start + other) or is_real(start)):
            found.add(start + other)
    return frozenset(found)


def _regular_plural(word: str) -> str:
    if word.endswith(_HISSING_ENDS):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def _regular_singulars(word: str) -> list[str]:
    if word.endswith(("ss", "us", "is")) or inflections(word).of_nouns not in ((), (word,)):
        return []
    if word.endswith("s") and not is_real(word) and is_real(word[:-1]):
        # A possessive, which has lost its apostrophe.
        return [word[:-1]]
    stems = (word[:-1], word[:-2], word[:-3] + "y")
    return [stem for stem in stems if len(stem) > 2 and _regular_plural(stem) == word]


def is_action(word: str) -> bool:
    """Whether a card means `word` as a verb: "jump" yes, but "train" no."""
    known = knowledge()
    verbs = inflections(word).of_verbs
    if word.endswith("ing") and word not in verbs:
        return word not in known.things_ending_in_ing
    if word in verbs and len(word) > 3 and inflections(word).kinds == ("VERB",):
        return True
    is_no_other_thing = (
        word in verbs or word.endswith(("s", "ed")) or not inflections(word).of_nouns
    )
    return word in known.actions or (is_no_other_thing and not known.actions.isdisjoint(verbs))


def _verb_forms(word: str) -> set[str]:
    known = knowledge()
    lemmas = [word] if word in known.actions else inflections(word).of_verbs or _verbs_behind(word)
    found = set()
    for lemma in lemmas:
        if (word, lemma) not in known.different_things:
            forms_of_it = {lemma, *inflections(lemma).as_verb}
            forms_of_it |= _pasts_as_children_make_them(forms_of_it)
            found |= {form for form in forms_of_it if (lemma, form) not in known.different_things}
    return found


def _pasts_as_children_make_them(verb_forms: set[str]) -> set[str]:
    """Such as "swimmed" and "catched", but not "singed", which is another word."""
    pasts = (form.removesuffix("ing") + "ed" for form in verb_forms if form.endswith("ing"))
    return {past for past in pasts if len(past) > 4 and not is_real(past)}


def _verbs_behind(word: str) -> list[str]:
    """For a verb that lemminflect lacks, such as "snowboarding"."""
    stem = word.removesuffix("ing")
    stems = (stem, stem + "e", stem[:-1] if stem[-2:-1] == stem[-1:] else "")
    return [verb for verb in stems if stem != word and len(verb) > 4 and is_real(verb)][:1]
