import asyncio
from itertools import pairwise

import pytest

from pencilbox._rooms.pace import PACES, SECONDS_IN_A_READING, SECONDS_OF_CALM, Pacer
from tests.support.clock import ManualClock

FAMILY, TABLE, CLASS = 2, 7, 30


class Server:
    """Its load follows the pace, as a real one's does."""

    def __init__(self):
        self.clock = ManualClock()
        self.pacer = Pacer(self.clock)

    async def run(self, seconds, *, ink, other=0.0, cores=1.0):
        """`ink` is the load of tables' pens that send every frame. Gives each reading's pace."""
        paces = []
        for _ in range(int(seconds / SECONDS_IN_A_READING)):
            paces.append(self.pacer.milliseconds(TABLE))
            load = other + ink / 2 ** PACES.index(paces[-1])
            self.clock.cpu_used += min(load, cores) * SECONDS_IN_A_READING
            if load > cores:
                self.clock.stand_still(SECONDS_IN_A_READING + 0.05, counted=True)
            await self.clock.advance(SECONDS_IN_A_READING, lambda: asyncio.sleep(0))
        return paces


def changes(paces):
    return sum(before != after for before, after in pairwise(paces))


async def test_an_idle_server_takes_every_frame_from_every_pen():
    server = Server()
    await server.run(10, ink=0.1)
    assert [server.pacer.milliseconds(viewers) for viewers in (FAMILY, TABLE, CLASS)] == [0, 0, 0]


async def test_the_pens_with_most_viewers_are_slowed_first():
    server = Server()
    await server.run(10, ink=1.0)
    assert [server.pacer.milliseconds(each) for each in (FAMILY, TABLE, CLASS)] == [0, 20, 50]


@pytest.mark.parametrize("other", [0, 0.2, 0.5])
@pytest.mark.parametrize("ink", [0.3, 0.69, 0.71, 1.2, 1.41, 2.5, 2.9, 5, 20])
async def test_a_steady_load_gets_a_steady_pace_that_leaves_room(ink, other):
    server = Server()
    await server.run(3, ink=ink, other=other)
    (pace,) = set(await server.run(60, ink=ink, other=other))
    assert pace == PACES[-1] or other + ink / 2 ** PACES.index(pace) <= 0.7


async def test_one_busy_moment_slows_nobody():
    server = Server()
    for _ in range(10):
        await server.run(SECONDS_IN_A_READING, ink=0.1, other=0.9)
        await server.run(1, ink=0.1)
    assert server.pacer.milliseconds(CLASS) == 0


async def test_pens_quicken_after_a_calm_and_at_once_after_a_rest():
    server = Server()
    await server.run(5, ink=20)
    assert set(await server.run(SECONDS_OF_CALM - 1, ink=0.1)) == {120}
    assert (await server.run(2, ink=0.1))[-1] == 0

    await server.run(5, ink=20)
    await server.clock.advance(3600, lambda: asyncio.sleep(0))
    assert (await server.run(1, ink=0.1))[1:] == [0, 0, 0]


async def test_a_server_with_part_of_a_core_slows_pens_and_seldom_tries_again():
    server = Server()
    await server.run(200, ink=0.3, cores=0.2)
    paces = await server.run(240, ink=0.3, cores=0.2)
    assert paces.count(0) < len(paces) / 50
    assert changes(paces) <= 6
