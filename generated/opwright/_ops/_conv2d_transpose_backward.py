# Generated from contraction/conv2d_transpose.yaml by templates/op.py.j2. Do not edit.
"""Conv2dTransposeBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, WindowHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Conv2dTransposeBackward",
    function="_conv2d_transpose_backward",
    family="contraction",
    doc="The gradients of Conv2dTranspose's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("P",), group=True))),
        Tensor("w", "W", dims=(Dim(("G", "C")), Dim(("M",)), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("G", "M")),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("S",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("P",), group=True))),
        Tensor("w_grad", "W", dims=(Dim(("G", "C")), Dim(("M",)), Dim(("K",), group=True))),
        Tensor("bias_grad", "wide", dims=(Dim(("G", "M")),)),
    ),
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
    types={
        "W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad": "data_format", "y_grad": "data_format", "w_grad": "w_order", "x": "data_format",
        "w": "w_order",
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "w_grad": "w", "bias_grad": "bias"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_conv2d_transpose_backward",
        name="conv2d_transpose_backward_x_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_conv2d_transpose_backward",
        name="conv2d_transpose_backward_w_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_conv2d_transpose_backward",
        name="conv2d_transpose_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, y_grad: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, output_padding: Any, output_shape: Any, group: Any, data_format: Any, w_format: Any,
    out_quant: Any,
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
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.output("x_grad", out_quant, layout=data_format)
    scope.output("w_grad", out_quant, layout=w_order)
    scope.output("bias_grad", out_quant)

    # the gradient through y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m, tap(s)] for c in C for
    #     p in P if s in window(p))
    # the gradient of x
    _n, _g, _c, _p, _m = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("P"), scope.index("M"),
    )
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g, _c, _p],
        inner=[_m, _s_tap],
        loads=[scope.at("y_grad", _n, _g, _m, _s), scope.at("w", _g, _c, _m, _s_tap)],
        stores=[scope.at("x_grad", _n, _g, _c, _p)],
    )

    # the gradient of w
    _g, _c, _m, _k, _n, _p = (
        scope.index("G"), scope.index("C"), scope.index("M"), scope.indices("K"), scope.index("N"),
        scope.indices("P"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_g, _c, _m, _k],
        inner=[_n, _p],
        loads=[
            scope.at_copy("y_grad", _n, _g, _m, scope.cells(_p, _k), outside=0),
            scope.at("x", _n, _g, _c, _p),
        ],
        stores=[scope.at("w_grad", _g, _c, _m, _k)],
    )

    # the gradient of bias
    _g, _m, _n, _s = scope.index("G"), scope.index("M"), scope.index("N"), scope.indices("S")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_g, _m],
        inner=[_n, _s],
        loads=[scope.at("y_grad", _n, _g, _m, _s)],
        stores=[scope.at("bias_grad", _g, _m)],
    )
    return scope.result("x_grad"), scope.result("w_grad"), scope.result("bias_grad")
