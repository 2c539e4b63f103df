# Generated from arithmetic/xlogy.yaml by templates/op.py.j2. Do not edit.
"""Xlogy: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Xlogy",
    function="xlogy",
    family="arithmetic",
    doc="`a * log(b)`, but 0 where `a` is 0 and `b` is not NaN, as in SciPy and PyTorch.",
    inputs=(Tensor("a", "T"), Tensor("b", "T")),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = 0 if a == 0 and (b <= 0 or b == inf) else a * log(b)",
    examples=(
        {"a": [2, 0, 1, 0], "b": [2, 0, 0, float("nan")], "y": [1.38629436, 0, float("-inf"), float("nan")]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="xlogy",
        name="xlogy_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=29,
        body=Body(
            (Let("a", Load(0), "real"), Let("b", Load(1), "real")),
            (
                Call("select", (
                    Call("both", (
                        Call("equal", (Local("a"), Number(0.0, "real"))),
                        Call("either", (
                            Call("less_equal", (Local("b"), Number(0.0, "real"))),
                            Call("equal", (Local("b"), Number(float("inf"), "real"))),
                        )),
                    )),
                    Number(0.0, "real"),
                    Call("multiply", (Local("a"), Call("log", (Local("b"),)))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, out_quant: Any) -> Any:
    scope.broadcast(a=a, b=b)
    scope.output("y", out_quant)

    # y = 0 if a == 0 and (b <= 0 or b == inf) else a * log(b)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("a", _each), scope.at("b", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(a: Any, b: Any) -> Any:
    import numpy as np

    return np.where((a == 0) & ~np.isnan(b), 0, a * np.log(b))
