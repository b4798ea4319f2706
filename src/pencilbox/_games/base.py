"""What every game offers to a room.

Rules are pure: no I/O, no clock, no global random, and a state that was passed in is never changed.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Any, Generic, Literal, Protocol, TypeVar

from msgspec import Meta, Struct

from pencilbox._errors import Code, Refusal
from pencilbox._games.pages import BookMaker
from pencilbox._games.tally import Scorer
from pencilbox._grammar.skills import Skill
from pencilbox._packs.tiles.palettes import Palette
from pencilbox._slow import Slow

PlayerId = str
PaperId = int
"""Unique within a match, and below 65,536."""

Strength = Literal["gentle", "steady", "strong"]

_T = TypeVar("_T")
PackT = TypeVar("PackT")
SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
MoveT_contra = TypeVar("MoveT_contra", contravariant=True)
ViewT_co = TypeVar("ViewT_co", covariant=True)


class Chance(Struct, frozen=True):
    """Randomness as a value: saved in a game's state, never shown, and repeatable from its seed."""

    seed: str
    used: int = 0

    def next(self) -> tuple[Random, "Chance"]:
        """A generator for one move's draws, and the chance to store afterwards."""
        # A string seed is hashed, so one move's results say nothing about the next.
        return Random(f"{self.seed}:{self.used}"), Chance(self.seed, self.used + 1)


class Place(Struct, frozen=True):
    """A corner or a team. A newcomer gets the emptiest, and the first listed of equals."""

    id: str
    label: str
    colour: str
    capacity: int


def choose_place(places: Sequence[Place], taken: Iterable[str], wanted: str | None = None) -> str:
    """The wanted place if it has room; with no wish, the emptiest."""
    filled = Counter(taken)
    free = [place.id for place in places if filled[place.id] < place.capacity]
    if not free:
        raise Refusal(Code.TABLE_FULL, "This table is full. You can still watch.")
    if wanted is None:
        return min(free, key=filled.__getitem__)
    if wanted not in free:
        raise Refusal(Code.PLACE_TAKEN, "There is no room there. Pick another place.")
    return wanted


