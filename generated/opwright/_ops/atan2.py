# Generated from arithmetic/atan2.yaml by templates/op.py.j2. Do not edit.
"""Atan2: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Atan2",
    function="atan2",
    family="arithmetic",
    doc="The angle of the point `(b, a)`, from -pi to pi. Its tangent is `a / b`.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = atan2(a, b)",
    examples=({"a": [1, 1, -1, 0], "b": [1, -1, 0, 2], "y": [0.78539816, 2.35619449, -1.57079633, 0]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="atan2",
        name="atan2_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=32,
        body=Body(
            (Let("a", Load(0), "real"), Let("b", Load(1), "real")),
            (Call("atan2", (Local("a"), Local("b"))),),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = atan2(a, b)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.arctan2(a, b)
