# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGradGradWithArgmax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGradGradWithArgmax",
    function="max_pool_grad_grad_with_argmax",
    family="pooling",
    doc=(
        "The transpose of MaxPoolGradWithArgmax. `g` has the shape of `x`, and is read at each place within "
        "its image."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("J",), group=True))),
        Tensor("argmax", "index", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("dy", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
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
    ),
    out_quant="x",
    formula="dy[n, c, p] = g[n, argmax[n, c, p]]",
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]],
            "g": [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]],
            "argmax": [[[[1, 5], [7, 7]]]],
            "ksize": (2,),
            "dy": [[[[2, 6], [8, 8]]]],
        },
    ),
    gradient=Gradient("MaxPoolGradWithArgmax", ("x", "grad(dx)", "argmax"), ("grad(g)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="max_pool_grad_grad_with_argmax",
        name="max_pool_grad_grad_with_argmax_dy",
        schedules={
            "cpu": {"take": TakeHints(length=0, stride=1), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        scalars=(Scalar("g_length", "int64"), Scalar("g_stride", "int64")),
        checks=("g (indexed by argmax)",),
        body=Body(
            (
                Let("argmax", Load(0), "int64"),
                Let(
                    "g",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("argmax"), Local("g_length")), Local("g_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("g"),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, g: Any, argmax: Any, ksize: Any, strides: Any, padding: Any, pads: Any,
    dilations: Any, ceil_mode: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, J] = scope.bind("g", g)
    [N, C, P] = scope.bind("argmax", argmax)
    if g.shape != x.shape:
        helpers.fail(f"g has shape {g.shape}, but must have the shape of x, {x.shape}")
    scope.output("dy", out_quant)

    # dy[n, c, p] = g[n, argmax[n, c, p]]
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _p],
        loads=[scope.at("argmax", _n, _c, _p), scope.at("g", _n, None, depends=(0,))],
        stores=[scope.at("dy", _n, _c, _p)],
        scalars=[scope.extent("g", 1), scope.stride("g", 1)],
    )
    return scope.result("dy")


def reference(
    x: Any, g: Any, argmax: Any, ksize: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    ceil_mode: Any,
) -> Any:
    import numpy as np

    return np.array([image.ravel()[places] for image, places in zip(g, argmax)]).reshape(argmax.shape)
