# Generated from arithmetic/erfc.yaml by templates/op.py.j2. Do not edit.
"""Erfc: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Erfc",
    function="erfc",
    family="arithmetic",
    doc="`1 - Erf(x)`, with all its digits where that is near 0.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = erfc(x)",
    examples=({"x": [float("-inf"), 0, 1, float("inf")], "y": [2, 1, 0.15729921, 0]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="erfc",
        name="erfc_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=36,
        body=Body((Let("x", Load(0), "real"),), (Call("erfc", (Local("x"),)),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = erfc(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    from opwright_runtime._calls.reference import erfc

    return erfc(x)
