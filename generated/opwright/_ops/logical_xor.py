# Generated from logic/logical_xor.yaml by templates/op.py.j2. Do not edit.
"""LogicalXor: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogicalXor",
    function="logical_xor",
    family="logic",
    doc="Whether exactly one is true. A number is true if it is not zero.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "bool"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32", "bool"),
    },
    formula="y = a != 0 and b == 0 or a == 0 and b != 0",
    examples=({"a": [0, 0, 2, -1], "b": [0, 3, 0, 1], "y": [False, True, True, False]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="logical_xor",
        name="logical_xor_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
        body=Body(
            (Let("a", Load(0), "T"), Let("b", Load(1), "T")),
            (
                Convert(
                    Call("either", (
                        Call("both", (
                            Call("not_equal", (Local("a"), Number(0, "T"))),
                            Call("equal", (Local("b"), Number(0, "T"))),
                        )),
                        Call("both", (
                            Call("equal", (Local("a"), Number(0, "T"))),
                            Call("not_equal", (Local("b"), Number(0, "T"))),
                        )),
                    )),
                    "uint8",
                ),
            ),
            types=("real", "T", "uint8"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = a != 0 and b == 0 or a == 0 and b != 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["uint8"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.logical_xor(a, b)
