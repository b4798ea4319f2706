"""Brings into memory the papers that a device can newly see, and whose ink may be in the store."""

import asyncio
from contextlib import suppress

from pencilbox._games.base import PaperId
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.live.writer import Writer
from pencilbox._store.database import StoreError


class PaperLoader:
    def __init__(self, room: RoomState, writer: Writer) -> None:
        self._room = room
        self._writer = writer
        self._loading: asyncio.Task[None] | None = None

    def follow(self) -> None:
        """Sends each device the ink that it can newly see, at once or when that has been read."""
        room = self._room
        running = [number for number, match in room.matches.items() if not match.over]
        room.ink.follow(room.connections, room.matches, running)
        if room.ink.wanted and not self._loading:
            self._loading = self._writer.spawn(self._load_all())

    async def loaded(self) -> None:
        if self._loading:
            await asyncio.shield(self._loading)

    async def _load_all(self) -> None:
        room = self._room
        try:
            with suppress(StoreError):  # The room's next tick tries again.
                while room.ink.wanted and not room.closed:
                    await self._load(*room.ink.wanted[0])
                    self.follow()
        finally:
            self._loading = None

    async def _load(self, number: int, paper: PaperId) -> None:
        room, services = self._room, self._room.services
        saved = await services.store.paper(room.code, number, paper)
        match = room.held(number)
        make = match and not saved and match.rules.computers_ink(match.state, paper)
        made = await services.ink_worker.compute(make) if make else b""
        room.ink.load(number, paper, saved, made)
