"""Rule 14: noticing that an artist writes. All that follows is up to the host."""

from msgspec.structs import replace

from pencilbox._games.base import PaperId, Step, Watch
from pencilbox._games.sketch.facts import WritingNoticed
from pencilbox._games.sketch.state import Foul, Side, State
from pencilbox._ink.growing import look_for_writing


def _watched_sides(state: State) -> list[Side]:
    if not state.settings.notice_writing or state.phase != "drawing" or state.current.foul:
        return []
    sides = state.current.sides
    return [s for s in sides if not (s.out or s.reminded or s.artist in state.computers)]


def remind(state: State, paper: PaperId) -> Step[State]:
    """Holds the word as a called foul does, and uses up neither team's call."""
    sides = [side for side in _watched_sides(state) if side.paper == paper]
    if not sides:
        return Step(state)
    for side in sides:
        state = state.with_side(replace(side, reminded=True))
    foul = Foul(None, sides[0].team, "writing")
    return Step(state.with_play(foul=foul), [WritingNoticed(sides[0].artist)])


WRITING_WATCH: Watch[State] = Watch(
    papers=lambda state: [side.paper for side in _watched_sides(state)], look=look_for_writing
)
