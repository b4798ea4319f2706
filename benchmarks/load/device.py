"""A device that does what `web/src/net` does: it resends until answered, and comes back."""

import asyncio
import secrets
from collections import Counter, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any, NamedTuple

import msgspec

from benchmarks.load.meter import Meter
from benchmarks.load.pen import PACE_UNTIL_TOLD, PointBatch
from benchmarks.load.websocket import BINARY, TEXT, WebSocket
from pencilbox._rooms.live.ink import HEADER, WHOLE_LOG
from pencilbox._rooms.messages import Done, InkSaved, MatchView, Pace, Refused, RoomView, TurnedAway
from pencilbox._rooms.requests import Hello

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.2, 3
_MOST_FRAMES_SENT_APART = 100
_FRAMES_UNTIL_A_PACE_IS_KNOWN = 20
_SECONDS_OF_A_LOST_PULSE = 5
"""The browser waits four, and looks once a second."""


class LazyView(MatchView, frozen=True, tag="match_view"):
    """The game's own view is read only when a move is to be made."""

    view: msgspec.Raw

    def has_timer(self, name: str) -> bool:
        return any(timer.name == name for timer in self.timers)


_decode = msgspec.json.Decoder(
    RoomView | LazyView | Done | Refused | InkSaved | Pace | TurnedAway
).decode


class InkFrame(NamedTuple):
    start: int
    operations: bytes

    @property
    def end(self) -> int:
        return self.start + len(self.operations)


def _fewer(frames: list[InkFrame]) -> list[InkFrame]:
    """A long backlog is joined, or it would be more frames than the server takes at once."""
    size = 1 if len(frames) <= _MOST_FRAMES_SENT_APART else _MOST_FRAMES_SENT_APART
    runs = (frames[at : at + size] for at in range(0, len(frames), size))
    return [InkFrame(run[0].start, b"".join(each.operations for each in run)) for run in runs]


@dataclass(slots=True)
class InkLog:
    log: bytearray = field(default_factory=bytearray)
    drawn: list[InkFrame] = field(default_factory=list)
    unsaved: deque[InkFrame] = field(default_factory=deque)
    acknowledged: list[InkFrame] = field(default_factory=list)


class PendingRequest(NamedTuple):
    action: dict[str, Any]
    at: float
    answer: asyncio.Future[str | None]


@dataclass
class RoomContext:
    """What the devices of one room share."""

    port: int
    code: str
    meter: Meter
    random: Random
    schedule: dict[bytes, tuple[float, int]] = field(default_factory=dict)
    """By a frame's header, when its last point was due, and how many it holds."""


