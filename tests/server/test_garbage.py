import asyncio
import gc
import weakref

import pytest

from pencilbox._server import garbage
from pencilbox._server.garbage import FEW_SOCKETS, Memory, collecting_garbage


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
