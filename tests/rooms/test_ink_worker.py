import asyncio
import os
import signal
import subprocess
import sys
import threading
from functools import partial

from harness.offline_sketch import ink_of
from pencilbox._rooms.ink_worker import InkWorker
from pencilbox._workers import ChildProcess
from tests.ink.recognition.doodles import moved, written
from tests.support.clock import ManualClock
from tests.support.workers import InThisProcess


class Held(InThisProcess):
    def __init__(self):
        self.began, self.free, self.done = threading.Event(), threading.Event(), []

    def run(self, work, on_progress):
        self.began.set()
        self.free.wait()
        self.done.append(super().run(work, on_progress))
        return self.done[-1]


async def test_a_cancelled_look_is_dropped_if_it_waits_and_costs_no_child_if_it_has_begun():
    held = Held()
    worker = InkWorker(ManualClock(), [held].pop)
    looks = [asyncio.create_task(worker.compute(partial(abs, n))) for n in (1, 2, 3)]
    assert await asyncio.to_thread(held.began.wait, 30)
    looks[0].cancel()
    looks[1].cancel()
    held.free.set()
    assert (await looks[2], held.done) == (3, [1, 3])


async def test_a_look_outlives_its_child():
    doomed = ChildProcess()
    worker = InkWorker(ManualClock(), [InThisProcess(), doomed].pop)
    pid = await worker.compute(os.getpid)
    os.kill(pid, signal.SIGSTOP)
    look = asyncio.create_task(worker.compute(os.getpid))
    for _ in range(3):
        await asyncio.sleep(0)
    doomed.kill()
    assert await look == os.getpid()


def test_only_the_child_loads_numpy_and_it_keeps_to_one_thread():
    script = """
import sys
from functools import partial
import pencilbox._cli.serving
from pencilbox._games.sentence.drawings import _ink_of
from pencilbox._games.sketch.computer.artist import _movements
from pencilbox._games.sketch.game import GAME
from pencilbox._packs.cards.candidates import candidates
from pencilbox._workers import ChildProcess
from threadpoolctl import threadpool_info

log, child = sys.stdin.buffer.read(), ChildProcess()
for work in (
    partial(GAME.watch.look, [(log, None)]),
    partial(candidates, log, None, 0),
    partial(_movements, "🐈", 10, 0, 0),
    partial(_ink_of, "🐈", 0),
):
    assert child.run(work, print)
assert {pool["num_threads"] for pool in child.run(threadpool_info, print)} == {1}
assert "numpy" not in sys.modules
"""
    [ink] = ink_of(moved(written("CAT"), 2))
    subprocess.run([sys.executable, "-c", script], input=ink, check=True)
