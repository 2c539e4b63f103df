# Generated from arithmetic/atan_grad.yaml by templates/op.py.j2. Do not edit.
"""AtanGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AtanGrad",
    function="atan_grad",
    family="arithmetic",
    doc="The gradient of Atan.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g / (1 + x * x)",
    examples=({"g": [1, 4, 5], "x": [0, -1, 2], "dx": [1, 2, 1]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="atan_grad",
        name="atan_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
        body=Body(
            (Let("g", Load(0), "real"), Let("x", Load(1), "real")),
            (
                Call("divide", (
                    Local("g"),
                    Call("add", (Number(1.0, "real"), Call("multiply", (Local("x"), Local("x"))))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g / (1 + x * x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("g", _each), scope.at("x", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(g: Any, x: Any) -> Any:
    import numpy as np

    return g / (np.square(x) + 1)
