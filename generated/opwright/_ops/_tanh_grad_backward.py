# Generated from activation/tanh_grad.yaml by templates/op.py.j2. Do not edit.
"""TanhGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TanhGradBackward",
    function="_tanh_grad_backward",
    family="activation",
    doc="The gradients of TanhGrad's inputs, derived from its equations.",
    inputs=(Tensor("y", "T"), Tensor("g", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("y_grad", "T"), Tensor("g_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "y_grad": "y", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_tanh_grad_backward",
        name="tanh_grad_backward_g_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=9,
    ),
]


def plan(scope: Scope, y: Any, g: Any, dx_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(y=y, g=g, dx_grad=dx_grad)
    scope.output("y_grad", out_quant)
    scope.output("g_grad", out_quant)

    # the gradient of y
    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("dx_grad", _each), scope.at("g", _each), scope.at("y", _each)],
        stores=[scope.at("y_grad", _each), scope.at("g_grad", _each)],
    )
    return scope.result("y_grad"), scope.result("g_grad")
