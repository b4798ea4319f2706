"""A game as it is saved. Cards and words are positions in the pinned pack."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pencilbox._games.base import Chance, Help, PaperId, PlayerId, Seat
from pencilbox._games.sketch.board import BOARDS, START, Board
from pencilbox._games.sketch.moves import FoulReason, TeamId
from pencilbox._games.sketch.settings import Settings

ARTIST_FOR_BOTH = "artist"
"""The place of a player who draws for both teams."""

Phase = Literal["opening", "preparing", "count_in", "drawing", "claimed", "reveal", "over"]
"""In "claimed" an artist has tapped who got it. The word stays secret, so that it can go on."""

IN_PLAY: tuple[Phase, ...] = ("count_in", "drawing", "claimed")

Stage = Literal["proposed", "looking", "ready"]
Ending = Literal["guessed", "time_up", "given_up", "foul", "called_off"]
OutReason = Literal["foul", "gave_up", "wrong_pictures", "guessers_offline"]


class Team(Struct, frozen=True, omit_defaults=True):
    id: TeamId
    square: int = START
    opening_roll: int | None = None
    have_drawn: tuple[PlayerId, ...] = ()
    """In this round of turns, latest last."""


class TypedGuess(Struct, frozen=True):
    number: int
    """Counted for each team apart, so that it says nothing about the other's guesses."""
    player: PlayerId
    text: str
    close: bool
    picture: str | None = None
    """With a computer player's guess, for an artist who cannot read yet."""


class Choice(Struct, frozen=True):
    """One of the pictures that a computer artist's team can pick its guess from."""

    text: str
    picture: str
    tried: bool = False


class Side(Struct, frozen=True, omit_defaults=True):
    """One team's try at a word."""

    team: TeamId
    artist: PlayerId
    paper: PaperId
    stage: Stage = "proposed"
    swapped: bool = False
    out: bool = False
    out_for: OutReason | None = None
    """Older releases saved no reason."""
    guesses: tuple[TypedGuess, ...] = ()
    choices: tuple[Choice, ...] = ()
    reminded: bool = False
    """Writing was noticed on its paper. That is said once a word."""


class Foul(Struct, frozen=True):
    caller: PlayerId | None
    """None when the server noticed writing."""
    against: TeamId
    reason: FoulReason
    inspected: bool = False


class Success(Struct, frozen=True):
    team: TeamId
    guesser: PlayerId
    typed: bool


class Play(Struct, frozen=True, omit_defaults=True, dict=True):
    """One word, from its card to its reveal."""

    team: TeamId
    square: int
    card: int
    word: int
    sides: tuple[Side, ...]
    cards_taken: int = 0
    """For this word. It tells a device that the word has changed, without showing it."""
    word_changed: bool = False
    """An artist has seen an earlier word, and needs telling."""
    passed_over: PlayerId | None = None
    """An artist who was away or skipped, until the drawing begins."""
    accused: tuple[TeamId, ...] = ()
    """The teams that have had a foul called on them."""
    foul: Foul | None = None
    success: Success | None = None
    ending: Ending | None = None

    def side(self, team: TeamId) -> Side:
        return next(side for side in self.sides if side.team == team)

    def sides_of(self, artist: PlayerId) -> list[Side]:
        return [side for side in self.sides if side.artist == artist]

    @property
    def seen(self) -> bool:
        """Whether an artist has turned the card over."""
        return any(side.stage != "proposed" for side in self.sides)

    @cached_property
    def artists(self) -> tuple[PlayerId, ...]:
        return tuple(dict.fromkeys(side.artist for side in self.sides))


class DieRoll(Struct, frozen=True):
    team: TeamId
    pips: int
    origin: int
    """Where the team's piece stood."""
    serial: int
    """Tells one roll of the opening from the next."""


class Drawn(Struct, frozen=True, array_like=True):
    """A finished paper. Saved without field names, since a game gathers dozens."""

    paper: PaperId
    artist: PlayerId
    card: int
    word: int
    guesser: PlayerId | None


