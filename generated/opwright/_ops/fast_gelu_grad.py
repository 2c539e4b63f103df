# Generated from activation/fast_gelu_grad.yaml by templates/op.py.j2. Do not edit.
"""FastGeluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Gradient, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FastGeluGrad",
    function="fast_gelu_grad",
    family="activation",
    doc="The gradient of FastGelu.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    formula="t = 1.702 * clip(x, -500, 500)\ns = sigmoid(t)\ndx = g * (s * (1 + t * (1 - s)))",
    examples=({"g": [2, 1, 1, 1], "x": [0, 1, float("inf"), float("-inf")], "dx": [1, 1.06777961, 1, 0]},),
    gradient=Gradient("FastGelu", ("grad(y)", "x"), ("grad(x)",)),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="fast_gelu_grad",
        name="fast_gelu_grad_dx",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=32,
        formula={
            "value": (
                "multiply",
                ("load", 1),
                (
                    "multiply",
                    ("sigmoid", ("multiply", 1.702, ("minimum", ("maximum", ("load", 0), -500.0), 500.0))),
                    (
                        "add",
                        1.0,
                        (
                            "multiply",
                            ("multiply", 1.702, ("minimum", ("maximum", ("load", 0), -500.0), 500.0)),
                            (
                                "subtract",
                                1.0,
                                (
                                    "sigmoid",
                                    ("multiply", 1.702, ("minimum", ("maximum", ("load", 0), -500.0), 500.0)),
                                ),
                            ),
                        ),
                    ),
                ),
            ),
        },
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
    from .._references.curves import logistic
    from .._references.curves import gated

    rising = logistic(1.702 * x)
    return g * (rising + gated(x, 1.702 * rising * logistic(-1.702 * x)))
