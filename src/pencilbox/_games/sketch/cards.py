"""Dealing. Each card is picked at random from those left, so there is no order to keep secret."""

from collections.abc import Sequence

from msgspec.structs import replace

from pencilbox._games.base import PlayerId
from pencilbox._games.sketch.board import COLOURS, Colour
from pencilbox._games.sketch.state import Drawn, Play, State
from pencilbox._packs.model import Card, CardPack, Word


def word_position(card: Card, colour: Colour) -> int:
    """A teacher's card may have fewer words than there are colours."""
    return COLOURS.index(colour) % len(card.words)


def word_of(pack: CardPack, source: Play | Drawn) -> Word:
    return pack.cards[source.card].words[source.word]


def suitable_cards(pack: CardPack, state: State, artists: Sequence[PlayerId]) -> list[int]:
    """The cards of the level that these artists asked for, or all if the pack has none."""
    settings = state.settings
    level = "easy" if any(artist in settings.easy_for for artist in artists) else settings.level
    at_level = [number for number, card in enumerate(pack.cards) if card.level == level]
    return at_level or list(range(len(pack.cards)))


def deal(pack: CardPack, state: State, artists: Sequence[PlayerId]) -> tuple[State, int]:
    suitable = suitable_cards(pack, state, artists)
    dealt = state.dealt
    seen = set(dealt)
    left = [card for card in suitable if card not in seen]
    if not left:
        # Shuffle them back, but never deal the same card twice running.
        left = [card for card in suitable if card != dealt[-1]] or suitable
        dealt = tuple(card for card in dealt if card not in suitable)
    random, chance = state.chance.next()
    card = random.choice(left)
    return replace(state, chance=chance, dealt=(*dealt, card)), card
