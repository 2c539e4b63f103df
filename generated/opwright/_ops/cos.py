# Generated from arithmetic/cos.yaml by templates/op.py.j2. Do not edit.
"""Cos: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Cos",
    function="cos",
    family="arithmetic",
    doc="The cosine of an angle in radians.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = cos(x)",
    examples=({"x": [0, 1, float("inf")], "y": [1, 0.54030231, float("nan")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="cos",
        name="cos_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=22,
        body=Body((Let("x", Load(0), "real"),), (Call("cos", (Local("x"),)),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = cos(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.cos(x)
