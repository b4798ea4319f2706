"""What a player, or the host, can ask for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pencilbox._games.base import PlayerId

TeamId = Literal["orange", "teal"]
FoulReason = Literal["talking", "signalling", "writing", "not_guessed"]

LONGEST_GUESS = 60


class _Move(Struct, frozen=True, tag_field="type"):
    pass


class Roll(_Move, frozen=True, tag="roll"):
    team: TeamId


class TakeCard(_Move, frozen=True, tag="take_card"):
    pass


class PickArtist(_Move, frozen=True, tag="pick_artist"):
    artist: PlayerId


class Look(_Move, frozen=True, tag="look"):
    """The proposed artist takes the job and sees the word. Nobody else can be picked after it."""


class Swap(_Move, frozen=True, tag="swap"):
    pass


class Ready(_Move, frozen=True, tag="ready"):
    pass


class Guess(_Move, frozen=True, tag="guess"):
    text: Annotated[str, Meta(max_length=LONGEST_GUESS)]


class ShowPictures(_Move, frozen=True, tag="show_pictures"):
    """A computer artist's team gives up typing, for a few tries among some pictures."""


class PickPicture(_Move, frozen=True, tag="pick_picture"):
    text: str


class Confirm(_Move, frozen=True, tag="confirm"):
    """The artist taps who got it, whether they called it out or typed it."""

    guesser: PlayerId


class Undo(_Move, frozen=True, tag="undo"):
    pass


class TakeWin(_Move, frozen=True, tag="take_win"):
    """Makes a tap final on FINISH, where no die is rolled."""


class GiveUp(_Move, frozen=True, tag="give_up"):
    pass


class CallFoul(_Move, frozen=True, tag="call_foul"):
    against: TeamId
    reason: FoulReason


class Inspect(_Move, frozen=True, tag="inspect"):
    """The host asks to see the paper that a foul was called on."""


class RuleOnFoul(_Move, frozen=True, tag="rule_on_foul"):
    upheld: bool


class ShareScreen(_Move, frozen=True, tag="share_screen"):
    """The host lets big screens show the papers of an All Play, or stops them."""

    shared: bool


Move = (
    Roll
    | TakeCard
    | PickArtist
    | Look
    | Swap
    | Ready
    | Guess
    | ShowPictures
    | PickPicture
    | Confirm
    | Undo
    | TakeWin
    | GiveUp
    | CallFoul
    | Inspect
    | RuleOnFoul
    | ShareScreen
)
