# Generated from activation/swish.yaml by templates/op.py.j2. Do not edit.
"""Swish: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Swish",
    function="swish",
    family="activation",
    doc="`x * sigmoid(alpha * x)`, also known as SiLU.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, doc="The steepness of the gate."),),
    aliases=("SiLU",),
    formula="gate = sigmoid(alpha * x)\ny = 0 if gate == 0 else x * gate",
    examples=({"x": [float("-inf"), 0, 1], "y": [0, 0, 0.73105858]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="swish",
        name="swish_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"),),
        cost=26,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("gate", Call("sigmoid", (Call("multiply", (Local("alpha"), Local("x"))),)), "real"),
            ),
            (
                Call("select", (
                    Call("equal", (Local("gate"), Number(0.0, "real"))),
                    Number(0.0, "real"),
                    Call("multiply", (Local("x"), Local("gate"))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, alpha: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # gate = sigmoid(alpha * x)
    # y = 0 if gate == 0 else x * gate
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], scalars=[alpha],
    )
    return scope.result("y")


def reference(x: Any, alpha: Any) -> Any:
    from .._references.curves import gated, logistic

    return gated(x, logistic(alpha * x))
