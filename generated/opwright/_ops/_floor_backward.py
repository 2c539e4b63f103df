# Generated from arithmetic/floor.yaml by templates/op.py.j2. Do not edit.
"""FloorBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FloorBackward",
    function="_floor_backward",
    family="arithmetic",
    doc="The gradients of Floor's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_floor_backward",
        name="floor_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _each = scope.indices("*")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_each], stores=[scope.at("x_grad", _each)])
    return scope.result("x_grad")
