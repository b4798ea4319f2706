"""What a log of ink leaves on the paper."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from pencilbox._ink import wire

_CELL = 10
"""Paper units to a side of one cell, in the map of what was rubbed out."""
_SAMPLES = 16
"""Places tried from one point to the next, since an eraser can pass between the two."""
_NO_ERASERS = np.full((wire.PAPER_HEIGHT // _CELL, wire.PAPER_WIDTH // _CELL), -1, np.int32)


class Spot(NamedTuple):
    x: int
    y: int
    time: int
    """Milliseconds since the log began."""


class Stroke(Struct, frozen=True):
    colour: int
    width: int
    points: tuple[Spot, ...]


class _Line(NamedTuple):
    tool: wire.PenDown | wire.EraserDown
    points: list[Spot]


_Mark = _Line | wire.Fill | wire.Clear


def visible_strokes(log: bytes) -> list[Stroke]:
    """The pen strokes on the current sheet, oldest first, the one in progress included.

    A stroke comes in pieces where it was rubbed out or left the paper. Fills are left out.
    """
    lines: list[_Line] = []
    for mark in _current_marks(wire.decode(log)):
        if isinstance(mark, wire.Clear):
            lines.clear()
        elif isinstance(mark, _Line) and mark.points:
            lines.append(mark)
    erased = any(isinstance(line.tool, wire.EraserDown) for line in lines)
    last_eraser = _map_erasers(lines) if erased else _NO_ERASERS
    return [
        Stroke(line.tool.colour, line.tool.width, piece)
        for order, line in enumerate(lines)
        if isinstance(line.tool, wire.PenDown)
        for piece in _pieces(line.points, order, last_eraser)
    ]


def _current_marks(operations: list[wire.Operation]) -> list[_Mark]:
    sheets: defaultdict[int, tuple[list[_Mark], list[_Mark]]] = defaultdict(lambda: ([], []))
    marks, undone = sheets[0]
    in_progress: _Line | None = None
    time = 0
    for operation in operations:
        line, in_progress = in_progress, None
        match operation:
            case wire.Points(points) if line is not None:
                for point in points:
                    time += point.delay
                    line.points.append(Spot(point.x, point.y, time))
                in_progress = line
            case wire.PenDown() | wire.EraserDown():
                time += operation.pause
                in_progress = _Line(operation, [])
                marks.append(in_progress)
                undone.clear()
            case wire.Fill() | wire.Clear():
                marks.append(operation)
                undone.clear()
            case wire.Discard() if line is not None:
                marks.pop()
            case wire.Undo() if marks:
                undone.append(marks.pop())
            case wire.Redo() if undone:
                marks.append(undone.pop())
            case wire.TurnTo(sheet):
                marks, undone = sheets[sheet]
    return marks


def _map_erasers(lines: list[_Line]) -> NDArray[np.int32]:
    """For each cell of the paper, the place in `lines` of the last eraser to cross it, or -1."""
    image = Image.new("I", (wire.PAPER_WIDTH // _CELL, wire.PAPER_HEIGHT // _CELL), -1)
    draw = ImageDraw.Draw(image)
    for order, line in enumerate(lines):
        if isinstance(line.tool, wire.EraserDown):
            path = [(spot.x // _CELL, spot.y // _CELL) for spot in line.points]
            width = line.tool.width // _CELL
            draw.line(path, fill=order, width=width)
            for centre in path:
                draw.circle(centre, width / 2, fill=order)
    return np.asarray(image)


def _pieces(
    points: list[Spot], order: int, last_eraser: NDArray[np.int32]
) -> Iterator[tuple[Spot, ...]]:
    xs, ys, _ = zip(*points, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    if min(left, top) >= 0 and right < wire.PAPER_WIDTH and bottom < wire.PAPER_HEIGHT:
        around = last_eraser[top // _CELL : bottom // _CELL + 1, left // _CELL : right // _CELL + 1]
        if around.max() < order:  # As for most lines, and much quicker to tell.
            yield tuple(points)
            return
    steps = np.arange((len(points) - 1) * _SAMPLES + 1) / _SAMPLES
    columns = [np.interp(steps, range(len(points)), column) for column in np.array(points).T]
    samples = np.rint(columns).astype(int)
    x, y, _ = samples
    seen = (x >= 0) & (x < wire.PAPER_WIDTH) & (y >= 0) & (y < wire.PAPER_HEIGHT)
    seen[seen] = last_eraser[y[seen] // _CELL, x[seen] // _CELL] < order
    cuts = np.flatnonzero(np.diff(seen)) + 1
    for start, end in pairwise([0, *cuts, len(seen)]):
        if seen[start]:
            drawn = range(start + -start % _SAMPLES, end, _SAMPLES)
            kept = sorted({start, *drawn, end - 1})
            yield tuple(map(Spot._make, samples.T[kept].tolist()))
