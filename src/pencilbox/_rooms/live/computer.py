"""Computer players. Each is a task that sees and does only what a person's device could."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import PaperAccess, PaperId, PlayerId, Strength, Viewer
from pencilbox._rooms.commands.playing import make_move
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.live.writer import Writer
from pencilbox._rooms.tables.match import Match

_T = TypeVar("_T")
_SECONDS_AFTER_A_FAULT = 5


class _Chair:
    def __init__(
        self, room: RoomState, writer: Writer, number: int, player: PlayerId, strength: Strength
    ) -> None:
        self.player = player
        self.strength = strength
        self.random = Random(room.services.new_seed())
        self.stirred = asyncio.Event()
        self._room = room
        self._writer = writer
        self._number = number
        self._viewer = Viewer.alone(player)
        self._seen: Any = None
        self._turn = self._match.turn

    def look(self) -> Any:
        self._seen, self._turn = self._match.view(self._viewer), self._match.turn
        return self._seen

    async def changed(self) -> None:
        await asyncio.sleep(0)  # A loop around this must never hold up the server.
        while self._match.view(self._viewer) == self._seen:
            await self._next_stir()

    async def wait(self, seconds: float) -> None:
        await self._room.services.clock.sleep(seconds)
        await self._unpaused()

    async def compute(self, work: Callable[[], _T]) -> _T:
        return await self._room.services.ink_worker.compute(work)

    async def move(self, move: Any) -> bool:
        turn = self._turn
        await self._unpaused()
        try:
            await self._writer.change(
                lambda draft: make_move(draft, self._number, turn, self.player, move)
            )
        except Refusal as refusal:
            if refusal.code in (Code.PAUSED, Code.STORAGE):
                self._seen = None  # The same view deserves another try.
            return False
        return True

    def ink(self, paper: PaperId) -> bytes:
        if not any(access.paper == paper for access in self._papers()):
            return b""
        return self._room.ink.log(self._number, paper) or b""

    def draw(self, paper: PaperId, operations: bytes) -> bool:
        if PaperAccess(paper, may_draw=True) not in self._papers():
            return False
        try:
            self._room.ink.draw(self._number, paper, operations)
        except Refusal:
            return False
        return True

    @property
    def _match(self) -> Match:
        return self._room.matches[self._number]

    def _papers(self) -> list[PaperAccess]:
        return list(self._match.rules.papers(self._match.state, self._viewer))

    async def _unpaused(self) -> None:
        while self._room.pauses(self._number):
            await self._next_stir()

    async def _next_stir(self) -> None:
        self.stirred.clear()
        await self.stirred.wait()


class ComputerPlayers:
    def __init__(self, room: RoomState, writer: Writer) -> None:
        self._room = room
        self._writer = writer
        self._seated: dict[tuple[int, PlayerId, Strength], tuple[_Chair, asyncio.Task[None]]] = {}

    def follow(self) -> None:
        """Starts and stops computer players to fit the room, and lets the others look again."""
        wanted = {
            (number, player.id, player.computer)
            for player in self._room.roster.players
            if player.computer
            for number, match in self._room.matches.items()
            if match.includes(player.id) and not match.over
        }
        for seat in self._seated.keys() - wanted:
            self._seated.pop(seat)[1].cancel()
        for seat in sorted(wanted - self._seated.keys()):
            chair = _Chair(self._room, self._writer, *seat)
            self._seated[seat] = chair, asyncio.create_task(self._play(chair, seat[0]))
        for chair, _ in self._seated.values():
            chair.stirred.set()

    def stop(self) -> None:
        while self._seated:
            self._seated.popitem()[1][1].cancel()

    async def _play(self, chair: _Chair, number: int) -> None:
        while play := self._room.matches[number].rules.computer:
            try:
                await play(chair)
            except Refusal:
                pass  # Its look was stopped, and it tries again.
            except Exception as error:
                self._room.services.report_fault(self._room.code, error)
            await chair.wait(_SECONDS_AFTER_A_FAULT)
