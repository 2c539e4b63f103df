# Generated from arithmetic/squared_difference.yaml by templates/op.py.j2. Do not edit.
"""SquaredDifference: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SquaredDifference",
    function="squared_difference",
    family="arithmetic",
    doc="`(a - b) ** 2`.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = (a - b) ** 2",
    examples=({"a": [1, 5], "b": [3], "y": [4, 4]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="squared_difference",
        name="squared_difference_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("a", Load(0), "T"),
                Let("b", Load(1), "T"),
                Let("part", Call("subtract", (Local("a"), Local("b"))), "T"),
            ),
            (Call("multiply", (Local("part"), Local("part"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = (a - b) ** 2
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

    return np.square(np.subtract(a, b))
