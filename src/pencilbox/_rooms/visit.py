"""One device's stay in a room: let in, listened to, and let go."""

import json

import msgspec

from pencilbox._errors import Code, Refusal
from pencilbox._people.hosts import Host
from pencilbox._people.keys import digest
from pencilbox._rooms import finished, limits
from pencilbox._rooms.commands.base import Command
from pencilbox._rooms.live.connection import Connection, Outbox, Peeking
from pencilbox._rooms.live.receipts import receipt_for
from pencilbox._rooms.live.writer import RoomClosed
from pencilbox._rooms.messages import Done, Refused
from pencilbox._rooms.requests import (
    AskFloor,
    FetchPaper,
    Hello,
    LeaveFloor,
    ListFinished,
    LookBack,
    LookIn,
    Peek,
    Request,
    RequestId,
)
from pencilbox._rooms.room import Room
from pencilbox._rooms.tables.roster import Barred, Locked
from pencilbox._store.database import StoreError
from pencilbox._workers import WorkersClosed

_decode_request = msgspec.json.Decoder(Request).decode


class _Envelope(msgspec.Struct):
    id: RequestId


def _hosts(room: Room, caller: Host | None) -> bool:
    return caller is not None and caller.answers_to(room.host_digest)


def is_known(room: Room, hello: Hello, caller: Host | None) -> bool:
    return _hosts(room, caller) or room.state.roster.knows(digest(hello.device_key))


class Visit:
    def __init__(
        self, room: Room, hello: Hello, outbox: Outbox, caller: Host | None = None
    ) -> None:
        """`caller` is whose host key the hello has. Raises Refusal if it may not come in."""
        device, host = digest(hello.device_key), _hosts(room, caller)
        if room.state.closed:
            raise RoomClosed
        if device in room.state.roster.barred and not host:
            raise Barred
        if room.state.roster.locked and not is_known(room, hello, caller):
            room.knock(device)
            attendance = room.state.attendance
            raise Locked(refused=attendance.door.has_refused(device), empty=not attendance.online())
        # Strangers fill only a third of the room, and players' spare tabs only another.
        thirds = 2 if is_known(room, hello, caller) else 1
        if host or (thirds == 2 and not room.state.attendance.is_online(device)):
            thirds = 3
        most = limits.DEVICES_IN_A_ROOM * thirds
        if len(room.state.connections) >= most:
            raise Refusal(Code.ROOM_FULL, f"This room already has {most} devices.")
        self._room = room
        self._counters = room.state.services.counters
        self._connection = Connection(
            outbox, device, host and not hello.screen, hello.screen, hello.paced
        )
        try:
            room.add(self._connection)
        except Exception:
            self.end()
            raise

    @property
    def bytes_added(self) -> int:
        return self._room.writer.bytes_added

    def end(self) -> None:
        self._room.remove(self._connection)

    def receive_ink(self, frame: bytes) -> None:
        self._counters.ink_frames += 1
        try:
            self._room.state.ink.receive(self._connection, frame)
        except Refusal as refusal:
            self._connection.send(Refused(None, refusal.code, refusal.reason))

    async def receive_text(self, text: str | bytes) -> None:
        """Every request gets an answer, unless the room closes first."""
        self._counters.requests += 1
        self._room.hear(self._connection)
        send = self._connection.send
        try:
            request = _decode_request(text)
        except (ValueError, RecursionError) as error:
            reason = f"That message cannot be read: {str(error)[:200]}."
            send(Refused(_id_of(text), Code.MALFORMED, reason))
            return
        try:
            await self._carry_out(request)
        except (RoomClosed, WorkersClosed):
            return
        except Refusal as refusal:
            self._counters.refusals += 1
            if isinstance(refusal, Locked):
                self._room.knock(self._connection.device)
            send(Refused(request.id, refusal.code, refusal.reason))
        except StoreError:
            send(Refused(request.id, Code.STORAGE, "The server cannot read that just now."))
        except Exception as error:
            self._room.state.services.report_fault(self._room.code, error)
            send(Refused(request.id, Code.FAULT, "Something went wrong. Please try again."))
        else:
            send(Done(request.id))

    async def _carry_out(self, request: Request) -> None:
        room, connection, action = self._room, self._connection, request.action
        if connection not in room.state.connections:
            raise RoomClosed
        match action:
            case Command():
                await room.writer.carry_out(
                    lambda draft: action.carry_out(draft, connection.asker(draft.roster)),
                    receipt_for(connection.device, request.id),
                    action.packs_needed(room.state.roster),
                    action.match_needed(),
                )
            case Peek():
                self._peek(action)
            case AskFloor():
                room.state.floor.ask(connection, connection.table(room.state.roster), action)
                room.follow_listeners()
            case LeaveFloor():
                room.state.floor.leave(connection, finished=action.finished)
                room.follow_listeners()
            case LookIn():
                self._look_in(action)
            case LookBack():
                await finished.look_back(room, connection, action.match)
            case ListFinished():
                await finished.send_list(room.state, connection)
            case FetchPaper():
                await finished.fetch_paper(room.state, connection, action.match, action.paper)

    def _peek(self, peek: Peek) -> None:
        room, connection = self._room, self._connection
        match = room.state.match_in_front_of(connection)
        if match is None:
            return
        if peek.player is None:
            connection.peeking = None
        elif peek.player in connection.viewer(room.state.roster, match).seats:
            connection.peeking = Peeking(peek.player, match.number, match.turn)
        else:
            raise Refusal(Code.NOT_YOURS, "That is someone else's seat.")
        room.announce({match.number})

    def _look_in(self, look_in: LookIn) -> None:
        room, connection = self._room, self._connection
        if not (connection.screen or connection.asker(room.state.roster).host):
            raise Refusal(Code.HOST_ONLY, "Only the host can look in on a table.")
        connection.looking_in_on = look_in.table and room.state.roster.table(look_in.table).id
        room.announce()


def _id_of(text: str | bytes) -> str | None:
    """A device waits until its id is answered. Unlike msgspec, `json` reads past half an emoji."""
    try:
        return msgspec.convert(json.loads(text), _Envelope).id
    except (ValueError, RecursionError):
        return None
