import asyncio
from functools import partial
from itertools import count

import pytest

from harness.offline_sketch import ink_of
from pencilbox._games.base import Watch
from pencilbox._rooms.ink_worker import WATCHING_SHARE, InkWorker
from pencilbox._rooms.lookout import Look, Lookout
from tests.ink.recognition.doodles import DRAWINGS, moved, written
from tests.support.clock import ManualClock
from tests.support.workers import InThisProcess


async def foul_after(party, strokes, **settings):
    await party.open("sketch", "Ada", "Ben", lineup="one_team", **settings)
    artist, paper = await party.play_until_drawing()
    await artist.draw(paper, 0, *ink_of(strokes))
    await party.wait(6)
    return artist.match["view"]["play"]["foul"]


async def test_a_room_tells_the_game_of_writing(party):
    foul = await foul_after(party, moved(written("CAT"), 3))
    assert (foul["caller"], foul["reason"]) == (None, "writing")


async def test_a_drawing_is_left_alone(party):
    assert await foul_after(party, DRAWINGS["ladder"]) is None


async def test_the_watch_can_be_turned_off(party):
    assert await foul_after(party, moved(written("CAT"), 3), notice_writing=False) is None


def batch_sizes(papers):
    return [(False, len(papers))] * len(papers)


async def test_rooms_are_looked_at_in_batches_in_turn_and_within_one_share(monkeypatch):
    clock, served, seconds_a_batch = ManualClock(), [], 1
    monkeypatch.setattr("time.thread_time", count(step=seconds_a_batch).__next__)
    worker = InkWorker(clock, InThisProcess)
    lookout, watch = Lookout(clock, worker.watching), Watch(papers=list, look=batch_sizes)

    def looks(room):
        return [Look(watch, b"", None, lambda _, size: served.append((room, size, clock.now())))]

    async def settle():
        await asyncio.gather(*filter(None, [lookout.batch]))

    rooms = [partial(looks, room) for room in range(32 * 30)]
    for room in (*rooms, *rooms):
        lookout.ask(room)
    await clock.advance(1000, settle)
    worker.close()
    order, sizes, times = zip(*served, strict=True)
    assert (order, set(sizes)) == (tuple(range(len(rooms))), {32})
    assert 29 * seconds_a_batch / times[-1] == pytest.approx(WATCHING_SHARE, rel=0.05)
