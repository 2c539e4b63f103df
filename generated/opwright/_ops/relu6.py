# Generated from activation/relu6.yaml by templates/op.py.j2. Do not edit.
"""Relu6: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Relu6",
    function="relu6",
    family="activation",
    doc="Limit values to the range from 0 to 6.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    aliases=("ReLU6",),
    formula="y = clip(x, 0, 6)",
    examples=(
        {"x": [-2, 3, 7], "y": [0, 3, 6]},
        {"x": [float("nan"), float("inf"), float("-inf")], "y": [float("nan"), 6, 0]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="relu6",
        name="relu6_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (Let("x", Load(0), "T"),),
            (Call("minimum", (Call("maximum", (Local("x"), Number(0, "T"))), Number(6, "T"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = clip(x, 0, 6)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.select([x < 0, x > 6], [0, 6], x)
