# Generated from pooling/max_pool3d_grad_grad.yaml by templates/op.py.j2. Do not edit.
"""MaxPool3DGradGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPool3DGradGrad",
    function="max_pool3d_grad_grad",
    family="pooling",
    doc="The transpose of MaxPool3DGrad; see MaxPoolGradGrad.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(Tensor("dy", "T"),),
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
            name="data_format", type="string", default="NCDHW", choices=("NCDHW", "NDHWC"),
            doc="Channels first or last.",
        ),
    ),
    layout={"x": "data_format", "y": "data_format", "g": "data_format"},
    kind="same_as",
    formula="MaxPoolGradGrad(x, y, g, **attrs)",
    has_plan=True,
    examples=(
        {
            "x": [[[[[1, 5], [4, 3]], [[2, 0], [9, 6]]]]],
            "y": [[[[[5], [9]]]]],
            "g": [[[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]],
            "ksize": (2, 1, 2),
            "dy": [[[[[2], [7]]]]],
        },
    ),
    gradient=Gradient("MaxPool3DGrad", ("x", "y", "grad(dx)"), ("grad(g)",)),
)


def plan(
    scope: Scope, x: Any, y: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any, data_format: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [N, C, S] = scope.bind("x", x, layout=data_format)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, C, P] = scope.bind("y", y, layout=data_format)
    [N, C, S] = scope.bind("g", g, layout=data_format)
    if x.ndim != 5:
        helpers.fail(f"x has shape {x.shape}, but must have 5 axes")
    return planner.call(
        "MaxPoolGradGrad",
        x,
        y,
        g,
        _inherited={
            "ksize": ksize, "strides": strides, "padding": padding, "pads": pads, "dilations": dilations,
            "ceil_mode": ceil_mode, "data_format": data_format,
        },
        out_quant=out_quant,
    )


def reference(
    x: Any, y: Any, g: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any, ceil_mode: Any,
    data_format: Any,
) -> Any:
    from .._references.pools import at_winners, pool_windows

    return at_winners(
        pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, g,
    )
