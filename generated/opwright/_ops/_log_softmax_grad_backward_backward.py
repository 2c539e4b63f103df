# Generated from normalization/log_softmax_grad.yaml by templates/op.py.j2. Do not edit.
"""LogSoftmaxGradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogSoftmaxGradBackwardBackward",
    function="_log_softmax_grad_backward_backward",
    family="normalization",
    doc="The gradients of LogSoftmaxGradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True)), domain=Domain(max=0)),
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("g_grad_grad", "Grad1", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("y_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("g_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dx_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that were normalised together.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "dx_grad": "dx", "y_grad": "y", "g_grad": "g", "y_grad_grad": "y_grad", "g_grad_grad": "g_grad",
        "y_grad_": "y", "g_grad_": "g", "dx_grad_grad": "dx_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_log_softmax_grad_backward_backward",
        name="log_softmax_grad_backward_backward_dx_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 0))},
        },
        cost=41,
    ),
]


def plan(
    scope: Scope, y: Any, g: Any, dx_grad: Any, y_grad_grad: Any, g_grad_grad: Any, axis: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "y", y, axis, "axis")
    [B, K] = scope.bind("y", y)
    [B, K] = scope.bind("g", g)
    scope.bind("dx_grad", dx_grad)
    scope.bind("y_grad_grad", y_grad_grad)
    scope.bind("g_grad_grad", g_grad_grad)
    scope.output("y_grad_", out_quant)
    scope.output("g_grad_", out_quant)
    scope.output("dx_grad_grad", out_quant)

    # total[b] = sum(g[b, k] for k in K)
    # the gradient through the gradient through total[b] = sum(g[b, k] for k in K)
    # the gradient through total[b] = sum(g[b, k] for k in K)
    # the gradient of y
    # the gradient of g
    # the gradient of dx_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("g", _b, _k), scope.at("g_grad_grad", _b, _k), scope.at("dx_grad", _b, _k),
            scope.at("y_grad_grad", _b, _k), scope.at("y", _b, _k),
        ],
        stores=[scope.at("y_grad_", _b, _k), scope.at("g_grad_", _b, _k), scope.at("dx_grad_grad", _b, _k)],
    )
    return scope.result("y_grad_"), scope.result("g_grad_"), scope.result("dx_grad_grad")
