# Generated from activation/hard_swish.yaml by templates/op.py.j2. Do not edit.
"""HardSwish: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSwish",
    function="hard_swish",
    family="activation",
    doc="`x * relu6(x + 3) / 6`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    aliases=("Hswish",),
    formula="t = max(x, -3)\ny = t * (min(t + 3, 6) * (1 / 6))",
    examples=(
        {"x": [float("-inf"), -4, -1.5, 1.5, 4, float("inf")], "y": [0, 0, -0.375, 1.125, 4, float("inf")]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="hard_swish",
        name="hard_swish_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=13,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("t", Call("maximum", (Local("x"), Number(-3.0, "real"))), "real"),
            ),
            (
                Call("multiply", (
                    Local("t"),
                    Call("multiply", (
                        Call("minimum", (
                            Call("add", (Local("t"), Number(3.0, "real"))), Number(6.0, "real"),
                        )),
                        Call("divide", (Number(1.0, "real"), Number(6.0, "real"))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # t = max(x, -3)
    # y = t * (min(t + 3, 6) * (1 / 6))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.select([x <= -3, x >= 3], [0, x], x * (x + 3) / 6)
