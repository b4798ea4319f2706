"""The files that training leaves in the package: plain numpy archives, with no pickles."""

from pathlib import Path
from typing import Any

import numpy as np

from pencilbox._ink.recognition.geometry import Floats

FOLDER = Path(__file__).parent / "trained"
SKETCHES = FOLDER / "sketches.npz"
WRITING = FOLDER / "writing.npz"

Weights = dict[str, Floats]


def save_weights(path: Path, weights: Weights, labels: list[str] | None = None) -> None:
    """Stores each matrix in 8 bits, with a scale for each output, which is its last axis."""
    arrays: dict[str, Any] = {"labels": np.array(labels)} if labels else {}
    for name, values in weights.items():
        if values.ndim > 1:
            scale = abs(values).reshape(-1, values.shape[-1]).max(axis=0) / 127 + 1e-12
            arrays[name] = np.round(values / scale).astype(np.int8)
            arrays[f"{name}.scale"] = scale.astype(np.float32)
        else:
            arrays[name] = values.astype(np.float32)
    np.savez_compressed(path, **arrays)


def load_weights(path: Path) -> Weights:
    with np.load(path) as file:
        arrays = {name: file[name] for name in file if name != "labels"}
    return {
        name: np.ascontiguousarray(values * arrays.get(f"{name}.scale", 1))
        for name, values in arrays.items()
        if not name.endswith(".scale")
    }


def load_labels(path: Path) -> tuple[str, ...]:
    with np.load(path) as file:
        return tuple(file["labels"].tolist())
