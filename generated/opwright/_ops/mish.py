# Generated from activation/mish.yaml by templates/op.py.j2. Do not edit.
"""Mish: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Mish",
    function="mish",
    family="activation",
    doc="`x * tanh(softplus(x))`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="e = exp(min(x, 20))\nn = e * (e + 2)\ny = max(x, -1000) * (n / (n + 2))",
    examples=(
        {
            "x": [float("-inf"), -1, 0, 1, 100, float("inf")],
            "y": [0, -0.30340146, 0, 0.86509839, 100, float("inf")],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="mish",
        name="mish_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=30,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("e", Call("exp", (Call("minimum", (Local("x"), Number(20.0, "real"))),)), "real"),
                Let(
                    "n",
                    Call("multiply", (Local("e"), Call("add", (Local("e"), Number(2.0, "real"))))),
                    "real",
                ),
            ),
            (
                Call("multiply", (
                    Call("maximum", (Local("x"), Number(-1000.0, "real"))),
                    Call("divide", (Local("n"), Call("add", (Local("n"), Number(2.0, "real"))))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # e = exp(min(x, 20))
    # n = e * (e + 2)
    # y = max(x, -1000) * (n / (n + 2))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    from .._references.curves import gated

    return gated(x, np.tanh(np.logaddexp(0, x)))
