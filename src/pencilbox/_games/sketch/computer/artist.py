"""Drawing one word."""

from collections import deque
from functools import partial

from pencilbox._games.base import Chair, PaperId
from pencilbox._games.sketch.computer.strengths import PROFILES
from pencilbox._games.sketch.moves import GiveUp, Move
from pencilbox._games.sketch.view import Offer, View
from pencilbox._ink import wire

_SHARE_OF_THE_TIMER = 0.55
_SECONDS_BEFORE_GIVING_UP = 10
"""How long it waits, with the drawing done, for a team of computers to guess."""


def _movements(
    emoji: str, seconds: float, wobble: float, seed: float
) -> deque[tuple[float, bytes]]:
    """Each one's seconds and ink, as plain pairs: only the child that makes them loads numpy."""
    from pencilbox._ink.computer.hand import hand_movements

    return deque((each.seconds, each.ink) for each in hand_movements(emoji, seconds, wobble, seed))


class Artist:
    def __init__(
        self, chair: Chair[View, Move], paper: PaperId, emoji: str, seconds: int | None
    ) -> None:
        self._chair = chair
        self._paper = paper
        profile = PROFILES[chair.strength]
        longest = min(profile.drawing_seconds, (seconds or 600) * _SHARE_OF_THE_TIMER)
        self._make_movements = partial(
            _movements, emoji, longest, profile.wobble, chair.random.random()
        )
        self._movements: deque[tuple[float, bytes]] | None = None
        self._seconds_left = _SECONDS_BEFORE_GIVING_UP

    async def step(self) -> None:
        """Returns when the drawing is done or interrupted, and goes on from there next time."""
        chair = self._chair
        if self._movements is None:
            self._movements = await chair.compute(self._make_movements)
            # It has taken over from a person, or the server was restarted.
            if chair.ink(self._paper):
                chair.draw(self._paper, wire.encode([wire.Clear()]))
        while self._movements:
            seconds, ink = self._movements[0]
            await chair.wait(seconds)
            if not chair.draw(self._paper, ink):
                return
            self._movements.popleft()
        await self._await_guesses()

    async def _await_guesses(self) -> None:
        chair = self._chair
        view = chair.look()
        if not (view.play and any(side.paper == self._paper for side in view.play.sides)):
            return
        if Offer(chair.player, GiveUp()) not in view.offers:
            await chair.changed()
        elif self._seconds_left:
            self._seconds_left -= 1
            await chair.wait(1)
        else:
            await chair.move(GiveUp())
