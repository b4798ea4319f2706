"""A pen that never rests, and batches its points as `web/src/ink/artist.ts` does."""

import asyncio
import math
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from time import monotonic
from typing import NamedTuple

from pencilbox._ink import wire
from pencilbox._ink.wire import EVEN_PRESSURE, PAPER_HEIGHT, PAPER_WIDTH, Point

POINTS_A_SECOND = 60
PACE_UNTIL_TOLD = 50
_POINTS_IN_A_STROKE = (30, 150)
_DELAY = round(1000 / POINTS_A_SECOND)
_STROKES = 100
"""Pens choose among these, since making each afresh would cost more than the server's work."""


class PointBatch(NamedTuple):
    due: float
    """When its last point is to be drawn."""
    points: tuple[Point, ...]
    operations: bytes


class Pen:
    """Keeps to its schedule: if it is held up, the delay counts as latency."""

    def __init__(
        self, random: Random, send: Callable[[PointBatch], None], pace: Callable[[], int]
    ) -> None:
        """`pace` gives the milliseconds that a point may wait."""
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._batches = _batches(random, monotonic(), pace)
        self._next = next(self._batches)
        self._alarm = self._loop.call_soon(self._draw)

    def stop(self) -> None:
        self._alarm.cancel()

    def _draw(self) -> None:
        while (early := self._next.due - monotonic()) <= 0:
            self._send(self._next)
            self._next = next(self._batches)
        # The loop counts whole milliseconds.
        self._alarm = self._loop.call_later(math.ceil(early * 1000) / 1000, self._draw)


def _batches(random: Random, due: float, pace: Callable[[], int]) -> Iterator[PointBatch]:
    while True:
        stroke = random.randrange(_STROKES)
        start, end, count = 0, 1, len(_arc(stroke))
        while start < count:
            due += (end - start) / POINTS_A_SECOND
            yield PointBatch(due, *_piece(stroke, start, end))
            start, end = end, min(count, end + 1 + pace() * POINTS_A_SECOND // 1000)


@cache
def _piece(stroke: int, start: int, end: int) -> tuple[tuple[Point, ...], bytes]:
    points = _arc(stroke)[start:end]
    begin = [wire.PenDown(0, 48)] if start == 0 else []
    lift = [wire.Lift()] if end == len(_arc(stroke)) else []
    return points, wire.encode([*begin, wire.Points(points), *lift])


@cache
def _arc(stroke: int) -> tuple[Point, ...]:
    random = Random(stroke)
    count = random.randint(*_POINTS_IN_A_STROKE)
    x, y = random.uniform(0.3, 0.7) * PAPER_WIDTH, random.uniform(0.3, 0.7) * PAPER_HEIGHT
    wide, high = random.uniform(100, 900), random.uniform(100, 900)
    first, step = random.uniform(0, math.tau), random.uniform(1, math.tau) / count
    angles = (first + step * index for index in range(count))
    return tuple(
        Point(int(x + wide * math.cos(a)), int(y + high * math.sin(a)), EVEN_PRESSURE, _DELAY)
        for a in angles
    )
