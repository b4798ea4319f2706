import numpy as np

from pencilbox._ink.recognition.weights import load_labels, load_weights, save_weights


def test_small_outputs_keep_their_precision_beside_large_ones(tmp_path):
    sizes = np.array([1000, 0.001, 0])
    weights = {"layer": np.random.default_rng(0).uniform(-1, 1, (3, 3, 4, 3)) * sizes}
    save_weights(tmp_path / "w.npz", weights | {"layer.bias": sizes}, ["cat", "The Eiffel Tower"])
    loaded = load_weights(tmp_path / "w.npz")
    assert loaded.keys() == {"layer", "layer.bias"}
    assert (abs(loaded["layer"] - weights["layer"]) <= sizes / 250).all()
    assert {values.dtype.name for values in loaded.values()} == {"float32"}
    assert load_labels(tmp_path / "w.npz") == ("cat", "The Eiffel Tower")
