"""Child processes for heavy work. A thread would share the interpreter's lock with the games."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, Protocol, TypeVar

from pencilbox._askers import Rotation
from pencilbox._errors import Code, Refusal

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
OnProgress = Callable[[int, int], None]
"""Is given how much is done, and how much there is to do."""

_LOWER_PRIORITY = 10
_BELOW_NORMAL_ON_WINDOWS = 0x4000
SECONDS_UNTIL_IDLE_ONES_END = 600.0


class _Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...


class WorkerStopped(Refusal):
    """Its process could not start, ran out of memory, or ended in the middle of a job."""

    def __init__(self) -> None:
        super().__init__(
            Code.FAULT,
            "The server could not finish that, and may be short of memory. "
            "Try again, or try less at once.",
        )


class TookTooLong(Refusal):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            Code.TOO_LARGE,
            f"That was stopped, because it took over {seconds / 60:g} minutes. "
            "Try less at once, or again when the server is less busy.",
        )


class WorkersClosed(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.CLOSED, "The server is stopping. Please try again when it is back.")


class Worker(Protocol):
    def run(self, work: Callable[[], _T], on_progress: OnProgress) -> _T:
        """Blocks until the work is done."""

    def is_alive(self) -> bool: ...

    def kill(self) -> None: ...

    def give_way(self) -> None: ...


class ChildProcess:
    """Does one job after another, and ends when its parent does."""

    def __init__(self) -> None:
        # A fork would copy the server's threads' locks, its port and its database.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, _holding_back_ctrl_c():
            self._process.start()

    def run(self, work: Callable[[], _T], on_progress: OnProgress) -> _T:
        try:
            self._pipe.send(work)
            while (message := self._pipe.recv())[0] == "progress":
                on_progress(*message[1])
        except (EOFError, OSError) as error:
            raise WorkerStopped from error
        if message[0] == "raised":
            raise message[1]
        answer: _T = message[1]
        return answer

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()

    def give_way(self) -> None:
        """From outside, so that the child's imports give way to the games too."""
        child = self._process
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.SetPriorityClass(child.sentinel, _BELOW_NORMAL_ON_WINDOWS)
        elif child.pid:
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, child.pid, os.nice(0) + _LOWER_PRIORITY)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback for one that comes while it starts."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting that would let Ctrl-C through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers:
    """Up to so many workers for one kind of work, each started when it is needed."""

    def __init__(
        self,
        most: int = 1,
        start: Callable[[], Worker] = ChildProcess,
        most_seconds: float | None = None,
        *,
        is_urgent: bool = False,
    ) -> None:
        """A job that runs for longer than `most_seconds` is dropped, with `TookTooLong`.

        Workers have a low priority, unless they are urgent: games stand still until they are done.
        """
        self._is_urgent = is_urgent
        self._start = start
        self._most_seconds = most_seconds
        # Its own, since the loop has only a few, and other work may hold them all.
        self._waiting_threads = ThreadPoolExecutor(most, "workers")
        self._free = asyncio.Semaphore(most)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._ending_idle: asyncio.TimerHandle | None = None
        self._is_closed = False

    async def run(self, work: Callable[[], _T], on_progress: OnProgress | None = None) -> _T:
        """The work and its answer must pickle. Cancelling drops it, whether it waits or runs."""
        loop = asyncio.get_running_loop()

        def relay(done: int, total: int) -> None:
            if on_progress:
                loop.call_soon_threadsafe(on_progress, done, total)

        async with self._free:
            with self._a_worker() as worker:
                async with asyncio.timeout(self._most_seconds):
                    return await loop.run_in_executor(
                        self._waiting_threads, worker.run, work, relay
                    )

    def close(self) -> None:
        """Ends every worker. Their jobs, and all later ones, raise `WorkersClosed`."""
        self._is_closed = True
        self._end_idle()
        for worker in self._busy:
            worker.kill()

    @contextmanager
    def _a_worker(self) -> Iterator[Worker]:
        worker, is_sound = self._take(), True
        self._busy.add(worker)
        try:
            yield worker
        except asyncio.CancelledError:
            is_sound = False
            raise
        except TimeoutError:
            is_sound = False
            raise TookTooLong(self._most_seconds or 0) from None
        except (WorkerStopped, MemoryError):
            is_sound = False
            raise self._stopped("was killed, or ran out of memory") from None
        finally:
            self._busy.remove(worker)
            if is_sound and not self._is_closed:
                self._rest(worker)
            else:
                worker.kill()

    def _take(self) -> Worker:
        if self._is_closed:
            raise WorkersClosed
        self._idle = [worker for worker in self._idle if worker.is_alive()]
        try:
            return self._idle.pop() if self._idle else self._new_worker()
        except OSError as error:
            raise self._stopped(f"could not start ({error.strerror})") from None

    def _stopped(self, how: str) -> Refusal:
        if self._is_closed:
            return WorkersClosed()
        _log.warning("A child process %s.", how)
        return WorkerStopped()

    def _end_idle(self) -> None:
        if self._ending_idle:
            self._ending_idle.cancel()
        while self._idle:
            self._idle.pop().kill()

    def _new_worker(self) -> Worker:
        worker = self._start()
        if not self._is_urgent:
            worker.give_way()
        return worker

    def _rest(self, worker: Worker) -> None:
        """Each holds some 60 MB, so none is kept for long without work."""
        self._idle.append(worker)
        if self._ending_idle:
            self._ending_idle.cancel()
        loop = asyncio.get_running_loop()
        self._ending_idle = loop.call_later(SECONDS_UNTIL_IDLE_ONES_END, self._end_idle)


class SteadyWorker:
    """One child, for short jobs that change nothing and cost less than starting another child."""

    def __init__(
        self,
        start: Callable[[], Worker],
        most_seconds: float = 180,
        *,
        is_urgent: bool = False,
    ) -> None:
        self._workers = Workers(1, start, most_seconds, is_urgent=is_urgent)
        self._askers = Rotation()
        self._turn = asyncio.Lock()
        self._job: asyncio.Task[Any] | None = None

    async def run(self, work: Callable[[], _T], on_progress: OnProgress | None = None) -> _T:
        """Cancelling drops only work that waits. If the child is killed, another tries once."""

        async def with_a_second_try() -> _T:
            with suppress(WorkerStopped):
                return await self._workers.run(work, on_progress)
            return await self._workers.run(work, on_progress)

        async with self._askers.turn():
            await self._turn.acquire()
            self._job = job = asyncio.create_task(with_a_second_try())
            job.add_done_callback(self._end_turn)
            return await asyncio.shield(job)

    def close(self) -> None:
        self._workers.close()

    def _end_turn(self, job: asyncio.Task[Any]) -> None:
        if not job.cancelled():
            job.exception()  # Or asyncio would log one that its asker no longer waits for.
        self._job = None
        self._turn.release()


_to_parent: _Pipe | None = None


def report_progress(done: int, total: int) -> None:
    """Called by the work. Does nothing outside a child process."""
    if _to_parent:
        _to_parent.send(("progress", (done, total)))


def timed(work: Callable[[], _T]) -> tuple[_T, float]:
    """The answer, and the processor's seconds that it took."""
    began = time.thread_time()
    return work(), time.thread_time() - began


def _serve(pipe: _Pipe) -> None:
    global _to_parent
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _end_with_parent() -> None:
    """Also in the middle of a job, and if the parent was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _outcome(work: Callable[[], object]) -> tuple[str, object]:
    try:
        return "returned", work()
    except Exception as error:
        error.add_note(traceback.format_exc())  # Pickling leaves the traceback behind.
        return "raised", error
