"""Dealing. Each word is picked at random from those due, so there is no order to keep secret.

Words come in rounds, and the table remembers the round in which each last came. Those of the
earliest round are due. So an artist who runs out of easy words, or a computer of those it knows,
begins a new round of just those.
"""

from collections import Counter
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from pencilbox._games.sketch.board import COLOURS, Colour
from pencilbox._games.sketch.state import Drawn, Play, State
from pencilbox._packs.cards.pack import Card, CardPack, Listed, Word

_MOST_WORDS_CARRIED_OVER = 5000


def word_of(pack: CardPack, source: Play | Drawn) -> Word:
    return pack.cards[source.card].words[source.word]


def _needs_of_computers(state: State) -> dict[str, bool]:
    sides, computers = state.current.sides, state.computers
    return {
        "drawable": any(side.artist in computers for side in sides),
        "guessable": any(player in computers for side in sides for player in state.guessers(side)),
    }


def fits_players(state: State, word: Word) -> bool:
    """Whether the computer players of this word can do their part with it."""
    return word.suits(**_needs_of_computers(state))


def word_position(card: Card, colour: Colour) -> int:
    """A teacher's card may have fewer words than there are colours."""
    return COLOURS.index(colour) % len(card.words)


def _suitable(pack: CardPack, state: State) -> list[Listed]:
    """The words of the level that the artists asked for, or of any if the pack has none."""
    easy = any(own.easy_words for own in state.help_for_artists())
    level, needs = "easy" if easy else state.settings.level, _needs_of_computers(state)
    return pack.listing(level, **needs) or pack.listing(None, **needs)


def _rounds(pack: CardPack, state: State) -> dict[str, int]:
    """A game saved by a release that counted only cards has its gallery to go by."""
    return state.rounds or {word_of(pack, drawn).spelling: 1 for drawn in state.gallery}


def _due(pack: CardPack, state: State) -> list[Listed]:
    rounds, suitable = _rounds(pack, state), _suitable(pack, state)
    latest = next(reversed(rounds), None)
    others = [entry for entry in suitable if entry.spelling != latest] or suitable
    return _least(others, [rounds.get(entry.spelling, 0) for entry in others])


def _least(entries: list[Listed], measures: list[int]) -> list[Listed]:
    least = min(measures)
    return [entry for entry, each in zip(entries, measures, strict=True) if each == least]


def has_another_word(pack: CardPack, state: State) -> bool:
    spelling = word_of(pack, state.current).spelling
    return any(entry.spelling != spelling for entry in _suitable(pack, state))


def still_suits(pack: CardPack, state: State) -> bool:
    play = state.current
    entries = _suitable(pack, state) if play.seen else _due(pack, state)
    return any((entry.card, entry.word) == (play.card, play.word) for entry in entries)


def deal(pack: CardPack, state: State) -> State:
    """A word that is due: in the square's colour if any is, and from a card that is least used."""
    rounds, due = _rounds(pack, state), _due(pack, state)
    colour, earliest = state.board.colour(state.current.square), rounds.get(due[0].spelling, 0)
    positions = [word_position(card, colour) for card in pack.cards]
    due = [each for each in due if each.word == positions[each.card]] or due
    gone = {spelling for spelling, number in rounds.items() if number > earliest}
    words_gone = Counter(
        each.card
        for each in pack.listing(None, drawable=False, guessable=False)
        if each.spelling in gone
    )
    random, chance = state.chance.next()
    entry = random.choice(_least(due, [words_gone.get(each.card, 0) for each in due]))
    state = replace(state, chance=chance).with_play(card=entry.card, word=entry.word)
    return count_word(pack, state) if state.current.seen else state


def count_word(pack: CardPack, state: State) -> State:
    """An artist sees the word, so it has come. It joins the latest round, however far behind."""
    rounds, spelling = dict(_rounds(pack, state)), word_of(pack, state.current).spelling
    latest = max([rounds.get(entry.spelling, 0) for entry in _suitable(pack, state)])
    rounds[spelling] = max(latest, rounds.pop(spelling, 0) + 1)
    return replace(state, rounds=rounds)


def remember(pack: CardPack, state: State) -> dict[str, int]:
    return dict(list(_rounds(pack, state).items())[-_MOST_WORDS_CARRIED_OVER:])


def recall(pack: CardPack, state: State, memory: Any) -> State:
    state = replace(state, rounds=convert(memory, dict[str, int]))
    # One team has no opening roll, and so has a card out already.
    return deal(pack, state) if state.play else state
