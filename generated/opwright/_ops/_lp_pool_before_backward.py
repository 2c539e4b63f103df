# Generated from pooling/lp_pool.yaml by templates/op.py.j2. Do not edit.
"""LpPool: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LpPool",
    function="_lp_pool_before_backward",
    family="pooling",
    doc="LpPool, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("Q",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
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
        Attr(name="p", type="int", default=2, min=1, doc="The order of the norm."),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC", "NCW", "NWC", "NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format"},
    has_plan=True,
    sums=True,
    saved=("peak", "total"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lp_pool_before_backward",
        name="lp_pool_before_backward_y",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("max", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"), Scalar("p", "int64"),
        ),
        cost=162,
    ),
]


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    p: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    Q = scope.window(
        "S", "Q", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.output("y", out_quant, layout=data_format)

    # peak[n, c, q] = max(abs(x[n, c, s]) for s in window(q))
    # unit[n, c, q] = rescale(peak[n, c, q] ** 2) if p == 2 else peak[n, c, q] if 0 < peak[n, c, q] < inf else
    #     1
    # total[n, c, q] = sum((x[n, c, s] * unit[n, c, q]) ** 2 if p == 2 else abs(x[n, c, s] / unit[n, c, q]) **
    #     p for s in window(q))
    # y[n, c, q] = sqrt(total[n, c, q]) / unit[n, c, q] if p == 2 else total[n, c, q] ** (1 / p) * unit[n, c,
    #     q]
    _n, _c, _q = scope.index("N"), scope.index("C"), scope.indices("Q")
    _s, _s_tap = scope.windows(_q)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _q],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s)],
        stores=[scope.at("y", _n, _c, _q)],
        scalars=[
            scope.power_of_two(100) if p == 2 else 0,
            scope.power_of_two(-70) if p == 2 else 0,
            scope.power_of_two(-100) if p == 2 else 0,
            scope.power_of_two(90) if p == 2 else 0,
            p if p != 2 else 0,
        ],
        flags=[p == 2],
    )
    return scope.result("y")
