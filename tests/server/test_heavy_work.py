import asyncio
import threading

import pytest

from pencilbox._people.keys import new_key
from pencilbox._server.heavy_work import MOST_MINUTES, Kind
from pencilbox._server.shares import HELD, Held
from pencilbox._workers import ChildProcess, WorkerStopped
from tests.support.workers import InThisProcess

MOST_FILES_WAITING = HELD[Held.READING].of_an_address
PRINT = {"sheet": "game", "paper": "letter", "palette": "standard"}
PACK = {
    "game": "sketch",
    "name": "",
    "title": "Pets",
    "cards": [{"theme": "Pets", "words": [{"text": "cat"}]}],
}


class Stuck(InThisProcess):
    def __init__(self):
        self.began, self.free, self.killed = threading.Event(), threading.Event(), threading.Event()

    def run(self, work, on_progress):
        self.began.set()
        self.free.wait()
        if self.killed.is_set():
            raise WorkerStopped
        return super().run(work, on_progress)

    def kill(self):
        self.killed.set()
        self.free.set()


@pytest.fixture
async def stuck(server):
    """The first worker that the server starts."""
    first = Stuck()
    workers = [first]
    server.start_worker = lambda: workers.pop() if workers else InThisProcess()
    await server.restart()
    yield first
    first.free.set()


async def post(http, server, route, **options):
    headers = {"X-Host-Key": new_key(), "X-Pack": "classic"}
    async with http.post(f"{server.url}_api/{route}", headers=headers, **options) as response:
        return response.status, await response.read()


async def test_files_do_not_pile_up_behind_a_busy_worker(http, server, stuck):
    asked = [
        asyncio.create_task(post(http, server, "packs/read", data=b"cat"))
        for _ in range(MOST_FILES_WAITING + 1)
    ]
    first, _ = await asyncio.wait(asked, timeout=30, return_when=asyncio.FIRST_COMPLETED)
    assert [task.result()[0] for task in first] == [429]
    stuck.free.set()
    assert [status for status, _ in await asyncio.gather(*asked)].count(200) == MOST_FILES_WAITING


async def test_a_save_waits_for_no_print_and_an_abandoned_print_is_dropped(http, server, stuck):
    printing = asyncio.create_task(post(http, server, "packs/print", json=PRINT))
    assert await asyncio.to_thread(stuck.began.wait, 30)
    assert (await post(http, server, "packs", json={"pack": PACK}))[0] == 201
    printing.cancel()
    assert await asyncio.to_thread(stuck.killed.wait, 30)


async def test_a_print_that_takes_too_long_is_stopped_with_a_reason(
    http, server, stuck, monkeypatch
):
    monkeypatch.setitem(MOST_MINUTES, Kind.PRINTING, 0)
    await server.restart()
    status, refused = await post(http, server, "packs/print", json=PRINT)
    assert (status, b"took over 0 minutes" in refused, stuck.killed.is_set()) == (413, True, True)


@pytest.mark.parametrize("how", [WorkerStopped, MemoryError, OSError])
async def test_a_child_that_fails_for_want_of_memory_gives_a_reason(http, server, how):
    class Failing(InThisProcess):
        def __init__(self):
            if how is OSError:
                raise how

        def run(self, work, on_progress):
            raise how

    server.start_worker = Failing
    await server.restart()
    status, refused = await post(http, server, "packs/print", json=PRINT)
    assert (status, b"short of memory" in refused) == (503, True)


async def test_stopping_waits_for_no_rooms_job(server, party, stuck, monkeypatch):
    await party.open("sketch", start=False)
    monkeypatch.setattr("pencilbox._slow.Slow.is_known", False)
    asked = await party.host.send("choose_game", table="t1", game="sentence")
    assert await asyncio.to_thread(stuck.began.wait, 30)
    answer = asyncio.create_task(party.host.answer_to(asked))
    await asyncio.wait_for(server.stop(), 30)
    assert (await answer, stuck.killed.is_set()) == ("closed", True)


async def test_a_real_child_process_reads_and_refuses(http, server):
    server.start_worker = ChildProcess
    await server.restart()
    status, read = await post(http, server, "packs/read", data="piñata".encode())
    assert (status, "piñata" in read.decode()) == (200, True)
    status, refused = await post(http, server, "packs/read", data=b"%PDF-1.7\n\0")
    assert (status, b"bad_pack" in refused) == (400, True)
