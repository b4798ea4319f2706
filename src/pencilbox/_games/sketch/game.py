"""Sketch Race, as a room sees it."""

from pencilbox._games.base import Game
from pencilbox._games.sketch import cards, flow, length, sight, teams
from pencilbox._games.sketch.book import BOOK
from pencilbox._games.sketch.computer.player import play_seat
from pencilbox._games.sketch.computer.writing_watch import WRITING_WATCH
from pencilbox._games.sketch.facts import Fact
from pencilbox._games.sketch.guessing import warm_up
from pencilbox._games.sketch.guessing.other_languages import slow_names
from pencilbox._games.sketch.moves import Move
from pencilbox._games.sketch.notices import notify
from pencilbox._games.sketch.offers import awaited
from pencilbox._games.sketch.play import play
from pencilbox._games.sketch.record import SCORER
from pencilbox._games.sketch.settings import MOST_PLAYERS, Settings
from pencilbox._games.sketch.stand_in import stand_in
from pencilbox._games.sketch.state import STATE_UPGRADES, State
from pencilbox._games.sketch.view import View, view
from pencilbox._packs.cards.pack import CardPack

GAME: Game[CardPack, Settings, State, Move, View] = Game(
    name="sketch",
    pack_type=CardPack,
    default_pack="classic",
    player_counts=range(3, MOST_PLAYERS + 1),
    settings_type=Settings,
    state_type=State,
    view_type=View,
    move_type=Move,
    fact_type=Fact,
    state_upgrades=STATE_UPGRADES,
    help_in_settings=Settings.help_for,
    help_settings=("own_seconds", "easy_for"),
    scorer=SCORER,
    book=BOOK,
    printers={"game": f"{__package__}.printing:game_set"},
    lesson_settings={"sitting": "classroom"},
    settings_for_few={"lineup": "one_team"},
    minutes=length.minutes,
    quick_settings={"board": "short"},
    places=teams.places,
    check_table=teams.check_table,
    start=flow.start,
    remember=cards.remember,
    recall=cards.recall,
    play=play,
    notify=notify,
    view=view,
    turn=lambda state: state.number,
    timers=flow.timers,
    awaited=awaited,
    winners=flow.winners,
    forget=State.without_work_of,
    papers_by=State.papers_by,
    stand_in=stand_in,
    computer=play_seat,
    solo_computers=3,
    papers=sight.papers,
    finished_papers=sight.finished_papers,
    watch=WRITING_WATCH,
    warm_up=warm_up,
    prepare=lambda pack, settings: slow_names(pack),
)
