"""Seeded windows and data for the pooling ops, and comparison with their references."""

import numpy as np

import opwright as ow

BOUNDS = {"float16": 2e-3, "float32": 1e-5, "float64": 1e-12}


def image(shape, dtype="float32", seed=0, data_format="NCHW"):
    """`shape` is channels first. The values are few, so that windows often hold ties."""
    values = np.random.default_rng(seed).integers(-20, 21, shape)
    values = np.ascontiguousarray(np.moveaxis(values, 1, -1)) if data_format.endswith("C") else values
    if dtype.startswith("q"):
        zero_point = 3 if dtype == "qint8" else 130
        return ow.QTensor((6 * values + zero_point).astype(dtype[1:]), 0.05, zero_point)
    return (values / 4).astype(dtype)


def random_window(random, sizes, most_taps=4, longest_stride=3):
    """Attrs under which every window holds a cell."""
    ksize = [int(random.integers(1, min(size, most_taps) + 1)) for size in sizes]
    dilations = [int(random.integers(1, 3)) if 2 * k - 1 <= size else 1 for k, size in zip(ksize, sizes)]
    return {
        "ksize": ksize,
        "dilations": dilations,
        "strides": random.integers(1, longest_stride + 1, len(sizes)).tolist(),
        "padding": str(random.choice(["CALCULATED", "CALCULATED", "VALID", "SAME", "SAME_LOWER"])),
        "pads": [int(random.integers((k - 1) * d + 1)) for k, d in zip(ksize, dilations) for _ in range(2)],
        "ceil_mode": bool(random.integers(2)),
    }


def check(op, *inputs, **attrs):
    """The op's result, once it has been compared with the reference's."""
    op = ow.registry[op] if isinstance(op, str) else op
    results, references = op(*inputs, **attrs), op.reference(*inputs, **attrs)
    for result, expected in zip(*(r if isinstance(r, tuple) else (r,) for r in (results, references))):
        message = f"{op} with {attrs}"
        if isinstance(result, ow.QTensor):
            real = expected.dequantize() if isinstance(expected, ow.QTensor) else expected
            np.testing.assert_allclose(result.dequantize(), real, 0, 1.001 * result.scale, err_msg=message)
        else:
            assert result.shape == expected.shape, message
            bound = BOUNDS.get(result.dtype.name, 0)
            np.testing.assert_allclose(result, expected, bound, bound, err_msg=message)
    return results


def check_forward(shape, dtype="float32", seed=0, **attrs):
    x = image(shape, dtype, seed, attrs.get("data_format", "NCHW"))
    check("MaxPool", x, **attrs)
    check("AvgPool", x, **attrs)


def check_gradients(shape, dtype="float32", seed=0, **attrs):
    x = image(shape, dtype, seed, attrs.get("data_format", "NCHW"))
    y = np.zeros(ow.registry["MaxPool"].infer(x, **attrs).shape, dtype)
    g = image(y.shape, dtype, seed + 1)
    check("MaxPoolGrad", x, y, g, **attrs)
    check("MaxPoolGradGrad", x, y, image(x.shape, dtype, seed + 2), **attrs)
    check("AvgPoolGrad", np.array(x.shape), g, **attrs)
