"""Recognises the headings that people put over tiles and words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pencilbox._grammar.slots import SLOTS, Slot
from pencilbox._sheets.cells import unmarked

_FILLER = re.compile(
    r"\b(tiles?|words?|cards?|phrases?|list|column|part|section|the|\d+|^[a-d]|singular|plural"
    r"|green|blue|yellow|red|orange|brown)\b"
)
_DOING = r"what doing|doing what|doing|(did|does|do) what|what happen(s|ed)"
_SLOT_NAMES: dict[Slot, str] = {
    "who": "who",
    "what": f"what|{_DOING}",
    "where": "where|where to|what place",
    "when": "when|what time",
}
# These are also themes, and ordinary words, so they count only beside other headings.
_OTHER_NAMES: dict[Slot, str] = {
    "who": "subjects?|characters?|person|people|nouns?",
    "what": "verbs?|actions?|predicates?",
    "where": "places?|locations?|settings?",
    "when": "times?",
}
_PART_OF_A_NAME = re.compile("|".join([*SLOTS, "doing", *_OTHER_NAMES.values()]))
_THEME = re.compile(
    r"(card |(what|which)(s| is)? (the )?)?"
    r"(themes?|topics?|categor(y|ies)|groups?|subjects?|deck)( name)?"
)
_WORD = re.compile(
    r"((my|our|new|key|target|spelling|sight|vocabulary|vocab|english|easy|hard|this weeks)\s?)*"
    r"(words?|spellings?|vocabulary|vocab|terms?|items?|front|headwords?|lemma|wort|mots?|palabras?)"
    r"( list| bank| to draw| ?\d+| [a-e]| one| two| three| four| five)?"
)
_MEANING = re.compile(
    r"(\w+ )?(definitions?|meanings?|translations?|hints?|clues?|descriptions?)( \d)?|back|gloss"
    r"|übersetzung|traduction|traducción"
)
_ENGLISH = re.compile(r"(english|englisch|anglais|inglés|ingles|inglese|engels|eng?)( words?)?")
_LANGUAGE = re.compile(
    r"(arabic|bengali|chinese|czech|danish|dutch|finnish|french|german|greek|hebrew|hindi|irish"
    r"|italian|japanese|korean|latin|mandarin|norwegian|polish|portuguese|romanian|russian|somali"
    r"|spanish|swedish|turkish|ukrainian|urdu|vietnamese|welsh|deutsch|français|español|italiano"
    r"|nederlands|polski|português|de|es|fr)( words?)?"
)
_ASIDE = re.compile(
    r"notes?|comments?|remarks?|examples?( sentences?)?|sentences?|no|nr|number|id|cards?|date|week"
    r"|class|teacher|level|difficulty|pictures?|emoji|tags?|pos|part of speech|word (class|type)"
    r"|rank|frequency|count|cefr|grade|age|ipa|pronunciation|guid|notetype|language"
)
_COLOUR_OR_NUMBER = re.compile(r"(red|orange|yellow|green|blue|purple|pink|\d)( word)?")
_TITLE = re.compile(
    r"\b(words|spellings|vocabulary|vocab|(word|spelling|my|our) list)\b"
    r"|\b(week|class|year|grade|term|unit|lesson|session|chapter|list|table|sheet|set|room) ?\d"
)


@lru_cache(maxsize=1024)
def plain(cell: str) -> str:
    """Lower case, without numbering, brackets or punctuation."""
    text = re.sub(r"['’]", "", unmarked(cell[:100]).casefold())
    text = re.sub(r"(?<=\w)[?:]? ?[(\[].*?[)\]]", " ", text)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text))


def _named(cell: str, names: dict[Slot, str]) -> Slot | None:
    text = " ".join(_FILLER.sub("", plain(cell)).split())
    return next((slot for slot in SLOTS if re.fullmatch(names[slot], text)), None)


@lru_cache(maxsize=1024)
def slot_named(cell: str) -> Slot | None:
    """For a cell that is the kind's name and little else: "WHO", "1. Who?", "What doing"."""
    return _named(cell, _SLOT_NAMES)


