"""What happened, in words that stay readable without the pack or the rules."""

from msgspec import Struct

from pencilbox._games.base import PaperId, PlayerId
from pencilbox._games.sketch.moves import FoulReason, TeamId
from pencilbox._games.sketch.state import Ending


class _Fact(Struct, frozen=True, tag_field="type"):
    pass


class DieRolled(_Fact, frozen=True, tag="die_rolled"):
    player: PlayerId | None
    """None when the host rolled for the team."""
    team: TeamId
    pips: int
    square: int
    """Where the team's piece stands afterwards."""


class WordSwapped(_Fact, frozen=True, tag="word_swapped"):
    player: PlayerId
    word: str


class ArtistPassedOver(_Fact, frozen=True, tag="artist_passed_over"):
    player: PlayerId


class GuessTyped(_Fact, frozen=True, tag="guess_typed"):
    player: PlayerId
    word: str
    text: str
    match: str
    """One of "correct", "close" and "wrong"."""


class WordDrawn(_Fact, frozen=True, tag="word_drawn"):
    player: PlayerId
    word: str
    theme: str
    paper: PaperId
    guessed: bool
    """From this artist's paper. In an All Play the other artist's may have ended the word."""
    ending: Ending


class WordGuessed(_Fact, frozen=True, tag="word_guessed"):
    player: PlayerId
    word: str
    theme: str
    typed: bool


class FoulCalled(_Fact, frozen=True, tag="foul_called"):
    player: PlayerId
    artist: PlayerId
    reason: FoulReason


class WritingNoticed(_Fact, frozen=True, tag="writing_noticed"):
    player: PlayerId
    """The artist."""


class FoulRuled(_Fact, frozen=True, tag="foul_ruled"):
    player: PlayerId
    """The artist."""
    upheld: bool


Fact = (
    DieRolled
    | WordSwapped
    | ArtistPassedOver
    | GuessTyped
    | WordDrawn
    | WordGuessed
    | FoulCalled
    | WritingNoticed
    | FoulRuled
)
