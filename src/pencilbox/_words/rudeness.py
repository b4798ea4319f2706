"""Keeps rude guesses and names off other children's screens."""

from functools import cache
from importlib.resources import files

from pencilbox._words.text import plain_words


@cache
def _listed() -> frozenset[str]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text(encoding="utf-8")
    return frozenset(listed.splitlines())


def is_rude(text: str) -> bool:
    return not _listed().isdisjoint(plain_words(text))


def is_rude_name(name: str) -> bool:
    return is_rude(name)
