"""One open socket, as a room sees it. A device may have several, one a tab."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

import msgspec

from pencilbox._games.base import PaperAccess, PlayerId, Viewer
from pencilbox._rooms.commands.base import Asker
from pencilbox._rooms.messages import Message
from pencilbox._rooms.tables.match import Match
from pencilbox._rooms.tables.roster import DeviceId, Roster, TableId


class Outbox(Protocol):
    """No method waits or raises. An outbox that falls too far behind closes itself."""

    def send_text(self, data: bytes) -> None: ...
    def send_binary(self, data: bytes) -> None: ...
    def close(self) -> object: ...


@dataclass(frozen=True, slots=True)
class Peeking:
    player: PlayerId
    match: int
    turn: int


@dataclass(eq=False, slots=True)
class Connection:
    outbox: Outbox
    device: DeviceId
    has_host_key: bool
    screen: bool
    paced: bool = False
    looking_in_on: TableId | None = None
    looking_back_at: int | None = None
    peeking: Peeking | None = None
    pace: int | None = None
    """What its pen was last told."""
    last_sent: dict[int | None, bytes] = field(default_factory=dict)
    """What the device has seen of each match, and under None of the room."""
    papers: dict[int, list[PaperAccess]] = field(default_factory=dict)
    """By match, those whose ink it follows."""

    def send(self, message: Message) -> None:
        self.outbox.send_text(msgspec.json.encode(message))

    def asker(self, roster: Roster) -> Asker:
        if self.screen:
            return Asker(None, host=False)
        host = self.has_host_key or self.device == roster.acting_host
        return Asker(self.device, host, self.has_host_key)

    def table(self, roster: Roster) -> TableId | None:
        """The table in front of this device."""
        if len(roster.tables) == 1 and (self.screen or roster.lesson is None):
            return roster.tables[0].id
        if any(table.id == self.looking_in_on for table in roster.tables):
            return self.looking_in_on
        device = self.asker(roster).device
        return next((p.table for p in roster.present() if device and p.device == device), None)

    def may_look_back(self, roster: Roster, number: int, players: Collection[PlayerId]) -> bool:
        """At a finished match that had these players. A stand-in host has only her own."""
        asker = self.asker(roster)
        own = [player for player in roster.players if player.belongs_to(asker.device)]
        return asker.has_key or any(p.id in players or number in p.shared_in for p in own)

    def viewer(self, roster: Roster, match: Match) -> Viewer:
        asker = self.asker(roster)
        seats = tuple(filter(match.includes, match.seats_of(asker.device, roster)))
        secrets_of = seats[0] if len(seats) == 1 else None
        peeking = self.peeking
        if peeking and peeking in [Peeking(seat, match.number, match.turn) for seat in seats]:
            secrets_of = peeking.player
        return Viewer(seats, secrets_of, asker.host, tuple(match.guests_of(asker.device, roster)))
