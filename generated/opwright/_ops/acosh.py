# Generated from arithmetic/acosh.yaml by templates/op.py.j2. Do not edit.
"""Acosh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Acosh",
    function="acosh",
    family="arithmetic",
    doc="The inverse of the hyperbolic cosine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "over = x - 1 if x >= 1 else nan\n"
        "y = log(x) + 0.6931471805599453 if x > 1e9 else log1p(over + sqrt(over * (over + 2)))"
    ),
    examples=({"x": [0, 1, 2], "y": [float("nan"), 0, 1.3169579]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="acosh",
        name="acosh_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=67,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "over",
                    Call("select", (
                        Call("greater_equal", (Local("x"), Number(1.0, "real"))),
                        Call("subtract", (Local("x"), Number(1.0, "real"))),
                        Number(float("nan"), "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(1000000000.0, "real"))),
                    Call("add", (Call("log", (Local("x"),)), Number(0.6931471805599453, "real"))),
                    Call("log1p", (
                        Call("add", (
                            Local("over"),
                            Call("sqrt", (
                                Call("multiply", (
                                    Local("over"), Call("add", (Local("over"), Number(2.0, "real"))),
                                )),
                            )),
                        )),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # over = x - 1 if x >= 1 else nan
    # y = log(x) + 0.6931471805599453 if x > 1e9 else log1p(over + sqrt(over * (over + 2)))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.arccosh(x)
