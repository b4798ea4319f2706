"""The ink lane: frames are checked and relayed at once, and acknowledged once they are saved."""

import struct
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import PaperId
from pencilbox._ink.wire import MalformedInk, check_operations
from pencilbox._rooms.limits import INK_BYTES_ON_A_PAPER
from pencilbox._rooms.live.connection import Connection
from pencilbox._rooms.messages import InkSaved, Pace
from pencilbox._rooms.pace import Pacer
from pencilbox._store.rows import SavedInk

HEADER = struct.Struct("<HHI")
"""The match, the paper, and where in the paper's log the operations that follow belong."""
WHOLE_LOG = 0xFFFF_FFFF
"""In place of a position: the operations replace whatever the device has."""
PAPERS_IN_MEMORY = 16


@dataclass(slots=True)
class _Paper:
    log: bytearray = field(default_factory=bytearray)
    saved: int = 0
    viewers: list[Connection] = field(default_factory=list)
    artists: set[Connection] = field(default_factory=set)
    to_acknowledge: set[Connection] = field(default_factory=set)


def whole_log(number: int, paper: PaperId, log: bytes | bytearray) -> bytes:
    return HEADER.pack(number, paper, WHOLE_LOG) + log


def _is_old(
    number: int, paper: PaperId, matches: Collection[int], newest: Mapping[int, PaperId]
) -> bool:
    """Only the newest papers of these matches are sure to be in memory, if they have any ink."""
    return number not in matches or paper <= newest.get(number, 0) - PAPERS_IN_MEMORY


class InkLane:
    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self._papers: dict[tuple[int, PaperId], _Paper] = {}
        self.wanted: list[tuple[int, PaperId]] = []
        """Papers that a device may see, and that wait for `load`."""

    def restore(self, saved: Iterable[SavedInk]) -> None:
        for ink in saved:
            paper = self._paper(ink.number, ink.paper)
            paper.log += ink.operations
            paper.saved = len(paper.log)

    def load(self, number: int, paper_id: PaperId, saved: bytes, new: bytes) -> None:
        self._papers.setdefault((number, paper_id), _Paper(bytearray(saved + new), len(saved)))

    def receive(self, sender: Connection, frame: bytes) -> None:
        if len(frame) <= HEADER.size:
            raise Refusal(Code.MALFORMED, "That ink has no operations.")
        number, paper_id, start = HEADER.unpack_from(frame)
        paper = self._papers.get((number, paper_id))
        if paper is None or sender not in paper.artists:
            raise Refusal(Code.INK_CLOSED, "You cannot draw on that paper now.")
        operations = frame[HEADER.size :]
        if start == len(paper.log):
            self._append(paper, operations, frame, sender)
            pace = self._pacer.milliseconds(len(paper.viewers) - 1)
            if pace != sender.pace and sender.paced:
                sender.pace = pace
                sender.send(Pace(pace))
        elif not paper.log.startswith(operations, start):
            # Two tabs drew at once, or a frame went missing. The device starts from our log.
            sender.outbox.send_binary(whole_log(number, paper_id, paper.log))
            return
        elif start + len(operations) <= paper.saved:
            sender.send(InkSaved(number, paper_id, paper.saved))
            return
        paper.to_acknowledge.add(sender)

    def draw(self, number: int, paper_id: PaperId, operations: bytes) -> None:
        """Ink from a computer player, whose right to draw the caller has checked."""
        paper = self._paper(number, paper_id)
        frame = HEADER.pack(number, paper_id, len(paper.log)) + operations
        self._append(paper, operations, frame, None)

    def log(self, number: int, paper_id: PaperId) -> bytes | None:
        """None if the paper is not in memory."""
        paper = self._papers.get((number, paper_id))
        return None if paper is None else bytes(paper.log)

    def follow(
        self, connections: Iterable[Connection], matches: Collection[int], running: Collection[int]
    ) -> None:
        """Sends the ink so far to each device that can newly see a paper, or newly draw on it."""
        before = {key: (paper.viewers, paper.artists) for key, paper in self._papers.items()}
        newest, self.wanted = dict(sorted(self._papers)), []
        for paper in self._papers.values():
            paper.viewers, paper.artists = [], set()
        for connection in connections:
            followed = ((n, each) for n, papers in connection.papers.items() for each in papers)
            for number, allowed in followed:
                key = number, allowed.paper
                if key not in self._papers and _is_old(*key, running, newest):
                    self.wanted.append(key)
                    continue
                paper, (viewers, artists) = self._paper(*key), before.get(key, ((), ()))
                paper.viewers.append(connection)
                if allowed.may_draw:
                    paper.artists.add(connection)
                if connection not in (artists if allowed.may_draw else viewers):
                    connection.outbox.send_binary(whole_log(number, allowed.paper, paper.log))
        self._forget_old_papers(matches)

    def unsaved(self) -> list[SavedInk]:
        return [
            SavedInk(number, paper_id, paper.saved, bytes(paper.log[paper.saved :]))
            for (number, paper_id), paper in self._papers.items()
            if paper.saved < len(paper.log)
        ]

    def acknowledge(self, saved: Iterable[SavedInk]) -> None:
        for ink in saved:
            paper = self._papers[ink.number, ink.paper]
            paper.saved = ink.start + len(ink.operations)
            for artist in paper.to_acknowledge:
                artist.send(InkSaved(ink.number, ink.paper, paper.saved))
            if paper.saved == len(paper.log):
                paper.to_acknowledge.clear()

    def _paper(self, number: int, paper_id: PaperId) -> _Paper:
        if (number, paper_id) not in self._papers:
            self._papers[number, paper_id] = _Paper()
        return self._papers[number, paper_id]

    @staticmethod
    def _append(paper: _Paper, operations: bytes, frame: bytes, sender: Connection | None) -> None:
        if len(paper.log) + len(operations) > INK_BYTES_ON_A_PAPER:
            raise Refusal(Code.PAPER_FULL, "This paper cannot hold any more ink.")
        try:
            check_operations(operations)
        except MalformedInk as error:
            raise Refusal(Code.MALFORMED, f"That ink cannot be read: {error}") from None
        paper.log += operations
        for viewer in paper.viewers:
            if viewer is not sender:
                viewer.outbox.send_binary(frame)

    def _forget_old_papers(self, matches: Collection[int]) -> None:
        newest = dict(sorted(self._papers))
        for (number, paper_id), paper in list(self._papers.items()):
            old = _is_old(number, paper_id, matches, newest)
            if old and not paper.viewers and paper.saved == len(paper.log):
                del self._papers[number, paper_id]
