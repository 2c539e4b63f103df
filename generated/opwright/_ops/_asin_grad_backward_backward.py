# Generated from arithmetic/asin_grad.yaml by templates/op.py.j2. Do not edit.
"""AsinGradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AsinGradBackwardBackward",
    function="_asin_grad_backward_backward",
    family="arithmetic",
    doc="The gradients of AsinGradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T"),
        Tensor("x", "T", domain=Domain(min=-1, max=1)),
        Tensor("dx_grad", "Grad0"),
        Tensor("g_grad_grad", "Grad0_"),
        Tensor("x_grad_grad", "Grad1"),
    ),
    outputs=(Tensor("g_grad_", "T"), Tensor("x_grad_", "T"), Tensor("dx_grad_grad", "Grad0")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "dx_grad": "dx", "g_grad": "g", "x_grad": "x", "g_grad_grad": "g_grad", "x_grad_grad": "x_grad",
        "g_grad_": "g", "x_grad_": "x", "dx_grad_grad": "dx_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_asin_grad_backward_backward",
        name="asin_grad_backward_backward_dx_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=80,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, dx_grad: Any, g_grad_grad: Any, x_grad_grad: Any, out_quant: Any,
) -> Any:
    scope.broadcast(g=g, x=x, dx_grad=dx_grad, g_grad_grad=g_grad_grad, x_grad_grad=x_grad_grad)
    scope.output("g_grad_", out_quant)
    scope.output("x_grad_", out_quant)
    scope.output("dx_grad_grad", out_quant)

    # the gradient of g
    # the gradient of x
    # the gradient of dx_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("x_grad_grad", _each), scope.at("x", _each), scope.at("dx_grad", _each),
            scope.at("g", _each), scope.at("g_grad_grad", _each),
        ],
        stores=[scope.at("g_grad_", _each), scope.at("x_grad_", _each), scope.at("dx_grad_grad", _each)],
    )
    return scope.result("g_grad_"), scope.result("x_grad_"), scope.result("dx_grad_grad")
