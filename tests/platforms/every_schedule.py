"""A few ops for each CPU schedule, against their references. `make test-arm` runs these under an emulator."""

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._compiler import compiler
from opwright_runtime._testing import Checker
from tests.support.findings import is_tolerated

# An op, a dtype, and the end of the name of a kernel that its cases must reach.
HARNESS = [
    ("Gelu", "float32", "_nest"),
    ("Tanh", "float16", "_nest"),
    ("Exp", "float64", "_nest"),
    ("Add", "qint8", "_nest"),
    ("Maximum", "int32", "_nest"),
    ("ReduceSum", "float32", "_nest"),
    ("ReduceMax", "float16", "_nest"),
    ("Softmax", "float16", "_nest"),
    ("Transpose", "float32", "moves"),
    ("GatherV2", "float32", "take"),
    ("ScatterNd", "float32", "scatter"),
    ("MaxPool", "float32", "_window"),
    ("AvgPool", "qint8", "_window"),
]
CHANNELS_LAST = {"data_format": "NHWC", "w_format": "OHWI"}
# The harness's quick cases are too small for these. An op, the shapes of its inputs, attrs, and a kernel.
PRODUCTS = [
    ("MatMul", [(37, 70), (70, 45)], {}, "product_tiles"),
    ("FullConnection", [(5, 96), (40, 96)], {}, "product_tiles"),
    ("Conv2d", [(1, 12, 12, 8), (16, 3, 3, 8)], CHANNELS_LAST, "product_tiles"),
    ("DepthwiseConv2dNative", [(1, 56, 56, 32), (32, 3, 3, 1)], CHANNELS_LAST, "product_depthwise"),
]


@pytest.fixture
def launched(monkeypatch):
    """The kernels of every program that the test makes."""
    kernels, prepare = [], compiler.prepare

    def recording(needed, *options):
        count = prepare(needed, *options)
        kernels.extend(needed)
        return count

    monkeypatch.setattr(compiler, "prepare", recording)
    return kernels


def quantized(x):
    return ow.QTensor(np.round(x * 127).astype(np.int8), scale=1 / 127, zero_point=0)


@pytest.mark.parametrize(("name", "dtype", "kernel"), HARNESS)
def test_the_harness_passes(launched, name, dtype, kernel):
    op = ow.registry[name]
    report = Checker(op).check(dtype, quick=True)
    findings = report.failures + [finding for finding in report.warnings if not is_tolerated(op, finding)]
    assert not findings, "\n".join(map(str, findings))
    assert any(each.factory.endswith(kernel) for each in launched)


@pytest.mark.parametrize("dtype", ["float32", "qint8"])
@pytest.mark.parametrize(("name", "shapes", "attrs", "kernel"), PRODUCTS, ids=[case[0] for case in PRODUCTS])
def test_a_product(launched, name, shapes, attrs, kernel, dtype):
    op, random = ow.registry[name], np.random.default_rng(0)
    inputs = [random.uniform(-1, 1, shape).astype(np.float32) for shape in shapes]
    if dtype == "qint8":
        inputs, step = list(map(quantized, inputs)), 0.125
        result, tolerance = op(*inputs, **attrs, out_quant=(step, 3)).dequantize(), 0.51 * step
    else:
        result, tolerance = op(*inputs, **attrs), 1e-5
    np.testing.assert_allclose(result, op.reference(*inputs, **attrs), rtol=0, atol=tolerance)
    assert kernel in [each.factory for each in launched]


def test_a_table(launched):
    x = quantized(np.linspace(-1, 1, 100_000))
    result = ow.tanh(x, out_quant=(1 / 128, 0)).dequantize()
    np.testing.assert_allclose(result, np.tanh(x.dequantize()), rtol=0, atol=0.51 / 128)
    assert any(each.factory == "moves" and "looked_up" in each.variant for each in launched)


def test_two_threads_share_a_launch(launched):
    x = np.random.default_rng(0).standard_normal((512, 1000), np.float32)
    for _ in range(20):
        np.testing.assert_array_equal(ow.relu(x), np.maximum(x, 0))
    assert ow.get_num_threads() == 2 and "worker" in [each.factory for each in launched]
