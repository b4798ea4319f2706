"""What a drawing may be, from its ink, the theme and the deck's vocabulary alone."""

from functools import cache, lru_cache
from typing import NamedTuple

from pencilbox._packs.cards.pack import Word, deck
from pencilbox._words.dialects import Dialect

_THEME_WEIGHT = 12
_LEAST_CHANCE_OFF_THEME = 0.12
_MOST_SCRIBBLE = 0.5


class Candidate(NamedTuple):
    word: Word
    chance: float
    """By the ink alone. Never scaled up within a theme, or any scribble would suit one word."""
    on_theme: bool

    @property
    def sure(self) -> bool:
        return self.chance >= 0.5


@cache
def _vocabulary(dialect: Dialect) -> dict[str, tuple[Word, str]]:
    """Each word that the recogniser has a label for, with its theme."""
    return {
        word.sketch_label: (word, card.theme.casefold())
        for card in deck(dialect).cards
        for word in card.words
        if word.sketch_label
    }


@cache
def pictures_of_guesses(dialect: Dialect) -> dict[str, str | None]:
    return {word.text: word.picture for word, _ in _vocabulary(dialect).values()}


@lru_cache(maxsize=8)
def _chances(log: bytes) -> dict[str, float]:
    """Cached, since all the guessers of a team look at one paper."""
    # Imported here, so that only the process that looks at ink loads it.
    from pencilbox._ink.recognition import look_at_paper

    look = look_at_paper(log)
    return {} if look.scribble > _MOST_SCRIBBLE else look.chances


def candidates(
    log: bytes, theme: str | None, least_chance: float, dialect: Dialect = "american"
) -> list[Candidate]:
    """The words worth saying, best first. Blocks while the recogniser looks."""
    chances, wanted = _chances(log), (theme or "").casefold()
    every = [
        Candidate(word, chances.get(label, 0), own_theme == wanted)
        for label, (word, own_theme) in _vocabulary(dialect).items()
    ]
    # A hidden theme, or a teacher's own, rules nothing out.
    narrowed = any(candidate.on_theme for candidate in every)
    least_off_theme = max(least_chance, _LEAST_CHANCE_OFF_THEME if narrowed else 0)
    return sorted(
        (h for h in every if h.chance >= (least_chance if h.on_theme else least_off_theme)),
        key=lambda candidate: -candidate.chance * (_THEME_WEIGHT if candidate.on_theme else 1),
    )
