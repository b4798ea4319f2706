"""Other ways in which the same thing might have been drawn."""

import numpy as np
from numpy.random import Generator

from pencilbox._ink.recognition.geometry import (
    Floats,
    Lines,
    extent,
    middle,
    resample,
    step_lengths,
)


def rotation(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def warped(points: Floats, rng: Generator, strength: float = 1) -> Floats:
    """Points of a drawing about 1 wide, bent by slow waves, then stretched, slanted and turned."""
    waves = np.sin(points @ rng.normal(0, 3.5, (2, 4)) + rng.uniform(0, 2 * np.pi, 4))
    bent = points + waves @ rng.normal(0, 0.02 * strength, (4, 2))
    stretch, slant, turn = rng.normal(0, strength, 3) * (0.16, 0.1, 0.11)
    moved: Floats = bent @ (np.array([[np.exp(stretch), 0], [slant, 1]]) @ rotation(turn))
    return moved


def warped_lines(lines: Lines, rng: Generator, strength: float = 1) -> Lines:
    ends = np.cumsum([len(line) for line in lines])
    points = warped(np.concatenate(lines), rng, strength)
    return [points[end - len(line) : end] for line, end in zip(lines, ends, strict=True)]


def loosened(lines: Lines, rng: Generator) -> Lines:
    """Each line a little out of place, and out of proportion to the others."""
    shifts = rng.normal(0, 0.012, (len(lines), 2))
    stretches = rng.normal(0, 0.07, (len(lines), 2))
    return [
        line + (line - line[len(line) // 2] / 2 - line[0] / 2) * stretch + shift
        for line, shift, stretch in zip(lines, shifts, stretches, strict=True)
    ]


def thinned(lines: Lines, rng: Generator) -> Lines:
    """Without some of the details."""
    kept = [line for line in lines if rng.random() > 0.2 or extent(line) > 0.5]
    return kept or lines


def unfinished(lines: Lines, share: float) -> Lines:
    """The drawing when `share` of its ink was on the paper."""
    lengths = [step_lengths(line) for line in lines]
    left = share * sum(steps.sum() for steps in lengths)
    drawn = []
    for line, steps in zip(lines, lengths, strict=True):
        if steps.sum() > left:
            return [*drawn, line[: np.searchsorted(steps.cumsum(), left) + 2]]
        drawn.append(line)
        left -= steps.sum()
    return drawn


def shaky(lines: Lines, rng: Generator, tremor: float) -> Lines:
    """As from an unsteady hand that strays by about `tremor`, with many points to a line."""
    shaken = []
    for line in lines:
        count = int(step_lengths(line).sum() / 0.015) + 2
        noise = rng.normal(0, tremor / np.sqrt(3), (count + 2, 2))
        shaken.append(resample(line, count) + noise[2:] + noise[1:-1] + noise[:-2])
    return shaken


def coloured_in(lines: Lines, rng: Generator) -> Lines:
    """With one of the closed shapes, if there is any, shaded to and fro."""
    shapes = [line for line in lines if extent(line[[0, -1]]) < 0.3 * extent(line)]
    if not shapes:
        return lines
    turn = rotation(rng.uniform(0, np.pi))
    outline = resample(shapes[rng.integers(len(shapes))], 80) @ turn
    gap = rng.uniform(0.015, 0.05)
    shading = []
    for row, y in enumerate(np.arange(outline[:, 1].min(), outline[:, 1].max(), gap)):
        xs = outline[abs(outline[:, 1] - y) <= max(gap, 0.03), 0]
        if len(xs):
            shading.append((xs.max() if row % 2 else xs.min(), y))
    if not shading:
        return lines
    return [*lines, (np.array(shading) + rng.normal(0, 0.008, (len(shading), 2))) @ turn.T]


def placed(lines: Lines, size: float, centre: Floats) -> Lines:
    points = np.concatenate(lines)
    scale, origin = size / (extent(points) or 1.0), middle(points)
    return [(line - origin) * scale + centre for line in lines]


def redrawn(lines: Lines, rng: Generator) -> Lines:
    """A random mix of all the above."""
    if rng.random() < 0.1:
        lines = unfinished(lines, rng.uniform(0.5, 1))
    elif rng.random() < 0.3:
        lines = thinned(lines, rng)
    if rng.random() < 0.7:
        lines = loosened(lines, rng)
    if rng.random() < 0.05:
        lines = coloured_in(lines, rng)
    if rng.random() < 0.12:
        lines = shaky(lines, rng, rng.uniform(0.002, 0.012))
    return warped_lines(lines, rng)
