# Generated from logic/select.yaml by templates/op.py.j2. Do not edit.
"""Select: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Select",
    function="select",
    family="logic",
    doc="Take `a` where the condition is true, or not zero, and `b` elsewhere.",
    inputs=(Tensor("condition", "C"), Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "bool", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={
        "C": (
            "bool", "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8",
            "uint16", "uint32", "uint64",
        ),
    },
    out_quant="a",
    formula="y = a if condition else b",
    examples=(
        {
            "condition": [[True], [False]],
            "a": [1, 2],
            "b": [float("nan")],
            "y": [[1, 2], [float("nan"), float("nan")]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="select",
        name="select_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        selects=True,
        carried=2,
        body=Body(
            (Let("condition", Load(0), "C"), Let("a", Load(1), "T"), Let("b", Load(2), "T")),
            (
                Call("select", (
                    Call("not_equal", (Local("condition"), Number(0, "C"))), Local("a"), Local("b"),
                )),
            ),
            types=("real", "C", "T"),
        ),
    ),
]


def plan(scope: Scope, condition: Any, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(condition=condition, a=a, b=b)
    scope.output("y", out_quant)

    # y = a if condition else b
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["C"], ["T"]],
        outer=[_each],
        loads=[scope.at("condition", _each), scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(condition: Any, a: Any, b: Any) -> Any:
    import numpy as np

    return np.where(condition, a, b)
