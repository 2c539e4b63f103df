# Generated from arithmetic/zeros_like.yaml by templates/op.py.j2. Do not edit.
"""ZerosLike: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ZerosLike",
    function="zeros_like",
    family="arithmetic",
    doc="Zeros of the shape and dtype of `x`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant="x",
    formula="y = 0",
    examples=({"x": [[1, float("nan")]], "y": [[0, 0]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="zeros_like",
        name="zeros_like_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = 0
    _each = scope.indices("*")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_each], stores=[scope.at("y", _each)])
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.zeros_like(x)
