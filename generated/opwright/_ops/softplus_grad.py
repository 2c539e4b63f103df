# Generated from activation/softplus_grad.yaml by templates/op.py.j2. Do not edit.
"""SoftplusGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftplusGrad",
    function="softplus_grad",
    family="activation",
    doc="The gradient of Softplus.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g * sigmoid(x)",
    examples=({"g": [2, 2], "x": [0, 1], "dx": [1, 1.46211716]},),
    gradient=Gradient("Softplus", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="softplus_grad",
        name="softplus_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=23,
        body=Body(
            (Let("g", Load(0), "real"), Let("x", Load(1), "real")),
            (Call("multiply", (Local("g"), Call("sigmoid", (Local("x"),)))),),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g * sigmoid(x)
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
    from .._references.curves import logistic

    return logistic(x) * g
