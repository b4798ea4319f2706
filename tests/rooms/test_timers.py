import pytest

from pencilbox._games.sketch.moves import Guess


@pytest.fixture
async def drawing(party):
    await party.open("sketch", "Ada", "Ben", "Cy", "Di")
    party.artist, _ = await party.play_until_drawing()
    party.left = party.host.timer("word")["remaining"]
    return party


async def remaining(party):
    """As told to a device that has just come in."""
    return (await party.visit("screen", screen=True)).timer("word")["remaining"]


async def test_the_room_ends_the_word_when_its_timer_runs_out(drawing):
    await drawing.wait(drawing.left - 2)
    assert drawing.host.timer("word")
    await drawing.wait(2)
    assert not drawing.host.timer("word")


async def test_a_pause_stops_the_timer_and_the_moves(drawing):
    await drawing.wait(10)
    await drawing.host.do("pause", paused=True)
    await drawing.wait(500)
    assert await drawing.players["Cy"].move(Guess("cat")) == "paused"
    await drawing.host.do("pause", paused=False)
    assert await remaining(drawing) == pytest.approx(drawing.left - 10, abs=2)


async def test_after_a_crash_the_timer_waits_for_the_players_with_about_the_time_it_had(drawing):
    devices = drawing.devices
    await drawing.wait(11)
    had = await remaining(drawing)
    (await drawing.server.rooms.find(drawing.code)).drop()
    await drawing.host.connect()
    await drawing.server.advance(100)
    assert (await drawing.host.catch_up()).match["pauses"] == ["waiting"]
    for device in devices[1:]:
        await device.connect()
    assert devices[-1].match["pauses"] == []
    assert had <= devices[-1].timer("word")["remaining"] <= had + 2


async def test_one_player_who_stays_away_after_a_restart_holds_up_the_rest_only_briefly(drawing):
    missing = drawing.awaited[0]
    back = [device for device in drawing.devices if device is not missing]
    await drawing.server.restart()
    for device in back:
        await device.connect()
    assert back[-1].match["pauses"] == ["waiting"]
    await drawing.server.advance(22)
    assert (await back[-1].catch_up()).match["pauses"] == []


async def test_the_timer_waits_while_every_player_is_offline(drawing):
    before = await remaining(drawing)
    for device in drawing.players.values():
        await device.disconnect()
    await drawing.wait(100)
    assert await remaining(drawing) == before
