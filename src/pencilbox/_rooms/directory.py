"""All the rooms of a server. Those in use are in memory, and the rest are read on demand."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress

from pencilbox._errors import Code, Refusal
from pencilbox._rooms import limits
from pencilbox._rooms.codes import is_code, new_code
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.live.writer import Edit, RoomClosed, Writer
from pencilbox._rooms.room import Room
from pencilbox._rooms.services import Services
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.roster import SAVED_ROSTER, Roster
from pencilbox._store.database import Conflict
from pencilbox._store.rows import SavedRoom

_log = logging.getLogger(__name__)
_TRIES_FOR_A_CODE = 20
_TRIES_FOR_AN_EDIT = 20


class Directory:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room | None]] = {}
        self._closing = False

    def count_sockets(self) -> int:
        return sum(len(room.state.connections) for room in self)

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    async def open_room(
        self, host_digest: str, roster: Roster, pay: Callable[[], None] = lambda: None
    ) -> str:
        """Gives its code. `pay` is called once nothing else stands in the way, and may refuse."""
        most = limits.EMPTY_ROOMS_OF_A_HOST
        if await self.services.store.records.empty_rooms_of(host_digest) >= most:
            raise Refusal(
                Code.TOO_MANY, f"You have {most:,} rooms with no game yet. Please use one of those."
            )
        for table in roster.tables:
            pinned = await self.services.packs.find(table.plan.pack)
            if pinned is None or not isinstance(pinned.pack, table.plan.rules.pack_type):
                raise Refusal(Code.NO_PACK, "This server has no such pack for that game.")
        await self._make_space()
        pay()
        date, encoded = self.services.clock.date(), SAVED_ROSTER.encode(roster)
        for _ in range(_TRIES_FOR_A_CODE):
            code = new_code()
            try:
                await self.services.store.add_room(
                    SavedRoom(code, 0, host_digest, date, b"[]", encoded)
                )
            except Conflict:
                continue
            await self._settle_in(code)
            _log.info("Room %s opened.", code)
            return code
        raise Refusal(Code.SERVER_FULL, "This server has run out of room codes.")

    async def find(self, code: str) -> Room | None:
        if self._closing:
            raise RoomClosed
        if code in self._rooms or not is_code(code):
            return self._rooms.get(code)
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def reread(self, code: str) -> None:
        """For a room that was changed in the store. Its devices come back to what is there."""
        self._discard(code)

    def __contains__(self, code: str) -> bool:
        """Whether the room is in this server's memory."""
        return code in self._rooms

    async def has_device(self, code: str, device: str) -> bool:
        """Whether it is connected to the room here, or has a seat there. Takes no room."""
        room = self._rooms.get(code)
        if room and any(each.device == device for each in room.state.connections):
            return True
        roster = await self._roster_of(code)
        return roster is not None and roster.knows(device) and device not in roster.barred

    async def may_be_visiting_elsewhere(self, code: str, device: str) -> bool:
        """Whether the room may be on another server, and would let this device in."""
        return False

    async def _roster_of(self, code: str) -> Roster | None:
        if room := self._rooms.get(code):
            return room.state.roster
        saved = await self.services.store.room(code)
        return SAVED_ROSTER.decode(saved.roster) if saved else None

    async def edit(self, code: str, edit: Edit) -> None:
        """Changes any room through a writer, whether it runs here, elsewhere or nowhere."""
        for _ in range(_TRIES_FOR_AN_EDIT):
            with suppress(RoomClosed):  # It was changed meanwhile.
                if room := self._rooms.get(code):
                    await room.writer.change(edit)
                elif saved := await self.services.store.room(code):
                    await self._edit_in_store(saved, edit)
                return
        raise Refusal(Code.SLOW_DOWN, f"Room {code} is busy. Pause it, and try again.")

    async def _edit_in_store(self, saved: SavedRoom, edit: Edit) -> None:
        def backdated(draft: Draft) -> Awaitable[None] | None:
            draft.date = saved.touched_at  # Or a corrected name would put off the room's expiry.
            return edit(draft)

        state = await RoomState(self.services, saved).restore()
        await Writer(state, announce=lambda changed: None, drop=lambda: None).change(backdated)
        await self.reread(saved.code)

    async def close(self) -> None:
        self._closing = True
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in self))

    async def _load(self, code: str) -> Room | None:
        try:
            return await self._read(code)
        finally:
            del self._loading[code]

    async def _read(self, code: str) -> Room | None:
        saved = await self.services.store.room(code)
        if saved is None:
            return None
        await self._make_space()
        state = await RoomState(self.services, saved).restore()
        self._rooms[code] = Room(state, saved.host, lambda: self._forget(code))
        return self._rooms[code]

    async def _settle_in(self, code: str) -> None:
        await self.find(code)

    def _discard(self, code: str) -> None:
        if code in self._rooms:
            self._rooms[code].drop()
        elif code in self._loading:
            self._loading[code].add_done_callback(lambda _: self._discard(code))

    def _forget(self, code: str) -> None:
        del self._rooms[code]

    async def _make_space(self) -> None:
        """A room with no device gives way, and is read again when one comes."""
        while len(self._rooms) >= limits.ROOMS_IN_MEMORY:
            empty = [room for room in self if not room.state.connections]
            if not empty:
                raise Refusal(
                    Code.SERVER_FULL, "This server is full. Please try again in a few minutes."
                )
            await min(empty, key=lambda room: room.last_used).close()
