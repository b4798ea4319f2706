"""What each device may see of a word."""

from pencilbox._games.base import PaperAccess, PaperId, Viewer
from pencilbox._games.sketch.state import IN_PLAY, Side, State


def knows_word(state: State, viewer: Viewer) -> bool:
    play = state.current
    return play.ending is not None or any(
        side.artist == viewer.secrets_of and side.stage != "proposed" for side in play.sides
    )


def is_on_side(state: State, viewer: Viewer, side: Side) -> bool:
    """Whether the device is this team's, or shows the secrets of an artist for both."""
    return side.artist == viewer.secrets_of or side.team in map(state.team_of, viewer.seats)


def sees_guesses(state: State, viewer: Viewer, side: Side) -> bool:
    play = state.current
    return len(play.sides) == 1 or play.ending is not None or is_on_side(state, viewer, side)


def sees_paper(state: State, viewer: Viewer, side: Side) -> bool:
    play = state.current
    if play.ending is not None:
        return True
    if state.phase not in IN_PLAY:
        return False
    if play.foul:
        if viewer.host and play.foul.inspected and play.foul.against == side.team:
            return True
        guessers = (player for each in play.sides for player in state.guessers(each))
        # Guessers can see a big screen too.
        if not viewer.seats or any(player in viewer.seats for player in guessers):
            return False
    if len(play.artists) == 1 or is_on_side(state, viewer, side):
        return True
    return state.screen_shared and not viewer.seats


def may_draw(state: State, viewer: Viewer, side: Side) -> bool:
    drawing = state.phase == "drawing" and not state.current.foul
    return drawing and not side.out and side.artist in viewer.seats


def papers(state: State, viewer: Viewer) -> list[PaperAccess]:
    access: dict[PaperId, bool] = {}
    for side in state.play.sides if state.play else ():
        if sees_paper(state, viewer, side):
            access[side.paper] = access.get(side.paper, False) or may_draw(state, viewer, side)
    return [PaperAccess(paper, draws) for paper, draws in access.items()]


def finished_papers(state: State) -> list[PaperId]:
    return [drawn.paper for drawn in state.gallery]
