# Generated from activation/tanh_grad.yaml by templates/op.py.j2. Do not edit.
"""TanhGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Gradient, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="TanhGrad",
    function="tanh_grad",
    family="activation",
    doc="The gradient of Tanh, from its result `y`.",
    inputs=(Tensor("y", "T"), Tensor("g", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    formula="dx = g * ((1 - y) * (1 + y))",
    examples=({"y": [-1, 0, 0.5], "g": [4, 4, 4], "dx": [0, 4, 3]},),
    gradient=Gradient("Tanh", ("y", "grad(y)"), ("grad(x)",)),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="tanh_grad",
        name="tanh_grad_dx",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=4,
        formula={
            "value": (
                "multiply",
                ("load", 0),
                ("multiply", ("subtract", 1.0, ("load", 1)), ("add", 1.0, ("load", 1))),
            ),
        },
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
