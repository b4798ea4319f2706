import asyncio
import threading

import pytest

from harness.offline_sketch import ink_of
from pencilbox._rooms.limits import INK_BYTES_ON_A_PAPER
from pencilbox._server.shares import HELD, Held
from tests.ink.recognition.doodles import DRAWINGS
from tests.support.workers import InThisProcess

[HOUSE] = ink_of(DRAWINGS["house"])


@pytest.fixture
def ask(http, server):
    async def ask(ink):
        async with http.post(f"{server.url}_api/guess", data=ink) as response:
            return response.status, await response.json()

    return ask


async def test_a_drawing_gets_guesses_with_pictures_and_blank_paper_none(ask):
    _, reply = await ask(HOUSE)
    assert reply["ideas"][0]["text"] == "house"
    assert reply["ideas"][0]["picture"].startswith("🏠")
    assert await ask(b"") == (200, {"ideas": []})


async def test_ink_that_is_cut_short_or_too_long_is_refused(ask):
    assert (await ask(HOUSE[:-1]))[1]["code"] == "malformed"
    assert (await ask(bytes(INK_BYTES_ON_A_PAPER + 1)))[1]["code"] == "too_large"


async def test_drawings_do_not_pile_up_behind_a_busy_worker(ask, server):
    free, most = threading.Event(), HELD[Held.GUESSING].of_an_address

    class Busy(InThisProcess):
        def run(self, work, on_progress):
            free.wait()
            return super().run(work, on_progress)

    server.start_worker = Busy
    await server.restart()
    asked = [asyncio.create_task(ask(b"")) for _ in range(most + 1)]
    try:
        first, _ = await asyncio.wait(asked, timeout=30, return_when=asyncio.FIRST_COMPLETED)
    finally:
        free.set()
    assert [task.result()[0] for task in first] == [429]
    assert [status for status, _ in await asyncio.gather(*asked)].count(200) == most
