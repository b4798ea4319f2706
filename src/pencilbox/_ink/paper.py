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

Spots = NDArray[np.int64]
"""A row of x and y for each point."""


class Stroke(Struct, frozen=True):
    colour: int
    width: int
    points: Spots


class Trace(NamedTuple):
    """One stroke of the pen or the eraser, as it was drawn."""

    tool: wire.PenDown | wire.EraserDown
    packed: bytearray

    def spots(self) -> Spots:
        return np.frombuffer(self.packed, "<i2").reshape(-1, 3)[:, :2].astype(np.int64)

    def pressures(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.packed, np.uint8)[4::6]


Mark = Trace | wire.Fill
"""Something that shows."""
History = list[Mark | wire.Clear]


class Sheet(NamedTuple):
    done: History
    undone: History


def visible_strokes(log: bytes) -> list[Stroke]:
    """The pen strokes on the current sheet, oldest first, the one in progress included.

    A stroke comes in pieces where it was rubbed out or left the paper. Fills are left out.
    """
    lines: list[Trace] = []
    for mark in _current_and_all_sheets(log)[0].done:
        if isinstance(mark, wire.Clear):
            lines.clear()
        elif isinstance(mark, Trace) and mark.packed:
            lines.append(mark)
    erased = any(isinstance(line.tool, wire.EraserDown) for line in lines)
    last_eraser = _map_erasers(lines) if erased else _NO_ERASERS
    return [
        Stroke(line.tool.colour, line.tool.width, piece)
        for order, line in enumerate(lines)
        if isinstance(line.tool, wire.PenDown)
        for piece in _pieces(line.spots(), order, last_eraser)
    ]


def pictures(log: bytes) -> list[list[Mark]]:
    """Every picture in a log: one for each sheet, and another after each Clear."""
    return [picture for sheet in sheets_in(log) for picture in split_at_clears(sheet.done)]


def split_at_clears(history: History) -> list[list[Mark]]:
    runs: list[list[Mark]] = [[]]
    for mark in history:
        if isinstance(mark, wire.Clear):
            runs.append([])
        else:
            runs[-1].append(mark)
    return [run for run in runs if run]


def sheets_in(log: bytes) -> list[Sheet]:
    return _current_and_all_sheets(log)[1]


def _current_and_all_sheets(log: bytes) -> tuple[Sheet, list[Sheet]]:
    sheets: defaultdict[int, Sheet] = defaultdict(lambda: Sheet([], []))
    marks, undone = sheets[0]
    in_progress: Trace | None = None
    for operation in wire.decode_but_points(log):
        if isinstance(operation, bytes):
            if in_progress is not None:
                in_progress.packed.extend(operation)
            continue
        line, in_progress = in_progress, None
        match operation:
            case wire.PenDown() | wire.EraserDown():
                in_progress = Trace(operation, bytearray())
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
    return Sheet(marks, undone), [sheets[number] for number in sorted(sheets)]


def _map_erasers(lines: list[Trace]) -> NDArray[np.int32]:
    """For each cell of the paper, the place in `lines` of the last eraser to cross it, or -1."""
    image = Image.new("I", (wire.PAPER_WIDTH // _CELL, wire.PAPER_HEIGHT // _CELL), -1)
    draw = ImageDraw.Draw(image)
    for order, line in enumerate(lines):
        if isinstance(line.tool, wire.EraserDown):
            path = [(x, y) for x, y in (line.spots() // _CELL).tolist()]
            width = line.tool.width // _CELL
            draw.line(path, fill=order, width=width)
            for centre in path:
                draw.circle(centre, width / 2, fill=order)
    return np.asarray(image)


def _pieces(points: Spots, order: int, last_eraser: NDArray[np.int32]) -> Iterator[Spots]:
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    if min(left, top) >= 0 and right < wire.PAPER_WIDTH and bottom < wire.PAPER_HEIGHT:
        around = last_eraser[top // _CELL : bottom // _CELL + 1, left // _CELL : right // _CELL + 1]
        # As for most lines, and much quicker to tell.
        if last_eraser is _NO_ERASERS or around.max() < order:
            yield points
            return
    steps = np.arange((len(points) - 1) * _SAMPLES + 1) / _SAMPLES
    columns = [np.interp(steps, range(len(points)), column) for column in points.T]
    samples = np.rint(columns).astype(np.int64)
    x, y = samples
    seen = (x >= 0) & (x < wire.PAPER_WIDTH) & (y >= 0) & (y < wire.PAPER_HEIGHT)
    seen[seen] = last_eraser[y[seen] // _CELL, x[seen] // _CELL] < order
    cuts = np.flatnonzero(np.diff(seen)) + 1
    for start, end in pairwise([0, *cuts, len(seen)]):
        if seen[start]:
            drawn = range(start + -start % _SAMPLES, end, _SAMPLES)
            kept = sorted({start, *drawn, end - 1})
            yield samples.T[kept]
