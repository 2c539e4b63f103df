# Generated from contraction/conv2d.yaml by templates/op.py.j2. Do not edit.
"""Conv2d: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, WindowHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Conv2d",
    function="conv2d",
    family="contraction",
    doc=(
        "A convolution, as neural networks mean it, over one, two or three spatial axes. `w` has the dtype "
        "of `x` or is quantised. A plain int32 `bias` counts steps of the scale of `x` times that of `w`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("w", "W", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("G", "M")),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("P",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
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
        Attr(
            name="group",
            type="int",
            default=1,
            min=1,
            doc="The channels form this many groups, which do not mix.",
        ),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC"),
            doc="The order of the axes of `x` and `y`.",
        ),
        Attr(
            name="w_format",
            type="string",
            default="OIHW",
            choices=("OIHW", "OHWI", "HWIO", "IHWO"),
            doc="The order of the axes of `w`.",
        ),
    ),
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    layout={"x": "data_format", "y": "data_format", "w": "w_format"},
    formula=(
        "y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c, tap(s)] for c in C for s in window(p))"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[[[1, 2, 3], [4, 5, 6]]]], "w": [[[[1, 0], [0, -2]]]], "bias": [1], "y": [[[[-8, -9]]]]},
        {
            "x": [[[1, 2, 3, 4]]], "w": [[[1, 10, 100]]], "strides": (2,), "padding": "SAME",
            "y": [[[321, 43]]],
        },
        {"x": [[[1, 2, 3]]], "w": [[[1, 10]]], "dilations": (2,), "pads": (1, 0), "y": [[[20, 31]]]},
        {
            "x": [[[[1, 2]]]], "w": [[[[3]]], [[[4]]]], "group": 2, "data_format": "NHWC", "w_format": "OHWI",
            "y": [[[[3, 8]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="conv2d",
        name="conv2d_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    group: Any, data_format: Any, w_format: Any, out_quant: Any,
) -> Any:
    ceil_mode = False
    helpers.check_weights(x=x, w=w)
    G = scope.define_axis("G", group)
    [N, G, C, S] = scope.bind("x", x, layout=data_format)
    [G, M, C, K] = scope.bind("w", w, layout=w_format)
    P = scope.window(
        "S", "P", size="K", gives=True, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode,
    )
    bias = helpers.product_bias(bias, x, w)
    [G, M] = scope.bind("bias", bias)
    scope.output("y", out_quant, layout=data_format)

    # y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c, tap(s)] for c in C for s in window(p))
    _n, _g, _m, _p, _c = (
        scope.index("N"), scope.index("G"), scope.index("M"), scope.indices("P"), scope.index("C"),
    )
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g, _m, _p],
        inner=[_c, _s_tap],
        loads=[scope.at("x", _n, _g, _c, _s), scope.at("w", _g, _m, _c, _s_tap), scope.at("bias", _g, _m)],
        stores=[scope.at("y", _n, _g, _m, _p)],
    )
    return scope.result("y")


def reference(
    x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any, group: Any,
    data_format: Any, w_format: Any,
) -> Any:
    from .._references.products import convolved

    return convolved(x, w, bias, strides, padding, pads, dilations, group, data_format, w_format)
