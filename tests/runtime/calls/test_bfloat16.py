"""bfloat16 in NumPy, in PyTorch and in model files."""

import pickle

import numpy as np
import onnx
import pytest
from ml_dtypes import bfloat16

import opwright as ow
from tests.support import onnx_builder
from tests.support.processes import run_python


def test_every_op_with_float16_has_it():
    lists = [
        dtypes for op in ow.registry.values() for dtypes in (op.dtypes["cpu"], *op.signature.types.values())
    ]
    assert all("bfloat16" in dtypes for dtypes in lists if "float16" in dtypes)


def test_a_store_rounds_once_to_even_and_keeps_nan():
    x = np.random.default_rng(0).integers(0, 2**32, 1 << 18, np.uint32).view(np.float32)
    x[:4] = 1 + 2**-8, 1 + 3 * 2**-8, 3.4e38, 1e-40
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(ow.cast(x, to="bfloat16").astype("f"), x.astype(bfloat16).astype("f"))
    assert ow.cast(np.float64([1 + 2**-8 + 2**-40]), to=bfloat16).item() == 1 + 2**-7
    assert ow.cast(np.int32([2**30 + 2**22 + 1]), to="bfloat16").item() == 2**30 + 2**23


def test_a_python_number_keeps_its_value():
    x = np.array([1, 0.1], bfloat16)
    assert ow.sub(x, 1.001)[0] == bfloat16(-0.001) and ow.mul(x, 3).dtype == bfloat16
    assert ow.equal(x, 0.1).tolist() == [False, True]


def test_sums_are_in_float32():
    ones = np.ones(4096, bfloat16)
    assert ow.reduce_sum(ones) == ow.matmul(ones[None], ones[:, None]) == ow.cumsum(ones)[-1] == 4096


def test_it_is_imported_only_when_it_is_used():
    script = """
        import sys, numpy as np, opwright as ow
        y = ow.relu(np.ones(2, np.float16))
        print("ml_dtypes" in sys.modules, ow.cast(y, to="bfloat16").dtype)
    """
    assert run_python(script) == "False bfloat16"


def test_pytorchs_tensors_are_used_where_they_lie():
    torch = pytest.importorskip("torch")
    x = torch.linspace(-2, 2, 60).bfloat16().view(6, 10)
    assert torch.equal(ow.relu(x.T), x.T.relu()) and ow.relu(x).dtype == torch.bfloat16
    view = ow.reshape(x, [60])
    assert (view.data_ptr(), view.dtype) == (x.data_ptr(), x.dtype)
    assert ow.abs(view, out=view) is view and x.min() >= 0 and x._version == 1
    leaf = x.clone().requires_grad_()
    ow.torch.mul(ow.torch.tanh(leaf), 0.3).sum().backward()
    torch.testing.assert_close(leaf.grad, 0.3 * (1 - x.tanh() ** 2), rtol=0.1, atol=0)


@pytest.mark.parametrize("is_raw", [True, False])
def test_an_onnx_model_in_bfloat16(tmp_path, is_raw):
    x, w = (onnx_builder.normal(*shape).astype(bfloat16) for shape in ((5, 32), (32, 24)))
    model = onnx_builder.build("h = MatMul(x, w); y = Relu(h); z = Cast<to=1>(y)", {"x": x}, "y z", w=w)
    if not is_raw:
        model.graph.initializer[0].ClearField("raw_data")
        model.graph.initializer[0].int32_data.extend(w.view(np.uint16).ravel().tolist())
    assert model.graph.initializer[0].data_type == onnx.TensorProto.BFLOAT16
    loaded = pickle.loads(pickle.dumps(ow.load(onnx_builder.save(model, tmp_path))))
    found = loaded.run({"x": x})
    assert found["y"].dtype == bfloat16 and (found["y"].astype("f") == found["z"]).all()
    np.testing.assert_allclose(found["z"], np.maximum(x.astype("f") @ w.astype("f"), 0), 4e-3, 1e-5)
