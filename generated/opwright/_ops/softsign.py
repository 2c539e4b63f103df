# Generated from activation/softsign.yaml by templates/op.py.j2. Do not edit.
"""Softsign: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Softsign",
    function="softsign",
    family="activation",
    doc="`x / (1 + abs(x))`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="t = clip(x, -1e30, 1e30)  # so that infinity gives 1\ny = t / (1 + abs(t))",
    examples=({"x": [float("-inf"), -1, 0, 3], "y": [-1, -0.5, 0, 0.75]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="softsign",
        name="softsign_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "t",
                    Call("minimum", (
                        Call("maximum", (Local("x"), Number(-1e+30, "real"))), Number(1e+30, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("divide", (
                    Local("t"), Call("add", (Number(1.0, "real"), Call("absolute", (Local("t"),)))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # t = clip(x, -1e30, 1e30)
    # y = t / (1 + abs(t))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.where(np.isinf(x), np.sign(x), x / (1 + np.abs(x)))
