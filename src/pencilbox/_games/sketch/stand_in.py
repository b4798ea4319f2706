"""A player for simulations, who wanders through every kind of move and still gets to FINISH."""

from random import Random

from pencilbox._games.base import PlayerId
from pencilbox._games.sketch import moves
from pencilbox._games.sketch.moves import Move
from pencilbox._games.sketch.view import View

_GUESSES = ("cat", "a house", "tree", "is it a boat", "sun")

_CHANCES: tuple[tuple[type[Move], float], ...] = (
    (moves.PickArtist, 0.1),
    (moves.Swap, 0.1),
    (moves.Undo, 0.1),
    (moves.CallFoul, 0.02),
    (moves.Inspect, 0.3),
    (moves.ShareScreen, 0.02),
    (moves.Confirm, 0.6),
    (moves.GiveUp, 0.3),
    (moves.Guess, 0.25),
    (moves.RuleOnFoul, 0.8),
    (moves.Look, 1),
    (moves.Ready, 1),
    (moves.Roll, 1),
    (moves.TakeCard, 1),
    (moves.TakeWin, 1),
)
"""In the order that they are thought of."""


def stand_in(view: View, player: PlayerId | None, random: Random) -> Move | None:
    offered = [offer.move for offer in view.offers if offer.player == player]
    kinds = {type(move) for move in offered}
    for kind, chance in _CHANCES:
        if kind in kinds and random.random() < chance:
            if kind is moves.Guess:
                return moves.Guess(random.choice(_GUESSES))
            return random.choice([move for move in offered if type(move) is kind])
    return None
