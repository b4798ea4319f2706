"""Lets a game keep an eye on a room's live papers. Nothing here reads the ink."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pencilbox._games.base import PaperId, Spotted, Watch
from pencilbox._rooms.limits import SECONDS_BETWEEN_SAVES
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.live.writer import Writer
from pencilbox._rooms.lookout import Look
from pencilbox._rooms.tables.draft import Draft

SECONDS_BETWEEN_ROUNDS = 4
_LEEWAY_SECONDS = SECONDS_BETWEEN_SAVES / 2
"""Or a tick that came a moment early would put the round off until the next."""

_Paper = tuple[int, PaperId]
"""With the number of its match."""


@dataclass(slots=True)
class _Seen:
    length: int = 0
    bookmark: Any = None


class PaperWatch:
    def __init__(self, room: RoomState, writer: Writer) -> None:
        self._room = room
        self._writer = writer
        self._seen: dict[_Paper, _Seen] = {}
        self._next_round = 0.0

    def tick(self) -> None:
        services = self._room.services
        if (now := services.clock.now()) >= self._next_round and self._grown():
            self._next_round = now + SECONDS_BETWEEN_ROUNDS - _LEEWAY_SECONDS
            services.lookout.ask(self._looks)

    def stop(self) -> None:
        self._room.services.lookout.forget(self._looks)

    def _grown(self) -> list[tuple[_Paper, Watch[Any], bytes]]:
        watched = [
            ((number, paper), watch, self._room.ink.log(number, paper) or b"")
            for number, match in self._room.matches.items()
            if (watch := match.rules.watch)
            for paper in watch.papers(match.state)
        ]
        self._seen = {paper: self._seen.get(paper) or _Seen() for paper, _, _ in watched}
        return [(paper, w, log) for paper, w, log in watched if len(log) > self._seen[paper].length]

    def _looks(self) -> list[Look]:
        looks = []
        for paper, watch, log in self._grown():
            seen = self._seen[paper]
            seen.length = len(log)
            looks.append(Look(watch, log, seen.bookmark, partial(self._report, paper, seen)))
        return looks

    def _report(self, paper: _Paper, seen: _Seen, spotted: bool, bookmark: Any) -> None:
        seen.bookmark = bookmark
        if spotted and not self._room.closed:
            self._writer.change_soon(partial(_tell, *paper))


def _tell(number: int, paper: PaperId, draft: Draft) -> None:
    draft.notify(number, Spotted(paper))
