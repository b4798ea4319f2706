import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from pencilbox._workers import TookTooLong, Workers, WorkersClosed, WorkerStopped, report_progress
from tests.support.workers import InThisProcess


@pytest.fixture
def workers():
    pool = Workers()
    yield pool
    pool.close()


async def test_one_child_does_job_after_job_and_reports_progress(workers):
    heard = []
    child = await workers.run(os.getpid)
    await workers.run(partial(report_progress, 1, 3), lambda *progress: heard.append(progress))
    assert heard == [(1, 3)]
    assert await workers.run(os.getpid) == child != os.getpid()
    assert os.getpriority(os.PRIO_PROCESS, child) == min(19, os.nice(0) + 10)


async def test_a_fault_comes_back_with_its_traceback(workers):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        await workers.run(partial(int, "cat"))
    assert "Traceback" in raised.value.__notes__[0]


async def test_a_child_that_dies_is_replaced(workers):
    with pytest.raises(WorkerStopped):
        await workers.run(partial(os._exit, 1))
    assert await workers.run(partial(abs, -2)) == 2


async def test_closing_ends_the_job_in_hand_and_starts_no_other(workers):
    jobs = [asyncio.create_task(workers.run(partial(time.sleep, 600))) for _ in range(2)]
    await asyncio.sleep(0)
    workers.close()
    outcomes = await asyncio.wait_for(asyncio.gather(*jobs, return_exceptions=True), 30)
    assert list(map(type, outcomes)) == [WorkersClosed] * 2


def test_a_child_that_is_still_starting_says_nothing_of_ctrl_c():
    script = """
import os, signal
from pencilbox._workers import ChildProcess
child = ChildProcess()
os.kill(child._process.pid, signal.SIGINT)
child.run(os.getpid, print)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")


async def test_a_job_that_takes_too_long_is_dropped():
    with pytest.raises(TookTooLong):
        await Workers(most_seconds=0.01).run(partial(time.sleep, 600))


async def test_an_idle_worker_is_ended(monkeypatch):
    ended = asyncio.Event()
    monkeypatch.setattr("pencilbox._workers.SECONDS_UNTIL_IDLE_ONES_END", 0)
    monkeypatch.setattr(InThisProcess, "kill", lambda _: ended.set())
    await Workers(start=InThisProcess).run(os.getpid)
    assert await asyncio.wait_for(ended.wait(), 30)


def test_a_busy_child_ends_when_its_parent_is_killed():
    script = """
from functools import partial
from pencilbox._workers import ChildProcess
work = "import os, time; os.kill(os.getppid(), 9); time.sleep(600)"
ChildProcess().run(partial(exec, work), print)
"""
    # The output ends only once the child, which shares it, has gone too.
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert run.returncode == -9


async def test_cancelling_ends_the_work(workers):
    pid = await workers.run(os.getpid)
    [child] = [each for each in multiprocessing.active_children() if each.pid == pid]
    job = asyncio.create_task(workers.run(partial(time.sleep, 600)))
    await asyncio.sleep(0)
    job.cancel()
    assert await workers.run(os.getpid) != pid
    child.join(30)
    assert not child.is_alive()
