# Generated from arithmetic/div_no_nan.yaml by templates/op.py.j2. Do not edit.
"""DivNoNan: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DivNoNan",
    function="div_no_nan",
    family="arithmetic",
    doc="`a / b`, but 0 where `b` is 0.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = 0 if b == 0 else a / b",
    examples=({"a": [3, 1, 0, float("nan")], "b": [2, 0, 0, 0], "y": [1.5, 0, 0, 0]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="div_no_nan",
        name="div_no_nan_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=8,
        body=Body(
            (Let("b", Load(0), "real"), Let("a", Load(1), "real")),
            (
                Call("select", (
                    Call("equal", (Local("b"), Number(0.0, "real"))),
                    Number(0.0, "real"),
                    Call("divide", (Local("a"), Local("b"))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = 0 if b == 0 else a / b
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("b", _each), scope.at("a", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.where(b != 0, a, 0) / np.where(b != 0, b, 1)
