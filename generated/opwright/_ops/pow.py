# Generated from arithmetic/pow.yaml by templates/op.py.j2. Do not edit.
"""Pow: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Pow",
    function="pow",
    family="arithmetic",
    doc="`a ** b`. Integers wrap, and truncate a negative power.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = pow(a, b)",
    examples=(
        {"a": [3, 4, -2, -2], "b": [6, 0.5, 3, 0.5], "y": [729, 2, -8, float("nan")]},
        {"T": "int32", "a": [3, 2, -1], "b": [4, -1, -3], "y": [81, 0, -1]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="pow",
        name="pow_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=60,
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Call("power", (Local("a"), Local("b"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = pow(a, b)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    from .._references.integers import power_as_in_c

    return power_as_in_c(a, b)
