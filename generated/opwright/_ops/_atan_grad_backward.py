# Generated from arithmetic/atan_grad.yaml by templates/op.py.j2. Do not edit.
"""AtanGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AtanGradBackward",
    function="_atan_grad_backward",
    family="arithmetic",
    doc="The gradients of AtanGrad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"), Tensor("x_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "g_grad": "g", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_atan_grad_backward",
        name="atan_grad_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=24,
    ),
]


def plan(scope: Scope, g: Any, x: Any, dx_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x, dx_grad=dx_grad)
    scope.output("g_grad", out_quant)
    scope.output("x_grad", out_quant)

    # the gradient of g
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("dx_grad", _each), scope.at("x", _each), scope.at("g", _each)],
        stores=[scope.at("g_grad", _each), scope.at("x_grad", _each)],
    )
    return scope.result("g_grad"), scope.result("x_grad")
