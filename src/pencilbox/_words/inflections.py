"""The nouns and verbs that a word is a form of, and its own forms, as lemminflect has them."""

from functools import lru_cache
from typing import NamedTuple

from pencilbox._words.sorted_tables import fields_of


class Inflections(NamedTuple):
    kinds: tuple[str, ...] = ()
    """Each part of speech that it can be, such as "VERB" and "ADJ"."""
    of_nouns: tuple[str, ...] = ()
    """ "Leaf" for "leaves"."""
    of_verbs: tuple[str, ...] = ()
    """ "Leave" for "leaves"."""
    as_noun: tuple[str, ...] = ()
    """ "Leaf" and "leaves" for "leaf"."""
    as_verb: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def inflections(word: str) -> Inflections:
    """Of a word in lower case."""
    fields = fields_of(word, "inflections.tsv") or ()
    return Inflections(*(tuple(field.split("/")) if field else () for field in fields))
