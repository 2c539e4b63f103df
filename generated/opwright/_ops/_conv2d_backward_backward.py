# Generated from contraction/conv2d.yaml by templates/op.py.j2. Do not edit.
"""Conv2dBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import (
    ContractionHints, CopyHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
    TableHints, WindowHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Conv2dBackwardBackward",
    function="_conv2d_backward_backward",
    family="contraction",
    doc="The gradients of Conv2dBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("w", "W", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("G", "M")),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("P",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("w_grad_grad", "Grad1", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("G", "M")),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("w_grad_", "W", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("P",), group=True))),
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
    types={
        "W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "w_grad_grad": "w_format",
        "x_grad_": "data_format", "w_grad_": "w_format", "x": "data_format", "w": "w_format",
        "y_grad": "data_format",
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "w_grad": "w", "bias_grad": "bias", "x_grad_grad": "x_grad",
        "w_grad_grad": "w_grad", "bias_grad_grad": "bias_grad", "x_grad_": "x", "w_grad_": "w",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_conv2d_backward_backward",
        name="conv2d_backward_backward_x_grad_windows",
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
        module="_conv2d_backward_backward",
        name="conv2d_backward_backward_y_grad_grad_windows",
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
        module="_conv2d_backward_backward",
        name="conv2d_backward_backward_x_grad",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x_grad_windows", Load(0), "real"),), (Local("x_grad_windows"),)),
    ),
    Stage(
        package="opwright",
        module="_conv2d_backward_backward",
        name="conv2d_backward_backward_w_grad",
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
        module="_conv2d_backward_backward",
        name="conv2d_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, y_grad: Any, x_grad_grad: Any, w_grad_grad: Any,
    bias_grad_grad: Any, strides: Any, padding: Any, pads: Any, dilations: Any, group: Any, data_format: Any,
    w_format: Any, out_quant: Any,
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
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.bind("w_grad_grad", w_grad_grad, layout=w_format)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant, layout=data_format)
    scope.output("w_grad_", out_quant, layout=w_format)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # the gradient through the gradient of w
    scope.temporary("x_grad_windows_", ["real"], "G", "C", "S", "N")
    _g, _c, _s, _n, _m = (
        scope.index("G"), scope.index("C"), scope.indices("S"), scope.index("N"), scope.index("M"),
    )
    _p, _k = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_g, _c, _s, _n],
        inner=[_m, _k],
        loads=[scope.at("w_grad_grad", _g, _m, _c, _k), scope.at("y_grad", _n, _g, _m, _p)],
        stores=[scope.at("x_grad_windows_", _g, _c, _s, _n)],
    )

    # the gradient through the gradient through y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c,
    #     tap(s)] for c in C for s in window(p))
    scope.temporary("y_grad_grad_windows", ["real"], "N", "G", "M", "P")
    _n, _g, _m, _p, _c = (
        scope.index("N"), scope.index("G"), scope.index("M"), scope.indices("P"), scope.index("C"),
    )
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _g, _m, _p],
        inner=[_c, _s_tap],
        loads=[scope.at("x_grad_grad", _n, _g, _c, _s), scope.at("w", _g, _m, _c, _s_tap)],
        stores=[scope.at("y_grad_grad_windows", _n, _g, _m, _p)],
    )

    # the gradient of x
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _g, _c, _s],
        loads=[scope.at("x_grad_windows_", _g, _c, _s, _n)],
        stores=[scope.at("x_grad_", _n, _g, _c, _s)],
    )

    # the gradient of w
    _g, _m, _c, _k, _n, _p = (
        scope.index("G"), scope.index("M"), scope.index("C"), scope.indices("K"), scope.index("N"),
        scope.indices("P"),
    )
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_g, _m, _c, _k],
        inner=[_n, _p],
        loads=[
            scope.at_copy("x_grad_grad", _n, _g, _c, scope.cells(_p, _k), outside=0),
            scope.at("y_grad", _n, _g, _m, _p),
        ],
        stores=[scope.at("w_grad_", _g, _m, _c, _k)],
    )

    # the gradient of y_grad
    _n, _g, _m, _p, _c, _k = (
        scope.index("N"), scope.index("G"), scope.index("M"), scope.indices("P"), scope.index("C"),
        scope.indices("K"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _g, _m, _p],
        inner=[_c, _k],
        loads=[
            scope.at("w_grad_grad", _g, _m, _c, _k),
            scope.at_copy("x", _n, _g, _c, scope.cells(_p, _k), outside=0),
            scope.at("bias_grad_grad", _g, _m),
            scope.at("y_grad_grad_windows", _n, _g, _m, _p),
        ],
        stores=[scope.at("y_grad_grad", _n, _g, _m, _p)],
    )
    return scope.result("x_grad_"), scope.result("w_grad_"), scope.result("y_grad_grad")
