# Generated from logic/logical_or.yaml by templates/op.py.j2. Do not edit.
"""LogicalOr: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogicalOr",
    function="logical_or",
    family="logic",
    doc="Whether either is true. A number is true if it is not zero.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "bool"),),
    dtypes={
        "cpu": (
            "float16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32",
            "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "float32", "bool"),
    },
    formula="y = a != 0 or b != 0",
    examples=({"a": [0, 0, 2, -1], "b": [0, 3, 0, 1], "y": [False, True, True, True]},),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="logical_or",
        name="logical_or_y",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=3,
        formula={
            "value": ("convert", 2, ("either", ("not_equal", ("load", 0), 0), ("not_equal", ("load", 1), 0))),
        },
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a != 0 or b != 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["uint8"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.logical_or(a, b)
