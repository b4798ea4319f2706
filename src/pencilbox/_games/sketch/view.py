"""The game as one device sees it."""

from msgspec import Struct
from msgspec.structs import replace

from pencilbox._games.base import PaperId, PlayerId, Viewer
from pencilbox._games.last_result import last_result
from pencilbox._games.sketch import sight
from pencilbox._games.sketch.board import Board, Colour
from pencilbox._games.sketch.cards import word_of
from pencilbox._games.sketch.flow import opening_tied, rollers, word_seconds
from pencilbox._games.sketch.moves import GiveUp, Guess, Look, Move, Ready, Swap, TeamId
from pencilbox._games.sketch.offers import open_moves
from pencilbox._games.sketch.state import (
    Choice,
    DieRoll,
    Ending,
    Foul,
    OutReason,
    Phase,
    Side,
    Stage,
    State,
    Success,
    Team,
    TypedGuess,
)
from pencilbox._packs.cards.pack import CardPack, Word
from pencilbox._words.dialects import Dialect

_MADE_ALONE = (Guess, Look, Swap, Ready, GiveUp)


class Offer(Struct, frozen=True):
    """A move open to one of the device's seats, or to the host. A guess comes without its text."""

    player: PlayerId | None
    move: Move


class TeamView(Struct, frozen=True):
    id: TeamId
    members: tuple[PlayerId, ...]
    square: int
    opening_roll: int | None
    acting_computer: PlayerId | None
    """It rolls and takes the cards, in a team with no person to do so."""


class SideView(Struct, frozen=True):
    team: TeamId
    artist: PlayerId
    by_computer: bool
    stage: Stage
    out: bool
    out_for: OutReason | None
    paper: PaperId | None
    """None while it is hidden from this device."""
    may_draw: bool
    guesses: tuple[TypedGuess, ...]
    choices: tuple[Choice, ...]
    """Only for the people who asked for them."""


class PlayView(Struct, frozen=True):
    team: TeamId
    colour: Colour
    all_play: bool
    seconds: int | None
    theme: str | None
    word: Word | None
    cards_taken: int
    word_changed: bool
    passed_over: PlayerId | None
    sides: tuple[SideView, ...]
    foul: Foul | None
    success: Success | None
    ending: Ending | None


class Exhibit(Struct, frozen=True):
    paper: PaperId
    artist: PlayerId
    word: str
    guesser: PlayerId | None


class View(Struct, frozen=True):
    phase: Phase
    board: Board
    teams: tuple[TeamView, ...]
    artist_for_both: PlayerId | None
    turn: TeamId
    rollers: tuple[TeamId, ...]
    opening_tied: bool
    die: DieRoll | None
    number: int
    words_played: int
    last_word: bool
    """The word under way is the last, or between words, the next one is."""
    play: PlayView | None
    offers: tuple[Offer, ...]
    winners: tuple[TeamId, ...]
    gallery: tuple[Exhibit, ...]
    """Empty until the game is over."""
    dialect: Dialect = "american"


def view(pack: CardPack, state: State, viewer: Viewer) -> View:
    shared = _seen_by_all(pack, state)
    play = shared.play and _play_seen_by(pack, state, viewer, shared.play)
    return replace(shared, play=play, offers=_offers(pack, state, viewer))


@last_result
def _seen_by_all(pack: CardPack, state: State) -> View:
    """Holds no secret. Each viewer's are added to it."""
    return View(
        phase=state.phase,
        board=state.board,
        teams=tuple(_team(state, team) for team in state.teams),
        artist_for_both=state.artist_for_both,
        turn=state.turn,
        rollers=tuple(rollers(state)),
        opening_tied=opening_tied(state),
        die=state.die,
        number=state.number,
        words_played=state.words_played,
        last_word=state.last_word is not None,
        play=_play(pack, state) if state.play else None,
        offers=(),
        winners=state.winners,
        dialect=pack.dialect,
        gallery=tuple(
            Exhibit(drawn.paper, drawn.artist, word_of(pack, drawn).text, drawn.guesser)
            for drawn in (state.gallery if state.phase == "over" else ())
        ),
    )


def _team(state: State, team: Team) -> TeamView:
    members = state.members(team.id)
    acting = None
    if not state.has_person(members):
        acting = next((player for player in members if player in state.computers), None)
    return TeamView(team.id, tuple(members), team.square, team.opening_roll, acting)


def _play(pack: CardPack, state: State) -> PlayView:
    play = state.current
    return PlayView(
        team=play.team,
        colour=state.board.colour(play.square),
        all_play=len(play.sides) > 1,
        seconds=word_seconds(state),
        theme=None if state.settings.hide_theme else pack.cards[play.card].theme,
        word=None,
        passed_over=play.passed_over,
        cards_taken=play.cards_taken,
        word_changed=play.word_changed,
        sides=(),
        foul=play.foul,
        success=play.success,
        ending=play.ending,
    )


def _play_seen_by(pack: CardPack, state: State, viewer: Viewer, shared: PlayView) -> PlayView:
    play = state.current
    sides = tuple([_side(state, viewer, side) for side in play.sides])
    if not sight.knows_word(state, viewer):
        return replace(shared, sides=sides)
    word = word_of(pack, play)
    if play.ending:  # Everyone now sees the word, but the hint was for the artist.
        word = replace(word, hint="")
    return replace(shared, sides=sides, word=word, theme=pack.cards[play.card].theme)


def _side(state: State, viewer: Viewer, side: Side) -> SideView:
    guesses = side.guesses if sight.sees_guesses(state, viewer, side) else ()
    if guesses and not sight.is_on_side(state, viewer, side):
        guesses = tuple([replace(each, close=False) if each.close else each for each in guesses])
    by_computer = side.artist in state.computers
    picking = by_computer and set(state.guessers(side)) & set(viewer.seats) - state.computers
    return SideView(
        team=side.team,
        artist=side.artist,
        by_computer=by_computer,
        stage=side.stage,
        out=side.out,
        out_for=side.out_for,
        paper=side.paper if sight.sees_paper(state, viewer, side) else None,
        may_draw=sight.may_draw(state, viewer, side),
        guesses=guesses,
        choices=side.choices if picking else (),
    )


def _offers(pack: CardPack, state: State, viewer: Viewer) -> tuple[Offer, ...]:
    """A move that a whole team may make is listed once, though the device holds twenty seats."""
    offers: dict[tuple[PlayerId | None, Move], Offer] = {}
    for player in (*viewer.seats, *([None] if viewer.host else [])):
        for move in open_moves(pack, state, player):
            owner = player if isinstance(move, _MADE_ALONE) else None
            offers.setdefault((owner, move), Offer(player, move))
    return tuple(offers.values())
