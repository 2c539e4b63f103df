# Generated from arithmetic/square.yaml by templates/op.py.j2. Do not edit.
"""Square: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Square",
    function="square",
    family="arithmetic",
    doc="Multiply each value by itself.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = x * x",
    examples=({"x": [-2, 0.5], "y": [4, 0.25]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="square",
        name="square_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"),), (Call("multiply", (Local("x"), Local("x"))),), types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = x * x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.square(x)
