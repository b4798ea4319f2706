import pytest

from pencilbox._games.sprint.state import Answer, Go
from pencilbox._server.housekeeping import sweep
from tests.support.classroom import Classroom

DAY = 24 * 3600


def own(device):
    return device.match["view"]["own"][0]


async def answer(party, name, right=True):
    device, room = party.players[name], await party.server.rooms.find(party.code)
    runner = room.state.matches[1].state.runners[device.seats[0]]
    choice = (runner.item.answer + (not right)) % len(runner.item.options)
    return await device.move(Answer(runner.serial, choice))


async def test_a_mistake_and_its_rest_send_nothing_to_anyone_else(party):
    await party.open("sprint", "Ada", "Ben")
    screen = await party.visit("screen", screen=True)
    await party.wait(3)
    others = [await screen.catch_up(), party.players["Ben"]]
    for device in others:
        device.messages.clear()
    assert await answer(party, "Ada", right=False) is None
    assert party.players["Ada"].timer("rest p1")
    await party.wait(10)
    await screen.catch_up()
    assert own(party.players["Ada"])["phase"] == "rested"
    assert [m for device in others for m in device.messages if m["type"] == "match_view"] == []


async def test_a_race_goes_on_after_a_restart_with_the_same_sentence(party):
    ada = (await party.open("sprint", "Ada")).players["Ada"]
    await party.wait(10)
    before = own(ada)
    await party.server.restart()
    assert own(await ada.connect()) == before
    assert await answer(party, "Ada") is None


@pytest.fixture
async def left_open(http, server):
    """For ten days, before any pupil has come."""
    until = int(server.clock.date()) + 10 * DAY
    return await Classroom(http, server).open("sprint", open_until=until, minutes=1)


async def days_pass(lesson, days):
    await lesson.server.restart()
    lesson.server.clock.stand_still(days * DAY, counted=False)


async def test_each_pupil_gets_her_own_minutes_and_nobody_is_waited_for(left_open):
    ada = await left_open.join("Ada")
    await left_open.wait(100)
    assert await ada.move(Go(0)) is None
    await answer(left_open, "Ada")
    await ada.disconnect()
    await left_open.wait(30)
    await days_pass(left_open, 2)

    ben = await left_open.join("Ben")
    assert (ben.match["pauses"], ben.match["awaited"]) == ([], [])
    await ben.move(Go(0))
    await left_open.server.advance(61)
    assert own(await ben.catch_up())["phase"] == "done"
    assert await ben.move(Go(1)) == "game_over"

    await ada.connect()
    assert (own(ada)["phase"], own(ada)["steps"]) == ("ready", 1)
    assert ada.timer("run p1")["remaining"] == pytest.approx(40, abs=3)
    progress = (await left_open.host.connect()).match["view"]["progress"]
    assert [each["run"] for each in progress] == ["begun", "done"]


async def test_it_closes_at_its_date_and_only_then_begins_to_grow_old(left_open):
    server = left_open.server

    async def is_kept_after(days):
        await days_pass(left_open, days)
        await sweep(server.store.expiry, server.clock.date(), keep_days=3)
        return await server.store.room(left_open.code) is not None

    ada = await left_open.join("Ada")
    assert await is_kept_after(9)
    assert await is_kept_after(2)
    assert await (await ada.connect()).move(Go(0)) == "game_over"
    await server.advance(2)
    assert (await ada.catch_up()).match["winners"] == []
    assert await ada.ask("rematch", match=1) == "bad_setting"
    assert not await is_kept_after(4)