class State(Struct, frozen=True, omit_defaults=True, dict=True):
    """What every device's view asks of it is worked out once."""

    settings: Settings
    chance: Chance
    seats: tuple[Seat, ...]
    teams: tuple[Team, ...]
    phase: Phase
    turn: TeamId
    """Once a word has ended, the team that takes the next card."""
    screen_shared: bool
    number: int = 0
    """Of the latest word."""
    play: Play | None = None
    rounds: dict[str, int] = {}
    """For each word that has come at this table, the round in which it last did. Latest last."""
    die: DieRoll | None = None
    """The latest roll of the opening, or the one that this word earned."""
    streak: int = 0
    """Words in a row that the team whose turn it is has guessed."""
    words_played: int = 0
    last_word: int | None = None
    absent: tuple[PlayerId, ...] = ()
    gallery: tuple[Drawn, ...] = ()
    winners: tuple[TeamId, ...] = ()

    @cached_property
    def board(self) -> Board:
        board = BOARDS[self.settings.board]
        return board if len(self.teams) > 1 else replace(board, diamonds=())

    @property
    def current(self) -> Play:
        """The word, in a phase that has one."""
        assert self.play is not None
        return self.play

    @cached_property
    def artist_for_both(self) -> PlayerId | None:
        return next((seat.player for seat in self.seats if seat.place == ARTIST_FOR_BOTH), None)

    @cached_property
    def computers(self) -> frozenset[PlayerId]:
        return frozenset(seat.player for seat in self.seats if seat.computer)

    @cached_property
    def _members(self) -> dict[TeamId, tuple[PlayerId, ...]]:
        return {t.id: tuple(s.player for s in self.seats if s.place == t.id) for t in self.teams}

    @cached_property
    def _team_ids(self) -> dict[PlayerId, TeamId]:
        return {player: team for team, members in self._members.items() for player in members}

    def has_person(self, players: Iterable[PlayerId]) -> bool:
        """Whether any of these players is a person who is here."""
        return bool(set(players).difference(self.computers, self.absent))

    def help_for_artists(self) -> list[Help]:
        artists = self.current.artists
        return [seat.help for seat in self.seats if seat.player in artists]

    def team(self, team: TeamId) -> Team:
        return next(each for each in self.teams if each.id == team)

    def other(self, team: TeamId) -> TeamId:
        """The same team, when all play as one."""
        return next((each.id for each in self.teams if each.id != team), team)

    def members(self, team: TeamId) -> list[PlayerId]:
        return list(self._members.get(team, ()))

    def team_of(self, player: PlayerId) -> TeamId | None:
        return self._team_ids.get(player)

    def guessers(self, side: Side) -> list[PlayerId]:
        return [player for player in self.members(side.team) if player != side.artist]

    def guessers_are_absent(self, artist: PlayerId) -> bool:
        sides = self.current.sides_of(artist)
        return all(player in self.absent for side in sides for player in self.guessers(side))

    def papers_by(self, player: PlayerId) -> list[PaperId]:
        return [drawn.paper for drawn in self.gallery if drawn.artist == player]

    def without_work_of(self, player: PlayerId) -> "State":
        state = replace(
            self,
            seats=tuple(replace(s, help=Help()) if s.player == player else s for s in self.seats),
            gallery=tuple(drawn for drawn in self.gallery if drawn.artist != player),
        )
        for side in self.play.sides if self.play else ():
            kept = tuple(guess for guess in side.guesses if guess.player != player)
            state = state.with_side(replace(side, guesses=kept))
        return state

    def with_team(self, team: Team) -> "State":
        return replace(self, teams=tuple(team if t.id == team.id else t for t in self.teams))

    def with_play(self, **changes: object) -> "State":
        return replace(self, play=replace(self.current, **changes))

    def with_side(self, side: Side) -> "State":
        sides = self.current.sides
        return self.with_play(sides=tuple(side if s.team == side.team else s for s in sides))


def _give_seats_their_help(state: Any) -> None:
    timers, easy = state["settings"]["own_seconds"], state["settings"]["easy_for"]
    for seat in state["seats"]:
        seat["help"] = {"easy_words": seat["player"] in easy}
        if seat["player"] in timers:
            seat["help"]["seconds"] = timers[seat["player"]] or 0


STATE_UPGRADES = (_give_seats_their_help,)
