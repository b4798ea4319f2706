"""What a device sends, but for ink."""

from typing import Annotated

from msgspec import Meta, Struct

from pencilbox._games.base import PaperId, PlayerId
from pencilbox._people.keys import Key
from pencilbox._rooms.commands import claims, hosting, lesson, plans, playing, seats
from pencilbox._rooms.commands.base import Tagged
from pencilbox._rooms.tables.roster import TableId


class Hello(Struct, frozen=True):
    """The first message. Keys travel here and never in an address, which would be logged."""

    device_key: Key
    host_key: Key | None = None
    screen: bool = False
    """Show only what is public, whatever seats and role the keys hold."""
    paced: bool = False
    """Its pen keeps to a `Pace`, and so is sent one."""


class Peek(Tagged, frozen=True):
    """A shared device asks for one seat's secrets, until the turn ends or it peeks as nobody."""

    player: PlayerId | None


class LookIn(Tagged, frozen=True):
    """The host or a big screen looks in on a table."""

    table: TableId | None


class LookBack(Tagged, frozen=True):
    """Keeps a finished match in view, also once it has left its table. For its players and host."""

    match: int | None


class ListFinished(Tagged, frozen=True):
    """Asks which matches this device may look back at."""


class FetchPaper(Tagged, frozen=True):
    match: int
    paper: PaperId


class AskFloor(Tagged, frozen=True):
    """The device has something to say aloud, and waits for its turn at the table."""

    serial: Annotated[int, Meta(ge=0, lt=2**53)]
    """Comes back in the answer."""
    seconds: Annotated[float, Meta(gt=0, le=60)]
    """The longest that it will take."""
    topic: Annotated[str, Meta(max_length=400)] | None = None
    """Names something public, which only one device need say."""
    tapped: bool = False
    """Somebody asked to hear it, so it goes before what nobody asked for."""
    apart: bool = False
    """Nobody else hears this device, so it neither waits nor makes others wait."""


class LeaveFloor(Tagged, frozen=True):
    finished: bool


class Ping(Tagged, frozen=True):
    """Browsers cannot see WebSocket pings, so this is how they notice a dead line."""


Action = (
    Peek
    | LookIn
    | LookBack
    | ListFinished
    | FetchPaper
    | AskFloor
    | LeaveFloor
    | Ping
    | seats.Join
    | seats.AddComputer
    | seats.ChoosePlace
    | seats.SharePawn
    | seats.Rename
    | seats.Identify
    | seats.SetHelp
    | seats.ListenFirst
    | seats.Remove
    | seats.Bar
    | seats.HandToComputer
    | claims.ClaimSeat
    | claims.AnswerClaim
    | hosting.Pause
    | hosting.Lock
    | hosting.AnswerKnocks
    | hosting.TakeOver
    | lesson.ChooseLessonGame
    | lesson.UseFriendlyNames
    | lesson.SetTimeLimit
    | lesson.SetTableSize
    | lesson.Deal
    | lesson.MoveToTable
    | lesson.SwapPupils
    | lesson.StartLesson
    | lesson.EndLesson
    | lesson.RunClosingRound
    | lesson.PutOnShow
    | lesson.EndClosingRound
    | lesson.GatherAgain
    | plans.ChooseGame
    | plans.ChoosePack
    | plans.ChooseDialect
    | plans.ChangeSettings
    | playing.Start
    | playing.PlayAlone
    | playing.Rematch
    | playing.ClearTable
    | playing.Move
    | playing.Skip
    | playing.LastRound
    | playing.Stop
)

RequestId = Annotated[str, Meta(pattern=r"^[\w-]+$", max_length=40)]


class Request(Struct, frozen=True):
    id: RequestId
    """Chosen by the device, which resends until it is answered. A repeat is applied once."""
    action: Action
