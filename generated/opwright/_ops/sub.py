# Generated from arithmetic/sub.yaml by templates/op.py.j2. Do not edit.
"""Sub: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sub",
    function="sub",
    family="arithmetic",
    doc="`a - b`. Integers wrap.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = a - b",
    examples=({"a": [5, 1], "b": [2], "y": [3, -1]}, {"T": "uint8", "a": [0], "b": [1], "y": [255]}),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sub",
        name="sub_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Call("subtract", (Local("a"), Local("b"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a - b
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

    return np.subtract(a, b)
