"""Mends the badly made words of a column, so that its tiles can be held against each other."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from itertools import product

from pencilbox._grammar import lexicon
from pencilbox._grammar.column import Column, judge, traits
from pencilbox._grammar.forms import MendedTile, Setting, mendings
from pencilbox._grammar.readings import corrections
from pencilbox._grammar.slots import Slot
from pencilbox._grammar.tiles import read_who
from pencilbox._grammar.verb_group import helper_of
from pencilbox._grammar.vocabulary import nouns
from pencilbox._grammar.vocabulary.forms import ACTIONS
from pencilbox._grammar.vocabulary.names import FIRST_NAMES, NAMES_IN_S, TITLES
from pencilbox._grammar.words import Word, split_words, word_set

Mended = dict[Slot, MendedTile]

_ALONE = Setting()
_STRICTEST = Setting(doer_is_alive=True)
_EVERY_SETTING = tuple(Setting(*each) for each in product((False, True), repeat=3))
_PEOPLE = word_set("i you he she we they everyone everybody someone somebody nobody")


def mend_and_judge(
    tiles: Mapping[Slot, str], tense: bool, readings: Mapping[Slot, str]
) -> tuple[Mended, Column]:
    """Of the ways to mend WHO and WHAT, takes the first with the fewest clashes.

    A tile whose reading a teacher has corrected is taken as it is.
    """
    ways = {
        slot: (MendedTile.unchanged(text),)
        if slot in readings
        else mendings(slot, text, _setting(tiles) if slot == "what" else _ALONE)
        for slot, text in tiles.items()
    }
    first = {slot: each[0] for slot, each in ways.items()}
    tried = [first, *({**first, slot: way} for slot in ways for way in ways[slot][1:])]
    judged = [(mended, judge(texts_of(mended), tense, readings)) for mended in tried]
    return min(judged, key=lambda pair: len(pair[1].clashes)) if tried[1:] else judged[0]


def clash_likeness(slot: Slot, text: str, reading: str | None = None) -> Hashable:
    """The same for tiles that clash alike with any one other tile, so one may stand for all."""
    if reading and corrections({slot: reading}):
        ways: Hashable = traits(slot, text, reading)
    else:
        may_vary = slot == "what" and mendings(slot, text, _STRICTEST)[0].mends
        ways = tuple(
            tuple(traits(slot, way.text, None) for way in mendings(slot, text, setting))
            for setting in (_EVERY_SETTING if may_vary else (_ALONE,))
        )
    return (ways, _setting({slot: text})) if slot == "who" else ways


def texts_of(mended: Mended) -> dict[Slot, str]:
    return {slot: tile.text for slot, tile in mended.items()}


def _setting(tiles: Mapping[Slot, str]) -> Setting:
    return _setting_after(tiles.get("who", ""), tiles.get("where", "")[:3].lower() == "by ")


@lru_cache(maxsize=2048)
def _setting_after(who_tile: str, may_be_passive: bool) -> Setting:
    text = mendings("who", who_tile, _ALONE)[0].text
    words, who = split_words(text), read_who(text, None)
    if not words:
        return _ALONE
    last = words[-1].text
    ends_in_helper = (helper_of(last) and not lexicon.is_noun(last)) or last.endswith(
        ("'s", "'re", "'m")
    )
    is_cleft = any(word.text in ("do", "does", "did", "thing") for word in words[1:])
    leads_on = bool(ends_in_helper) or is_cleft
    if who is None:
        return Setting(False, may_be_passive, leads_on)
    head = who.count.head
    is_alive = words[0].text in TITLES or _is_somebody(words[-1] if head.text == "and" else head)
    return Setting(is_alive, may_be_passive, leads_on)


def _is_somebody(word: Word) -> bool:
    is_name = word.text in FIRST_NAMES | NAMES_IN_S or not lexicon.is_known(word.text)
    noun = word.text.removesuffix("s")
    is_doer = noun.endswith("er") and not ACTIONS.isdisjoint((noun[:-1], noun[:-2]))  # "diver"
    return (
        is_name
        or is_doer
        or word.text in _PEOPLE | nouns.COLLECTIVES
        or lexicon.is_alive(word.text)
    )
