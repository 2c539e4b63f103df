# Generated from arithmetic/acos.yaml by templates/op.py.j2. Do not edit.
"""Acos: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Acos",
    function="acos",
    family="arithmetic",
    doc="The inverse of the cosine, in radians.",
    inputs=(Tensor("x", "T", domain=Domain(min=-1, max=1)),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = acos(x)",
    examples=({"x": [-1, 0.5, 1], "y": [3.14159265, 1.04719755, 0]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="acos",
        name="acos_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=26,
        body=Body((Let("x", Load(0), "real"),), (Call("acos", (Local("x"),)),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = acos(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.arccos(x)
