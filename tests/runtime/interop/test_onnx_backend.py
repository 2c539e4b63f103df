import numpy as np
import onnx
import pytest
from onnx.backend.base import Backend

import opwright as ow
from opwright import onnx_backend
from tests.support.libraries import generated, write

X = np.array([-2, 0, 3], np.float32)
STRETCH = """
op: Stretch
doc: Scale values.
inputs: {x: T}
attrs: {factor: {type: float}}
outputs: {y: T}
dtypes: {cpu: [float32]}
compute: y = factor * x
reference: np.multiply(x, factor)
adapters:
  onnx: {name: "acme:Stretch", attrs: {by: factor}}
"""


def model(body="y = Relu(x)  z = Identity(x)"):
    header = '<ir_version: 8, opset_import: ["": 13]>'
    return onnx.parser.parse_model(f"{header} g (float[3] x) => (float[3] y, float[3] z) {{ {body} }}")


def test_it_is_a_backend_for_the_cpu():
    assert issubclass(ow.onnx_backend.Backend, Backend)
    assert onnx_backend.supports_device("CPU")
    assert not onnx_backend.supports_device("CUDA")


@pytest.mark.parametrize("inputs", [[X], (X,), X, {"x": X}, [onnx.numpy_helper.from_array(X)]])
def test_inputs_go_by_position_or_name_and_so_do_results(inputs):
    results = onnx_backend.prepare(model()).run(inputs)
    assert [result.tolist() for result in results] == [[0, 0, 3], [-2, 0, 3]]
    assert results["z"] is results[1]


def test_one_node_runs_at_the_given_opset():
    old = onnx.helper.make_node("Unsqueeze", ["x"], ["y"], axes=[0])
    assert onnx_backend.run_node(old, [X], opset_version=11)[0].shape == (1, 3)
    with pytest.raises(ow.Error, match="axes"):
        onnx_backend.run_node(old, [X])


def test_compatibility_follows_the_adapters():
    assert onnx_backend.is_compatible(model())
    assert not onnx_backend.is_compatible(model("y = Relu(x)  z = Bernoulli(x)"))
    assert not onnx_backend.is_compatible(model(), "CUDA")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: onnx_backend.prepare("net.onnx"), "must be an onnx.ModelProto"),
        (lambda: onnx_backend.prepare(model(), "CUDA"), "only on 'CPU'"),
        (lambda: onnx_backend.run_model(model(), [X, X]), "got 2 inputs, but the model takes 1: x"),
        (lambda: onnx_backend.run_node(model(), [X]), "must be an onnx.NodeProto"),
        (lambda: onnx_backend.run_node(model().graph.node[0], [X.astype(complex)]), "is complex128"),
    ],
)
def test_wrong_calls(call, message):
    with pytest.raises(ow.Error, match=message):
        call()


def test_a_library_has_a_backend_of_its_own_ops(tmp_path):
    specs = write(tmp_path / "specs", {"stretch.yaml": STRETCH})
    backend = generated(specs, tmp_path, "stretchers").onnx_backend
    node = onnx.helper.make_node("Stretch", ["x"], ["y"], domain="acme", by=2.0)
    assert backend.run_node(node, [X])[0].tolist() == [-4, 0, 6]
    assert onnx_backend.run_node(node, [X], libraries=[backend.Backend.registry])[0].tolist() == [-4, 0, 6]
    assert not backend.is_compatible(model())
