"""Devices that play by themselves, from what their views offer."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from time import monotonic
from typing import Any

import msgspec

from benchmarks.load.device import Device, LazyView, RoomContext
from benchmarks.load.pen import Pen, PointBatch
from pencilbox._games.registry import GAMES
from pencilbox._games.sketch import moves
from pencilbox._games.sketch.view import View
from pencilbox._packs.cards.pack import deck

_MOVES_THAT_ADVANCE = (moves.Look, moves.Ready, moves.Roll, moves.TakeCard, moves.TakeWin)


@dataclass(frozen=True)
class Pace:
    """In seconds. Each wait is drawn evenly from its range."""

    move: tuple[float, float]
    guess: tuple[float, float]
    """Between one guesser's wrong guesses."""
    word: tuple[float, float]
    """Until a word is guessed."""
    head_start: bool = False
    """Every game opens with an All Play. This cuts that short, and the next word by a random
    share, so that rooms are soon as mixed as in the middle of a lesson."""


class Player(Device):
    """Makes the moves of its game's stand-in. The host also asks for each rematch."""

    def __init__(
        self, context: RoomContext, host_key: str | None, pace: Pace, everyone: Sequence["Player"]
    ) -> None:
        super().__init__(context, host_key)
        self.on_view: Callable[[Device, LazyView], None] = lambda device, view: None
        self.endings: dict[int, LazyView] = {}
        """The latest view of each finished match."""
        self._pace = pace
        self._everyone = everyone
        self._playing = True
        self._alarm: asyncio.TimerHandle | None = None

    def saw(self, match: LazyView) -> None:
        super().saw(match)
        if match.winners is not None:
            self.endings[match.match] = match
        self.on_view(self, match)
        self.plan_move()

    def ask(self, kind: str, **fields: Any) -> asyncio.Future[str | None]:
        answer = super().ask(kind, **fields)
        answer.add_done_callback(self.plan_move)
        return answer

    def plan_move(self, _answer: object = None) -> None:
        if self._alarm is None and self.match and self._playing:
            seconds = self._seconds_to_think(self.match)
            if seconds is not None:
                self._alarm = asyncio.get_running_loop().call_later(seconds, self._act)

    def _cancel_move(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def stop_playing(self) -> None:
        self._playing = False
        self._cancel_move()

    def move(self, move: Any, *, as_host: bool = False) -> None:
        assert self.match
        match, player = self.match, None if as_host else self.match.seats[0]
        self.ask("move", match=match.match, turn=match.turn, player=player, move=move)

    def _seconds_to_think(self, match: LazyView) -> float | None:
        needed = self.hello.host_key if match.winners is not None else self._is_awaited(match)
        return self.context.random.uniform(*self._pace.move) if needed else None

    def _holder_of(self, seat: str) -> "Player | None":
        return next((p for p in self._everyone if p.match and seat in p.match.seats), None)

    def _is_awaited(self, match: LazyView) -> bool:
        return match.seats[0] in match.awaited

    def _act(self) -> None:
        assert self.match
        self._alarm = None
        if self.unanswered:
            return
        if self.match.winners is None:
            view_type = GAMES[self.match.game].view_type
            self._play(self.match, msgspec.json.decode(self.match.view, type=view_type))
        elif self.hello.host_key:
            self.ask("rematch", match=self.match.match)
        if not self.unanswered:
            self.plan_move()

    def _play(self, match: LazyView, view: Any) -> None:
        if move := GAMES[match.game].stand_in(view, match.seats[0], self.context.random):
            self.move(move)


class SketchPlayer(Player):
    """Draws whenever it may, types wrong guesses, and as artist decides when a word is guessed."""

    _pen: Pen | None = None
    _paper: tuple[int, int] | None = None
    _written_on: tuple[int, int] | None = None
    _guessing = False

    def saw(self, match: LazyView) -> None:
        paper = next(((match.match, each.paper) for each in match.papers if each.may_draw), None)
        guessing = not paper and match.has_timer("word") and not match.has_timer("foul")
        if (paper, guessing) != (self._paper, self._guessing):
            self._cancel_move()
            self._paper, self._guessing = paper, guessing
            if paper and self._playing:
                self._take_up_the_pen(paper)
        super().saw(match)

    async def write(self, batches: Iterable[PointBatch]) -> None:
        """In the middle of its drawing, which it then does not let be guessed."""
        self._cancel_move()
        pen = self._pen
        self._written_on = paper = self._paper
        for batch in batches:
            await asyncio.sleep(batch.due - monotonic())
            if paper is None or (self._pen, self._paper) != (pen, paper):
                return
            self.draw(*paper, batch)
        if paper:
            self._take_up_the_pen(paper)

    def _take_up_the_pen(self, paper: tuple[int, int]) -> None:
        self._pen = Pen(self.context.random, partial(self.draw, *paper), lambda: self.pen_pace)

    def _cancel_move(self) -> None:
        super()._cancel_move()
        if self._pen:
            self._pen.stop()

    def _seconds_to_think(self, match: LazyView) -> float | None:
        random, pace = self.context.random, self._pace
        if self.hello.host_key and match.has_timer("foul"):
            return random.uniform(*pace.move)
        if self._paper and self._paper == self._written_on:
            return None
        if self._paper:
            shares = {1: 0, 2: random.random()} if pace.head_start else {}
            return max(pace.move[1], shares.get(match.turn, 1) * random.uniform(*pace.word))
        if self._guessing and match.seats[0] in match.awaited:
            return random.uniform(*pace.guess)
        return super()._seconds_to_think(match)

    def _play(self, match: LazyView, view: View) -> None:
        random = self.context.random
        offered = [offer.move for offer in view.offers if offer.player == match.seats[0]]
        guessers = [move.guesser for move in offered if isinstance(move, moves.Confirm)]
        if self.hello.host_key and match.has_timer("foul"):  # Its arcs were taken for writing.
            self.move(moves.RuleOnFoul(upheld=False), as_host=True)
        elif guessers and view.play and view.play.word:
            if typist := self._holder_of(guesser := random.choice(guessers)):
                typist.move(moves.Guess(view.play.word.text))
            else:
                self.move(moves.Confirm(guesser))
        elif any(isinstance(move, moves.Guess) for move in offered):
            self.move(moves.Guess(random.choice(_deck_words())))
        elif onward := next(
            (move for move in offered if isinstance(move, _MOVES_THAT_ADVANCE)), None
        ):
            self.move(onward)


@cache
def _deck_words() -> list[str]:
    return [word.text for card in deck().cards for word in card.words]
