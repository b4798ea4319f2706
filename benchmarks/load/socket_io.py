"""The same pens and screens against a Socket.IO relay, which plays no game and saves nothing."""

import asyncio
import os
import subprocess
from pathlib import Path
from random import Random

import msgspec

from benchmarks.load.drawing_rooms import DEVICES
from benchmarks.load.meter import Measurement, Meter, until
from benchmarks.load.pen import Pen, PointBatch
from benchmarks.load.processes import Process
from benchmarks.load.websocket import TEXT, WebSocket
from building.client import npm_command, path_with_node

_FOLDER = Path(__file__).with_name("relay")
_SECONDS_TO_WARM_UP = 4
# The first bytes of Engine.IO's and Socket.IO's packets.
_OPEN, _PING, _PONG, _CONNECT, _INK = b"0", b"2", b"3", b"40", b'42["ink",['


def install() -> None:
    installed = _FOLDER / "node_modules/.package-lock.json"
    lock = _FOLDER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        command = [*npm_command(), "ci", "--ignore-scripts", "--loglevel=error"]
        with_node = {**os.environ, "PATH": path_with_node()}
        subprocess.run(command, cwd=_FOLDER, env=with_node, stdout=subprocess.DEVNULL, check=True)


class Relay(Process):
    def command(self) -> list[str]:
        return [npm_command()[0], str(_FOLDER / "relay.js"), str(self.port)]


class _Screen:
    _socket: WebSocket

    def __init__(self, meter: Meter, schedule: list[tuple[float, int]]) -> None:
        self.online = False
        self._meter = meter
        self._schedule = schedule

    def opened(self, socket: WebSocket) -> None:
        self._socket = socket

    def received(self, kind: int, data: bytes) -> None:
        if data.startswith(_INK):
            number = int(data[len(_INK) : data.index(b",", len(_INK))])
            self._meter.delivered(*self._schedule[number])
        elif data.startswith(_OPEN):
            self._socket.send(TEXT, _CONNECT)
        elif data.startswith(_CONNECT):
            self.online = True
        elif data == _PING:
            self._socket.send(TEXT, _PONG)

    def draw(self, batch: PointBatch) -> None:
        points = msgspec.json.encode(batch.points)
        self._socket.send(TEXT, b"%s%d,%s]]" % (_INK, len(self._schedule), points))
        self._schedule.append((batch.due, len(batch.points)))
        self._meter.drawn(len(batch.points))


async def measure(relay: Relay, rooms: int, pace: int, seconds: float) -> Measurement:
    meter, random = Meter(), Random(0)
    schedule: list[tuple[float, int]] = []
    screens = [_Screen(meter, schedule) for _ in range(rooms * DEVICES)]
    path = "/socket.io/?EIO=4&transport=websocket&room={}"
    sockets, pens = [], []
    try:
        for number, screen in enumerate(screens):
            socket = WebSocket(screen).run(relay.port, path.format(number // DEVICES))
            sockets.append(asyncio.create_task(socket))
            await asyncio.sleep(0.001)
        await until(lambda: all(screen.online for screen in screens), "every screen was in")
        for artist in screens[::DEVICES]:
            pens.append(Pen(random, artist.draw, lambda: pace))
            await asyncio.sleep(random.uniform(0, 0.01))
        await asyncio.sleep(_SECONDS_TO_WARM_UP)
        return await meter.measure([relay], seconds)
    finally:
        for pen in pens:
            pen.stop()
        for task in sockets:
            task.cancel()
        await asyncio.gather(*sockets, return_exceptions=True)
