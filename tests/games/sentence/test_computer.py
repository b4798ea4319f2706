import asyncio
from random import Random

import pytest

from pencilbox._games.sentence import moves
from pencilbox._games.sentence.computer import decide
from pencilbox._games.sentence.game import GAME
from tests.games.sentence.table import RIGHT, WRONG, WRONG_TIME, Table

WHO, WHAT, WHERE, WHEN = RIGHT


def placings(table, strength):
    """Over many tries, whether it ever places a tile and whether it ever does not."""
    decisions = [decide(table.view("ann"), "ann", strength, Random(seed)) for seed in range(30)]
    return {isinstance(decision[0], moves.PlaceTile) for decision in decisions}


@pytest.mark.parametrize("strength", ["steady", "strong"])
def test_a_computer_finishes_a_sentence_when_it_can(strength):
    table = Table().placing([WHO, WHAT, WHEN], position=0).lay(3, WHO, WHAT, WHERE)
    decision = decide(table.view("ann"), "ann", strength, Random(1))
    assert decision == [table.placement(WHEN, 3), moves.Confirm()]


def test_only_the_gentle_computer_sometimes_makes_a_wrong_sentence():
    table = Table().placing(WRONG_TIME[3:], column=WRONG_TIME[:3])
    assert placings(table, "gentle") == {True, False}
    assert placings(table, "steady") == placings(table, "strong") == {False}


def test_the_strong_computer_does_not_leave_a_rival_one_tile_from_a_sentence():
    table = Table().placing([WHERE], column=[WHO, WHAT]).change("ben", position=19)
    assert (placings(table, "steady"), placings(table, "strong")) == ({True}, {False})


def test_a_computer_sends_back_a_column_that_clashes():
    table = Table().placing([WHERE], column=WRONG[:2])
    decision = decide(table.view("ann"), "ann", "steady", Random(1))
    assert decision == [moves.ClearColumn(0, "agreement", ("who", "what"))]


class BensChair:
    """Plays until there is nothing more for Ben to do, and counts the seconds."""

    player, strength = "ben", "strong"

    def __init__(self, table):
        self.table = table.change("ben", computer="strong")
        self.random, self.waited = Random(1), 0

    def look(self):
        return self.table.view(self.player)

    async def changed(self):
        raise asyncio.CancelledError

    async def wait(self, seconds):
        self.waited += seconds

    async def move(self, move):
        return self.table.refusal(self.player, move) is None

    async def play(self):
        with pytest.raises(asyncio.CancelledError):
            await GAME.computer(self)
        return self.waited


async def test_a_computer_challenges_with_the_right_reason_after_people_have_had_a_look():
    alone, with_a_child = Table().finish(WRONG_TIME), Table(3).finish(WRONG_TIME)
    quickly, patiently = await BensChair(alone).play(), await BensChair(with_a_child).play()
    assert patiently > quickly + 5
    [challenge] = alone.state.turn.challenges
    assert (challenge.reason, challenge.outcome) == ("tense", "won")


async def test_a_child_who_plays_alone_races_neither_a_timer_nor_a_computer():
    table = Table(3).change("ann", computer="gentle").finish(WRONG_TIME)
    await BensChair(table).play()
    assert (table.state.phase, table.state.turn.challenges, table.timers()) == ("challenge", (), {})
    await BensChair(table.play("cat", moves.Pass())).play()
    assert (table.state.phase, table.timers()) == ("verdict", {})
