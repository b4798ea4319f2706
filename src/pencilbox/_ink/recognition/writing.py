"""Runs the network that notices writing.

It reads strokes in the order drawn, each by its own shape and by where it lies from the few before
it. So a small word beside a large drawing looks the same as a word alone.
"""

from collections.abc import Sequence

import numpy as np

from pencilbox._ink.recognition.geometry import Floats, Lines, resample_all
from pencilbox._ink.recognition.weights import Weights

POINTS = 32
NEIGHBOURS = 3
CONTEXT_LAYERS = 5

# Of the whole drawing's size. A stroke much smaller than this is a dot, whatever its shape.
_DOT = 0.004


def writing_score(lines: Lines, weights: Weights) -> float:
    """Above 0 if any stroke seems to be part of a word or a number."""
    return writing_scores([lines], weights)[0]


def writing_scores(papers: Sequence[Lines], weights: Weights) -> list[float]:
    """For many papers in one go, which costs a third as much for each."""
    firsts = np.cumsum([0, *map(len, papers[:-1])]).tolist()
    every_line = [line for lines in papers for line in lines]
    scores = stroke_scores(*describe(every_line, firsts), weights, firsts)
    return [float(score) for score in np.maximum.reduceat(scores, firsts)]


def describe(lines: Lines, firsts: Sequence[int] = (0,)) -> tuple[Floats, Floats]:
    """Each stroke's shape, and its place among its neighbours. `firsts` each begin a paper."""
    points = resample_all(lines, POINTS)
    low, high = points.min(axis=1), points.max(axis=1)
    size = (high - low).max(axis=1, keepdims=True) + _DOT
    outline = (points - (low + high)[:, None] / 2) / size[:, None]
    steps = outline[:, 1:] - outline[:, :-1]
    lengths = np.hypot(steps[..., :1], steps[..., 1:])
    shapes = np.concatenate([outline * 3, steps / (lengths + 0.01)], axis=1).reshape(len(lines), -1)

    earlier = np.arange(len(lines))[:, None] - np.arange(1, NEIGHBOURS + 1)
    own_first = np.repeat(firsts, np.diff([*firsts, len(lines)]))
    exists, earlier = (earlier >= own_first[:, None])[..., None], earlier.clip(min=0)
    ours = np.hstack([low, high, low, high, points[:, 0], points[:, -1]])
    theirs = np.hstack([low, high, high, low, points[:, -1], points[:, 0]])[earlier]
    offsets = (ours[:, None] - theirs) / np.maximum(size[:, None], size[earlier])
    relations = [np.arcsinh(offsets * 3), np.log(size[:, None] / size[earlier]), exists]
    places = (np.concatenate(relations, axis=2) * exists).reshape(len(lines), -1)
    own = [(high - low) / size, np.log1p(lengths.sum(axis=1))]
    return shapes.astype(np.float32), np.hstack([places, *own]).astype(np.float32)


def stroke_scores(
    shapes: Floats, places: Floats, weights: Weights, firsts: Sequence[int] = (0,)
) -> Floats:
    def layer(x: Floats, name: str) -> Floats:
        outputs: Floats = x @ weights[name] + weights[f"{name}.bias"]
        return outputs

    shape = layer(layer(shapes, "outline").clip(min=0), "shape").clip(min=0)
    place = layer(places, "place").clip(min=0)
    x = layer(np.hstack([shape, place]), "stroke")
    for index in range(CONTEXT_LAYERS):
        own = x.clip(min=0)
        before, after = np.roll(own, 1, axis=0), np.roll(own, -1, axis=0)
        before[list(firsts)] = after[[first - 1 for first in firsts]] = 0
        x = x + layer(np.hstack([before, own, after]), f"context.{index}")
    return layer(x.clip(min=0), "score")[:, 0]
