# Generated from arithmetic/maximum.yaml by templates/op.py.j2. Do not edit.
"""Maximum: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Maximum",
    function="maximum",
    family="arithmetic",
    doc="The larger of two values, or NaN if either is.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="a",
    formula="y = max(a, b)",
    examples=(
        {"a": [1, 5, float("nan"), 0], "b": [3, 3, 0, float("nan")], "y": [3, 5, float("nan"), float("nan")]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="maximum",
        name="maximum_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        selects=True,
        carried=1,
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Call("maximum", (Local("a"), Local("b"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = max(a, b)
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
    import numpy as np

    return np.maximum(a, b)
