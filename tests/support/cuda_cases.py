"""Small ragged calls that between them reach every layout of a nest and every path of a product."""

from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

import numpy as np

from opwright_runtime._cuda.frames.records import GridOnline, GridProduct, Squares
from opwright_runtime._cuda.schedules import layouts, tilings
from opwright_runtime._dtypes import STORAGE, itemsize
from opwright_runtime._host.memory import aligned_bytes
from tests.support import cuda

TILINGS = {f"{t.engine}-{t.lines[0]}x{t.lines[1]}": t for group in tilings.BY_ENGINE.values() for t in group}


class Case(NamedTuple):
    op: str
    reaches: str  # a word that `described` must give for one of its launches
    inputs: Callable  # takes a function from a shape to random values
    attrs: dict = {}

    def arguments(self, dtype):
        rng = np.random.default_rng(0)

        def values(*shape):
            array = aligned_bytes(np.prod(shape, dtype=int) * itemsize(dtype), "").view(STORAGE[dtype])
            array[:] = rng.standard_normal(array.size)
            return array.reshape(shape)

        return self.inputs(values)


def described(launch):
    form, *operands = launch.arguments
    if isinstance(form, GridProduct):
        fetches = "".join("d" if panel.along_depth else "l" for panel in (form.rows, form.columns))
        inverse = any(window.inverse for window in form.windows)
        windows = ["inverse" if inverse else "implicit"] if form.windows else []
        return {form.engine, fetches, *windows, *(["parts"] if form.parts else [])}
    if isinstance(form, GridOnline):
        return {"online", form.scoring.engine}
    facts = {
        "squares": isinstance(form.outer, Squares),
        "vectors": all(operand.vector for operand in operands if hasattr(operand, "vector")),
        "tail": getattr(form.outer, "length", None) is not None,
        "maps": bool(form.maps),
        "windows": bool(form.windows),
        "unrolled": form.group == 1 and form.inner_tile[0] > 4,
        "resident": form.group > 1 and form.across == 1 and form.steps == 1,
        "streamed": form.group > 1 and form.across == 1 and form.steps != 1,
        "columns": form.group > 1 and form.across > 1,
        "parts": form.parts is not None,
        "spans": form.spans is not None,
        "checks": launch.failure is not None,
    }
    return {"nest", *(word for word, holds in facts.items() if holds)}


@contextmanager
def as_if_large(tiling=None):
    """Small calls get the layouts of those that fill a card, and products get this tiling."""
    chosen = tilings.choose if tiling is None else lambda *_: tiling
    with (
        mock.patch.object(layouts, "_enough_threads", lambda: 2048),
        mock.patch.object(tilings, "choose", chosen),
    ):
        yield


def dtype_for(tiling):
    return "float32" if tiling.engine == "fma" else "float16"


def assert_right(device, case, dtype, tiling=None):
    with cuda.recorded() as launches, as_if_large(tiling):
        cuda.assert_matches_reference(device, case.op, *case.arguments(dtype), **case.attrs)
    if case.reaches != "parts" or tiling in (None, *(each[-1] for each in tilings.BY_ENGINE.values())):
        assert case.reaches in set().union(*map(described, launches))


def _pool(**attrs):
    return {"ksize": 3, "strides": 2, "padding": "SAME", **attrs}


