"""Which of a player's sentences their story contains (rule 17)."""

import re
import unicodedata

from msgspec.structs import astuple

from pencilbox._games.sentence.state import Shelved


def _words(text: str) -> str:
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return " {} ".format(" ".join(re.findall(r"\w+", plain)))


def contains(story: str, sentence: Shelved) -> bool:
    """As it was played or as it was mended, whatever the capitals and punctuation."""
    forms = [[tile.text for tile in sentence.tiles]]
    if sentence.mended:
        forms.append(list(astuple(sentence.mended)))
    return any(_words(" ".join(form)) in _words(story) for form in forms)
