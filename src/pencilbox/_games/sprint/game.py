"""Sentence Sprint, as a room sees it."""

from collections.abc import Sequence

from pencilbox._games.base import Game, Place
from pencilbox._games.sprint import rules
from pencilbox._games.sprint.book import BOOK
from pencilbox._games.sprint.computer import play_seat, stand_in
from pencilbox._games.sprint.settings import Settings
from pencilbox._games.sprint.state import Answered, Move, State
from pencilbox._games.sprint.view import View, view
from pencilbox._games.tally import (
    DECISIONS,
    RIGHT_DECISIONS,
    Measure,
    Scorer,
    Tally,
    decisions_chart,
)
from pencilbox._grammar import warm_up
from pencilbox._packs.tiles.pack import TilePack

_SPRINTS = Measure("sprints", "Sprints run")


def _tally(facts: Sequence[Answered]) -> Tally:
    tally = Tally()
    if facts:
        tally.count(_SPRINTS.id)
    for fact in facts:
        tally.decide(fact.decision)
    return tally


GAME: Game[TilePack, Settings, State, Move, View] = Game(
    name="sprint",
    pack_type=TilePack,
    default_pack="mixed",
    player_counts=rules.PLAYER_COUNTS,
    settings_type=Settings,
    state_type=State,
    view_type=View,
    move_type=Move,
    fact_type=Answered,
    scorer=Scorer(
        title="Sentence Sprint",
        measures=[_SPRINTS, DECISIONS, RIGHT_DECISIONS],
        chart=decisions_chart(beside=_SPRINTS.id),
        headings=[],
        tally=_tally,
        shape=lambda pack, state: rules.fitted(state.settings, pack).shape,
    ),
    book=BOOK,
    reads_standing=True,
    minutes=lambda settings, seats: settings.minutes,
    quick_settings={"minutes": 2},
    fitted=rules.fitted,
    skills_in=rules.skills_in,
    places=lambda settings: [Place("track", "Runners", "orange", rules.PLAYER_COUNTS[-1])],
    check_table=rules.check_table,
    start=rules.start,
    play=rules.play,
    notify=rules.notify,
    view=view,
    turn=lambda state: 1,
    turns_taken=lambda state: max(each.learner.answers for each in state.runners.values()),
    timers=rules.timers,
    awaited=rules.awaited,
    winners=lambda state: state.winners,
    open_until=lambda state: state.settings.open_until,
    forget=State.without,
    stand_in=stand_in,
    computer=play_seat,
    solo_computers=1,
    warm_up=warm_up,
    prepare=rules.prepare,
)
