# Generated from pooling/max_pool_grad.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGrad",
    function="max_pool_grad",
    family="pooling",
    doc=(
        "The gradient of MaxPool. Each window adds its `g` to its winner, the first of its largest cells. "
        "The winners are found again from `x`; only the shape of `y` matters."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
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
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC", "NCW", "NWC", "NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format", "g": "data_format", "dx": "data_format"},
    formula=(
        "winner[n, c, p] = argmax(x[n, c, s] for s in window(p))\n"
        "dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "y": [[[[5, 6], [8, 8]]]],
            "g": [[[[1, 2], [3, 4]]]],
            "ksize": (2,),
            "dx": [[[[0, 1, 0], [0, 0, 2], [0, 7, 0]]]],
        },
        {
            "x": [[[2, 2, 2]]], "y": [[[2, 2]]], "g": [[[3, 4]]], "ksize": (2,), "strides": (2,),
            "padding": "SAME", "dx": [[[3, 0, 4]]],
        },
    ),
    gradient=Gradient("MaxPool", ("x", "y", "grad(y)"), ("grad(x)",), when="not global_pooling"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool_grad",
        name="max_pool_grad_winner",
        schedules={
            "cpu": {
                "window": WindowHints((0,), has_winners=True),
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmax", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="max_pool_grad",
        name="max_pool_grad_dx",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
]


def plan(
    scope: Scope, x: Any, y: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, C, P] = scope.bind("y", y, layout=data_format)
    [N, C, P] = scope.bind("g", g, layout=data_format)
    scope.output("dx", out_quant, layout=data_format)

    # winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
    scope.temporary("winner", ["int64"], "N", "C", "P")
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s)],
        stores=[scope.at("winner", _n, _c, _p)],
    )

    # dx[n, c, s] = sum(g[n, c, p] for p in P if s in window(p) and winner[n, c, p] == s)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c, _s],
        inner=[_s_tap],
        loads=[scope.at("winner", _n, _c, _p), scope.position(_s), scope.at("g", _n, _c, _p)],
        stores=[scope.at("dx", _n, _c, _s)],
    )
    return scope.result("dx")


def reference(
    x: Any, y: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any,
) -> Any:
    from .._references.pools import given_to_winners, pool_windows

    return given_to_winners(
        pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, g,
    )


def gradient_holds(
    ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any, data_format: Any,
    global_pooling: Any,
) -> Any:
    return not global_pooling
