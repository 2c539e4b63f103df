# Generated from arithmetic/floor_mod.yaml by templates/op.py.j2. Do not edit.
"""FloorMod: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FloorMod",
    function="floor_mod",
    family="arithmetic",
    doc="Python's `a % b`, which has the sign of `b`. Integers give 0 where `b` is 0.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = a % b",
    examples=(
        {"a": [7.5, -7.5, 7.5], "b": [2, 2, -2], "y": [1.5, 0.5, -0.5]},
        {"T": "int32", "a": [-7, 1], "b": [3, 0], "y": [2, 0]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="floor_mod",
        name="floor_mod_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=20,
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Call("remainder", (Local("a"), Local("b"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a % b
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.remainder(a, b)
