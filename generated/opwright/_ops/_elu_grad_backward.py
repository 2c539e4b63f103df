# Generated from activation/elu_grad.yaml by templates/op.py.j2. Do not edit.
"""EluGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="EluGradBackward",
    function="_elu_grad_backward",
    family="activation",
    doc="The gradients of EluGrad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("y", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"), Tensor("y_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "g_grad": "g", "y_grad": "y"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_elu_grad_backward",
        name="elu_grad_backward_y_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
    ),
]


def plan(scope: Scope, g: Any, y: Any, dx_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, y=y, dx_grad=dx_grad)
    scope.output("g_grad", out_quant)
    scope.output("y_grad", out_quant)

    # the gradient of g
    # the gradient of y
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("y", _each), scope.at("dx_grad", _each), scope.at("g", _each)],
        stores=[scope.at("g_grad", _each), scope.at("y_grad", _each)],
    )
    return scope.result("g_grad"), scope.result("y_grad")
