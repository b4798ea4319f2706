"""Starts a game and applies moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from pencilbox._errors import Code, Refusal
from pencilbox._games.base import Chance, PlayerId, Seat, Step
from pencilbox._games.sentence import challenges, drawings, moves, placing, show, stories, turns
from pencilbox._games.sentence.board import START
from pencilbox._games.sentence.codes import SentenceCode
from pencilbox._games.sentence.facts import Prompted
from pencilbox._games.sentence.moves import Move
from pencilbox._games.sentence.offers import offers
from pencilbox._games.sentence.piles import check_pack, draw, may_have_wrong_words
from pencilbox._games.sentence.refusals import explain
from pencilbox._games.sentence.settings import Settings
from pencilbox._games.sentence.state import Player, State, Turn
from pencilbox._grammar.slots import SLOTS
from pencilbox._packs.tiles.pack import TilePack

PLAYER_COUNTS = range(2, 5)


def check_table(pack: TilePack, settings: Settings, seats: Sequence[Seat]) -> None:
    if len(seats) < PLAYER_COUNTS.start:
        raise Refusal(Code.TOO_FEW, "You need two players. Add a friend or the computer.")
    corners = {seat.place for seat in seats}
    if len(corners) < len(seats) or not corners <= START.keys():
        raise Refusal(SentenceCode.NO_CORNER, "Each player needs a corner. There are four.")
    check_pack(pack.cut_to(settings.parts), settings.check_tense)


def seated(players: Sequence[Player], seats: Sequence[Seat]) -> tuple[Player, ...]:
    """The players with these newcomers among them, clockwise by corner."""
    new = [
        Player(s.player, s.place, START[s.place], s.computer, s.help, with_host=s.with_host)
        for s in seats
    ]
    return tuple(sorted([*players, *new], key=lambda player: START[player.corner]))


def start(pack: TilePack, settings: Settings, seats: Sequence[Seat], chance: Chance) -> Step[State]:
    players = seated((), seats)
    everyone = tuple(player.id for player in players)
    state = State(settings.fitted_to(pack), chance, players, Turn(0, everyone[0]), waiting=everyone)
    state = replace(state, in_lesson=any(seat.in_lesson for seat in seats))
    return Step(replace(state, has_wrong_words=may_have_wrong_words(pack.cut_to(settings.parts))))


def play(pack: TilePack, state: State, player: PlayerId | None, move: Move) -> Step[State]:
    is_guest = state.in_lesson and isinstance(move, moves.Guess)
    if player is not None and not (state.is_seated(player) or is_guest):
        raise Refusal(Code.NOT_PLAYING, "You are not in this game.")
    if isinstance(move, moves.ShowMove):
        return Step(show.play(pack, state, player, move))
    if isinstance(move, moves.BeginDrawing) and player is not None:
        return Step(drawings.begin(pack, state, player, move))
    if isinstance(move, moves.MarkDrawing) and player is not None:
        return Step(drawings.mark(state, player, move))
    if isinstance(move, moves.WriteStory) and player is not None and state.phase == "over":
        return Step(state.with_player(stories.write(state.player(player), move)))
    move = _in_offered_order(move)
    if move not in offers(state, player):
        raise explain(state, player, move)
    match move:
        case moves.Rule():
            return challenges.rule(pack, state, player, move.stands)
        case moves.Overrule():
            return challenges.overrule(state, player)
        case moves.MarkPrompted():
            return _mark_prompted(state, move)
    assert player is not None
    if state.phase in challenges.CHALLENGE_PHASES:
        return _play_challenge(pack, state, player, move)
    return _play_turn(pack, state, player, move)


def _in_offered_order(move: Move) -> Move:
    if isinstance(move, moves.GiveReason | moves.ClearColumn):
        return replace(move, tiles=tuple(sorted(move.tiles, key=SLOTS.index)))
    if isinstance(move, moves.ReturnTiles):
        return moves.ReturnTiles(tuple(sorted(move.tiles)))
    return move


def _play_turn(pack: TilePack, state: State, player: PlayerId, move: Move) -> Step[State]:
    match move:
        case moves.Spin() if state.phase == "opening":
            return Step(turns.spin_to_start(state, player))
        case moves.Spin():
            return Step(turns.spin_and_move(pack, state))
        case moves.PlaceTile():
            return placing.place(pack, state, move)
        case moves.TakeBack():
            return Step(placing.take_back(state, move.tile))
        case moves.ClearColumn():
            return placing.clear_column(pack, state, move)
        case moves.AskHint():
            return placing.give_hint(state)
        case moves.DrawTile():
            return Step(turns.end_turn(draw(pack, state, [move.slot])))
        case moves.ReturnTiles():
            return Step(turns.return_tiles(state, player, move.tiles))
    assert isinstance(move, moves.Confirm)
    return placing.confirm(pack, state)


def _play_challenge(pack: TilePack, state: State, player: PlayerId, move: Move) -> Step[State]:
    match move:
        case moves.RaiseChallenge():
            return Step(challenges.raise_challenge(state, player))
        case moves.GiveReason():
            return challenges.give_reason(pack, state, move)
        case moves.Withdraw():
            return challenges.end_challenge(pack, state, "withdrawn")
    assert isinstance(move, moves.Pass | moves.CarryOn)
    if isinstance(move, moves.Pass):
        state = state.with_turn(passed=(*state.turn.passed, player))
    return challenges.move_on_if_answered(pack, state.answered_by(player))


def _mark_prompted(state: State, move: moves.MarkPrompted) -> Step[State]:
    others = tuple(player for player in state.turn.prompted if player != move.player)
    prompted = (*others, move.player) if move.prompted else others
    fact = Prompted(move.player, state.turn.number, move.prompted)
    return Step(state.with_turn(prompted=prompted), [fact])
