"""Starting, answering, and what the room reports."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from msgspec.structs import replace

from pencilbox._errors import Code, Refusal
from pencilbox._games import base
from pencilbox._games.base import Chance, Notice, PlayerId, Seat, Step, Timer
from pencilbox._games.sprint.bank import Bank, bank_of, count_questions, slow_bank, texts_of
from pencilbox._games.sprint.items import Item, deal_item
from pencilbox._games.sprint.learner import Learner
from pencilbox._games.sprint.settings import Settings
from pencilbox._games.sprint.state import Answer, Answered, Correction, Move, Phase, Runner, State
from pencilbox._games.tally import Decision
from pencilbox._grammar import SKILLS, Skill, Slot
from pencilbox._grammar.slots import parts_of, shape_of
from pencilbox._packs.tiles.pack import TilePack
from pencilbox._slow import Slow

PLAYER_COUNTS = range(1, 41)
# A wrong answer that comes sooner is a guess, and each guess rests longer than the last.
_SECONDS_TO_READ = 3
REST_SECONDS = 5
_MOST_REST_SECONDS = 20
_SECONDS_TO_GET_SET = 3
_SECONDS_OF_A_LAST_CALL = 30
_FEWEST_QUESTIONS = 8
_LONGEST_STRIDE = 4


def _bank(pack: TilePack, settings: Settings) -> Bank:
    return bank_of(pack.cut_to(parts_of(settings.shape)))


def prepare(pack: TilePack, settings: Settings) -> list[Slow[Bank]]:
    return [slow_bank(pack.cut_to(parts_of(settings.shape)))]


def fitted(settings: Settings, pack: TilePack) -> Settings:
    return replace(settings, shape=shape_of(pack.cut_to(parts_of(settings.shape)).parts))


def skills_in(pack: TilePack, settings: Settings) -> list[Skill]:
    return list(_bank(pack, settings))


def _skills(pack: TilePack, settings: Settings) -> tuple[Skill, ...]:
    bank = _bank(pack, settings)
    skills = tuple(skill for skill in bank if skill in (settings.skills or bank))
    if settings.skills and not skills:
        raise Refusal(
            Code.BAD_PACK,
            f"These tiles make no questions on “{SKILLS[settings.skills[0]].label}”. "
            "Pick other words or skills.",
        )
    if sum(count_questions(bank[skill]) for skill in skills) < _FEWEST_QUESTIONS:
        raise Refusal(
            Code.BAD_PACK,
            "These tiles make too few questions. Add some that could go wrong, such as “The cats” "
            "and “is running”, or pick other words.",
        )
    return skills


def check_table(pack: TilePack, settings: Settings, seats: Sequence[Seat]) -> None:
    _skills(pack, settings)
    if not seats and settings.open_until is None:
        raise Refusal(Code.TOO_FEW, "This game needs a player.")


def start(pack: TilePack, settings: Settings, seats: Sequence[Seat], chance: Chance) -> Step[State]:
    state = State(settings, _skills(pack, settings), {}, chance, settings.open_until is not None)
    for seat in seats:
        state = _seated(state, seat)
    return Step(state)


def _seated(state: State, seat: Seat) -> State:
    runner = state.runners.get(seat.player) or Runner(
        Learner.from_standing(seat.standing, state.skills), is_robot=seat.computer is not None
    )
    runner = replace(runner, is_pupil=seat.help.private, palette=seat.help.palette or "standard")
    runner = replace(runner, listens=seat.help.read_aloud, has_cues=seat.help.has_cues)
    return state.with_runner(seat.player, runner)


def play(pack: TilePack, state: State, player: PlayerId | None, move: Move) -> Step[State]:
    if state.winners is not None:
        raise Refusal(Code.GAME_OVER, "Time is up!")
    if player is None or player not in state.runners:
        raise Refusal(Code.NOT_PLAYING, "Only a runner can do that.")
    runner = state.runners[player]
    if runner.phase == "done":
        raise Refusal(Code.GAME_OVER, "Time is up!")
    if move.serial != runner.serial:
        raise Refusal(Code.STALE, "That sentence has gone.")
    if isinstance(move, Answer):
        if runner.item is None or runner.phase != "answering":
            raise Refusal(Code.STALE, "That sentence has gone.")
        return _answer(pack, state, player, runner.item, move.choice)
    if not state.has_begun or runner.phase not in ("ready", "rested"):
        raise Refusal(Code.SLOW_DOWN, "Not yet!")
    return Step(_dealt(pack, state, player))


def _answer(pack: TilePack, state: State, player: PlayerId, item: Item, choice: int) -> Step[State]:
    if choice not in range(len(item.options)):
        raise Refusal(Code.MALFORMED, "There is no such tile.")
    runner, right, chance = state.runners[player], choice == item.answer, 1 / len(item.options)
    learner = runner.learner.after(state.skills.index(item.skill), right, chance)
    decision = Decision((item.skill,), right, round(chance, 3), helped=runner.has_cues)
    if right:
        steps = runner.steps + stride(state, player)
        runner = replace(
            runner, learner=learner, steps=steps, right=runner.right + 1, streak=runner.streak + 1
        )
        state = _dealt(pack, state.with_runner(player, runner), player)
    else:
        wrong, mended = item.choices[choice if item.has_gap else 0], texts_of(item.tiles)
        reason = item.reason_against(wrong)
        correction = Correction(item.slot, wrong, mended[item.slot], reason, runner.is_fresh)
        runner = replace(runner, learner=learner, phase="resting", correction=correction, streak=0)
        state = state.with_runner(player, replace(runner, guesses=runner.guesses + runner.is_fresh))
        decision = replace(decision, words=_written(item.with_tile(wrong)), mended=_written(mended))
    return Step(state, [Answered(player, decision, texts_of(item.tiles))])


def _written(tiles: Mapping[Slot, str]) -> str:
    return " ".join(tiles.values())


def stride(state: State, player: PlayerId) -> int:
    """Steps for a right answer. A slow reader who is behind takes longer ones, and a guesser not.

    It goes by how many sentences each has got through, so it tells nobody a level or a mistake.
    """
    runner = state.runners[player]
    if state.settings.team or state.is_open or runner.is_robot or runner.guesses > 1:
        return 1
    front = max(state.runners.values(), key=lambda each: each.steps)
    slower = front.learner.answers / (runner.learner.answers + 1)
    # More than in proportion, since a slow reader is also wrong more often.
    return max(1, min(round(slower**1.5), front.steps - runner.steps + 1, _LONGEST_STRIDE))


def _dealt(pack: TilePack, state: State, player: PlayerId) -> State:
    runner, (random, chance) = state.runners[player], state.chance.next()
    # A newer referee may find fewer skills in the pack than there were at the start.
    bank = {s: each for s, each in _bank(pack, state.settings).items() if s in state.skills}
    if not bank:
        return _in_phase(state, player, "done")
    skill = runner.learner.next_skill(state.skills, bank.keys(), random)
    item = deal_item(skill, bank, runner.learner.level, random, runner.item)
    runner = replace(runner, item=item, serial=runner.serial + 1, is_fresh=True, correction=None)
    runner = replace(runner, phase="answering")
    return replace(state.with_runner(player, runner), chance=chance)


def timers(state: State) -> list[Timer]:
    seconds = state.settings.minutes * 60
    if not state.has_begun:
        return [Timer("set", 0, _SECONDS_TO_GET_SET)]
    people = [player for player, runner in state.runners.items() if not runner.is_robot]
    # One clock for several cannot wait for one of them, who has `stride` instead.
    alone = _listeners(state, people) if len(people) == 1 else ()
    found = [] if state.is_open else [Timer("race", 0, seconds, waits_for=alone)]
    if state.last_call:
        found.append(Timer("last", 0, _SECONDS_OF_A_LAST_CALL))
    for player, runner in state.runners.items():
        if state.is_open and runner.serial and runner.phase != "done":
            held, waits_for = runner.phase == "ready", _listeners(state, [player])
            found.append(Timer(f"run {player}", 0, seconds, held, (player,), waits_for))
        if runner.phase == "answering" and runner.is_fresh:
            found.append(Timer(f"read {player}", runner.serial, _SECONDS_TO_READ, seen_by=()))
        elif runner.phase == "resting":
            rest = min(_MOST_REST_SECONDS, REST_SECONDS * (1 + runner.is_fresh * runner.guesses))
            found.append(Timer(f"rest {player}", runner.serial, rest, seen_by=(player,)))
    return found


def _listeners(state: State, players: Sequence[PlayerId]) -> tuple[PlayerId, ...]:
    return tuple(player for player in players if state.runners[player].listens)


def awaited(state: State) -> list[PlayerId]:
    """With those who rest, or everyone would know who was wrong."""
    running = state.has_begun and state.winners is None
    return list(state.runners) if running else []


def notify(pack: TilePack, state: State, notice: Notice) -> Step[State]:
    match notice:
        case base.Timeout(name):
            state = _timed_out(pack, state, name)
        case base.Seated(seat):
            is_late = seat.player not in state.runners and state.has_begun and not state.is_open
            state = _seated(state, seat)
            state = _dealt(pack, state, seat.player) if is_late else state
        case base.Left(player):
            state = state.without(player)
            if not state.is_open and all(each.is_robot for each in state.runners.values()):
                state = _finished(state)
        case base.Absent(players):
            # In her own time, a player who drops out keeps the rest of her minutes.
            for player in players.intersection(state.runners) if state.is_open else ():
                if state.runners[player].phase not in ("ready", "done"):
                    state = _in_phase(state, player, "ready")
        case base.LastRound():
            state = replace(state, last_call=True)
        case base.Stop():
            state = _finished(state)
        case base.Skip():
            raise Refusal(Code.NOT_AWAITED, "A Sprint waits for nobody.")
        case base.Spotted():
            pass
        case _:
            assert_never(notice)
    return Step(state)


def _timed_out(pack: TilePack, state: State, name: str) -> State:
    timer, _, player = name.partition(" ")
    if timer == "read":
        return state.with_runner(player, replace(state.runners[player], is_fresh=False))
    if player:
        return _in_phase(state, player, "rested" if timer == "rest" else "done")
    if timer != "set":
        return _finished(state)
    for player in state.runners:
        state = _dealt(pack, state, player)
    return replace(state, has_begun=True)


def _in_phase(state: State, player: PlayerId, phase: Phase) -> State:
    runner = replace(state.runners[player], phase=phase)
    if phase != "rested":
        runner = replace(runner, item=None, correction=None)
    return state.with_runner(player, runner)


def _finished(state: State) -> State:
    for player in state.runners:
        state = _in_phase(state, player, "done")
    return state.decided()
