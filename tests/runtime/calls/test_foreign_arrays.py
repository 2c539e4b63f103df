"""Wherever an array enters, a mask or a derivative is refused, and any array on the CPU is taken."""

from collections import deque

import numpy as np
import pytest

import opwright as ow

X = np.array([1, -2], np.float32)
MASKED = np.ma.array(X, mask=[0, 1])


def onnx_model():
    onnx = pytest.importorskip("onnx")
    ports = [[onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [2])] for name in "xy"]
    graph = onnx.helper.make_graph([onnx.helper.make_node("Neg", ["x"], ["y"])], "neg", *ports)
    return ow.onnx_backend.prepare(onnx.helper.make_model(graph)).model


def by_model(x):
    model = onnx_model()
    model.run({"x": X})
    return model.run({"x": x})["y"]


def by_onnx_node(x):
    node = pytest.importorskip("onnx").helper.make_node("Neg", ["x"], ["y"])
    return ow.onnx_backend.run_node(node, [x])[0]


# Each gives -x.
ENTRIES = {
    "function": ow.neg,
    "nested list": lambda x: ow.neg([[x]])[0, 0],
    "deque": lambda x: ow.neg(deque([x]))[0],
    "list input": lambda x: -ow.concat([x], axis=0),
    "reference": lambda x: ow.registry["Neg"].reference([x])[0],
    "constant": lambda x: -ow.constant([x])[0],
    "quantize": lambda x: -ow.quantize([x], 1).dequantize()[0],
    "adapter": lambda x: ow.adapter("onnx", "Neg")(x),
    "adapter that only reshapes": lambda x: -ow.adapter("onnx", "Flatten")(x, axis=0)[0],
    "model": by_model,
    "onnx node": by_onnx_node,
}
AT_EVERY_ENTRY = pytest.mark.parametrize("enter", ENTRIES.values(), ids=ENTRIES)


class Wrapper:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array


class ForEitherDevice(Wrapper):
    @property
    def __cuda_array_interface__(self):
        raise AttributeError("only on a GPU")


class OnlyDlpack:
    def __dlpack__(self, **options):
        return X.__dlpack__(**options)

    def __dlpack_device__(self):
        return X.__dlpack_device__()


@AT_EVERY_ENTRY
def test_any_array_on_the_cpu_is_taken(enter):
    for array in (X, X.astype(">f4"), Wrapper(X), ForEitherDevice(X), OnlyDlpack()):
        np.testing.assert_array_equal(enter(array), -X)


@AT_EVERY_ENTRY
def test_a_mask_is_refused(enter):
    for array in (MASKED, Wrapper(MASKED), [1.0, np.ma.masked]):
        with pytest.raises(ow.Error, match="mask would be lost"):
            enter(array)


@AT_EVERY_ENTRY
def test_a_mask_in_dask_blocks_is_refused(enter):
    da = pytest.importorskip("dask.array")
    declared = da.from_array(MASKED, 2, asarray=False)
    undeclared = da.from_array(X, 2).map_blocks(lambda _: MASKED, meta=X[:0])
    for array in (declared, undeclared):
        with pytest.raises(ow.Error, match="mask would be lost"):
            np.asarray(enter(array))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ow.QTensor(np.ma.array(np.int8([1, 2]), mask=[0, 1]), 1),
        lambda: ow.QTensor(np.int8([1, 2]), abs(MASKED), axis=0),
        lambda: ow.neg(X, out=MASKED.copy()),
        lambda: ow.adapter("onnx", "Reshape")(X, np.ma.array([2, 1], mask=[0, 1])),
    ],
)
def test_a_mask_is_refused_on_what_is_no_plain_input(call):
    with pytest.raises(ow.Error, match="mask would be lost"):
        call()


@AT_EVERY_ENTRY
@pytest.mark.filterwarnings("ignore:.*MaskedTensor")
def test_a_tensor_is_taken_only_if_nothing_is_lost(enter):
    torch = pytest.importorskip("torch")
    tensor, forward = torch.tensor(X), torch.autograd.forward_ad
    np.testing.assert_array_equal(enter(tensor), -X)
    with pytest.raises(ow.Error, match="requires grad"):
        enter(torch.nn.Parameter(tensor))
    with torch.no_grad():
        np.testing.assert_array_equal(enter(torch.nn.Parameter(tensor)), -X)
    with pytest.raises(ow.Error, match="mask would be lost"):
        enter(torch.masked.masked_tensor(tensor, tensor > 0))
    with forward.dual_level(), pytest.raises(ow.Error, match="has a tangent"):
        enter(forward.make_dual(tensor, tensor))


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(ow.Error, match="nested too deeply"):
        ow.neg(endless)
