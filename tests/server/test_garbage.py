import asyncio
import gc
import weakref

import pytest

from pencilbox._server import garbage
from pencilbox._server.garbage import FEW_SOCKETS, Memory, collecting_garbage
from pencilbox._workers import Workers
from tests.support.waiting import eventually


class Circle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("sockets", "growth", "is_collected"),
    [
        (FEW_SOCKETS, Memory(1, 1_000), False),
        (FEW_SOCKETS, Memory(50, 0), True),
        (FEW_SOCKETS + 1, Memory(200, 1_000_000), False),
        (FEW_SOCKETS + 1, Memory(0, 3_000_000), True),
    ],
)
async def test_old_garbage_waits_for_few_sockets_or_much_growth(
    monkeypatch, sockets, growth, is_collected
):
    readings = iter([Memory(0, 0)])
    monkeypatch.setattr(garbage, "_memory", lambda: next(readings, growth))
    monkeypatch.setattr(garbage, "_SECONDS_BETWEEN_LOOKS", 0)
    async with collecting_garbage(lambda: sockets):
        circle = Circle()
        gc.collect(1)  # Which makes it old.
        circle = weakref.ref(circle)
        for _ in range(5):
            await asyncio.sleep(0)
        assert (circle() is None) == is_collected


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


async def until_gone(reference):
    async def is_gone():
        return reference() is None

    await eventually(is_gone)


@pytest.mark.parametrize("game", ["sketch", "sentence"])
async def test_a_room_that_is_dropped_needs_no_collection(party, no_collections, game):
    await party.open(game, "Ada", "Ben", "Cy", "Di")
    await party.wait(4)
    state = weakref.ref((await party.server.rooms.find(party.code)).state)
    await party.server.rooms.reread(party.code)
    for device in party.devices:
        await device.socket.close()
    await until_gone(state)


async def test_a_closed_socket_needs_no_collection(party, no_collections, monkeypatch):
    monkeypatch.setattr("pencilbox._server.listening._SECONDS_BETWEEN_COUNTS", 0.01)
    monkeypatch.setattr("pencilbox._server.outbox.SECONDS_TO_CLOSE", 0.01)
    await party.open("sketch", start=False)
    room = await party.server.rooms.find(party.code)
    socket = weakref.ref(room.state.connections[0].outbox._socket)
    await party.host.disconnect()
    await until_gone(socket)


async def test_an_upload_that_a_child_refuses_needs_no_collection(
    http, server, no_collections, monkeypatch
):
    jobs, run = [], Workers.run

    def noting(workers, work, on_progress):
        jobs.append(weakref.ref(work))
        return run(workers, work, on_progress)

    monkeypatch.setattr(Workers, "run", noting)
    async with http.post(f"{server.url}_api/packs/export", data=b"no pack") as response:
        assert response.status == 400
    await until_gone(*jobs)
