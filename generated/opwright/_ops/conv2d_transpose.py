# Generated from contraction/conv2d_transpose.yaml by templates/op.py.j2. Do not edit.
"""Conv2dTranspose: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, WindowHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Conv2dTranspose",
    function="conv2d_transpose",
    family="contraction",
    doc=(
        "The transpose of `Conv2d`: each cell of `x` adds its multiple of the filter to a window of the "
        "result. An axis has `stride * (size - 1) + dilation * (kernel - 1) + 1` cells, less `pads` and plus "
        "`output_padding`; with SAME padding it has `stride * size`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("P",), group=True))),
        Tensor("w", "W", dims=(Dim(("G", "C")), Dim(("M",)), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("G", "M")),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("S",), group=True))),),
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
            name="output_padding",
            type="int_list",
            default=(0,),
            min=0,
            doc="Cells added at the end of each spatial axis.",
        ),
        Attr(
            name="output_shape",
            type="int_list",
            default=None,
            min=0,
            doc="The result's spatial sizes, in place of computed ones.",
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
            default="IOHW",
            choices=("IOHW", "OHWI", "HWOI", "IHWO"),
            doc="The order of the axes of `w`. I has all channels of `x`, and O the outputs of one group.",
        ),
    ),
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    layout={"x": "data_format", "y": "data_format", "w": "w_order"},
    formula=(
        "y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m, tap(s)] for c in C for p in P if s in "
        "window(p))"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[1, 2]]], "w": [[[1, 10, 100]]], "strides": (2,), "bias": [1],
            "y": [[[2, 11, 103, 21, 201]]],
        },
        {
            "x": [[[1, 2]]], "w": [[[1, 10, 100]]], "strides": (2,), "padding": "SAME",
            "y": [[[1, 10, 102, 20]]],
        },
        {
            "x": [[[1, 2]]], "w": [[[1, 10]]], "strides": (2,), "pads": (1, 0), "output_padding": (1,),
            "y": [[[10, 2, 20, 0]]],
        },
        {
            "x": [[[[3]]]], "w": [[[[1, 2], [3, 4]]]], "output_shape": (1, 2), "padding": "SAME_LOWER",
            "y": [[[[9, 12]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="conv2d_transpose",
        name="conv2d_transpose_y",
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
    output_padding: Any, output_shape: Any, group: Any, data_format: Any, w_format: Any, out_quant: Any,
) -> Any:
    ceil_mode = False
    helpers.check_weights(x=x, w=w)
    G = scope.define_axis("G", group)
    [N, G, C, P] = scope.bind("x", x, layout=data_format)
    w_order = {"IOHW": "OIHW", "OHWI": "IHWO", "HWOI": "HWIO", "IHWO": "OHWI"}[w_format]
    [G, C, M, K] = scope.bind("w", w, layout=w_order)
    bias = helpers.product_bias(bias, x, w)
    S, pads = helpers.transposed_window(
        P, K, strides, dilations, padding, pads, output_padding, output_shape, data_format,
    )
    S = scope.define_group("S", S)
    padding = "CALCULATED"
    P = scope.window(
        "S", "P", size="K", gives=False, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode,
    )
    [G, M] = scope.bind("bias", bias)
    scope.output("y", out_quant, layout=data_format)

    # y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m, tap(s)] for c in C for p in P if s in
    #     window(p))
    _n, _g, _m, _s, _c = (
        scope.index("N"), scope.index("G"), scope.index("M"), scope.indices("S"), scope.index("C"),
    )
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g, _m, _s],
        inner=[_c, _s_tap],
        loads=[scope.at("x", _n, _g, _c, _p), scope.at("w", _g, _c, _m, _s_tap), scope.at("bias", _g, _m)],
        stores=[scope.at("y", _n, _g, _m, _s)],
    )
    return scope.result("y")


def reference(
    x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any, output_padding: Any,
    output_shape: Any, group: Any, data_format: Any, w_format: Any,
) -> Any:
    from .._references.products import deconvolved

    geometry = strides, padding, pads, dilations, output_padding, output_shape
    return deconvolved(x, w, bias, *geometry, group, data_format, w_format)