def slot_asked(cell: str) -> Slot | None:
    """For "Where did it happen?", but also for the tile "when it rains"."""
    words = plain(re.sub(r"['’]s\b", " is", cell[:100])).split()
    if not words or len(words) > 8 or {"picture", "reading"}.intersection(words) or is_theme(cell):
        return None
    # A question may start otherwise: "Is doing what?", "At what time?"
    starts = range(len(words) if cell.endswith("?") else 1)
    names = (" ".join(words[start : start + length]) for start in starts for length in (2, 1))
    return next(filter(None, map(slot_named, names)), None)


def list_heading(cell: str) -> Slot | None:
    """The kind that a line of its own announces."""
    dressed = cell.endswith((":", "?")) or cell.startswith("#")
    return slot_named(cell) or (slot_asked(cell) if dressed else None)


def means_doing(cell: str) -> bool:
    return bool(re.search(r"\b(doing|verbs?|actions?)\b", plain(cell)))


def slot_columns(cells: Sequence[str]) -> dict[int, Slot]:
    """The kind of tile in each column, or nothing if this is not a row of headings."""
    if sum(map(bool, cells)) < 2 or len(cells) > 1000:
        return {}
    # Every row of a file is asked, and this rules out most of them at a stroke.
    if len(_PART_OF_A_NAME.findall(re.sub(r"['’]", "", " ".join(cells).casefold()))) < 2:
        return {}
    named = {n: slot for n, cell in enumerate(cells) if (slot := slot_named(cell))}
    hinted = {
        n: slot
        for n, cell in enumerate(cells)
        if (slot := slot_asked(cell) or _named(cell, _OTHER_NAMES))
        and (slot not in named.values() or (slot == "what" and means_doing(cell)))
    }
    columns = dict(sorted((hinted | named).items()))
    certain = {slot for n, slot in columns.items() if n in named or cells[n].endswith("?")}
    return columns if len(certain) >= 2 or len(set(columns.values())) == len(SLOTS) else {}


def is_theme(cell: str) -> bool:
    return bool(_THEME.fullmatch(plain(cell)))


def is_word(cell: str) -> bool:
    return bool(_WORD.fullmatch(plain(cell)))


def is_aside(cell: str) -> bool:
    """For the heading of a column that people keep beside their words."""
    return cell == "#" or bool(_ASIDE.fullmatch(plain(cell))) or is_meaning(cell)


def is_meaning(cell: str) -> bool:
    return bool(_MEANING.fullmatch(plain(cell)))


def is_english(cell: str) -> bool:
    return bool(_ENGLISH.fullmatch(plain(cell)))


def is_language(cell: str) -> bool:
    return is_english(cell) or bool(_LANGUAGE.fullmatch(plain(cell)))


def is_title(cell: str) -> bool:
    return is_word(cell) or bool(_TITLE.search(plain(cell)))


def heads_cards(cells: Sequence[str], *, first: bool) -> bool:
    """One heading alone could be a word in a list, so it counts only in the `first` wide row."""
    filled = [cell for cell in cells[:100] if cell]
    known = [cell for cell in filled if is_theme(cell) or is_word(cell) or is_language(cell)]
    if len(filled) < 2 or not known:
        return False
    asides = sum(map(is_aside, filled))
    if len(known) >= 2 and (len(known) + asides) * 2 > len(filled):
        return first or not all(map(is_language, known))
    return first and (known[0][0].isupper() or len(known) > 1 or asides > 0)


def heads_words(cell: str) -> bool:
    """For a heading that says only that words stand below it, and names no theme."""
    return is_word(cell) or is_language(cell) or bool(_COLOUR_OR_NUMBER.fullmatch(plain(cell)))
