"""What a device is sent, but for ink."""

from typing import Any, Literal

from msgspec import Struct

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import Help, PaperAccess, PaperId, Place, PlayerId, Strength
from pencilbox._grammar import Skill
from pencilbox._people.classes import PupilView
from pencilbox._rooms.commands.base import Tagged
from pencilbox._rooms.tables.roster import Stage, TableId
from pencilbox._words.dialects import Dialect

PauseReason = Literal["host", "waiting", "storage"]
DoorView = Literal["open", "locked", "knocked", "refused"]
_WORTH_RETRYING = {
    Code.CLOSED,
    Code.ELSEWHERE,
    Code.FAULT,
    Code.SLOW_DOWN,
    Code.STORAGE,
    Code.SERVER_FULL,
}


class ChildView(Struct, frozen=True):
    name: str
    picture: str
    pupil: str | None
    """Their id, if they are on the room's class list."""


class PlayerView(Struct, frozen=True):
    id: PlayerId
    name: str
    picture: str
    table: TableId | None
    place: str | None
    computer: Strength | None
    online: bool
    left: bool
    mine: bool
    """This device plays the seat."""
    was_mine: bool
    """The computer plays it, and this device can take it back."""
    claimed: bool
    """A new device asks for it. Shown to that device, and to those who can answer."""
    claim_refused: bool
    """This device asked for it, and was told no."""
    robot: bool
    """A computer player from the start, and nobody's seat."""
    shares: PlayerId | None
    """Whose pawn they play too. Such a player has a table and no place."""
    shared_in: dict[int, PlayerId]
    """By match, whose pawn they played."""
    help: Help | None
    """Shown to the player's own device and the host."""
    children: list[ChildView]
    """Who plays the seat. Shown to the host."""


class LengthView(Struct, frozen=True):
    minutes: int
    """Roughly, as the table is set now."""
    quick: dict[str, Any]
    """The settings that make a quick game."""
    quick_minutes: int
    usual: dict[str, Any]
    """The same settings, as the printed rules have them."""
    usual_minutes: int


class TableView(Struct, frozen=True):
    id: TableId
    game: str
    pack: str | None
    """The name of a built-in pack. A teacher's play key is not passed on."""
    pack_id: str | None
    """The digest of that play key."""
    pack_title: str
    pack_skills: list[Skill]
    """Those that this game can practise with the pack."""
    settings: Any
    fitted_settings: Any
    """As they will be played with this pack."""
    places: list[Place]
    computer_plays: bool
    needs: str | None
    """Why the table cannot start yet."""
    length: LengthView
    match: int | None
    reseated: bool
    """Those at the table are no longer just those who play, or played, its match."""
    pack_language: str = "en"


class TimerView(Struct, frozen=True):
    name: str
    serial: int
    seconds: float
    remaining: float
    """At the moment of sending: devices' clocks disagree, so no time of day is ever sent."""
    running: bool


class ClosingView(Struct, frozen=True):
    pens_down: bool
    on_show: int | None
    """The match whose view every device gets."""
    matches: list[int]
    """All that belong to the round. The teacher gets their views and ink."""


class LessonView(Struct, frozen=True):
    stage: Stage
    title: str
    game: str
    """For pupils to read up on while they wait."""
    friendly_names: bool
    table_size: int | None
    minutes: int | None
    timer: TimerView | None
    joined: int | None
    """For the teacher: how many children, also those who share a pawn."""
    has_class_list: bool
    to_come: list[PupilView]
    """Names on the class list that are still free, for the teacher and a device with no seat."""
    every_table: TableView | None
    """For the teacher: what a new table plays."""
    closing: ClosingView | None = None


class RoomView(Tagged, frozen=True):
    code: str
    host: bool
    has_host_key: bool
    """Unlike one who stands in, and so this device can open the room's record."""
    host_online: bool
    host_absent: bool
    keeps_the_door: bool
    """This device answers claims and knocks."""
    has_pupils: bool
    locked: bool
    door: DoorView
    """Whether this device may take a seat."""
    knocks: list[str]
    """One id for each device that waits to be let in. Shown to those who can answer."""
    paused: bool
    players: list[PlayerView]
    tables: list[TableView]
    table: TableId | None
    """The one that this device shows."""
    lesson: LessonView | None = None
    dialect: Dialect = "american"


class MatchView(Tagged, frozen=True):
    match: int
    game: str
    turn: int
    seats: list[PlayerId]
    secrets_of: PlayerId | None
    awaited: list[PlayerId]
    winners: list[PlayerId] | None
    pauses: list[PauseReason]
    timers: list[TimerView]
    papers: list[PaperAccess]
    view: Any


class FinishedMatch(Struct, frozen=True):
    match: int
    game: str
    names: list[str]
    age: float
    """Seconds since it began."""


class FinishedMatches(Tagged, frozen=True):
    matches: list[FinishedMatch]
    """Newest first."""


class FloorAnswer(Tagged, frozen=True):
    serial: int
    answer: Literal["speak", "being_said", "said"]
    """The last two are of another device at the table. After "being_said" comes another answer."""


class Done(Tagged, frozen=True):
    """The request is saved, and the views that show it have been sent."""

    id: str


class Refused(Tagged, frozen=True):
    id: str | None
    """None for ink, and for a message whose id could not be read."""
    code: str
    reason: str


class InkSaved(Tagged, frozen=True):
    match: int
    paper: PaperId
    length: int


class Pace(Tagged, frozen=True):
    """How long this socket's pen may hold a point back, so as to send several at once."""

    milliseconds: int


class Restored(Tagged, frozen=True):
    """Comes first, once the server has restored a backup. What a tab saw before that is void."""

    at: float


class TurnedAway(Tagged, frozen=True):
    """The last message before the server closes the socket."""

    code: str
    reason: str
    retry: bool

    @classmethod
    def by(cls, refusal: Refusal) -> "TurnedAway":
        return cls(refusal.code, refusal.reason, refusal.code in _WORTH_RETRYING)


Message = (
    RoomView
    | MatchView
    | FinishedMatches
    | FloorAnswer
    | Done
    | Refused
    | InkSaved
    | Pace
    | Restored
    | TurnedAway
)
