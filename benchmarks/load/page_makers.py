"""Players who note what they put in a book, so that the book can be checked."""

import asyncio
from collections import defaultdict
from functools import cached_property, partial

import msgspec
from msgspec.structs import replace

from benchmarks.load.device import LazyView
from benchmarks.load.meter import until
from benchmarks.load.party import must_succeed
from benchmarks.load.pen import Pen
from benchmarks.load.players import Player
from benchmarks.load.websocket import WebSocket
from pencilbox._games.sentence import moves
from pencilbox._games.sentence.drawings_view import OwnDrawing
from pencilbox._games.sentence.view import View as SentenceView
from pencilbox._games.sprint.state import Answer
from pencilbox._games.sprint.view import View as SprintView

_SECONDS_OF_DRAWING = (0.2, 1.5)
_SHARE_OF_OLDER_PAGES = 0.3
_MINUTES_TO_KEEP_RUNNING = 1000


class Author(Player):
    """Plays Sentence Race, and meanwhile draws and writes on the pages of its finished games."""

    _looking_back_at: int | None = None

    @cached_property
    def stories(self) -> dict[int, str]:
        """By match, as last acknowledged."""
        return {}

    def saw(self, match: LazyView) -> None:
        assert self.room
        if match.match == self.room.tables[0].match:
            super().saw(match)
        else:
            self.endings[match.match] = match

    def opened(self, socket: WebSocket) -> None:
        super().opened(socket)
        if self._looking_back_at:
            self.ask("look_back", match=self._looking_back_at)

    def ending(self, number: int) -> SentenceView:
        return msgspec.json.decode(self.endings[number].view, type=SentenceView)

    async def finish_a_page(self) -> None:
        random = self.context.random
        is_older = random.random() < _SHARE_OF_OLDER_PAGES
        number = random.choice(list(self.endings)) if is_older else max(self.endings)
        self._looking_back_at = number
        await must_succeed(self.ask("look_back", match=number))
        await self._draw_a_sentence(number)
        await self._write_a_line(number)

    async def _draw_a_sentence(self, number: int) -> None:
        random, (seat,) = self.context.random, self.endings[number].seats
        (shelf,) = (each.shelf for each in self.ending(number).players if each.id == seat)
        sentence = random.randrange(len(shelf)) if shelf else None

        def begun() -> list[OwnDrawing]:
            return [each for each in self.ending(number).drawings.own if each.sentence == sentence]

        await self._move_in(number, moves.BeginDrawing(sentence))
        await until(begun, "an author had paper")
        paper = begun()[0].paper
        pen = Pen(random, partial(self.draw, number, paper), lambda: self.pen_pace)
        try:
            await asyncio.sleep(random.uniform(*_SECONDS_OF_DRAWING))
        finally:
            pen.stop()
        await self._move_in(number, moves.MarkDrawing(paper, inked=True, done=True))
        await until(lambda: not self.papers[number, paper].unsaved, "a sentence's ink was saved")

    async def _write_a_line(self, number: int) -> None:
        before = self.stories.get(number, "")
        line = f"Zoë found “{self.context.random.randrange(10**6)}” <eggs>."
        story = f"{before}\n{line}"[-moves.LONGEST_STORY :].strip()
        await self._move_in(number, moves.WriteStory(story, done=True, replaces=before))
        self.stories[number] = story

    async def _move_in(self, number: int, move: moves.Move) -> None:
        turn, (seat,) = self.endings[number].turn, self.endings[number].seats
        await must_succeed(self.ask("move", match=number, turn=turn, player=seat, move=move))


class Runner(Player):
    """Plays Sentence Sprint until the race ends."""

    @cached_property
    def _asked(self) -> dict[tuple[int, int], list[str | None]]:
        return {}

    def questions_answered(self) -> dict[int, list[list[str | None]]]:
        """By match, the tiles of each. One of them is a gap, or is wrong."""
        answered = defaultdict(list)
        for action in self.done.values():
            if isinstance(move := action.get("move"), Answer):
                answered[action["match"]].append(self._asked[action["match"], move.serial])
        return answered

    def _play(self, match: LazyView, view: SprintView) -> None:
        (own,) = view.own
        self._asked[match.match, own.serial] = [tile.text for tile in own.tiles]
        # A stand-in has no clock, and stops when a child's minutes would be up.
        super()._play(match, replace(view, minutes=_MINUTES_TO_KEEP_RUNNING))
