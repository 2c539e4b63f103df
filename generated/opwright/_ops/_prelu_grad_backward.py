# Generated from activation/prelu_grad.yaml by templates/op.py.j2. Do not edit.
"""PReluGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PReluGradBackward",
    function="_prelu_grad_backward",
    family="activation",
    doc="The gradients of PReluGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("w", "T", dims=(Dim(("K",), group=True),)),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dw_grad", "Grad1", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("g_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("w_grad", "T", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis that a 1-D `w` lies along."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "dw_grad": "dw", "g_grad": "g", "x_grad": "x", "w_grad": "w"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_prelu_grad_backward",
        name="prelu_grad_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=11,
    ),
    Stage(
        package="opwright",
        module="_prelu_grad_backward",
        name="prelu_grad_backward_w_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, g: Any, x: Any, w: Any, dx_grad: Any, dw_grad: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    axes, w = helpers.line_up(planner, x, axis, w=w)
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("g", g)
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("w", w)
    scope.bind("dx_grad", dx_grad)
    scope.bind("dw_grad", dw_grad)
    scope.output("g_grad", out_quant)
    scope.output("x_grad", out_quant)
    scope.output("w_grad", out_quant)

    # the gradient of g
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[
            scope.at("x", _b, _k), scope.at("dw_grad", _k), scope.at("dx_grad", _b, _k), scope.at("w", _k),
            scope.at("g", _b, _k),
        ],
        stores=[scope.at("g_grad", _b, _k), scope.at("x_grad", _b, _k)],
    )

    # the gradient of w
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("x", _b, _k), scope.at("dx_grad", _b, _k), scope.at("g", _b, _k)],
        stores=[scope.at("w_grad", _k)],
    )
    return scope.result("g_grad"), scope.result("x_grad"), scope.result("w_grad")
