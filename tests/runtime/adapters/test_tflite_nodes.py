"""Every TFLite name, as a one-node model, against LiteRT. Select with `-k CONV_2D`, `-k "MEAN and int8"`."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import opwright as ow
from opwright_runtime._adapters.lookup import entries
from opwright_runtime._models.readers import read
from tests.support.catalogs import lite_names
from tests.support.direct import run_directly
from tests.support.tflite_builder import Tensor, build, feeds, run_litert
from tests.support.tflite_cases import CASES, Bias, Fed, State, W, X

BEYOND_THE_TABLE = {
    "PRELU", "GELU", "LOG_SOFTMAX", "SIGN", "PADV2", "SELECT", "SELECT_V2", "BATCH_MATMUL",
    "UNIDIRECTIONAL_SEQUENCE_LSTM",
}  # fmt: skip
MEDIAPIPE = [
    "Convolution2DTransposeBias",
    "MaxPoolingWithArgmax2D",
    "MaxUnpooling2D",
    "Resampler",
    "Landmarks2TransformMatrix",
    "TransformLandmarks",
    "TransformTensorBilinear",
]


def variants():
    """The first float case of each name runs by default, and the rest with the slow tests."""
    seen = Counter()
    for case in CASES:
        seen[case.name] += 1
        for kind in ("float", *(case.dtypes if case.quant else ()), *(["hybrid"] if case.hybrid else [])):
            quick = seen[case.name] == 1 and (kind == "float" or "CONV" in case.name)
            marks = () if quick else pytest.mark.slow
            yield pytest.param(case, kind, id=f"{case.name}-{seen[case.name]}-{kind}", marks=marks)


def float_inputs(case):
    rng = case.rng()

    def made(item):
        match item:
            case X(shape, low, high):
                return Tensor(np.asarray(rng.uniform(low, high, shape), np.float32), "fed")
            case W(shape):
                return Tensor(rng.uniform(-0.8, 1, shape).astype(np.float32))
            case Bias(length):
                return Tensor(rng.uniform(-1, 1, length).astype(np.float32))
            case Fed(data):
                return Tensor(data, "fed")
            case State(shape):
                return Tensor(np.zeros(shape, np.float32), "state")
        return None if item is None else Tensor(item)

    return [made(item) for item in case.inputs]


def spanning(dtype, low, high):
    low, high = min(low, 0.0), max(high, 0.0)
    scale = float(np.float32((high - low) / 255))
    return Tensor(np.zeros((), dtype), "fed", (scale,), (int(np.iinfo(dtype).min - round(low / scale)),))


def quantized_weights(item, weights, dtype):
    if dtype == "uint8":
        return replace(spanning(dtype, -0.8, 1), role="constant").holding(weights)
    others = tuple(axis for axis in range(weights.ndim) if axis != item.axis)
    scales = np.ravel(np.abs(weights).max(others) / 127).tolist()
    return Tensor(
        np.zeros((), np.int8), "constant", tuple(scales), (0,) * len(scales), item.axis or 0
    ).holding(weights)


def quantized_inputs(case, inputs, dtype):
    made = list(inputs)
    for i, item in enumerate(case.inputs):
        if isinstance(item, X):
            made[i] = x = spanning(dtype, item.low, item.high).holding(inputs[i].data)
        elif isinstance(item, W):
            made[i] = w = quantized_weights(item, inputs[i].data, dtype)
        elif isinstance(item, Bias):
            scales = tuple(x.scale[0] * scale for scale in w.scale)
            made[i] = Tensor(np.zeros((), np.int32), "constant", scales, (0,) * len(scales)).holding(
                inputs[i].data
            )
    return made


def quantized_output(case, inputs, real, dtype):
    if case.quant == "same":
        return next(tensor for tensor in inputs if tensor and tensor.scale).holding(real)
    if case.quant == "range":
        # Wider than the results, so that a fused activation is not the saturation by chance.
        return spanning(dtype, 1.2 * float(real.min()) - 0.5, 1.2 * float(real.max()) + 0.5).holding(real)
    scale, zero_point = case.quant
    return Tensor(np.zeros((), dtype), "fed", (scale,), (zero_point + 128 * (dtype == "uint8"),)).holding(
        real
    )


def litert_results(case, inputs, outputs):
    return run_litert(build(case.name, inputs, outputs, case.table, case.options), inputs, case.optimized)


def check_node(tmp_path, name, inputs, outputs, table=None, options=None, steps=1):
    path = tmp_path / "node.tflite"
    path.write_bytes(build(name, inputs, outputs, table, options))
    for results in (ow.load(path).run(feeds(inputs)), run_directly(read(path), feeds(inputs))):
        for i, expected in enumerate(outputs):
            assert_matches(results[f"out{i}"], expected, steps)


def expectation(case, kind):
    """The node's inputs, and its outputs holding what LiteRT or the definition gives."""
    inputs = float_inputs(case)
    if kind == "hybrid":
        inputs[1] = quantized_weights(case.inputs[1], inputs[1].data, "int8")
    elif kind != "float":
        inputs = quantized_inputs(case, inputs, kind)
    unsized = [Tensor(np.zeros((), "float32" if dtype == "T" else dtype)) for dtype in case.outputs]
    outputs = [
        Tensor(y) for y in litert_results(case, [tensor and tensor.real() for tensor in inputs], unsized)
    ]
    if kind in ("float", "hybrid"):
        # LiteRT quantises a hybrid node's activations on the way, so the float node is the stricter oracle.
        return inputs, outputs
    outputs = [
        quantized_output(case, inputs, y.data, kind) if dtype == "T" else y
        for y, dtype in zip(outputs, case.outputs)
    ]
    if kind not in case.defined:
        outputs = [replace(y, data=data) for y, data in zip(outputs, litert_results(case, inputs, outputs))]
    return inputs, outputs