class Help(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One player's exceptions to the table's settings. A game uses those that apply to it."""

    coach: bool | None = None
    target: Annotated[int, Meta(ge=1, le=10)] | None = None
    """How many points win."""
    seconds: Annotated[int, Meta(ge=0, le=600)] | None = None
    """For their own turn. With 0 it has no timer."""
    easy_words: bool = False
    palette: Palette | None = None
    read_aloud: bool = False
    """Listen first: all is spoken to them, and a first tap only says what a second would do."""
    cues: bool | None = None
    """Whether tiles' pictures show number and time. With None, they do with listen first."""
    private: bool = False
    """Set by the room for a pupil: no other player's view may show any of this."""

    @property
    def has_cues(self) -> bool:
        return self.read_aloud if self.cues is None else self.cues


class Score(Struct, frozen=True):
    right: int = 0
    tries: int = 0


class Standing(Struct, frozen=True, omit_defaults=True):
    """What the record knows of a pupil. No other player's view may show any of it."""

    recent: dict[Skill, Score] = {}
    """Their latest decisions without help. A skill that they never tried is missing."""
    chosen: tuple[Skill, ...] = ()
    """What they should practise: the skill of their goal, then their weak ones, weakest first."""


class Seat(Struct, frozen=True, omit_defaults=True):
    player: PlayerId
    place: str
    computer: Strength | None = None
    help: Help = Help()
    standing: Standing = Standing()
    """Given only to a game that `reads_standing`, and empty for a child on no class list."""
    with_host: bool = False
    """Played on the host's device, so the host has a stake in it."""
    in_lesson: bool = False


class Viewer(Struct, frozen=True):
    """One device. With no seats it is a big screen."""

    seats: tuple[PlayerId, ...] = ()
    secrets_of: PlayerId | None = None
    """Whose secrets it may see: its only seat, or the one that a shared device is peeking as."""
    host: bool = False
    """The host makes rulings, but learns no secret by being the host."""
    guests: tuple[PlayerId, ...] = ()
    """Its players from other tables, while a lesson has this match on show."""
    guests_help: tuple[Help, ...] = ()

    @classmethod
    def alone(cls, player: PlayerId) -> "Viewer":
        return cls((player,), player)

    def sees(self, player: PlayerId, their_help: Help) -> Help:
        """As much of a player's help as this viewer may know of."""
        return (
            Help() if their_help.private and not (self.host or player in self.seats) else their_help
        )


class Timer(Struct, frozen=True):
    """Starts when a state first declares it, and is cancelled when one no longer does."""

    name: str
    serial: int
    """Tells this timer from earlier ones of the same name."""
    seconds: float
    held: bool = False
    seen_by: tuple[PlayerId, ...] | None = None
    """Only these players' devices are told of it. With None, everyone is."""
    waits_for: tuple[PlayerId, ...] = ()
    """It stands still while the device of one of these players is speaking."""

    def is_shown_to(self, viewer: Viewer) -> bool:
        return self.seen_by is None or any(player in viewer.seats for player in self.seen_by)


class PaperAccess(Struct, frozen=True):
    paper: PaperId
    may_draw: bool = False


class Timeout(Struct, frozen=True):
    """A declared timer ran out. The next state must no longer declare it."""

    name: str


class Seated(Struct, frozen=True):
    """A late arrival, which a game may refuse, or a seat whose computer or help has changed."""

    seat: Seat


class Left(Struct, frozen=True):
    """A player is gone for good. The game goes on without them, or ends if it cannot."""

    player: PlayerId


class Absent(Struct, frozen=True):
    """Everyone whose device has now been offline for a while."""

    players: frozenset[PlayerId]


class Skip(Struct, frozen=True):
    """The host passes over an awaited player, this once."""

    player: PlayerId


class LastRound(Struct, frozen=True):
    """The host calls a last round, or a last word."""


class Stop(Struct, frozen=True):
    """The game ends now, and whoever leads wins."""


class Spotted(Struct, frozen=True):
    """The game's watch saw something on this paper, which may no longer be in play."""

    paper: PaperId


Notice = Timeout | Seated | Left | Absent | Skip | LastRound | Stop | Spotted


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    state: StateT
    facts: Sequence[Struct] = ()
    """What happened. Saved for the record and never sent: devices get views alone."""


class Chair(Protocol[ViewT_co, MoveT_contra]):
    """All that a computer player has: the same views and ink as a person's device."""

    player: PlayerId
    strength: Strength
    random: Random

    def look(self) -> ViewT_co: ...

    async def changed(self) -> None:
        """Returns once the view differs from the last look."""

    async def wait(self, seconds: float) -> None:
        """Lets time pass at the room's pace, and any pause end."""

    async def compute(self, work: Callable[[], _T]) -> _T:
        """Does slow work in a child process, in its turn. It and its answer must pickle."""

    async def move(self, move: MoveT_contra) -> bool:
        """Answers the turn of the last look. False if the move was refused."""

    def ink(self, paper: PaperId) -> bytes:
        """The paper's log, or nothing if this player may not see it."""

    def draw(self, paper: PaperId, operations: bytes) -> bool:
        """False if this player may not draw there now."""


@dataclass(frozen=True, kw_only=True)
class Watch(Generic[StateT]):
    """Keeps an eye on live papers."""

    papers: Callable[[StateT], Sequence[PaperId]]
    look: Callable[[Sequence[tuple[bytes, Any]]], Sequence[tuple[bool, Any]]]
    """In a child process, at many rooms' papers at once, and at each every few seconds at most.

    Gets each log with its bookmark from the look before, or None. Gives for each whether to bring
    a Spotted notice, and the next bookmark.
    """


@dataclass(frozen=True, kw_only=True)
class Staging(Generic[PackT, StateT]):
    """Lets a lesson's closing round show the whole class one paper of a finished match.

    Meanwhile the match takes moves from pupils at other tables, so `play` must check who moves.
    """

    put_on: Callable[[PackT, StateT, PaperId, bool, int], StateT]
    """With True, the class guesses at it. Last come the bytes of ink on it. Raises Refusal."""
    take_off: Callable[[StateT], StateT]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[PackT, SettingsT, StateT, MoveT, ViewT]):
    name: str
    """Also its folder in the client."""
    pack_type: type[PackT]
    default_pack: str
    player_counts: range
    """How many can play with the default settings."""

    settings_type: type[SettingsT]
    """Every field has a default, and limits are declared with `msgspec.Meta`."""
    state_type: type[StateT]
    view_type: type[ViewT]
    move_type: Any
    """A tagged union of structs."""
    fact_type: Any
    """A tagged union of structs, each with the `player` whose record it belongs to, or None."""
    state_upgrades: Sequence[Callable[[Any], None]] = ()
    """One for each change of the saved shape. Each edits a state's plain JSON in place."""
    fact_upgrades: Sequence[Callable[[Any], None]] = ()
    """Likewise, for the list of one step's facts."""
    help_in_settings: Callable[[SettingsT, PlayerId], Help] = lambda settings, player: Help()
    """For settings that name players, which older programs still send."""
    help_settings: Sequence[str] = ()
    """The names of those settings."""
    scorer: Scorer
    book: BookMaker = field(default_factory=BookMaker)
    reads_standing: bool = False
    """Whether its seats come with a `Standing`. Then `forget` must drop what it kept of that."""
    printers: Mapping[str, str] = field(default_factory=dict)
    """By sheet, the "module:function" that makes its PDF. Named, so as to load only when used."""
    lesson_settings: Mapping[str, Any] = field(default_factory=dict)
    """Where a lesson's defaults differ from a family's."""
    minutes: Callable[[SettingsT, int], float]
    """About how long a game lasts with so many seats. The method is in docs/figures.md."""
    quick_settings: Mapping[str, Any]
    """Those that make a short game."""
    settings_for_few: Mapping[str, Any] = field(default_factory=dict)
    """Those with which fewer than `player_counts` can play."""

    fitted: Callable[[SettingsT, PackT], SettingsT] = lambda settings, pack: settings
    """The settings as they will be played with this pack, which may not allow them all."""
    skills_in: Callable[[PackT, SettingsT], Sequence[Skill]] = lambda pack, settings: ()
    """Those that the `skills` setting can bring up with this pack. Asked for every view."""
    places: Callable[[SettingsT], Sequence[Place]]
    check_table: Callable[[PackT, SettingsT, Sequence[Seat]], None]
    """Raises a Refusal that says what is still needed. Cheap: the lobby asks at every change."""
    start: Callable[[PackT, SettingsT, Sequence[Seat], Chance], Step[StateT]]
    remember: Callable[[PackT, StateT], Any] = lambda pack, state: None
    """Plain JSON for the table to keep until its next match of this game, whatever the pack."""
    recall: Callable[[PackT, StateT, Any], StateT] = lambda pack, state, memory: state
    """Gives that to a match that has just started."""
    play: Callable[[PackT, StateT, PlayerId | None, MoveT], Step[StateT]]
    """A move by a player, or by the host when the player is None. Raises Refusal."""
    notify: Callable[[PackT, StateT, Notice], Step[StateT]]
    """Never called once the game is over. Only Seated and Skip may be refused."""
    view: Callable[[PackT, StateT, Viewer], ViewT]
    """Built up from what the viewer may see, with the moves open to them."""

    turn: Callable[[StateT], int]
    """Counts turns or words. A move that answers an earlier one is stale."""
    turns_taken: Callable[[StateT], int] | None = None
    """For simulation, where `turn` stands still because everyone plays at once."""
    timers: Callable[[StateT], Sequence[Timer]]
    awaited: Callable[[StateT], Sequence[PlayerId]]
    """The players who could move the game on right now."""
    winners: Callable[[StateT], Sequence[PlayerId] | None]
    """None until the game is over, and empty if nobody scored.

    Moves may still follow, such as writing a story, also long after the match has left its table.
    """
    open_until: Callable[[StateT], float | None] | None = None
    """A date, for a match that is played in each player's own time.

    Until then it waits for nobody and is never deleted as old, and then the room stops it.
    """

    forget: Callable[[StateT, PlayerId], StateT] = lambda state, player: state
    """Takes out a player's help, and all they made or scored. They have left, or it is over."""
    papers_by: Callable[[StateT, PlayerId], Sequence[PaperId]] = lambda state, player: ()

    stand_in: Callable[[ViewT, PlayerId | None, Random], MoveT | None]
    """A plausible legal move for a player or the host, or None to wait. For simulation."""
    computer: Callable[[Chair[ViewT, MoveT]], Awaitable[None]] | None = None
    """Plays one seat until it is cancelled."""
    solo_computers: int = 0
    """How many computer players join a child who plays alone."""

    papers: Callable[[StateT, Viewer], Sequence[PaperAccess]] = lambda state, viewer: ()
    """The papers whose ink streams to this viewer now."""
    finished_papers: Callable[[StateT], Sequence[PaperId]] = lambda state: ()
    """Papers that anyone in the room may fetch."""
    computers_ink: Callable[[StateT, PaperId], Callable[[], bytes] | None] = lambda *_: None
    """What makes the ink of a paper that the computer fills after the game, in a child."""
    staging: Staging[PackT, StateT] | None = None
    watch: Watch[StateT] | None = None
    warm_up: Callable[[], None] = lambda: None
    """Loads word lists and the like. Called in a thread, before the first game."""
    prepare: Callable[[PackT, SettingsT], Sequence[Slow[Any]]] = lambda pack, settings: ()
    """What a child process should work out before the two are used together. Quick to list."""

    @property
    def practises_skills(self) -> bool:
        """Such a game takes tile packs, and has the settings `skills` and `shape`."""
        return "skills" in getattr(self.settings_type, "__struct_fields__", ())


AnyGame = Game[Any, Any, Any, Any, Any]