NESTS = {
    "map with a tail": Case("Gelu", "tail", lambda v: [3 * v(17001)]),
    "map of whole vectors": Case("Add", "vectors", lambda v: [v(9, 2048), v(2048)]),
    "map off a boundary": Case("Add", "nest", lambda v: [v(17002)[1:], v(17001)[::-1]]),
    "map per channel": Case("Mul", "nest", lambda v: [v(3, 5, 8, 9), v(5, 1, 1)]),
    "map with a mask": Case("ReluV2", "tail", lambda v: [v(1003)]),
    "map of a transposed input": Case("Sub", "squares", lambda v: [v(70, 40).T, v(40, 70)]),
    "transpose": Case("Transpose", "squares", lambda v: [v(2, 72, 136)], {"perm": [0, 2, 1]}),
    "transpose, whole": Case("Transpose", "squares", lambda v: [v(128, 64)], {"perm": [1, 0]}),
    "transpose, ragged": Case("Transpose", "squares", lambda v: [v(37, 3, 21)], {"perm": [2, 1, 0]}),
    "pad": Case("PadV3", "maps", lambda v: [v(2, 9, 11), np.array([0, 0, 1, 2, 3, 2])]),
    "pad, wrapped often": Case(
        "Pad", "maps", lambda v: [v(3, 2), np.array([[1, 0], [19, 7]])], {"mode": "wrap"}
    ),
    "concat": Case(
        "Concat", "vectors", lambda v: [[v(3, 16), v(3, 0), v(3, 5), v(3, 3), v(3, 8)]], {"axis": 1}
    ),
    "gather": Case("GatherV2", "checks", lambda v: [v(7, 24), np.array([[6, -1], [0, 3]])]),
    "short rows": Case("Softmax", "resident", lambda v: [v(37, 24)]),
    "empty rows": Case("LayerNorm", "nest", lambda v: [v(3, 0), v(0)]),
    "ragged rows": Case("Softmax", "resident", lambda v: [v(5, 333)]),
    "rows over warps": Case("LayerNorm", "resident", lambda v: [v(3, 4104), v(4104), v(4104)]),
    "long rows": Case("ReduceSum", "streamed", lambda v: [v(3, 20008)], {"axes": 1}),
    "one row in parts": Case("Softmax", "parts", lambda v: [v(140001)]),
    "a sum in parts": Case("ReduceMean", "parts", lambda v: [v(3, 25001)]),
    "columns": Case("ReduceMax", "columns", lambda v: [v(3, 301, 40)], {"axes": 1}),
    "columns in parts": Case("Softmax", "parts", lambda v: [v(17001, 8)], {"axis": 0}),
    "argmax of ties": Case("ReduceArgmax", "resident", lambda v: [np.round(v(4, 1500))], {"axes": 1}),
    "windows": Case("MaxPool", "windows", lambda v: [v(2, 3, 13, 11)], _pool()),
    "windows, channels last": Case(
        "MaxPool", "vectors", lambda v: [v(2, 9, 7, 16)], _pool(data_format="NHWC")
    ),
    "large windows": Case("AvgPool", "windows", lambda v: [v(1, 2, 20, 19)], _pool(ksize=9)),
    "depthwise": Case(
        "Conv2d", "unrolled", lambda v: [v(2, 5, 9, 8), v(5, 1, 3, 3)], {"group": 5, "pads": 1}
    ),
    "scatter": Case("MaxPoolGrad", "nest", lambda v: [v(2, 2, 21, 19), *[v(2, 2, 11, 10)] * 2], _pool()),
    "matrix by vector": Case("MatMul", "resident", lambda v: [v(9, 520), v(520, 1)]),
}

_CHANNELS_LAST = {"data_format": "NHWC", "w_format": "OHWI"}
PRODUCTS = {
    "row-major": Case("MatMul", "dl", lambda v: [v(133, 328), v(328, 264)]),
    "both transposed": Case("MatMul", "ld", lambda v: [v(75, 136).T, v(80, 80)[:, :75].T]),
    "both along lines": Case("MatMul", "ll", lambda v: [v(2, 70, 24)[..., :21].swapaxes(1, 2), v(2, 70, 16)]),
    "packed first": Case("Gemm", "dd", lambda v: [v(19, 67), v(67, 35), v(35)], {"alpha": 0.5, "beta": 2}),
    "deep": Case("Gemm", "parts", lambda v: [v(21, 1112), v(1112, 72), v(72)]),
    "convolution": Case("Conv2d", "implicit", lambda v: [v(2, 11, 7, 8), v(9, 11, 3, 3), v(9)], {"pads": 1}),
    "convolution, channels last": Case(
        "Conv2d",
        "implicit",
        lambda v: [v(2, 9, 10, 32), v(16, 3, 2, 16), v(16)],
        {"pads": 2, "strides": 2, "dilations": [1, 2], "group": 2, **_CHANNELS_LAST},
    ),
    "pointwise": Case("Conv2d", "dl", lambda v: [v(3, 24, 4, 6), v(10, 24, 1, 1)]),
    "transposed convolution": Case(
        "Conv2dTranspose",
        "implicit",
        lambda v: [v(1, 9, 5, 4), v(9, 6, 4, 1), v(6)],
        {"strides": 2, "pads": [1, 0]},
    ),
    "long strides": Case(
        "Conv2dTranspose", "inverse", lambda v: [v(1, 8, 2, 3), v(8, 4, 3, 3)], {"strides": 5}
    ),
}