class Device:
    def __init__(self, context: RoomContext, host_key: str | None = None) -> None:
        self.context = context
        self.hello = Hello(secrets.token_hex(16), host_key, paced=True)
        self.online = False
        self.pen_pace = PACE_UNTIL_TOLD
        self.room: RoomView | None = None
        self.match: LazyView | None = None
        self.papers: dict[tuple[int, int], InkLog] = defaultdict(InkLog)
        self.unanswered: dict[str, PendingRequest] = {}
        self.done: dict[str, dict[str, Any]] = {}
        """The action of each request that was acknowledged, by id."""
        self.refusals: Counter[str] = Counter()
        self.connections = self.requests_resent = self.frames_resent = 0
        self._socket: WebSocket | None = None
        self._failures = self._frames_on_this_paper = 0

    async def stay_connected(self) -> None:
        """Keeps a socket open to the room until it is cancelled."""
        context = self.context
        while True:
            with suppress(OSError):
                await WebSocket(self).run(context.port, f"/_api/rooms/{context.code}/socket")
            self._socket, self.online = None, False
            longest = min(_LONGEST_RETRY_SECONDS, _FIRST_RETRY_SECONDS * 2**self._failures)
            self._failures += 1
            await asyncio.sleep(longest * context.random.uniform(0.5, 1))

    def ask(self, kind: str, **fields: Any) -> asyncio.Future[str | None]:
        """Gives the refusal's code, or None once it is done."""
        request, answer = secrets.token_hex(8), asyncio.get_running_loop().create_future()
        self.unanswered[request] = PendingRequest({"type": kind, **fields}, monotonic(), answer)
        self._send_request(request)
        return answer

    def draw(self, match: int, paper_id: int, batch: PointBatch) -> None:
        paper = self.papers[match, paper_id]
        frame = InkFrame(len(paper.log), batch.operations)
        paper.log += frame.operations
        paper.drawn.append(frame)
        self._frames_on_this_paper = len(paper.drawn)
        paper.unsaved.append(frame)
        header = HEADER.pack(match, paper_id, frame.start)
        self.context.schedule[header] = batch.due, len(batch.points)
        self.context.meter.drawn(len(batch.points))
        if self.online and self._socket:
            self._socket.send(BINARY, header + frame.operations)

    async def ping(self) -> None:
        """The socket's own, which the server answers with no work."""
        assert self._socket
        await self._socket.ping()

    def saw(self, match: LazyView) -> None:
        self.match = match

    def opened(self, socket: WebSocket) -> None:
        self._socket = socket
        socket.send(TEXT, msgspec.json.encode(self.hello))
        self.requests_resent += len(self.unanswered) if self.connections else 0
        for request in self.unanswered:
            self._send_request(request)

    def received(self, kind: int, data: bytes) -> None:
        if not data and self._socket:
            self._socket.give_up_in(_SECONDS_OF_A_LOST_PULSE)
            return
        if kind == TEXT:
            self._receive_text(data)
            return
        match, paper_id, start = HEADER.unpack_from(data)
        paper = self.papers[match, paper_id]
        if start == len(paper.log):
            paper.log += data[HEADER.size :]
            if scheduled := self.context.schedule.get(data[: HEADER.size]):
                self.context.meter.delivered(*scheduled)
        elif start == WHOLE_LOG:
            self._catch_up(match, paper_id, data[HEADER.size :])

    def _receive_text(self, data: bytes) -> None:
        match _decode(data):
            case LazyView() as view:
                self.saw(view)
            case InkSaved(match, paper_id, length):
                paper = self.papers[match, paper_id]
                while paper.unsaved and paper.unsaved[0].end <= length:
                    paper.acknowledged.append(paper.unsaved.popleft())
            case Pace(milliseconds):
                self.pen_pace = milliseconds
                if self._frames_on_this_paper > _FRAMES_UNTIL_A_PACE_IS_KNOWN:
                    self.context.meter.paced()
            case Done(request):
                self.done[request] = self.unanswered[request].action
                self._settle(request, None)
            case Refused(request, code):
                self.refusals[code] += 1
                if request is not None:
                    self._settle(request, code)
            case RoomView() as room:
                self.connections += not self.online
                self.room, self.online, self._failures = room, True, 0
            case TurnedAway(code):
                self.refusals[code] += 1

    def _settle(self, request: str, code: str | None) -> None:
        asked = self.unanswered.pop(request)
        self.context.meter.answered(asked.at)
        if not asked.answer.cancelled():
            asked.answer.set_result(code)

    def _send_request(self, request: str) -> None:
        if self._socket:
            action = self.unanswered[request].action
            self._socket.send(TEXT, msgspec.json.encode({"id": request, "action": action}))

    def _catch_up(self, match: int, paper_id: int, theirs: bytes) -> None:
        paper = self.papers[match, paper_id]
        reachable = paper.unsaved and paper.unsaved[0].start <= len(theirs)
        if reachable and paper.log.startswith(theirs) and self._socket:
            self.frames_resent += len(paper.unsaved)
            had = [frame for frame in paper.unsaved if frame.start < len(theirs)]
            for start, operations in (*_fewer(had), *_fewer(list(paper.unsaved)[len(had) :])):
                self._socket.send(BINARY, HEADER.pack(match, paper_id, start) + operations)
        else:
            paper.unsaved.clear()
            paper.log[:] = theirs
