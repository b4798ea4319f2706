"""What each word can be: lemminflect's table of word forms, with our corrections."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from pencilbox._assets import BUILT
from pencilbox._grammar.vocabulary import nouns, small_words, verbs

Form = Literal["base", "s", "past", "participle", "ing"]

_CLOSED = (
    small_words.DETERMINERS
    | small_words.SUBJECT_PRONOUNS
    | small_words.OBJECT_PRONOUNS
    | small_words.CONJUNCTIONS
    | small_words.CLAUSE_OPENERS
    | small_words.PREPOSITIONS
) - {"like", "round"}
_IRREGULAR_PLURALS = tuple(nouns.IRREGULAR_PLURALS.values())


@dataclass
class _Tables:
    forms: dict[str, dict[Form, str]] = field(default_factory=lambda: defaultdict(dict))
    """From a word to each verb form that it can be, and of which verb."""
    verbs: dict[str, dict[Form, str]] = field(default_factory=dict)
    """From a verb to the usual spelling of each form."""
    plurals: dict[str, list[str]] = field(default_factory=dict)
    singulars: dict[str, str] = field(default_factory=dict)
    adjectives: set[str] = field(default_factory=set)
    adverbs: set[str] = field(default_factory=set)
    degrees: dict[str, list[str]] = field(default_factory=dict)
    """From "big" to "bigger" and "biggest"."""
    plain_adjectives: dict[str, str] = field(default_factory=dict)
    """From "bigger" and "biggest" to "big"."""

    def add_verb(self, base: str, past: str, participle: str, ing: str, s: str) -> None:
        # The table leaves the participle out when it is the same as the past.
        regular = [word for word in past.split("/") if word.endswith("ed")]
        spellings: dict[Form, list[str]] = {
            "base": [base],
            "s": s.split("/"),
            "past": past.split("/"),
            "participle": (participle or past).split("/") + regular,
            "ing": ing.split("/"),
        }
        self.verbs[base] = {
            form: min(words, key=lambda word: " " in word or word.count("-") > base.count("-"))
            for form, words in spellings.items()
        }
        for form, words in spellings.items():
            for word in words:
                if word and word not in _CLOSED:
                    self.forms[word].setdefault(form, base)

    def add_adjective(self, plain: str, more: str, most: str) -> None:
        compared = [word for word in f"{more}/{most}".split("/") if word not in ("", plain)]
        self.adjectives.update([plain, *compared])
        if more and most:
            self.degrees[plain] = [more.partition("/")[0], most.partition("/")[0]]
            self.plain_adjectives.update(dict.fromkeys(compared, plain))

    def add_noun(self, singular: str, plurals: str) -> None:
        self.plurals[singular] = plurals.split("/")
        for plural in self.plurals[singular]:
            if plural != singular and plural.endswith("s"):
                self.singulars.setdefault(plural, singular)


@cache
def tables() -> _Tables:
    found = _Tables()
    corrected = {base: rest for base, *rest in (entry.split(":") for entry in verbs.CORRECTED)}
    for line in (BUILT / "word-forms.csv").read_text(encoding="utf-8").splitlines():
        word, kind, *forms = line.split(",")
        if kind == "noun":
            found.add_noun(word, forms[0])
        elif kind == "adj":
            found.add_adjective(word, *forms)
        elif kind == "adv":
            found.adverbs.add(word)
        elif word != "be" and forms[0] and forms[3]:
            ing = forms[2] if forms[2] != word else word + "ing"  # lemminflect has "is sting".
            past, participle = corrected.pop(word, forms[:2])
            found.add_verb(word, past, participle, ing, forms[3])
    for word in sorted((verbs.MISSING | corrected.keys()) - found.verbs.keys()):
        past, participle = corrected.get(word, (add_ed(word), ""))
        found.add_verb(word, past, participle, _add_ing(word), add_s(word))
    for word in nouns.MISSING:
        found.add_noun(word, add_s(word))
    for word in verbs.ONLY_PAST:
        found.forms[word].pop("base", None)
    for word in verbs.NEVER_PAST:
        found.forms[word] = {"base": word}
    found.forms |= {"be": {"base": "be"}, "been": {"participle": "be"}, "being": {"ing": "be"}}
    found.verbs["be"] = {
        "base": "be",
        "s": "is",
        "past": "was",
        "participle": "been",
        "ing": "being",
    }
    found.adjectives -= verbs.NEVER_ADJECTIVES
    return found


def add_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "hero")) else "s")


def _drop_s(word: str) -> str:
    return (
        re.sub(r"(?<=[^aeiou])ies$", "y", word)
        if word.endswith("ies")
        else (re.sub(r"(?:(?<=ss|zz|ch|sh)|(?<=x))es$|s$", "", word))
    )


def add_ed(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ied"
    if re.search(r"(^[^aeiou]+|fl|catn)[aeiou][bdgmnpt]$", word):
        return word + word[-1] + "ed"
    return word.removesuffix("e") + "ed"


def _add_ing(word: str) -> str:
    return (word if word.endswith(("y", "ie", "oe")) else add_ed(word)[:-2]) + "ing"


def verb_forms(word: str) -> dict[Form, str]:
    """Each form that a known word can be, with its verb: {"past": "see"} for "saw"."""
    forms = tables().forms
    if word in forms:
        return forms[word]
    prefix, hyphen, last = word.rpartition("-")
    if not hyphen or last not in forms:
        return {}
    if not (is_noun(word) or is_adjective(word)) or any(
        f"{prefix}-{verb}" in verbs.TWO_WORDS for verb in forms[last].values()
    ):
        return {form: f"{prefix}-{verb}" for form, verb in forms[last].items()}
    return {}


def forms_by_ending(word: str) -> dict[Form, str]:
    """The same for an invented verb. Empty for a slip such as "runned" or "flys"."""
    if word.endswith("ed"):
        stems = (word[:-2], word[:-1], re.sub(r"(.)\1ed$", r"\1", word))
        if any(not inflect(stem, "past").endswith("ed") for stem in stems):
            return {}
        stem = stems[1] if re.search(r"([^aeioul]l|[cvuz])ed$", word) else stems[2]
        stem = stems[0] if stem == word else stem
        return {"past": stem, "participle": stem}
    if word.endswith("ing"):
        return {"ing": word[:-3]}
    if not re.search(r"[^s']s$", word):
        return {"base": word}
    return {} if _drop_s(word) in tables().verbs else {"s": _drop_s(word)}


def inflect(verb: str, form: Form) -> str:
    prefix, hyphen, last = verb.rpartition("-")
    known = tables().verbs
    if verb in known:
        return known[verb][form]
    if last in known:
        return prefix + hyphen + known[last][form]
    if form == "base":
        return verb
    return {"s": add_s, "ing": _add_ing}.get(form, add_ed)(verb)


def is_verb_in(word: str, listed: frozenset[str]) -> bool:
    return word in listed or not listed.isdisjoint(verb_forms(word).values())


def is_noun(word: str) -> bool:
    return word not in _CLOSED and (word in tables().plurals or singular_of(word) is not None)


def is_adjective(word: str) -> bool:
    return word in tables().adjectives or word in small_words.COLOURS


def compare(adjective: str, lead: str) -> str | None:
    """ "Bigger" for "big" and "more", if one word can say it."""
    degrees = tables().degrees.get(adjective)
    return degrees[lead == "most"] if degrees else None


def plain_adjective(word: str) -> str | None:
    """ "Big" for "bigger" or "biggest". None for a word that does not compare."""
    return tables().plain_adjectives.get(word)


def is_adverb(word: str) -> bool:
    if word in small_words.ADVERBS:
        return True
    if not word.endswith("ly"):
        return False
    return word in tables().adverbs or not is_known(word)


def is_known(word: str) -> bool:
    return (
        word in _CLOSED
        or word in tables().adverbs
        or word in tables().forms
        or is_noun(word)
        or is_adjective(word)
    )


def is_number(word: str) -> bool:
    parts = word.split("-")
    if len(parts) > 1:
        return parts[0] in small_words.NUMBERS and (parts[-1] == "one" or is_number(parts[-1]))
    return word in small_words.NUMBERS or re.fullmatch(r"[\d,./]*\d", word) is not None


def singular_of(word: str) -> str | None:
    """None unless the word is the plural of a known noun."""
    if word.endswith(_IRREGULAR_PLURALS) and word not in nouns.NOT_COMPOUNDS:
        for singular, plural in nouns.IRREGULAR_PLURALS.items():
            if word.endswith(plural) and (word == plural or plural not in ("lice", "oxen")):
                return word.removesuffix(plural) + singular
    known = tables()
    if word in known.singulars:
        return known.singulars[word]
    # The table gives no plural for nouns that are seldom counted.
    stem = _drop_s(word)
    if stem != word and not word.endswith("ss") and stem in known.plurals:
        return stem if len(stem) > 2 and word not in nouns.SINGULAR_IN_S else None
    return None


def plural_of(noun: str) -> str | None:
    """None for a noun that is unknown, or perhaps not counted."""
    for ending in ("woman", "man", "child", "person", "mouse", "goose", "foot", "tooth"):
        if noun.endswith(ending) and noun not in nouns.NOT_COMPOUNDS:
            return noun.removesuffix(ending) + nouns.IRREGULAR_PLURALS[ending]
    if noun == "ox":
        return "oxen"
    if noun in nouns.UNCOUNTED or noun in nouns.UNCHANGING:
        return None
    plural = tables().plurals.get(noun, [add_s(noun) if is_alive(noun) else ""])[0]
    return plural if plural not in ("", noun) else None


def is_only_counted(noun: str) -> bool:
    """True of "toy" and "friend", but not of "cake", of which there can be a lot."""
    return noun in nouns.PEOPLE or noun not in tables().plurals.get(noun, [noun])


def is_unchanging(noun: str) -> bool:
    """Whether the plural is the same as the singular."""
    return noun in nouns.UNCHANGING or (noun.endswith("fish") and noun != "selfish")


def is_alive(word: str) -> bool:
    noun = singular_of(word) or word
    return noun in nouns.PEOPLE or noun in nouns.CREATURES or noun.endswith(("man", "ist"))


def looks_plural(word: str) -> bool:
    """By the word alone, whether known or invented."""
    if word in nouns.SINGULAR_IN_S or word in _CLOSED or "'" in word[-2:]:
        return False
    if word in nouns.ALWAYS_PLURAL:
        return True
    first, *rest = word.split("-")
    if rest:
        joins = rest[0] in small_words.PREPOSITIONS and looks_plural(first)
        return joins or rest[-1] in ("ups", "ins", "outs") or looks_plural(rest[-1])
    if word.endswith(("ss", "us", "is")):
        known = word in tables().singulars and word not in tables().plurals
        return known or word in nouns.PLURAL_IN_IS_OR_US
    return word.endswith("s") or singular_of(word) is not None
