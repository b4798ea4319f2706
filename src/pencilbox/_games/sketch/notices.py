"""What the room tells the game: timers, people coming and going, and the host's calls."""

from functools import partial

from msgspec.structs import replace

from pencilbox._errors import Code, Refusal
from pencilbox._games import base
from pencilbox._games.base import Notice, PlayerId, Seat, Step
from pencilbox._games.sketch import flow
from pencilbox._games.sketch.cards import fits_players, word_of
from pencilbox._games.sketch.codes import SketchCode
from pencilbox._games.sketch.computer.writing_watch import remind
from pencilbox._games.sketch.facts import ArtistPassedOver
from pencilbox._games.sketch.moves import TeamId
from pencilbox._games.sketch.offers import awaited, open_moves
from pencilbox._games.sketch.play import change_artist, play
from pencilbox._games.sketch.state import IN_PLAY, Ending, Side, State
from pencilbox._games.sketch.teams import (
    check_computer_knows,
    count_turn,
    next_artists,
    regroup,
    smaller_team,
)
from pencilbox._packs.cards.pack import CardPack


def notify(pack: CardPack, state: State, notice: Notice) -> Step[State]:
    match notice:
        case base.Timeout(name):
            return _timeout(pack, state, name)
        case base.Seated(seat):
            if seat.computer:
                check_computer_knows(pack)
            return _keep_word_in_reach(pack, _seat(state, seat))
        case base.Left(player):
            return _leave(pack, state, player)
        case base.Absent(players):
            return _pass_over_absent(pack, replace(state, absent=tuple(sorted(players))))
        case base.Skip(player):
            return _skip(pack, state, player)
        case base.LastRound():
            between_words = state.phase in ("opening", "reveal")
            return Step(replace(state, last_word=state.last_word or state.number + between_words))
        case base.Spotted(paper):
            return remind(state, paper)
        case base.Stop():
            return _stop(pack, state)


def _timeout(pack: CardPack, state: State, name: str) -> Step[State]:
    match name:
        case "count_in":
            return Step(replace(state.with_play(passed_over=None), phase="drawing"))
        case "word":
            return _break_off(pack, state, "time_up")
        case "foul":
            return flow.rule_on_foul(pack, state, upheld=False)
    # The time limit lets a word under way finish, with the roll that it earns.
    state = replace(state, last_word=state.number)
    under_way = state.phase in IN_PLAY or (state.phase == "reveal" and flow.rollers(state))
    return Step(state) if under_way else _stop(pack, state)


def _break_off(pack: CardPack, state: State, ending: Ending) -> Step[State]:
    """Ends a word under way. A tap that nobody has overturned stands."""
    return flow.end_word(pack, state, "guessed" if state.current.success else ending)


def _stop(pack: CardPack, state: State) -> Step[State]:
    if state.phase == "preparing":
        state = replace(state, play=None)
    step = _break_off(pack, state, "called_off") if state.phase in IN_PLAY else Step(state)
    return step if step.state.phase == "over" else Step(flow.furthest_wins(step.state), step.facts)


def _seat(state: State, seat: Seat) -> State:
    if any(each.player == seat.player for each in state.seats):
        seats = tuple(
            replace(seat, place=each.place) if each.player == seat.player else each
            for each in state.seats
        )
        return replace(state, seats=seats)
    if not any(team.id == seat.place for team in state.teams):
        seat = replace(seat, place=smaller_team(state))
    return replace(state, seats=(*state.seats, seat))


def _keep_word_in_reach(pack: CardPack, state: State) -> Step[State]:
    """A word that a computer cannot do its part with is changed, and the team keeps its turn."""
    under_way = state.phase in ("preparing", "count_in", "drawing")
    if not under_way or fits_players(state, word_of(pack, state.current)):
        return Step(state)
    if state.phase == "preparing":
        return Step(flow.new_card(pack, state))
    return flow.end_word(pack, state, "called_off")


def _leave(pack: CardPack, state: State, player: PlayerId) -> Step[State]:
    staying = tuple(seat for seat in state.seats if seat.player != player)
    seats = regroup(state.settings, staying)
    state = replace(state, seats=seats or staying)
    if seats is None:
        return _stop(pack, state)
    if state.play is None or (seats == staying and player not in state.play.artists):
        return Step(state)
    if state.phase == "preparing":
        return Step(flow.propose(pack, state))
    return _break_off(pack, state, "called_off") if state.phase in IN_PLAY else Step(state)


def _pass_over_absent(pack: CardPack, state: State) -> Step[State]:
    step = Step(state)
    for team in state.teams:
        step = flow.then(step, partial(_pass_over_if_absent, pack, team=team.id))
    return step


def _pass_over_if_absent(pack: CardPack, state: State, team: TeamId) -> Step[State]:
    if state.phase in ("preparing", "count_in", "drawing"):
        for side in state.current.sides:
            gone = side.team == team and side.artist in state.absent and not side.out
            if gone and next_artists(state, team)[0] not in state.absent:
                return _pass_over(pack, state, side)
    return Step(state)


def _pass_over(pack: CardPack, state: State, side: Side) -> Step[State]:
    """The team keeps its turn, and the next in order draws."""
    state = state.with_play(passed_over=side.artist)
    passed = Step(state, [ArtistPassedOver(side.artist)])
    if state.phase != "preparing":
        return flow.then(passed, lambda state: flow.end_word(pack, state, "called_off"))
    return Step(change_artist(pack, state, side, next_artists(state, side.team)[0]), passed.facts)


def _skip(pack: CardPack, state: State, player: PlayerId) -> Step[State]:
    if player not in awaited(state):
        raise Refusal(Code.NOT_AWAITED, "The game is not waiting for that player.")
    if state.phase not in ("preparing", "drawing"):
        # What the team is waiting to do together is always first among a member's moves.
        return play(pack, state, None, open_moves(pack, state, player)[0])
    side = next((side for side in state.current.sides if side.artist == player), None)
    if side is None:
        raise Refusal(Code.NOT_AWAITED, "Only the artist can be passed over now.")
    if state.artist_for_both is not None and state.phase == "preparing":
        raise Refusal(SketchCode.NO_OTHER_ARTIST, "Nobody else draws in this game.")
    if state.phase == "preparing":
        state = count_turn(state, side.team, player)
    return _pass_over(pack, state, side)
