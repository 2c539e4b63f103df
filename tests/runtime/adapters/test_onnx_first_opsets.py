"""Opsets 1 to 6, for which ONNX Runtime has few kernels. It runs the same work as opset 9 writes it."""

import numpy as np
import pytest

import opwright as ow
from tests.support.onnx_builder import build, normal, run_onnx_runtime

INPUTS = {"x": normal(2, 3, 3, 3)}
WEIGHTS = {
    "v": abs(normal(3)),
    "column": abs(normal(3)).reshape(3, 1, 1),
    "m": normal(3, 3),
    "one": np.float32([[1]]),
    "two": 2.0,
    "parts": np.float32([1, 2]),
    "shape": np.int64([0, -1]),
    "repeats": np.int64([1, 2, 1, 1]),
    "scales": np.float32([1, 1, 2, 3]),
    "w": normal(1, 3, 3),
}
FORMS = [
    *(
        (6, f"y = {op}<broadcast=1, axis=1>(x, v)", f"y = {op}(x, column)")
        for op in ("Add", "Sub", "Mul", "Div", "Greater", "Less")
    ),
    (1, "a = Abs(x); y = Pow<broadcast=1, axis=1>(a, v)", "a = Abs(x); y = Pow(a, column)"),
    *(
        (
            1,
            f"a = Less<broadcast=1>(x, m); b = Greater<broadcast=1>(v, two);"
            f"y = {op}<broadcast=1, axis=1>(a, b)",
            f"a = Less(x, m); b = Greater(column, two); y = {op}(a, b)",
        )
        for op in ("And", "Or", "Xor", "Equal")
    ),
    (1, "y = Add<broadcast=1, consumed_inputs=[0, 0]>(x, m)", "y = Add(x, m)"),
    (6, "y = Mul<broadcast=1, axis=3>(x, one)", "y = Mul(x, one)"),
    (6, "y = Sub(x, x)", "y = Sub(x, x)"),
    (1, "y = Relu<consumed_inputs=[0]>(x)", "y = Relu(x)"),
    (1, "y = Selu(x)", "y = Selu<alpha=1.6732, gamma=1.0507>(x)"),
    (6, "y = PRelu(x, v)", "y = PRelu(x, column)"),
    (1, "y = Clip<min=0.5>(x)", "y = Clip<min=0.5>(x)"),
    (1, 'y = Cast<to="DOUBLE">(x)', "y = Cast<to=11>(x)"),
    (5, 'y = Cast<to="INT32">(x)', "y = Cast<to=6>(x)"),
    (4, "y = Reshape<shape=[0, -1]>(x)", "y = Reshape(x, shape)"),
    (1, "y = Pad<paddings=[0,0,1,2,0,1,0,3], value=2.0>(x)", "y = Pad<pads=[0,0,1,2,0,1,0,3], value=2.0>(x)"),
    (3, "y = Concat(x, x)", "y = Concat<axis=1>(x, x)"),
    (1, "a, y = Split<axis=1>(x, parts)", "a, y = Split<axis=1, split=[1, 2]>(x)"),
    (1, "a, y = Split<axis=1, split=[2, 1]>(x)", "a, y = Split<axis=1, split=[2, 1]>(x)"),
    (1, "a, y = Split(x)", "a, y = Split(x)"),
    (5, "y = Tile(x, two, one)", "y = Tile(x, repeats)"),
    (6, "y = Upsample<height_scale=2.0, width_scale=3.0>(x)", "y = Upsample(x, scales)"),
    (6, "y = Dropout<is_test=1>(x)", "y = Identity(x)"),
    (6, "y = BatchNormalization<is_test=1>(x, v, v, v, v)", "y = BatchNormalization(x, v, v, v, v)"),
    (6, "y = Gemm<broadcast=1, transB=1>(m, m, v)", "y = Gemm<transB=1>(m, m, v)"),
    (6, "y = RNN<hidden_size=3, output_sequence=1>(w, w, w)", "y = RNN<hidden_size=3>(w, w, w)"),
    (1, "a = Softmax(x); y = ReduceMax<axes=[1]>(a)", "a = Softmax(x); y = ReduceMax<axes=[1]>(a)"),
]


def run(text, opset):
    return ow.load(build(text, INPUTS, opset=opset, **WEIGHTS).SerializeToString()).run(INPUTS)["y"]


@pytest.mark.parametrize(("opset", "old", "new"), FORMS, ids=[old for _, old, _ in FORMS])
def test_an_old_form_means_what_the_new_one_does(opset, old, new):
    wanted = run_onnx_runtime(build(new, INPUTS, opset=9, **WEIGHTS), INPUTS)["y"]
    found = run(old, opset)
    assert found.dtype == wanted.dtype
    np.testing.assert_allclose(np.float64(found), np.float64(wanted), 1e-5, 1e-6, strict=True)


@pytest.mark.parametrize(
    ("opset", "text", "message"),
    [
        (6, "y = Add(x, v)", "without broadcast=1"),
        (6, "y = Add<broadcast=1, axis=0>(x, v)", "from axis 0"),
        (6, "y = Add<broadcast=1, axis=3>(x, m)", "from axis 3"),
        (6, "y = Add<broadcast=1>(v, x)", "a part of the shape"),
        (7, "y = Add<broadcast=1>(x, v)", "broadcast"),
        (7, "y = Relu<consumed_inputs=[0]>(x)", "consumed_inputs"),
        (1, 'y = Cast<to="STRING">(x)', "string"),
    ],
)
def test_a_node_that_breaks_its_opset(opset, text, message):
    with pytest.raises(ow.Error, match=message):
        run(text, opset)
