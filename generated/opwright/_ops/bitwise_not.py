# Generated from logic/bitwise_not.yaml by templates/op.py.j2. Do not edit.
"""BitwiseNot: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BitwiseNot",
    function="bitwise_not",
    family="logic",
    doc="Flip every bit.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
        "cuda": ("int32", "int64"),
    },
    formula="y = ~x",
    examples=({"T": "uint8", "x": [0, 5], "y": [255, 250]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="bitwise_not",
        name="bitwise_not_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"),),
            (Call("bit_xor", (Local("x"), Convert(Number(-1, "int64"), "T"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = ~x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.invert(x)
