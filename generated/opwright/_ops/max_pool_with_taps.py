# Generated from pooling/max_pool_with_taps.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolWithTaps: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolWithTaps",
    function="max_pool_with_taps",
    family="pooling",
    doc=(
        "MaxPool, and each winner's row-major place within its own window, padding included. The winner is "
        "the first of a window's largest cells, or its first NaN."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("taps", "int32", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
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
            name="data_format", type="string", default="NCHW", choices=("NCHW", "NHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format", "taps": "data_format"},
    out_quant="x",
    formula=(
        "y[n, c, p] = max(x[n, c, s] for s in window(p))\n"
        "winner[n, c, p] = argmax(x[n, c, s] for s in window(p))\n"
        "taps[n, c, p] = max(tap(s) if s == winner[n, c, p] else 0 for s in window(p))"
    ),
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "ksize": (2,),
            "y": [[[[5, 6], [8, 8]]]],
            "taps": [[[[1, 3], [3, 2]]]],
        },
        {"x": [[[7, 1]]], "ksize": (2,), "pads": (1, 0), "y": [[[7, 7]]], "taps": [[[1, 0]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool_with_taps",
        name="max_pool_with_taps_taps",
        schedules={
            "cpu": {
                "window": WindowHints((0, 1), has_winners=True),
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("max", type=1),
                    ),
                    winners=(-1, 1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1))},
        },
        cost=5,
    ),
]


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.output("y", out_quant, layout=data_format)
    scope.output("taps", out_quant, layout=data_format)

    # y[n, c, p] = max(x[n, c, s] for s in window(p))
    # winner[n, c, p] = argmax(x[n, c, s] for s in window(p))
    # taps[n, c, p] = max(tap(s) if s == winner[n, c, p] else 0 for s in window(p))
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s), scope.position(_s), scope.position(_s_tap)],
        stores=[scope.at("y", _n, _c, _p), scope.at("taps", _n, _c, _p)],
    )
    return scope.result("y"), scope.result("taps")


def reference(
    x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any,
) -> Any:
    from .._references.pools import at_winners, pool_windows, winning_taps

    windows = pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
    return at_winners(windows, x, x), winning_taps(windows, x)
