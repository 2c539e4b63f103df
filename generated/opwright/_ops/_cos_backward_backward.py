# Generated from arithmetic/cos.yaml by templates/op.py.j2. Do not edit.
"""CosBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CosBackwardBackward",
    function="_cos_backward_backward",
    family="arithmetic",
    doc="The gradients of CosBackward's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0"), Tensor("x_grad_grad", "Grad0_")),
    outputs=(Tensor("x_grad_", "T"), Tensor("y_grad_grad", "Grad0")),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cos_backward_backward",
        name="cos_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=48,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad, x_grad_grad=x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient of x
    # the gradient of y_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x_grad_grad", _each), scope.at("y_grad", _each), scope.at("x", _each)],
        stores=[scope.at("x_grad_", _each), scope.at("y_grad_grad", _each)],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