def assert_matches(result, expected, steps):
    assert (result.dtype, result.shape) == (expected.data.dtype, expected.data.shape)
    if expected.scale:
        assert np.abs(result.astype(int) - expected.data).max() <= steps
    elif result.dtype.kind == "f":
        np.testing.assert_allclose(result, expected.data, rtol=2e-5, atol=2e-5)
    else:
        np.testing.assert_array_equal(result, expected.data)


@pytest.mark.parametrize(("case", "kind"), list(variants()))
def test_node(case, kind, tmp_path):
    inputs, outputs = expectation(case, kind)
    check_node(tmp_path, case.name, inputs, outputs, case.table, case.options, case.steps)


@pytest.mark.parametrize(
    ("name", "source", "target"),
    [
        ("QUANTIZE", "float32", "int8"),
        ("QUANTIZE", "float32", "uint8"),
        ("QUANTIZE", "int8", "uint8"),
        ("QUANTIZE", "uint8", "uint8"),
        ("DEQUANTIZE", "int8", "float32"),
        ("DEQUANTIZE", "uint8", "float32"),
    ],
)
def test_change_of_quantization(name, source, target, tmp_path):
    real = np.random.default_rng(0).uniform(-3, 4, (5, 7)).astype(np.float32)
    x = Tensor(real, "fed") if source == "float32" else spanning(source, -3, 4).holding(real)
    y = Tensor(real) if target == "float32" else spanning(target, -2, 6).holding(real)
    y = replace(y, data=run_litert(build(name, [x], [y]), [x])[0])
    check_node(tmp_path, name, [x], [y])


def test_every_name_has_a_case():
    names = lite_names("tflite") | BEYOND_THE_TABLE | set(entries("opwright", "tflite"))
    with_own_tests = {"QUANTIZE", "DENSIFY", "LSTM", "SVDF"}
    with_own_tests |= {f"custom:{name}" for name in MEDIAPIPE}
    assert names <= {case.name for case in CASES} | with_own_tests
