# Generated from arithmetic/sqrt_grad.yaml by templates/op.py.j2. Do not edit.
"""SqrtGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SqrtGrad",
    function="sqrt_grad",
    family="arithmetic",
    doc="The gradient of Sqrt, from its result `y`.",
    inputs=(Tensor("y", "T"), Tensor("g", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = 0.5 * g / y",
    examples=({"y": [0.5, 2, 0], "g": [3, 4, 1], "dx": [3, 1, float("inf")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sqrt_grad",
        name="sqrt_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
        body=Body(
            (Let("g", Load(0), "real"), Let("y", Load(1), "real")),
            (Call("divide", (Call("multiply", (Number(0.5, "real"), Local("g"))), Local("y"))),),
        ),
    ),
]


def plan(scope: Scope, y: Any, g: Any, out_quant: Any) -> Any:
    scope.broadcast(y=y, g=g)
    scope.output("dx", out_quant)

    # dx = 0.5 * g / y
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("g", _each), scope.at("y", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(y: Any, g: Any) -> Any:
    return g / (2 * y)
