# Generated from activation/fast_gelu.yaml by templates/op.py.j2. Do not edit.
"""FastGelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FastGelu",
    function="fast_gelu",
    family="activation",
    doc="`x * sigmoid(1.702 * x)`, which is close to Gelu.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="t = max(x, -500)  # so that -inf gives 0\ny = t * sigmoid(1.702 * t)",
    examples=(
        {"x": [float("-inf"), -1, 0, 1, float("inf")], "y": [0, -0.15420423, 0, 0.84579577, float("inf")]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="fast_gelu",
        name="fast_gelu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=26,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("t", Call("maximum", (Local("x"), Number(-500.0, "real"))), "real"),
            ),
            (
                Call("multiply", (
                    Local("t"), Call("sigmoid", (Call("multiply", (Number(1.702, "real"), Local("t"))),)),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # t = max(x, -500)
    # y = t * sigmoid(1.702 * t)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    from .._references.curves import gated, logistic

    return gated(x, logistic(1.702 * x))
