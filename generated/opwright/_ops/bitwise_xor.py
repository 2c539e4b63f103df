# Generated from logic/bitwise_xor.yaml by templates/op.py.j2. Do not edit.
"""BitwiseXor: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BitwiseXor",
    function="bitwise_xor",
    family="logic",
    doc="The bits that are set in just one.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
        "cuda": ("int32", "int64"),
    },
    formula="y = a ^ b",
    examples=({"T": "int32", "a": [12, -1], "b": [10, 1], "y": [6, -2]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="bitwise_xor",
        name="bitwise_xor_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (Call("bit_xor", (Local("a"), Local("b"))),),
            types=("real", "T"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a ^ b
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

    return np.bitwise_xor(a, b)
