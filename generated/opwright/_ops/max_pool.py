# Generated from pooling/max_pool.yaml by templates/op.py.j2. Do not edit.
"""MaxPool: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPool",
    function="max_pool",
    family="pooling",
    doc=(
        "The largest value in each window, over any number of spatial axes. Padding never wins, and NaN "
        "always does."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="ksize",
            type="int_list",
            default=None,
            min=1,
            doc="The window's size, which only `global_pooling` does without.",
        ),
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
        Attr(
            name="global_pooling",
            type="bool",
            default=False,
            doc="Pool each whole image, whatever the window.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format"},
    out_quant="x",
    formula="y[n, c, p] = max(x[n, c, s] for s in window(p))",
    has_plan=True,
    examples=(
        {"x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], "ksize": (2,), "y": [[[[5, 6], [8, 8]]]]},
        {
            "x": [[[[-1, 2], [-5, 1], [-3, 4]]]], "ksize": (1, 2), "strides": (2,), "padding": "SAME",
            "data_format": "NHWC", "y": [[[[-1, 2], [-3, 4]]]],
        },
        {"x": [[[1, 2, 3, 4, 5, 6]]], "ksize": (1,), "strides": (2,), "ceil_mode": True, "y": [[[1, 3, 5]]]},
        {"x": [[[1, 5, 3]]], "global_pooling": True, "y": [[[5]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool",
        name="max_pool_y",
        schedules={
            "cpu": {
                "window": WindowHints((1,), is_extreme=True),
                "nest": NestHints(passes=1, reductions=(ReductionHints("max", type=1),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        selects=True,
        carried=1,
    ),
]


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any, global_pooling: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    ksize = helpers.pool_size(S, ksize, global_pooling)
    strides, dilations, pads, padding = (
        ([1], [1], [0], "VALID") if global_pooling else (strides, dilations, pads, padding)
    )
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    scope.output("y", out_quant, layout=data_format)

    # y[n, c, p] = max(x[n, c, s] for s in window(p))
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_n, _c, _p], inner=[_s_tap],
        loads=[scope.at("x", _n, _c, _s)], stores=[scope.at("y", _n, _c, _p)],
    )
    return scope.result("y")


def reference(
    x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any, global_pooling: Any,
) -> Any:
    from .._references.pools import at_winners, pool_windows, whole_image

    windows = (
        whole_image(x.shape, data_format)
        if global_pooling
        else pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
    )
    return at_winners(windows, x, x)
