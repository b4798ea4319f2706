import pytest

from pencilbox._ink.wire import Lift, PenDown, Point, Points, encode
from pencilbox._rooms import limits

LINE = encode([PenDown(0, 48), Points((Point(10, 10, 128, 0), Point(90, 90, 128, 16))), Lift()])


@pytest.fixture
async def all_play(party):
    await party.open("sketch", "Ada", "Ben", "Cy", "Di")
    party.artist, party.paper = await party.play_until_drawing()
    party.team = [
        device
        for device in party.players.values()
        if any(access["paper"] == party.paper for access in device.match["papers"])
    ]
    party.teammate = next(device for device in party.team if device is not party.artist)
    return party


def refusals(device):
    return [message["code"] for message in device.messages if message["type"] == "refused"]


def saved_lengths(device):
    return [message["length"] for message in device.messages if message["type"] == "ink_saved"]


async def test_all_play_ink_reaches_the_artists_team_and_nobody_else(all_play):
    screen = await all_play.visit("screen", screen=True)
    await all_play.artist.draw(all_play.paper, 0, LINE)
    await all_play.catch_up()
    await screen.catch_up()
    seen_by = [d for d in (*all_play.devices, screen) if any(d.papers.values())]
    assert seen_by == [all_play.teammate]
    assert all_play.teammate.papers[1, all_play.paper] == LINE


async def test_ink_is_acknowledged_only_once_it_is_saved(all_play):
    await all_play.artist.draw(all_play.paper, 0, LINE)
    assert saved_lengths(all_play.artist) == []
    await all_play.wait(2)
    assert saved_lengths(all_play.artist) == [len(LINE)]
    assert await all_play.server.store.paper(all_play.code, 1, all_play.paper) == LINE


@pytest.mark.parametrize(("paced", "told"), [(True, [0, 120]), (False, [])])
async def test_an_artist_who_asks_is_told_each_change_of_pace(all_play, paced, told):
    await all_play.artist.disconnect()
    all_play.artist.hello["paced"] = paced
    await all_play.artist.connect()
    pacer = (await all_play.server.rooms.find(all_play.code)).state.services.pacer
    for frame, strain in enumerate((0, 0, 5, 5)):
        pacer.strain = strain
        await all_play.artist.draw(all_play.paper, frame * len(LINE), LINE)
    await all_play.catch_up()
    paces = [
        (device, message["milliseconds"])
        for device in all_play.devices
        for message in device.messages
        if message["type"] == "pace"
    ]
    assert paces == [(all_play.artist, pace) for pace in told]


async def test_ink_that_is_sent_again_is_drawn_once(all_play):
    for start in (0, 0, len(LINE), 0):
        await all_play.artist.draw(all_play.paper, start, LINE)
    assert (await all_play.teammate.catch_up()).papers[1, all_play.paper] == LINE * 2


async def test_an_artist_who_is_out_of_step_is_sent_the_whole_paper(all_play):
    await all_play.artist.draw(all_play.paper, 0, LINE)
    await all_play.artist.draw(all_play.paper, 999, LINE)
    assert all_play.artist.papers[1, all_play.paper] == LINE


async def test_whoever_comes_back_gets_the_drawing_so_far_even_after_a_restart(all_play):
    await all_play.artist.draw(all_play.paper, 0, LINE)
    await all_play.server.restart()
    all_play.teammate.papers.clear()
    assert (await all_play.teammate.connect()).papers[1, all_play.paper] == LINE


async def test_ink_is_refused_from_a_guesser_when_malformed_and_after_the_word(all_play):
    await all_play.teammate.draw(all_play.paper, 0, LINE)
    await all_play.artist.draw(all_play.paper, 0, LINE[:-5])
    await all_play.wait(60)
    await all_play.artist.draw(all_play.paper, 0, LINE)
    assert refusals(all_play.teammate) == ["ink_closed"]
    assert refusals(all_play.artist) == ["malformed", "ink_closed"]


async def test_a_paper_holds_only_so_much_ink(all_play):
    chunk = LINE * (30_000 // len(LINE))
    for start in range(0, limits.INK_BYTES_ON_A_PAPER, len(chunk)):
        await all_play.artist.draw(all_play.paper, start, chunk)
    assert refusals(all_play.artist) == ["paper_full"]


async def test_a_paper_can_be_fetched_only_once_its_word_is_over(all_play):
    await all_play.artist.draw(all_play.paper, 0, LINE)
    assert await all_play.host.ask("fetch_paper", match=1, paper=all_play.paper) == "no_paper"
    await all_play.play_until(lambda: all_play.host.match["turn"] > 12)
    all_play.host.papers.clear()
    await all_play.host.do("fetch_paper", match=1, paper=all_play.paper)
    assert all_play.host.papers[1, all_play.paper] == LINE
