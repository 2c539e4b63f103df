"""What users pickled with a release loads, and means the same. Each folder is named after its commit."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import opwright as ow
from benchmarks.model_collection import FOLDER, recorded_models
from tests.support import stored_models

RELEASE = "7bf2d4f"
X = np.float32([-1, 0, 2])


def loaded(name, folder=Path(__file__).parents[1] / "data"):
    """It must also survive being pickled again."""
    value = pickle.loads((folder / "pickles" / RELEASE / f"{name}.pickle").read_bytes())
    return pickle.loads(pickle.dumps(value))


def test_a_function():
    assert loaded("function") is ow.gelu
    np.testing.assert_allclose(loaded("function")(X), [-0.15865525, 0, 1.95449974], rtol=1e-6)


@pytest.mark.parametrize("name", ["op", "adapter"])
def test_relu(name):
    assert loaded(name)(X).tolist() == [0, 0, 2]


def test_an_adapter_whose_spec_has_gained_entries():
    y, mask = loaded("dropout_adapter")(X, outputs=2)
    assert y.tolist() == X.tolist() and mask.dtype == bool and mask.all()


def test_a_quantized_tensor():
    tensor = loaded("tensor")
    assert tensor.dequantize().tolist() == [0, 2]
    assert ow.add(tensor, tensor, out_quant=(1, 0)).data.tolist() == [0, 4]


def test_a_type():
    assert ow.registry["Relu"].infer(loaded("type")) == ow.TensorType((2, 3), "float32")


def test_constants():
    assert ow.matmul(np.float32([[1, 1]]), loaded("constant")).tolist() == [[4, 6]]
    assert loaded("quantized_constant").dequantize().tolist() == [[0.5, 1], [6, 8]]


@pytest.mark.parametrize("framework", stored_models.FILES)
def test_a_model(framework):
    stored_models.check_results(loaded(f"{framework}_model"), framework)


@pytest.mark.skipif(not (FOLDER.parent / "pickles").is_dir(), reason=f"no pickles beside {FOLDER}")
def test_a_public_model():
    [mnist] = [recorded for recorded in recorded_models() if recorded.name == "onnx_mnist"]
    mnist.compare(loaded("model", FOLDER.parent).run(mnist.inputs), mnist.outputs)
