"""Sentence Race, as a room sees it."""

from typing import Any, get_args

from pencilbox._games.base import Game, Staging
from pencilbox._games.sentence import drawings, length, show
from pencilbox._games.sentence.board import PLACES
from pencilbox._games.sentence.book import BOOK
from pencilbox._games.sentence.computer import play_seat, stand_in
from pencilbox._games.sentence.cues import noting_cues
from pencilbox._games.sentence.facts import Fact
from pencilbox._games.sentence.moves import Move
from pencilbox._games.sentence.notices import notify, timers
from pencilbox._games.sentence.offers import awaited
from pencilbox._games.sentence.piles import slow_checks
from pencilbox._games.sentence.record import SCORER
from pencilbox._games.sentence.rules import PLAYER_COUNTS, check_table, play, start
from pencilbox._games.sentence.settings import Settings
from pencilbox._games.sentence.state import STATE_UPGRADES, State
from pencilbox._games.sentence.view import View, view
from pencilbox._grammar import Skill, warm_up
from pencilbox._packs.tiles.pack import TilePack, builtin_pack
from pencilbox._packs.tiles.practice import practised_skills, slow_choices
from pencilbox._slow import Slow
from pencilbox._words.dialects import Dialect

_DEFAULT_PACK = "first-readers"


def _skills_in(pack: TilePack, settings: Settings) -> tuple[Skill, ...]:
    return practised_skills(pack.cut_to(settings.parts), settings.check_tense)


def _prepare(pack: TilePack, settings: Settings) -> list[Slow[Any]]:
    pack, tense = pack.cut_to(settings.parts), settings.check_tense
    return [slow_choices(pack, tense), *slow_checks(pack, tense)]


def _warm_up() -> None:
    """With the default pack, so that a family's first room waits for no child process."""
    warm_up()
    for dialect in get_args(Dialect):
        for need in _prepare(builtin_pack(_DEFAULT_PACK, dialect), Settings()):
            _ = need.answer


GAME: Game[TilePack, Settings, State, Move, View] = Game(
    name="sentence",
    pack_type=TilePack,
    default_pack=_DEFAULT_PACK,
    player_counts=PLAYER_COUNTS,
    settings_type=Settings,
    state_type=State,
    view_type=View,
    move_type=Move,
    fact_type=Fact,
    state_upgrades=STATE_UPGRADES,
    help_in_settings=Settings.help_for,
    help_settings=("players",),
    scorer=SCORER,
    book=BOOK,
    printers={
        "game": f"{__package__}.printing:game_set",
        "worksheet": f"{__package__}.worksheet:worksheet",
    },
    minutes=length.minutes,
    quick_settings={"target": 2},
    fitted=Settings.fitted_to,
    skills_in=_skills_in,
    places=lambda settings: PLACES,
    check_table=check_table,
    start=start,
    play=noting_cues(play),
    notify=noting_cues(notify),
    view=view,
    turn=lambda state: state.turn.number,
    timers=timers,
    awaited=awaited,
    winners=lambda state: state.winners,
    forget=State.without_work_of,
    papers_by=drawings.papers_by,
    papers=drawings.papers,
    computers_ink=drawings.computers_ink,
    staging=Staging(put_on=show.put_before_class, take_off=show.take_off),
    stand_in=stand_in,
    computer=play_seat,
    solo_computers=1,
    warm_up=_warm_up,
    prepare=_prepare,
)
