# Generated from arithmetic/sqrt_grad.yaml by templates/op.py.j2. Do not edit.
"""SqrtGradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SqrtGradBackwardBackward",
    function="_sqrt_grad_backward_backward",
    family="arithmetic",
    doc="The gradients of SqrtGradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("y", "T"), Tensor("g", "T"), Tensor("dx_grad", "Grad0"), Tensor("y_grad_grad", "Grad0_"),
        Tensor("g_grad_grad", "Grad1"),
    ),
    outputs=(Tensor("y_grad_", "T"), Tensor("g_grad_", "T"), Tensor("dx_grad_grad", "Grad0")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "dx_grad": "dx", "y_grad": "y", "g_grad": "g", "y_grad_grad": "y_grad", "g_grad_grad": "g_grad",
        "y_grad_": "y", "g_grad_": "g", "dx_grad_grad": "dx_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_sqrt_grad_backward_backward",
        name="sqrt_grad_backward_backward_dx_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=68,
    ),
]


def plan(
    scope: Scope, y: Any, g: Any, dx_grad: Any, y_grad_grad: Any, g_grad_grad: Any, out_quant: Any,
) -> Any:
    scope.broadcast(y=y, g=g, dx_grad=dx_grad, y_grad_grad=y_grad_grad, g_grad_grad=g_grad_grad)
    scope.output("y_grad_", out_quant)
    scope.output("g_grad_", out_quant)
    scope.output("dx_grad_grad", out_quant)

    # the gradient of y
    # the gradient of g
    # the gradient of dx_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("g_grad_grad", _each), scope.at("dx_grad", _each), scope.at("y", _each),
            scope.at("y_grad_grad", _each), scope.at("g", _each),
        ],
        stores=[scope.at("y_grad_", _each), scope.at("g_grad_", _each), scope.at("dx_grad_grad", _each)],
    )
    return scope.result("y_grad_"), scope.result("g_grad_"), scope.result("dx_grad_grad")
