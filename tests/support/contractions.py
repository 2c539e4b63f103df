"""Contractions of ragged sizes, checked against their references. Any target can run these."""

import itertools

import numpy as np

import opwright as ow
from opwright_runtime._calls.open_call import argument_view
from opwright_runtime._dtypes import STORAGE
from opwright_runtime._ir.views import constant
from opwright_runtime._plan.planner import Planner

NHWC = {"data_format": "NHWC"}


def tensor(dtype, *shape, seed=0, terms=1, zero_point=0, axis=None):
    """Values of about 1 / sqrt(terms), so that a sum of so many products is about 1."""
    rng = np.random.default_rng([seed, *shape])
    if "float" in dtype:
        return (rng.standard_normal(shape) / np.sqrt(max(terms, 1))).astype(STORAGE[dtype])
    limits = np.iinfo(dtype.removeprefix("q"))
    data = rng.integers(limits.min, limits.max, shape, limits.dtype, endpoint=True)
    if not dtype.startswith("q"):
        return data
    scale = (1 if axis is None else np.linspace(0.5, 1, shape[axis])) / (80 * np.sqrt(max(terms, 1)))
    return ow.QTensor(data, scale, zero_point + (128 if dtype == "quint8" else 0), axis)


def check(name, *inputs, fixed=False, **attrs):
    """With `fixed`, all inputs after the first are constants."""
    op, dtype = ow.registry[name], str(inputs[0].dtype)
    expected = op.reference(*inputs, **attrs)
    given = [inputs[0], *(ow.constant(each) if fixed and each is not None else each for each in inputs[1:])]
    label = f"{name} of {[getattr(each, 'shape', None) for each in inputs]} in {dtype}, {attrs}"
    if dtype.startswith("q"):
        point, limits = 126 if dtype == "quint8" else -2, np.iinfo(dtype[1:])
        steps = np.clip(expected / 0.02 + point, limits.min, limits.max)
        found = op(*given, out_quant=(0.02, point), **attrs).data
        np.testing.assert_allclose(found, steps, rtol=0, atol=0.501, err_msg=label)
        return
    bound = {"bfloat16": 5e-3, "float16": 1e-3, "float32": 2e-5, "float64": 1e-12}.get(dtype)
    found = op(*given, **attrs)
    for ours, theirs in zip(found, expected) if isinstance(found, tuple) else [(found, expected)]:
        assert ours.shape == theirs.shape, label
        if bound is None:
            np.testing.assert_array_equal(ours, theirs, err_msg=label)
        else:
            np.testing.assert_allclose(ours.astype(np.float64), theirs, rtol=bound, atol=bound, err_msg=label)


