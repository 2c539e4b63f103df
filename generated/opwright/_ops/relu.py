# Generated from activation/relu.yaml by templates/op.py.j2. Do not edit.
"""Relu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Relu",
    function="relu",
    family="activation",
    doc="Replace negative values by zero.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    aliases=("ReLU",),
    formula="y = max(x, 0)",
    examples=({"x": [-2, 0, 3, float("nan")], "y": [0, 0, 3, float("nan")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="relu",
        name="relu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"),), (Call("maximum", (Local("x"), Number(0, "T"))),), types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = max(x, 0)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.where(x < 0, 0, x)
