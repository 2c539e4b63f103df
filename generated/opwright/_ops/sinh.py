# Generated from arithmetic/sinh.yaml by templates/op.py.j2. Do not edit.
"""Sinh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sinh",
    function="sinh",
    family="arithmetic",
    doc="The hyperbolic sine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    formula="half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does\nsize = -expm1(-2 * abs(x)) * (half / 2) * half\ny = x if x == 0 else -size if x < 0 else size  # 0 keeps its sign, and its slope",
    examples=({"x": [-1, 0, float("inf")], "y": [-1.17520119, 0, float("inf")]},),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="sinh",
        name="sinh_y",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=56,
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # half = exp(abs(x) / 2)
    # size = -expm1(-2 * abs(x)) * (half / 2) * half
    # y = x if x == 0 else -size if x < 0 else size
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.sinh(x)
