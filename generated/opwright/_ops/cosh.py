# Generated from arithmetic/cosh.yaml by templates/op.py.j2. Do not edit.
"""Cosh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Cosh",
    function="cosh",
    family="arithmetic",
    doc="The hyperbolic cosine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    formula="half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does\ny = half / 2 * half + 0.5 / half / half",
    examples=({"x": [-1, 0, float("inf")], "y": [1.54308063, 1, float("inf")]},),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="cosh",
        name="cosh_y",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=43,
        formula={
            "value": (
                "add",
                (
                    "multiply",
                    ("divide", ("exp", ("divide", ("absolute", ("load", 0)), 2.0)), 2.0),
                    ("exp", ("divide", ("absolute", ("load", 0)), 2.0)),
                ),
                (
                    "divide",
                    ("divide", 0.5, ("exp", ("divide", ("absolute", ("load", 0)), 2.0))),
                    ("exp", ("divide", ("absolute", ("load", 0)), 2.0)),
                ),
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # half = exp(abs(x) / 2)
    # y = half / 2 * half + 0.5 / half / half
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

    return np.cosh(x)
