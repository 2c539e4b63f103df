# Generated from pooling/max_pool3d.yaml by templates/op.py.j2. Do not edit.
"""MaxPool3D: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPool3D",
    function="max_pool3d",
    family="pooling",
    doc="MaxPool on volumes.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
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
            name="data_format", type="string", default="NCDHW", choices=("NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format"},
    out_quant="x",
    kind="same_as",
    formula="MaxPool(x, **attrs)",
    has_plan=True,
    examples=({"x": [[[[[1, 5], [4, 3]], [[2, 0], [9, 6]]]]], "ksize": (2, 1, 2), "y": [[[[[5], [9]]]]]},),
)


def plan(
    scope: Scope, x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [N, C, S] = scope.bind("x", x, layout=data_format)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    if x.ndim != 5:
        helpers.fail(f"x has shape {x.shape}, but must have 5 axes")
    return planner.call(
        "MaxPool",
        x,
        _inherited={
            "ksize": ksize, "strides": strides, "padding": padding, "pads": pads, "dilations": dilations,
            "ceil_mode": ceil_mode, "data_format": data_format,
        },
        out_quant=out_quant,
    )


def reference(
    x: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any,
) -> Any:
    from .._references.pools import at_winners, pool_windows

    return at_winners(
        pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, x,
    )
