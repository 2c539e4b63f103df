# Generated from contraction/conv_integer.yaml by templates/op.py.j2. Do not edit.
"""ConvInteger: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import ContractionHints, NestHints, ReductionHints, ScaledSum, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ConvInteger",
    function="conv_integer",
    family="contraction",
    doc=(
        "The convolution of `x - x_zero_point` with `w - w_zero_point` for bytes, in int32. `w_zero_point` "
        "may have one element for each output channel."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("w", "W", dims=(Dim(("G", "M")), Dim(("C",)), Dim(("K",), group=True))),
        Tensor("x_zero_point", "T", dims=(), optional=True),
        Tensor("w_zero_point", "W", dims="any", optional=True),
    ),
    outputs=(Tensor("y", "int32", dims=(Dim(("N",)), Dim(("G", "M")), Dim(("P",), group=True))),),
    dtypes={"cpu": ("int8", "uint8")},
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
    ),
    types={"W": ("int8", "uint8")},
    formula="y[n, g, m, p] = sum(int(x[n, g, c, s]) * int(w[g, m, c, tap(s)]) for c in C for s in window(p))",
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[3, 4, 100]]], "w": [[[1, 100]]], "x_zero_point": 1, "pads": (1, 0),
            "y": [[[200, 302, 9903]]],
        },
        {"x": [[[3]]], "w": [[[5]], [[5]]], "w_zero_point": [1, 7], "y": [[[12], [-6]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="conv_integer",
        name="conv_integer_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=3, result=ScaledSum()),
                "window": WindowHints((3,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=3),), splits=True),
            },
        },
        cost=2,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, x_zero_point: Any, w_zero_point: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, group: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    ceil_mode = False
    G = scope.define_axis("G", group)
    x = (
        x
        if x_zero_point is None
        else planner.call(
            "Sub",
            planner.call("Cast", x, to="int16"),
            planner.call("Cast", helpers.zero_points(planner, x_zero_point, x, 0), to="int16"),
        )
    )
    [N, G, C, S] = scope.bind("x", x)
    w = (
        w
        if w_zero_point is None
        else planner.call(
            "Sub",
            planner.call("Cast", w, to="int16"),
            planner.call("Cast", helpers.zero_points(planner, w_zero_point, w, 0), to="int16"),
        )
    )
    [G, M, C, K] = scope.bind("w", w)
    P = scope.window(
        "S", "P", size="K", gives=True, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode,
    )
    scope.bind("x_zero_point", x_zero_point)
    scope.output("y", out_quant)

    # y[n, g, m, p] = sum(int(x[n, g, c, s]) * int(w[g, m, c, tap(s)]) for c in C for s in window(p))
    _n, _g, _m, _p, _c = (
        scope.index("N"), scope.index("G"), scope.index("M"), scope.indices("P"), scope.index("C"),
    )
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["W"]],
        outer=[_n, _g, _m, _p],
        inner=[_c, _s_tap],
        loads=[scope.at("x", _n, _g, _c, _s), scope.at("w", _g, _m, _c, _s_tap)],
        stores=[scope.at("y", _n, _g, _m, _p)],
    )
    return scope.result("y")


def reference(
    x: Any, w: Any, x_zero_point: Any, w_zero_point: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, group: Any,
) -> Any:
    import numpy as np

    from .._references.products import centred, convolved

    image, filters = centred(x, x_zero_point, 0), centred(w, w_zero_point, 0)
    return convolved(
        image, filters, None, strides, padding, pads, dilations, group, "NCHW", "OIHW",
    ).astype(np.int32)
