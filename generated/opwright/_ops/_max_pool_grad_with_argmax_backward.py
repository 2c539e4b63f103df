# Generated from pooling/max_pool_grad_with_argmax.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGradWithArgmaxBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TakeHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGradWithArgmaxBackward",
    function="_max_pool_grad_with_argmax_backward",
    family="pooling",
    doc="The gradients of MaxPoolGradWithArgmax's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("argmax", "index", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("dx_grad", "Grad0", dims=(Dim(("N",)), Dim(("J",)))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_pool_grad_with_argmax_backward",
        name="max_pool_grad_with_argmax_backward_g_grad",
        schedules={
            "cpu": {"take": TakeHints(length=0, stride=1), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        scalars=(Scalar("J", "int64"), Scalar("dx_grad_stride", "int64")),
        checks=("dx (indexed by argmax)",),
        body=Body(
            (
                Let("argmax", Load(0), "int64"),
                Let(
                    "dx_grad",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("argmax"), Local("J")), Local("dx_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("dx_grad"),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, g: Any, argmax: Any, dx_grad: Any, ksize: Any, strides: Any, padding: Any,
    pads: Any, dilations: Any, ceil_mode: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    [N, C, P] = scope.bind("g", g)
    [N, C, P] = scope.bind("argmax", argmax)
    J = scope.define_axis("J", C * helpers.prod(S))
    scope.bind("dx_grad", dx_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c, _p],
        loads=[scope.at("argmax", _n, _c, _p), scope.at("dx_grad", _n, None, depends=(0,))],
        stores=[scope.at("g_grad", _n, _c, _p)],
        scalars=[J, scope.stride("dx_grad", 1)],
    )
    return scope.result("g_grad")
