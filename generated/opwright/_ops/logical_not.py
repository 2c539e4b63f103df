# Generated from logic/logical_not.yaml by templates/op.py.j2. Do not edit.
"""LogicalNot: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogicalNot",
    function="logical_not",
    family="logic",
    doc="1 where `x` is zero or false, and 0 elsewhere, in the dtype of `x`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32", "bool"),
    },
    out_quant={"qint8": (1.0, 0), "quint8": (1.0, 0)},
    formula="y = x == 0",
    examples=(
        {"x": [0, 2, float("nan")], "y": [1, 0, 0]}, {"T": "bool", "x": [True, False], "y": [False, True]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="logical_not",
        name="logical_not_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"),),
            (Convert(Call("equal", (Local("x"), Number(0, "T"))), "T"),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = x == 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.logical_not(x).astype(x.dtype)
