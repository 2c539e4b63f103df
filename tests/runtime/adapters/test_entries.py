"""Wrong adapter entries are reported at their place, and wrong nodes are refused by name."""

import numpy as np
import pytest

import opwright as ow
from tests.support.libraries import opwright

SPEC = """\
op: Stretch
doc: Scale values.
inputs: {x: T}
attrs:
  factor: {type: float}
outputs: {y: T}
dtypes: {cpu: [float32]}
compute: y = factor * x
reference: np.multiply(x, factor)
examples: [{x: [1], factor: 2, y: [2]}]
adapters:
"""
X = np.array([-2, 0, 3], np.float32)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("onxx: {name: A}", "12:3: E105 unknown key `onxx`"),
        ("onnx: {attrs: [factor]}", "missing key `name`"),
        ("onnx: {name: A}", "12:16: E304 nothing gives `factor` of Stretch"),
        ("onnx: {name: A, attrs: [factor, unread]}", "12:35: E304 nothing uses the attr `unread`"),
        ("onnx: {name: A, attrs: [factor], set: factr = 2}", "nothing uses `factr`"),
        ("onnx: {name: A, attrs: [factor], ignore: [factor]}", "both used and ignored"),
        ("onnx: {name: A, attrs: [factor], opset: 13}", "`13` is not a range of opsets"),
        ("onnx: {name: A, attrs: [factor], opset: 13-7}", "12:43: E304"),
        ("onnx: {name: A, set: factor = scalr(x)}", "unknown function `scalr`"),
        ("onnx: {name: A, set: factor = scalar()}", "E206 `scalar`"),
        ("onnx: {name: A, call: Shrink(x)}", "E302"),
        ("onnx: {name: A, call: z = x}", "the code gives no value"),
        ("onnx: {name: A, call: x, result: y}", "`call` already gives the results"),
        ("onnx: {name: A, inputs: 'a..., b...', call: a}", "a second input takes the rest"),
        ("onnx: {name: A, call: x.__class__}", "`.__class__` is not allowed"),
        ("onnx: [{name: A, call: x, opset: 7-13}, {name: A, call: x, opset: 13+}]", "is also declared at"),
        ("tflite: {name: A, set: factor = alfa}", "unknown name `alfa`"),
        ("tflite: {name: A, call: x, opset: 7+}", "unknown key `opset`"),
        ("mindspore: {name: A, attrs: [n], set: factor = n}", "the C++ type of `n` is not known"),
        ("mindspore: {name: A, attrs: [factor], ignore: [factor]}", "both used and ignored"),
        ("mindspore: {name: A, attrs: [factor], types: {z: int}}", "`z` is not in `attrs` or `inputs`"),
        (
            "mindspore: [{name: A, call: x}, {name: B, call: x, types: {x: int}}]",
            "the backend's `Stretch` has other maps",
        ),
        ("mindspore: {name: A, attrs: [factor], symbol: 'a); b('}", "is not a C++ name"),
    ],
)
def test_wrong_entry(entry, message, tmp_path):
    (tmp_path / "stretch.yaml").write_text(f"{SPEC}  {entry}\n")
    result = opwright("check", tmp_path)
    assert result.exit_code == 1
    assert message in result.output


def test_defaults_are_the_frameworks_own():
    assert ow.adapter("onnx", "LeakyRelu")(X).tolist() == pytest.approx([-0.02, 0, 3])
    assert ow.adapter("mindspore", "LeakyRelu")(X).tolist() == [0, 0, 3]
    assert ow.adapter("mindspore", "LeakyRelu")(X, alpha=0.5).tolist() == [-1, 0, 3]


def test_attrs_choose_among_ops():
    relu = ow.adapter("caffe", "ReLU")
    assert (relu.op, relu.ops) == (None, ("LeakyRelu", "Relu"))
    assert relu(X).tolist() == [0, 0, 3]
    assert relu(X, negative_slope=0.5).tolist() == [-1, 0, 3]


def test_a_fused_activation_follows_the_op():
    assert ow.adapter("tflite", "ADD")(X, X, fused_activation_function="RELU").tolist() == [0, 0, 6]


def test_the_node_says_how_many_outputs_it_has():
    assert [part.tolist() for part in ow.adapter("onnx", "Split", opset=11)(X, outputs=3)] == [[-2], [0], [3]]


def test_quantised_tensors_take_out_quant():
    q = ow.QTensor(np.array([-128, 0, 127], np.int8), scale=0.1)
    assert ow.adapter("tflite", "LOGISTIC")(q, out_quant=(1 / 256, -128)).data.tolist() == [-128, 0, 127]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ow.adapter("keras", "Relu"), "must be one of mindspore, onnx, tflite, caffe"),
        (lambda: ow.adapter("mindspore", "Relu"), "did you mean ReLU"),
        (lambda: ow.adapter("caffe", "ReLU", opset=13), "only for onnx"),
        (lambda: ow.adapter("onnx", "Softmax", opset=0), "positive"),
        (lambda: ow.adapter("onnx", "Elu")(X, alfa=1), "alfa is not supported .did you mean alpha"),
        (lambda: ow.adapter("onnx", "Add")(X), "is missing"),
        (lambda: ow.adapter("onnx", "Relu")(X, X), "got 2 inputs"),
        (lambda: ow.adapter("onnx", "Relu")(X, outputs=2), "the number of outputs is 2"),
        (lambda: ow.adapter("onnx", "Cast")(X), "to is required"),
        (lambda: ow.adapter("onnx", "Cast")(X, to=17), "float8e4m3fn"),
        (lambda: ow.adapter("tflite", "ADD")(X, X, fused_activation_function="SIGN_BIT"), "SIGN_BIT"),
        (
            lambda: ow.adapter("mindspore", "MaxPool")(X.reshape(1, 1, 1, 3), pad_mode="FULL"),
            "'VALID' or 'SAME'",
        ),
    ],
)
def test_wrong_node(call, message):
    with pytest.raises(ow.Error, match=message):
        call()
