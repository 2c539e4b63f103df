"""Every result has the dtype and the quantisation that its file declares, or its node is refused."""

import numpy as np
import pytest
from onnx import TensorProto, helper

import opwright as ow
from tests.support import onnx_builder, tflite_builder
from tests.support.tflite_builder import Tensor

X = np.float32([0, 2, 3])


@pytest.mark.parametrize("text", ["h = Relu(x); y = Neg(h)", "h = NonZero(x); y = Neg(h)"])
@pytest.mark.parametrize("name", ["h", "y"])
def test_onnx_results_of_another_dtype_are_refused(text, name, tmp_path):
    proto = onnx_builder.build(text, {"x": X})
    declared = helper.make_tensor_value_info(name, TensorProto.DOUBLE, None)
    (proto.graph.output[0] if name == "y" else proto.graph.value_info.add()).CopyFrom(declared)
    with pytest.raises(ow.Error, match=f"declares `{name}` as float64"):
        ow.load(onnx_builder.save(proto, tmp_path)).run({"x": X})


@pytest.mark.parametrize(
    ("x", "y"),
    [
        (Tensor(X, "fed"), Tensor(np.float16(X))),
        (Tensor(X, "fed"), Tensor(np.int8(X), "fed", (0.5,), (0,))),
        (Tensor(np.int8(X), "fed", (0.5,), (0,)), Tensor(X)),
        (Tensor(np.int8(X), "fed", (0.5,), (0,)), Tensor(np.int8(X))),
        (Tensor(np.int8(X), "fed", (0.5,), (0,)), Tensor(np.uint8(X), "fed", (0.5,), (0,))),
    ],
)
def test_tflite_results_of_another_dtype_are_refused(x, y, tmp_path):
    (tmp_path / "m.tflite").write_bytes(tflite_builder.build("TANH", [x], [y]))
    with pytest.raises(ow.Error, match="declares `out0` as"):
        ow.load(tmp_path / "m.tflite").run({"in0": x.data})
