# Generated from arithmetic/pow.yaml by templates/op.py.j2. Do not edit.
"""PowBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PowBackwardBackward",
    function="_pow_backward_backward",
    family="arithmetic",
    doc="The gradients of PowBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("a", "T"), Tensor("b", "T"), Tensor("y_grad", "Grad0"), Tensor("a_grad_grad", "Grad0_"),
        Tensor("b_grad_grad", "Grad1"),
    ),
    outputs=(Tensor("a_grad_", "T"), Tensor("b_grad_", "T"), Tensor("y_grad_grad", "Grad0")),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "y_grad": "y", "a_grad": "a", "b_grad": "b", "a_grad_grad": "a_grad", "b_grad_grad": "b_grad",
        "a_grad_": "a", "b_grad_": "b", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_pow_backward_backward",
        name="pow_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=244,
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, y_grad: Any, a_grad_grad: Any, b_grad_grad: Any, out_quant: Any,
) -> Any:
    scope.broadcast(a=a, b=b, y_grad=y_grad, a_grad_grad=a_grad_grad, b_grad_grad=b_grad_grad)
    scope.output("a_grad_", out_quant)
    scope.output("b_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient of a
    # the gradient of b
    # the gradient of y_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[
            scope.at("a", _each), scope.at("b_grad_grad", _each), scope.at("y_grad", _each),
            scope.at("b", _each), scope.at("a_grad_grad", _each),
        ],
        stores=[scope.at("a_grad_", _each), scope.at("b_grad_", _each), scope.at("y_grad_grad", _each)],
    )
    return scope.result("a_grad_"), scope.result("b_grad_"), scope.result("y_grad_grad")