def convolve(dtype, size, inputs, outputs, kernel, group=1, batch=1, w_zero=0, fixed=True, **attrs):
    terms = inputs // group * np.prod(kernel)
    shape = (batch, *size, inputs) if attrs.get("data_format") == "NHWC" else (batch, inputs, *size)
    axis = 0 if dtype == "qint8" and not w_zero else None
    w = tensor(dtype, outputs, inputs // group, *kernel, seed=1, terms=terms, zero_point=w_zero, axis=axis)
    bias = tensor("float32" if dtype.startswith("q") else dtype, outputs, seed=2)
    check("Conv2d", tensor(dtype, *shape, zero_point=3), w, bias, fixed=fixed, group=group, **attrs)


def planned(op, *inputs, fixed=False, **attrs):
    """The launches that a call runs each time."""
    views = []
    for number, each in enumerate(inputs):
        data, quant = (each.data, each._quant) if isinstance(each, ow.QTensor) else (each, None)
        views.append(constant(data, quant) if fixed and number else argument_view(data, quant))
    planner = Planner(op.registry)
    op.plan(planner, views, {k: v for k, v in attrs.items() if k != "out_quant"}, attrs.get("out_quant"))
    return planner.launches


def kernels(launches):
    """The variants of the kernels in these launches, by factory."""
    return {
        kernel.factory: kernel.variant for launch in launches for kernel in (launch.kernel, *launch.calls)
    }


def ragged_matrices(dtype):
    """Rows and columns on both sides of every tile's edge; depths around a step, a vector and a block."""
    depths = itertools.cycle([1, 3, 4, 5, 15, 16, 17, 33, 0, 64, 130])
    for rows, columns in itertools.product(
        [1, 2, 5, 6, 7, 8, 9, 13, 17], [1, 3, 7, 8, 9, 16, 17, 31, 33, 63, 65, 129]
    ):
        depth = next(depths)
        a, b = tensor(dtype, rows, depth, zero_point=5), tensor(dtype, depth, columns, seed=1, terms=depth)
        check("MatMul", a, b, fixed=bool(rows & 1))
    for rows, columns, depth in ((7, 65, 1025), (1, 129, 4500), (530, 17, 8)):
        a, b = tensor(dtype, 2, rows, depth), tensor(dtype, 2, columns, depth, seed=1, terms=depth)
        check("MatMul", a, b, transpose_b=True)


def ragged_convolutions(dtype):
    sizes = itertools.cycle([(5, 3), (7, 9), (3, 17), (12, 6), (4, 4)])
    for inputs, outputs, layout in itertools.product([1, 3, 9], [5, 16, 33], [NHWC, {}]):
        convolve(dtype, next(sizes), inputs, outputs, (3, 2), padding="SAME", **layout)
        convolve(dtype, next(sizes), inputs, outputs, (2, 3), strides=2, pads=[0, 2, 1, 0], batch=2, **layout)
    convolve(dtype, (9, 8), 6, 10, (2, 2), group=2, dilations=[3, 2], pads=4, fixed=False)
    if dtype.startswith("q"):
        for w_zero, inputs in ((-128, 5), (7, 8), (127, 3)):
            convolve(dtype, (6, 7), inputs, 40, (3, 3), w_zero=w_zero, pads=1, **NHWC)
        convolve(dtype, (3, 3), 4200, 20, (1, 1), w_zero=7, **NHWC)
    for width in (15, 16, 17, 40):  # so few channels that vectors lie along the rows
        convolve(dtype, (5, width), 2, 2, (3, 3), group=1 + width % 2, pads=1)


def ragged_depthwise(dtype, w_zero=0):
    """Channels around every width of vector, and rows shorter than the window."""
    sizes = itertools.cycle([(1, 1), (2, 7), (5, 2), (6, 11), (9, 4)])
    for channels, stride in itertools.product([3, 8, 15, 17, 33, 64, 65], [1, 2]):
        attrs = {"group": channels, "strides": stride, "padding": "SAME", "w_zero": w_zero, "batch": stride}
        convolve(dtype, next(sizes), channels, channels, (3, 3), **attrs, **NHWC)
    convolve(dtype, (7, 6), 65, 65, (5, 5), group=65, pads=2, w_zero=w_zero, dilations=[2, 1], **NHWC)
    convolve(dtype, (9, 10), 65, 65, (3, 3), group=65, pads=1, w_zero=w_zero)
    convolve(dtype, (9, 10), 17, 34, (3, 3), group=17, pads=2, w_zero=w_zero, dilations=2, **NHWC)


def ragged_winograd():
    """Images that end at every place within a tile, for each size of tile."""
    for height, width in ((12, 13), (13, 14), (14, 15), (15, 12)):
        for kernel, fixed in ((3, True), (3, False), (5, True)):
            attrs = {"pads": kernel // 2, "fixed": fixed, "batch": 1 + height % 2}
            convolve("float32", (height, width), 40, 64, (kernel, kernel), **attrs, **NHWC)
    convolve("float32", (30, 21), 64, 72, (3, 3), pads=[0, 1, 2, 0])


def ragged_lstm(dtype="float32"):
    for batch, width in ((1, 1), (1, 17), (2, 8), (3, 5), (5, 33)):
        shapes = [(2, 4 * width, 3), (2, 4 * width, width), (2, 8 * width), *[(2, batch, width)] * 2]
        rest = [tensor(dtype, *shape, seed=seed, terms=width) for seed, shape in enumerate(shapes)]
        check("LSTM", tensor(dtype, 4, batch, 3), *rest, direction="bidirectional")


def every_method():
    for dtype in ("float32", "qint8"):
        ragged_matrices(dtype)
        ragged_depthwise(dtype)
    ragged_convolutions("quint8")
    convolve("float32", (5, 37), 2, 2, (3, 3), pads=1)
    ragged_winograd()
    ragged_lstm()
