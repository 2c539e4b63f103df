# Generated from arithmetic/reciprocal.yaml by templates/op.py.j2. Do not edit.
"""Reciprocal: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Reciprocal",
    function="reciprocal",
    family="arithmetic",
    doc="`1 / x`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = 1 / x",
    examples=({"x": [-2, 0, 4], "y": [-0.5, float("inf"), 0.25]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reciprocal",
        name="reciprocal_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=6,
        body=Body((Let("x", Load(0), "real"),), (Call("divide", (Number(1.0, "real"), Local("x"))),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = 1 / x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.reciprocal(x)
