# Generated from activation/fast_gelu_grad.yaml by templates/op.py.j2. Do not edit.
"""FastGeluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FastGeluGrad",
    function="fast_gelu_grad",
    family="activation",
    doc="The gradient of FastGelu.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="t = 1.702 * clip(x, -500, 500)\ns = sigmoid(t)\ndx = g * (s * (1 + t * (1 - s)))",
    examples=({"g": [2, 1, 1, 1], "x": [0, 1, float("inf"), float("-inf")], "dx": [1, 1.06777961, 1, 0]},),
    gradient=Gradient("FastGelu", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="fast_gelu_grad",
        name="fast_gelu_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=32,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "t",
                    Call("multiply", (
                        Number(1.702, "real"),
                        Call("minimum", (
                            Call("maximum", (Local("x"), Number(-500.0, "real"))), Number(500.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("s", Call("sigmoid", (Local("t"),)), "real"),
                Let("g", Load(1), "real"),
            ),
            (
                Call("multiply", (
                    Local("g"),
                    Call("multiply", (
                        Local("s"),
                        Call("add", (
                            Number(1.0, "real"),
                            Call("multiply", (
                                Local("t"), Call("subtract", (Number(1.0, "real"), Local("s"))),
                            )),
                        )),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # t = 1.702 * clip(x, -500, 500)
    # s = sigmoid(t)
    # dx = g * (s * (1 + t * (1 - s)))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(g: Any, x: Any) -> Any:
    from .._references.curves import gated, logistic

    rising = logistic(1.702 * x)
    return g * (rising + gated(x, 1.702 * rising * logistic(-1.702 * x)))
