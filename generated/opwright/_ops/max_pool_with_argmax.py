# Generated from pooling/max_pool_with_argmax.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolWithArgmax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolWithArgmax",
    function="max_pool_with_argmax",
    family="pooling",
    doc=(
        "MaxPool on channels-first data, and each winner's place within its image: (c * H + h) * W + w. The "
        "winner is the first of a window's largest cells, or its first NaN."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("indices", "index_dtype", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="ksize", type="int_list", min=1, doc="The window's size."),
        Attr(
            name="strides", type="int_list", default=(1,), min=1, doc="The step from one window to the next.",
        ),
        Attr(
            name="padding",
            type="string",
            default="CALCULATED",
            choices=("CALCULATED", "VALID", "SAME", "SAME_LOWER"),
            ignore_case=True,
            doc="CALCULATED uses pads and ceil_mode; the others ignore them.",
        ),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="Padding before and after each spatial axis.",
        ),
        Attr(
            name="dilations", type="int_list", default=(1,), min=1, doc="The step between a window's cells.",
        ),
        Attr(name="ceil_mode", type="bool", default=False, doc="Round the number of windows up."),
        Attr(
            name="index_dtype", type="dtype", default="int32", choices=("int32", "int64"),
            doc="The dtype of the indices.",
        ),
        Attr(name="include_batch", type="bool", default=False, doc="Give the place within all of `x`."),
    ),
    out_quant="x",
    formula=(
        "y[n, c, p] = max(x[n, c, s] for s in window(p))\n"
        "indices[n, c, p] = (n * image_step + c) * S + argmax(x[n, c, s] for s in window(p))"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "ksize": (2,),
            "y": [[[[5, 6], [8, 8]]]],
            "indices": [[[[1, 5], [7, 7]]]],
        },
        {
            "x": [[[3, 3], [1, 2]], [[0, 1], [2, 1]]],
            "ksize": (2,),
            "include_batch": True,
            "y": [[[3], [2]], [[1], [2]]],
            "indices": [[[0], [3]], [[5], [6]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool_with_argmax",
        name="max_pool_with_argmax_indices",
        schedules={
            "cpu": {
                "window": WindowHints((1,), has_winners=True),
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("max", type=1), ReductionHints("argmax", type=1)),
                    splits=True,
                    winners=(-1, 1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("image_step", "int64"), Scalar("S", "int64")),
        cost=6,
        selects=True,
        carried=1,
    ),
]


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    index_dtype: Any, include_batch: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    places = (N if include_batch else 1) * C * helpers.prod(S)
    if not (index_dtype == "int64" or places <= 2 ** 31):
        helpers.fail(f"index_dtype is int32, but x has {places} places")
    image_step = C if include_batch else 0
    scope.output("y", out_quant)
    scope.output("indices", out_quant, index_dtype)

    # y[n, c, p] = max(x[n, c, s] for s in window(p))
    # indices[n, c, p] = (n * image_step + c) * S + argmax(x[n, c, s] for s in window(p))
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s), scope.position(_n), scope.position(_c)],
        stores=[scope.at("y", _n, _c, _p), scope.at("indices", _n, _c, _p)],
        scalars=[image_step, helpers.prod(S)],
    )
    return scope.result("y"), scope.result("indices")


def reference(
    x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    index_dtype: Any, include_batch: Any,
) -> Any:
    import math

    import numpy as np

    from .._references.pools import at_winners, pool_windows, winning_cells

    windows = pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode)
    planes = np.arange(x.shape[0] * x.shape[1]).reshape(*x.shape[:2], *[1] * (x.ndim - 2))
    starts = (planes if include_batch else planes[:1]) * math.prod(x.shape[2:])
    return at_winners(windows, x, x), starts + winning_cells(windows, x)
