"""The forms of a word or phrase that still name the same thing."""

from functools import lru_cache

from lemminflect import getAllInflections, getAllLemmas

from pencilbox._games.sketch.guessing.knowledge import Phrase, knowledge
from pencilbox._words.lexicon import is_real, look_up

LINKING_WORDS = frozenset({"a", "an", "the", "your", "my", "his", "her", "their", "some"})
_PREPOSITIONS = frozenset({"of", "in", "on"})
_HISSING_ENDS = ("s", "x", "z", "ch", "sh")


def forms(name: Phrase) -> list[Phrase]:
    """`name` comes first."""
    *start, last = name
    found = [name, *((*start, form) for form in _numbers(last) | _tenses(last, alone=not start))]
    if start:
        first, *rest = name
        heads = _numbers(first) if rest[0] in _PREPOSITIONS else set()
        if is_activity(name):
            heads |= _verb_forms(first)
        found += [(head, *rest) for head in heads]
    found += [bare for form in found if (bare := without_linking_words(form))]
    different = knowledge().different_things
    return [form for form in dict.fromkeys(found) if (last, form[-1]) not in different]


def without_linking_words(phrase: Phrase) -> Phrase:
    return tuple(word for word in phrase if word not in LINKING_WORDS)


def is_activity(name: Phrase) -> bool:
    """True of "riding a bike" and "brush teeth", but not of "swimming pool"."""
    first, second, *_ = name
    is_plural = any(lemma != name[-1] for lemma in _lemmas(name[-1], "NOUN"))
    follows_a_verb = second in LINKING_WORDS or second in ("up", "down", "out", "off")
    return bool(_lemmas(first, "VERB")) and (
        follows_a_verb or (is_plural and first.endswith("ing"))
    )


def _lemmas(word: str, part_of_speech: str) -> tuple[str, ...]:
    return tuple(getAllLemmas(word, part_of_speech).get(part_of_speech, ()))


def _inflections(lemma: str, part_of_speech: str) -> set[str]:
    return {form for tag in getAllInflections(lemma, part_of_speech).values() for form in tag}


@lru_cache(maxsize=4096)
def _numbers(word: str) -> frozenset[str]:
    """The singular and the plural, also as children make it: "mouses", "sheeps"."""
    different = knowledge().different_things
    singulars = {word, *_lemmas(word, "NOUN"), *_regular_singulars(word)}
    found = {
        form
        for singular in singulars
        if (word, singular) not in different
        for form in (singular, _regular_plural(singular), *_inflections(singular, "NOUN"))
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
    if word.endswith(("ss", "us", "is")) or _lemmas(word, "NOUN") not in ((), (word,)):
        return []
    stems = (word[:-1], word[:-2], word[:-3] + "y")
    return [stem for stem in stems if len(stem) > 2 and _regular_plural(stem) == word]


def _tenses(word: str, *, alone: bool) -> set[str]:
    """Only for something that one does: "training" is no form of the train on a card."""
    known = knowledge()
    if word.endswith("ing"):
        return set() if word in known.things_ending_in_ing else _verb_forms(word)
    lemmas = _lemmas(word, "VERB")
    is_noun = bool(_lemmas(word, "NOUN"))
    if word in known.actions or (alone and not is_noun):
        return _verb_forms(word)
    is_action = word.endswith("s") and not known.actions.isdisjoint(lemmas)
    return _verb_forms(word) if is_action else set()


def _verb_forms(word: str) -> set[str]:
    known = knowledge()
    lemmas = [word] if word in known.actions else _lemmas(word, "VERB") or _verbs_behind(word)
    found = set()
    for lemma in lemmas:
        if (word, lemma) not in known.different_things:
            forms_of_it = {lemma, *_inflections(lemma, "VERB")}
            found |= {form for form in forms_of_it if (lemma, form) not in known.different_things}
    return found


def _verbs_behind(word: str) -> list[str]:
    """For a verb that lemminflect lacks, such as "snowboarding"."""
    stem = word.removesuffix("ing")
    stems = (stem, stem + "e", stem[:-1] if stem[-2:-1] == stem[-1:] else "")
    return [verb for verb in stems if stem != word and len(verb) > 4 and is_real(verb)][:1]
