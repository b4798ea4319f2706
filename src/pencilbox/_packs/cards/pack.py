"""A pack of cards. The built-in deck is in `builtin`, a file for each subject.

A new word must be true to its theme, known to children and drawable, and no guess that is right for
it may be right for another. Its other names are names for the same thing, never for a wider one.
Its line art must show that very thing, with no letters or digits. An easy word has a picture.
Words are written in American English, and `british.toml` has those that differ.
"""

import re
import sys
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain, islice
from typing import Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr, replace

from pencilbox._packs import base
from pencilbox._packs.base import BadPack, BasePack, Columns, Doubt, Review
from pencilbox._sheets.cells import tidy
from pencilbox._words.dialects import Dialect
from pencilbox._words.languages import ENGLISH, language_code

WORDS_ON_A_CARD = 5
DEFAULT_THEME = "Our words"

_SUBJECTS = ("animals", "nature", "food", "home", "people", "play", "travel")
_FEWEST_MIXED_IN = 8
_LONG_WORD = 30
_MOST_LETTERS_IN_NAMES = 400_000
_MOST_OTHER_NAMES = 50
"""Of one word. Every guess is compared with each."""

Level = Literal["easy", "harder"]


class Word(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    picture: str | None = None
    """An emoji from the picture set, for an artist who cannot read yet."""
    other_names: tuple[str, ...] = ()
    sketch_label: str | None = None
    """The recogniser's label for this thing, if a computer player can guess it."""
    line_art: str | None = None
    """The emoji whose outline shows this thing, if a computer player can draw it."""
    hint: str = ""
    """A meaning or translation, which only the artist sees."""
    language: str = ENGLISH
    """In a game, that of the pack it came from, so that words mixed in stay English."""

    def __post_init__(self) -> None:
        # msgspec tells a default by identity, which a copy from a worker has lost.
        force_setattr(self, "language", sys.intern(self.language))

    @property
    def spelling(self) -> str:
        """The same for a word that is listed twice, or that has moved in an edited pack."""
        return self.text.casefold()

    def suits(self, *, drawable: bool, guessable: bool) -> bool:
        return bool((self.line_art or not drawable) and (self.sketch_label or not guessable))


class Card(Struct, frozen=True, gc=False):
    theme: str
    words: tuple[Word, ...]
    level: Level = "easy"


class Listed(Struct, frozen=True, gc=False):
    """A word, by its place in a pack."""

    card: int
    word: int
    spelling: str


class CardPack(BasePack, frozen=True, tag="sketch", dict=True):
    kind = "cards"
    entries_are = "words"
    cards: tuple[Card, ...]
    about: str = ""
    language: str = ENGLISH
    """A code such as "es". It decides how typed guesses are judged."""
    dialect: Dialect = "american"
    """In a game, that of the built-in words beside it, and of a computer player's guesses."""

    @classmethod
    def builtin(cls, dialect: Dialect = "american") -> list["CardPack"]:
        return [deck(dialect)]

    @classmethod
    def template(cls) -> Self:
        farm = Card("On the farm", tuple(map(Word, ("cow", "tractor", "egg", "barn", "duck"))))
        sky = Card("In the sky", tuple(map(Word, ("sun", "cloud", "kite", "bird", "rainbow"))))
        return cls("cards", "Sketch Race template", (farm, sky))

    def listing(self, level: Level | None, *, drawable: bool, guessable: bool) -> list[Listed]:
        """Kept, since every deal goes through it. Computer players need the last two."""
        key = level, drawable, guessable
        if key not in self._listings:
            cards = self.cards
            found = [each for each in self._all if level in (None, cards[each.card].level)]
            if drawable or guessable:
                needs = {"drawable": drawable, "guessable": guessable}
                found = [e for e in found if cards[e.card].words[e.word].suits(**needs)]
            self._listings[key] = found
        return self._listings[key]

    @cached_property
    def _all(self) -> list[Listed]:
        return [
            Listed(number, position, word.spelling)
            for number, card in enumerate(self.cards)
            for position, word in enumerate(card.words)
        ]

    @cached_property
    def _listings(self) -> dict[tuple[Level | None, bool, bool], list[Listed]]:
        return {}

    @cached_property
    def names(self) -> tuple[str, str]:
        """Its words in its own language, and their other names, a line each and within reason."""
        words = [w for card in self.cards for w in card.words if w.language == self.language]
        others = chain.from_iterable(word.other_names for word in words)
        return _as_lines(word.text for word in words), _as_lines(others)

    def groups(self) -> list[tuple[str, list[str]]]:
        return [(card.theme, [word.text for word in card.words]) for card in self.cards]

    def outline(self) -> object:
        return [{"theme": theme, "words": words} for theme, words in self.groups()]

    def columns(self) -> tuple[Columns, Columns]:
        needed = {"Theme": [card.theme for card in self.cards]}
        optional = {"Level": ["" if card.level == "easy" else card.level for card in self.cards]}
        for n in range(WORDS_ON_A_CARD):
            words = [card.words[n] if n < len(card.words) else Word("") for card in self.cards]
            needed[f"Word {n + 1}"] = [word.text for word in words]
            optional[f"Picture {n + 1}"] = [word.picture or "" for word in words]
            optional[f"Other names {n + 1}"] = ["; ".join(word.other_names) for word in words]
            optional[f"Hint {n + 1}"] = [word.hint for word in words]
        optional["Language"] = [] if self.language == ENGLISH else [self.language] * len(self.cards)
        return needed, optional

    def cleaned(self) -> Self:
        language = language_code(self.language)
        if language is None:
            raise BadPack("That is not a language. Give its code, such as “es” for Spanish.")
        cards = tuple(map(_cleaned_card, self.cards))
        return replace(self, cards=cards, language=language, dialect="american")

    def playable(self, mix: Self | None) -> Self:
        cards = tuple(replace(c, words=tuple(map(self._in_play, c.words))) for c in self.cards)
        if mix is not None:
            levels = {card.level for card in cards} or {"easy"}
            alike = [card for card in mix.cards if card.level in levels]
            cards += base.spread(alike, max(len(cards), _FEWEST_MIXED_IN))
        return replace(self, cards=cards)

    def _in_play(self, word: Word) -> Word:
        # The computer knows English only, and the Spanish "pie" is a foot.
        word = replace(word, language=self.language)
        return _for_computer(word, self.dialect) if self.language == ENGLISH else word

    def missing(self) -> str | None:
        return None if self.size else "This pack has no words yet."

    def review(self) -> Review:
        seen: set[str] = set()
        doubts: list[Doubt] = []
        several = []
        for group, (_, words) in enumerate(self.groups()):
            doubts += base.doubts_of_text(group, words, seen, _LONG_WORD)
            for index, text in enumerate(words):
                if _may_be_several(text):
                    message = f"“{text}” is one thing to draw. Is it meant as several?"
                    several.append(Doubt("several", group, index, message))
        return Review(self.missing(), doubts + several, [])


def _as_lines(names: Iterable[str]) -> str:
    lines = "".join(f"{name}\n" for name in islice(names, base.MOST_ENTRIES))
    return lines[: lines.rfind("\n", 0, _MOST_LETTERS_IN_NAMES) + 1]


def _may_be_several(text: str) -> bool:
    is_phrase = re.search(r"\b(a|an|the|of|in|on|and|with)\b", text)
    return bool(re.search(r"[,;/:]", text)) or (text.count(" ") > 2 and not is_phrase)


def _cleaned_card(card: Card) -> Card:
    if not 0 < len(card.words) <= WORDS_ON_A_CARD:
        raise BadPack(f"A card has 1 to {WORDS_ON_A_CARD} words.")
    theme = base.clean_text(card.theme, blank=DEFAULT_THEME)
    return replace(card, theme=theme, words=tuple(map(_cleaned_word, card.words)))


def _cleaned_word(word: Word) -> Word:
    """What a computer player knows of a word comes from the deck, never from a teacher."""
    text, picture = base.clean_text(word.text), base.checked_picture(word.picture)
    if len(word.other_names) > _MOST_OTHER_NAMES:
        raise BadPack(f"A word has up to {_MOST_OTHER_NAMES} other names, and “{text}” has more.")
    names = tuple(map(base.clean_text, word.other_names))
    hint = base.clean_text(word.hint) if tidy(word.hint) else ""
    return replace(
        word,
        text=text,
        picture=picture,
        other_names=names,
        hint=hint,
        sketch_label=None,
        line_art=None,
    )


def _for_computer(word: Word, dialect: Dialect) -> Word:
    """A computer player can draw and guess a teacher's word if the built-in deck has it too."""
    same = _deck_words(dialect).get(word.text.casefold(), word)
    # The computer guesses with the deck's name for the thing, so that name must count.
    is_new = same.text.casefold() not in map(str.casefold, (word.text, *word.other_names))
    names = (*word.other_names, same.text) if is_new else word.other_names
    return replace(word, other_names=names, sketch_label=same.sketch_label, line_art=same.line_art)


@cache
def _deck_words(dialect: Dialect) -> dict[str, Word]:
    words = (word for card in deck(dialect).cards for word in card.words)
    known = [word for word in words if word.sketch_label or word.line_art]
    return {name.casefold(): word for word in known for name in (word.text, *word.other_names)}


def _cards(subject: str) -> list[Card]:
    file = files(__package__) / "builtin" / f"{subject}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Card]])["cards"]


def deck(dialect: Dialect = "american") -> CardPack:
    return _british_deck() if dialect == "british" else _american_deck()


@cache
def _british_deck() -> CardPack:
    file = files(__package__) / "british.toml"
    british = msgspec.toml.decode(file.read_bytes(), type=dict[str, dict[str, str]])

    def in_british(word: Word) -> Word:
        text = british["words"].get(word.text, word.text)
        others = tuple(name for name in (word.text, *word.other_names) if name != text)
        picture = british["pictures"].get(word.text, word.picture)
        return replace(word, text=text, other_names=others, picture=picture)

    cards = tuple(
        Card(british["themes"].get(c.theme, c.theme), tuple(map(in_british, c.words)), c.level)
        for c in deck().cards
    )
    return replace(deck(), cards=cards, dialect="british")


@cache
def _american_deck() -> CardPack:
    return CardPack(
        name="classic",
        title="Classic deck",
        about="Animals, food, places and more, on easy and harder cards.",
        cards=tuple(card for subject in _SUBJECTS for card in _cards(subject)),
    )
