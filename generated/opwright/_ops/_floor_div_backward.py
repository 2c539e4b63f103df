# Generated from arithmetic/floor_div.yaml by templates/op.py.j2. Do not edit.
"""FloorDivBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FloorDivBackward",
    function="_floor_div_backward",
    family="arithmetic",
    doc="The gradients of FloorDiv's inputs, derived from its equations.",
    inputs=(Tensor("a", "T"), Tensor("b", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("a_grad", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "a_grad": "a"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_floor_div_backward",
        name="floor_div_backward_a_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, a: Any, b: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b, y_grad=y_grad)
    scope.output("a_grad", out_quant)

    # the gradient of a
    _each = scope.indices("*")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_each], stores=[scope.at("a_grad", _each)])
    return scope.result("a_grad")
