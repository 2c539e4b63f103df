# Generated from arithmetic/div.yaml by templates/op.py.j2. Do not edit.
"""DivBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DivBackward",
    function="_div_backward",
    family="arithmetic",
    doc="The gradients of Div's inputs, derived from its equations.",
    inputs=(Tensor("a", "T"), Tensor("b", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("a_grad", "T"), Tensor("b_grad", "T")),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "a_grad": "a", "b_grad": "b"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_div_backward",
        name="div_backward_b_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=22,
    ),
]


def plan(scope: Scope, a: Any, b: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b, y_grad=y_grad)
    scope.output("a_grad", out_quant)
    scope.output("b_grad", out_quant)

    # the gradient of a
    # the gradient of b
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[scope.at("y_grad", _each), scope.at("b", _each), scope.at("a", _each)],
        stores=[scope.at("a_grad", _each), scope.at("b_grad", _each)],
    )
    return scope.result("a_grad"), scope.result("b_grad")
