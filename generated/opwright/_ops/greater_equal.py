# Generated from logic/greater_equal.yaml by templates/op.py.j2. Do not edit.
"""GreaterEqual: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GreaterEqual",
    function="greater_equal",
    family="logic",
    doc="Whether `a` is at least `b`.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "bool"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = a >= b",
    examples=({"a": [1, 2, 3, float("nan")], "b": [2], "y": [False, True, True, False]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="greater_equal",
        name="greater_equal_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Convert(Call("greater_equal", (Local("a"), Local("b"))), "uint8"),),
            types=("real", "T", "uint8"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a >= b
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

    return np.greater_equal(a, b)
