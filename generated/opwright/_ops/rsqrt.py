# Generated from arithmetic/rsqrt.yaml by templates/op.py.j2. Do not edit.
"""Rsqrt: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Rsqrt",
    function="rsqrt",
    family="arithmetic",
    doc="The reciprocal of the square root.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = rsqrt(x)",
    examples=({"x": [-1, 0, 4], "y": [float("nan"), float("inf"), 0.5]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="rsqrt",
        name="rsqrt_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=14,
        body=Body((Let("x", Load(0), "real"),), (Call("rsqrt", (Local("x"),)),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = rsqrt(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return 1 / np.sqrt(x)
