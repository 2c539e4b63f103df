# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/op.py.j2. Do not edit.
"""MaxPoolGradGradWithArgmaxBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MaxPoolGradGradWithArgmaxBackward",
    function="_max_pool_grad_grad_with_argmax_backward",
    family="pooling",
    doc="The gradients of MaxPoolGradGradWithArgmax's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("g", "T", dims=(Dim(("N",)), Dim(("J",), group=True))),
        Tensor("argmax", "index", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("dy_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("N",)), Dim(("J",), group=True))),),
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
    subjects={"dy_grad": "dy", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_max_pool_grad_grad_with_argmax_backward",
        name="max_pool_grad_grad_with_argmax_backward_g_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_max_pool_grad_grad_with_argmax_backward",
        name="max_pool_grad_grad_with_argmax_backward_g_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("g_length", "int64"), Scalar("g_grad_length", "int64"), Scalar("g_grad_stride", "int64"),
        ),
        scatters=True,
        target_strides=(2,),
        checks=("g (indexed by argmax)", "g_grad (indexed by argmax)"),
    ),
]


def plan(
    scope: Scope, x: Any, g: Any, argmax: Any, dy_grad: Any, ksize: Any, strides: Any, padding: Any,
    pads: Any, dilations: Any, ceil_mode: Any, out_quant: Any,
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
    scope.bind("dy_grad", dy_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    scope.accumulator("g_grad", ["real"], folds=True)
    _n, _j = scope.index("N"), scope.indices("J")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_n, _j], stores=[scope.at("g_grad", _n, _j)])

    # the gradient of g
    _n, _c, _p = scope.index("N"), scope.index("C"), scope.indices("P")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n],
        inner=[_c, _p],
        loads=[scope.at("argmax", _n, _c, _p), scope.at("dy_grad", _n, _c, _p)],
        stores=[scope.at("g_grad", _n, None, depends=(0,))],
        scalars=[scope.extent("g", 1), scope.extent("g_grad", 1), scope.stride("g_grad", 1)],
    )
    scope.settle("g_grad")
    return scope.result("g_grad")
