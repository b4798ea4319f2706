"""Servers as child processes, with the kernel's count of what they use."""

import asyncio
import os
import re
import signal
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Self

import psutil

from benchmarks.load.websocket import LOOPBACK

PATIENCE = 120
"""Seconds that anything may take before a run gives up."""
_SECONDS_FOR_CHILDREN_TO_END = 20
"""One that is still starting cannot notice yet, and it has a low priority."""
_KILLED_WHILE_SPAWNING = re.compile(r'Traceback .*\n  File "<string>".*\n(?: .*\n)*EOFError.*')
"""What Python prints in a new child whose parent died before telling it what to run."""


def cpu_seconds_of(pid: int) -> float:
    """Of all its threads, and of its children that have ended, in the kernel too."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes_of(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _runs(process: psutil.Process) -> bool:
    try:
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False


async def _left_after(seconds: float, processes: list[psutil.Process]) -> list[psutil.Process]:
    deadline = monotonic() + seconds
    while (processes := list(filter(_runs, processes))) and monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return processes


class Process:
    """A server that prints a line once it listens. `cores` confines it."""

    _child: asyncio.subprocess.Process

    def __init__(self, log: Path, cores: Collection[int] = ()) -> None:
        self.log = log
        self.children_seen = 0
        """At the moments when it was killed or stopped."""
        self._outlived_by: list[str] = []
        self._cores = cores
        # Bound but not listening, so that nothing else takes the port while the server is down.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind((LOOPBACK, 0))
        self.port: int = self._reserved.getsockname()[1]

    @property
    def pid(self) -> int:
        return self._child.pid

    def command(self) -> list[str]:
        raise NotImplementedError

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *raised: object) -> None:
        self._reserved.close()
        await self.kill()
        if raised and isinstance(error := raised[1], Exception):  # Its log is about to go.
            for line in self.errors()[:5]:
                error.add_note(line)

    async def start(self) -> None:
        confine = ["taskset", "-c", ",".join(map(str, self._cores))] if self._cores else []
        with self.log.open("ab") as log:
            self._child = await asyncio.create_subprocess_exec(
                *confine, *self.command(), stdout=asyncio.subprocess.PIPE, stderr=log
            )
        assert self._child.stdout
        if not await asyncio.wait_for(self._child.stdout.readline(), PATIENCE):
            raise RuntimeError(f"The server did not start: {self.log.read_text()}")

    async def kill(self) -> None:
        await self._end(signal.SIGKILL)

    def send_signal(self, number: int) -> None:
        self._child.send_signal(number)

    async def stop(self) -> None:
        await self._end(signal.SIGTERM)

    async def _end(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            if self._child.returncode is None:
                server = psutil.Process(self._child.pid)
                children = server.children(recursive=True)
                self.children_seen += len(children)
                server.send_signal(number)
                await _left_after(PATIENCE, [server])  # `wait` would wait for its children too.
                for child in await _left_after(_SECONDS_FOR_CHILDREN_TO_END, children):
                    self._outlived_by.append(f"A child outlived its server: {child.cmdline()}")
                    child.kill()
        await asyncio.wait_for(self._child.communicate(), PATIENCE)

    def cpu_seconds(self) -> float:
        """Its workers' too."""
        return sum(map(cpu_seconds_of, self._family()))

    def peak_megabytes(self) -> float:
        return peak_megabytes_of(self._child.pid)

    def peak_megabytes_with_workers(self) -> float:
        return sum(map(peak_megabytes_of, self._family()))

    def errors(self) -> list[str]:
        """Its children write to its log too, but a bare traceback."""
        log = _KILLED_WHILE_SPAWNING.sub("", self.log.read_text())
        return re.findall(r"(?m)^(?:.* (?:ERROR|CRITICAL) |Traceback ).*", log) + self._outlived_by

    def _family(self) -> list[int]:
        return [self._child.pid, *(each.pid for each in psutil.Process(self._child.pid).children())]


class Server(Process):
    """`pencilbox serve`, with any further options."""

    def __init__(self, data: Path, *options: str, cores: Collection[int] = ()) -> None:
        super().__init__(data.with_suffix(".log"), cores)
        self.data = data
        self._options = options

    def command(self) -> list[str]:
        where = ["--host", LOOPBACK, "--port", str(self.port), "--data", str(self.data)]
        return [sys.executable, "-m", "pencilbox", "serve", *where, *self._options]
