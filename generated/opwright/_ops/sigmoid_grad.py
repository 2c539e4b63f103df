# Generated from activation/sigmoid_grad.yaml by templates/op.py.j2. Do not edit.
"""SigmoidGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SigmoidGrad",
    function="sigmoid_grad",
    family="activation",
    doc="The gradient of Sigmoid, from its result `y`.",
    inputs=(Tensor("y", "T"), Tensor("g", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g * (y * (1 - y))",
    examples=({"y": [0, 0.25, 0.5, 1], "g": [4, 4, 4, 4], "dx": [0, 0.75, 1, 0]},),
    gradient=Gradient("Sigmoid", ("y", "grad(y)"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sigmoid_grad",
        name="sigmoid_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (Let("g", Load(0), "real"), Let("y", Load(1), "real")),
            (
                Call("multiply", (
                    Local("g"),
                    Call("multiply", (Local("y"), Call("subtract", (Number(1.0, "real"), Local("y"))))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, y: Any, g: Any, out_quant: Any) -> Any:
    scope.broadcast(y=y, g=g)
    scope.output("dx", out_quant)

    # dx = g * (y * (1 - y))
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
    return (1 - y) * y * g
