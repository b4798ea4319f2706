"""Rooms and their matches, in SQL that every supported database takes."""

from collections.abc import Iterator

from pencilbox._store.database import Database, Statement
from pencilbox._store.documents import Documents
from pencilbox._store.expiry import Expiry
from pencilbox._store.host_keys import HOST_NOW, HostKeys
from pencilbox._store.owners import Owners
from pencilbox._store.photos import Photos, pinning
from pencilbox._store.records import Records
from pencilbox._store.room_devices import RoomDevices, seating
from pencilbox._store.rows import LETTERS_OF_A_DEVICE, Change, SavedInk, SavedMatch, SavedRoom

_ROOM = f"SELECT {', '.join(SavedRoom._fields)} FROM rooms"
_MATCH = f"SELECT {', '.join(f'matches.{name}' for name in SavedMatch._fields)} FROM matches"


class Store:
    """Every method may raise StoreError."""

    def __init__(self, database: Database, owners: Owners | None = None) -> None:
        self.owners = owners
        """None when this server has the database to itself."""
        self.saved_in = database.saved_in
        self._database = database
        self.documents = Documents(database)
        self.expiry = Expiry(database)
        self.host_keys = HostKeys(database)
        self.photos = Photos(database)
        self.records = Records(database)
        self.room_devices = RoomDevices(database)

    async def aclose(self) -> None:
        if self.owners is not None:
            await self.owners.leave()
        await self._database.close()

    async def add_room(self, room: SavedRoom) -> None:
        """Raises Conflict if the code is taken."""
        insert = f"INSERT INTO rooms VALUES (?, ?, {HOST_NOW}, ?, ?, ?) ON CONFLICT DO NOTHING"
        code, version, host, *rest = room
        await self._database.write(guard=Statement(insert, (code, version, host, host, *rest)))

    async def append(self, change: Change) -> None:
        """Raises the room's version by one, or raises Conflict if it is not the expected one."""
        guard = Statement(
            "UPDATE rooms SET version = version + 1, touched_at = ?, countdowns = ?, "
            "roster = COALESCE(?, roster) WHERE code = ? AND version = ?",
            (change.at, change.countdowns, change.roster, change.room, change.expected_version),
        )
        await self._database.write(*_statements(change), guard=guard)

    async def room(self, code: str) -> SavedRoom | None:
        rows = await self._database.read(f"{_ROOM} WHERE code = ?", code)
        return SavedRoom(*rows[0]) if rows else None

    async def match(self, room: str, number: int) -> SavedMatch | None:
        rows = await self._database.read(f"{_MATCH} WHERE room = ? AND number = ?", room, number)
        return SavedMatch(*rows[0]) if rows else None

    async def pinned_pack(self, digest: str) -> bytes:
        rows = await self._database.read(
            "SELECT content FROM pinned_packs WHERE digest = ?", digest
        )
        return bytes(rows[0][0])

    async def latest_requests(self, room: str, count: int) -> list[str]:
        """Ids of the last `count` requests of each device that were carried out, oldest first."""
        rows = await self._database.read(
            "SELECT id FROM (SELECT id, version, ROW_NUMBER() OVER ("
            f"PARTITION BY SUBSTR(id, 1, {LETTERS_OF_A_DEVICE}) ORDER BY version DESC) AS age "
            "FROM requests WHERE room = ?) AS aged WHERE age <= ? ORDER BY version",
            *(room, count),
        )
        return [request for (request,) in rows]

    async def facts(self, room: str, number: int) -> list[bytes]:
        """What happened in a match, in order: one JSON list a step."""
        rows = await self._database.read(
            "SELECT facts FROM facts WHERE room = ? AND number = ? ORDER BY version", room, number
        )
        return [facts for (facts,) in rows]

    async def paper(self, room: str, number: int, paper: int) -> bytes:
        rows = await self._database.read(
            "SELECT operations FROM ink WHERE room = ? AND number = ? AND paper = ? ORDER BY start",
            *(room, number, paper),
        )
        return b"".join(operations for (operations,) in rows)

    async def latest_ink(self, room: str, number: int, papers: int) -> list[SavedInk]:
        """In order, all ink whose paper's id is within `papers` of the highest."""
        rows = await self._database.read(
            "SELECT number, paper, start, operations FROM ink WHERE room = ? AND number = ? "
            "AND paper > (SELECT MAX(paper) FROM ink WHERE room = ? AND number = ?) - ? "
            "ORDER BY paper, start",
            *(room, number, room, number, papers),
        )
        return [SavedInk(*row) for row in rows]


def _statements(change: Change) -> Iterator[Statement]:
    room, version = change.room, change.expected_version + 1
    if change.request is not None:
        yield Statement("INSERT INTO requests VALUES (?, ?, ?)", (room, version, change.request))
    yield from seating(room, change.devices_seated, change.devices_unseated)
    for pack in change.packs.items():
        yield Statement("INSERT INTO pinned_packs VALUES (?, ?) ON CONFLICT DO NOTHING", pack)
    for digest, photos in change.photos.items():
        yield from (pinning(digest, photo) for photo in photos)
    for match in change.matches:
        yield Statement(
            "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (room, number) "
            "DO UPDATE SET finished = excluded.finished, players = excluded.players, "
            "state = excluded.state",
            match,
        )
    for number, facts in change.facts.items():
        yield Statement("INSERT INTO facts VALUES (?, ?, ?, ?)", (room, number, version, facts))
    for ink in change.ink:
        yield Statement("INSERT INTO ink VALUES (?, ?, ?, ?, ?)", (room, *ink))
    for number, steps, papers in change.erasures:
        for old, new in steps.items():
            update = "UPDATE facts SET facts = ? WHERE room = ? AND number = ? AND facts = ?"
            yield Statement(update, (new, room, number, old))
        for paper in papers:
            delete = "DELETE FROM ink WHERE room = ? AND number = ? AND paper = ?"
            yield Statement(delete, (room, number, paper))
