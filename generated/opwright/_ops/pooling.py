# Generated from pooling/pooling.yaml by templates/op.py.j2. Do not edit.
"""Pooling: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Pooling",
    function="pooling",
    family="pooling",
    doc=(
        "Caffe's pooling layer. It rounds the number of windows up by default, and its average counts the "
        "padding."
    ),
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="ksize", type="int_list", default=(1,), min=1, doc="The window's size."),
        Attr(
            name="strides", type="int_list", default=(1,), min=1, doc="The step from one window to the next.",
        ),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="Padding before and after each spatial axis.",
        ),
        Attr(name="ceil_mode", type="bool", default=True, doc="Round the number of windows up."),
        Attr(
            name="mode", type="string", default="max", choices=("max", "average"),
            doc="What is taken of each window.",
        ),
        Attr(
            name="data_format", type="string", default="NCHW", choices=("NCHW", "NHWC"),
            doc="Channels first or last.",
        ),
        Attr(
            name="global_pooling",
            type="bool",
            default=False,
            doc="Pool each whole image, whatever the window.",
        ),
    ),
    layout={"x": "data_format"},
    out_quant="x",
    kind="same_as",
    formula='MaxPool(x, **attrs) if mode == "max" else AvgPool(x, count_include_pad=True, **attrs)',
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "ksize": (2,),
            "strides": (2,),
            "y": [[[[5, 6], [8, 7]]]],
        },
        {
            "x": [[[[3, 3, 3, 3]]]], "mode": "average", "ksize": (1, 3), "strides": (2,), "pads": (0, 1),
            "y": [[[[2, 3, 1.5]]]],
        },
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "mode": "average",
            "global_pooling": True,
            "y": [[[[4]]]],
        },
    ),
)


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, pads: Any, ceil_mode: Any, mode: Any, data_format: Any,
    global_pooling: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    padding = "CALCULATED"
    dilations = (1,)
    [N, C, S] = scope.bind("x", x, layout=data_format)
    if x.ndim != 4:
        helpers.fail(f"x has shape {x.shape}, but must have 4 axes")
    ksize = helpers.pool_size(S, ksize, global_pooling)
    strides, pads = ([1], [0]) if global_pooling else (strides, pads)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    return (
        planner.call(
            "MaxPool",
            x,
            _inherited={
                "ksize": ksize, "strides": strides, "pads": pads, "ceil_mode": ceil_mode, "mode": mode,
                "data_format": data_format, "global_pooling": global_pooling,
            },
            out_quant=out_quant,
        )
        if mode == "max"
        else planner.call(
            "AvgPool",
            x,
            count_include_pad=True,
            _inherited={
                "ksize": ksize, "strides": strides, "pads": pads, "ceil_mode": ceil_mode, "mode": mode,
                "data_format": data_format, "global_pooling": global_pooling,
            },
            out_quant=out_quant,
        )
    )


def reference(
    x: Any, ksize: Any, strides: Any, pads: Any, ceil_mode: Any, mode: Any, data_format: Any,
    global_pooling: Any,
) -> Any:
    from .._references.pools import at_winners, pool_windows, whole_image, window_means

    windows = (
        whole_image(x.shape, data_format)
        if global_pooling
        else pool_windows(x.shape, ksize, strides, "CALCULATED", pads, 1, ceil_mode, data_format)
    )
    return at_winners(windows, x, x) if mode == "max" else window_means(windows, x, True)
