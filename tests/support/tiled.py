"""Specs that should get chains and register tiles, and ways to see whether they do."""

import numpy as np

from opwright_runtime._testing.calls import SampleCall
from opwright_runtime._testing.profiling import profile
from tests.support.libraries import ROOT

SPECS = ROOT / "tests/data/tiled_specs"


def normal(*shape, dtype="float32", seed=0, deviation=1.0):
    return (np.random.default_rng([seed, *shape]).standard_normal(shape) * deviation).astype(dtype)


def labels(op, *inputs, **attrs):
    return [label for label, _ in profile(op, SampleCall(inputs, attrs))]


def schedules(op, *inputs, **attrs):
    return [label.origin.schedule for label in labels(op, *inputs, **attrs)]


def assert_agrees(op, *inputs, **attrs):
    result, expected = op(*inputs, **attrs), op.reference(*inputs, **attrs)
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    tolerance = scale * (2e-3 if result.dtype == np.float16 else 2e-5)
    np.testing.assert_allclose(result, expected, rtol=0, atol=tolerance)


def arguments(name, samples, queries, keys, heads, depth, dtype="float32"):
    shapes = [(queries, heads, depth), (keys, heads, depth), (keys, heads, depth + 3)]
    arrays = [normal(samples, *shape, dtype=dtype, seed=n, deviation=0.7) for n, shape in enumerate(shapes)]
    return [*arrays, np.array([keys // 3, keys + 5, 0][:samples])] if name == "Lengths" else arrays


def packed(name, rows, columns, depth, dtype="float32"):
    words, kind, last = {
        "TwoBits": ((columns, depth // 4), "uint8", (columns, depth // 32)),
        "Words": ((depth // 8, columns), "int32", (columns,)),
        "Bytes": ((columns, depth), "int8", (columns, depth // 32)),
        "Codebook": ((columns, depth // 2), "uint8", (16,)),
    }[name]
    w = np.random.default_rng(0).integers(-(2**31), 2**31, words).astype(kind)
    return normal(rows, depth, dtype=dtype, deviation=0.1), w, normal(*last, dtype=dtype)


def routed(rows, choices, experts, depth, columns, dtype="float32"):
    chosen = np.random.default_rng(rows).integers(0, experts, (rows, choices))
    shapes = (rows, depth), (experts, depth, columns), (experts, columns)
    return *(normal(*shape, dtype=dtype) for shape in shapes), chosen
