"""The tiny models in tests/data/models. Their results come from ONNX Runtime, LiteRT and OpenCV."""

from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parents[1] / "data" / "models"
FILES = {
    "onnx": [FOLDER / "model.onnx"],
    "tflite": [FOLDER / "model.tflite"],
    "caffe": [FOLDER / "net.prototxt", FOLDER / "net.caffemodel"],
}


def check_results(model, framework):
    with np.load(FOLDER / f"{framework}.npz") as stored:
        inputs, expected = (
            {name.removeprefix(mark): stored[name] for name in stored if name.startswith(mark)}
            for mark in ("in:", "out:")
        )
    results = model.run(inputs)
    assert results.keys() == expected.keys()
    for name, theirs in expected.items():
        assert results[name].dtype == theirs.dtype
        # LiteRT rounds twice on the way to int8.
        np.testing.assert_allclose(results[name], theirs, rtol=1e-5, atol=1 if theirs.dtype == np.int8 else 0)
