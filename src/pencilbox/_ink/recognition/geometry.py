"""Strokes as arrays, and the measuring that both networks need."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
# The Quick, Draw! form: each stroke is [xs, ys], perhaps followed by times.
QuickDrawStroke = Sequence[Sequence[float]] | NDArray[np.integer]
QuickDrawStrokes = Sequence[QuickDrawStroke]
# One array of (x, y) rows for each stroke, in the order drawn.
Lines = list[Floats]


def to_lines(strokes: QuickDrawStrokes) -> Lines:
    """The strokes that hold a point, moved and scaled to a longer side of 1.

    Raises ValueError, with a sentence for a person, for strokes that are not in the form.
    """
    lines = [_to_line(stroke, number) for number, stroke in enumerate(strokes, start=1)]
    return to_unit_size([line for line in lines if len(line)])


def to_unit_size(lines: Sequence[Floats | NDArray[np.integer]]) -> Lines:
    if not lines:
        return []
    points = np.concatenate(lines, dtype=np.float64)
    corner, size = points.min(axis=0), extent(points) or 1.0
    return [(line - corner) / size for line in lines]


def _to_line(stroke: QuickDrawStroke, number: int) -> Floats:
    if len(stroke) not in (2, 3):
        raise ValueError(f"stroke {number} should be [[x, ...], [y, ...]]")
    xs, ys = stroke[:2]
    if len(xs) != len(ys):
        raise ValueError(f"stroke {number} has {len(xs)} x values but {len(ys)} y values")
    line = np.array([xs, ys], dtype=np.float64).T
    if not np.isfinite(line).all():
        raise ValueError(f"stroke {number} has a value that is not a finite number")
    # Halved, so that the distance between any two points is finite too.
    return line / 2


def extent(points: Floats) -> float:
    """The longer side of the box around the points."""
    xs, ys = points.T
    return float(max(xs.max() - xs.min(), ys.max() - ys.min()))


def middle(points: Floats) -> Floats:
    """The centre of the box around the points."""
    xs, ys = points.T
    return np.array([(xs.max() + xs.min()) / 2, (ys.max() + ys.min()) / 2])


def step_lengths(line: Floats) -> Floats:
    steps = line[1:] - line[:-1]
    lengths: Floats = np.hypot(steps[:, 0], steps[:, 1])
    return lengths


def distances(line: Floats) -> Floats:
    """How far along the line each of its points lies."""
    return np.concatenate([[0], step_lengths(line).cumsum()])


def points_at(line: Floats, stops: Floats) -> Floats:
    """The points that lie these distances along the line."""
    along = distances(line)
    return np.stack([np.interp(stops, along, values) for values in line.T], axis=-1)


def resample(line: Floats, count: int) -> Floats:
    """`count` points, evenly spaced along the line."""
    return points_at(line, np.arange(count) * (distances(line)[-1] / (count - 1)))


def resample_all(lines: Lines, count: int) -> Floats:
    """`resample` for many lines in one go."""
    points = np.concatenate(lines)
    sizes = np.array([len(line) for line in lines])
    lasts = sizes.cumsum() - 1
    along = distances(points)
    starts, ends = along[lasts - sizes + 1, None], along[lasts, None]
    stops = starts + (ends - starts) * (np.arange(count) / (count - 1))
    return points_at(points, stops)
