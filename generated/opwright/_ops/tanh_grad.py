# Generated from activation/tanh_grad.yaml by templates/op.py.j2. Do not edit.
"""TanhGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TanhGrad",
    function="tanh_grad",
    family="activation",
    doc="The gradient of Tanh, from its result `y`.",
    inputs=(Tensor("y", "T"), Tensor("g", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g * ((1 - y) * (1 + y))",
    examples=({"y": [-1, 0, 0.5], "g": [4, 4, 4], "dx": [0, 4, 3]},),
    gradient=Gradient("Tanh", ("y", "grad(y)"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="tanh_grad",
        name="tanh_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (Let("g", Load(0), "real"), Let("y", Load(1), "real")),
            (
                Call("multiply", (
                    Local("g"),
                    Call("multiply", (
                        Call("subtract", (Number(1.0, "real"), Local("y"))),
                        Call("add", (Number(1.0, "real"), Local("y"))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, y: Any, g: Any, out_quant: Any) -> Any:
    scope.broadcast(y=y, g=g)
    scope.output("dx", out_quant)

    # dx = g * ((1 - y) * (1 + y))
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
    return -g * ((y - 1) * (y + 1))
