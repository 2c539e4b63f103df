# Generated from activation/gelu.yaml by templates/op.py.j2. Do not edit.
"""Gelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Gelu",
    function="gelu",
    family="activation",
    doc="Weigh each value by the probability that a standard normal variable lies below it.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64", "qint8", "quint8"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(
            name="approximate",
            type="string",
            default="none",
            choices=("none", "tanh"),
            doc="The exact curve or its tanh form.",
        ),
    ),
    formula='t = max(x, -40)\nnormal = t * normal_cdf(t)\nfitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))\ny = normal if approximate == "none" else fitted',
    examples=(
        {"x": [float("-inf"), -1, 0, 1, float("inf")], "y": [0, -0.15865525, 0, 0.84134475, float("inf")]},
        {
            "x": [float("-inf"), -1, 1, float("inf")],
            "approximate": "tanh",
            "y": [0, -0.15880801, 0.84119199, float("inf")],
        },
    ),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="gelu",
        name="gelu_y",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=58,
        formula={
            "value": (
                "choose",
                0,
                (
                    "multiply",
                    ("maximum", ("load", 0), -40.0),
                    ("normal_cdf", ("maximum", ("load", 0), -40.0)),
                ),
                (
                    "multiply",
                    ("maximum", ("load", 0), -40.0),
                    (
                        "sigmoid",
                        (
                            "multiply",
                            ("maximum", ("load", 0), -40.0),
                            (
                                "add",
                                1.5957691216057308,
                                (
                                    "multiply",
                                    0.07135481627260025,
                                    (
                                        "multiply",
                                        ("maximum", ("load", 0), -40.0),
                                        ("maximum", ("load", 0), -40.0),
                                    ),
                                ),
                            ),
                        ),
                    ),
                ),
            ),
        },
    ),
]


def plan(scope: Scope, x: Any, approximate: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # t = max(x, -40)
    # normal = t * normal_cdf(t)
    # fitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))
    # y = normal if approximate == "none" else fitted
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
        flags=[approximate == 'none'],
    )
    return scope.result("y")


def reference(x: Any, approximate: Any) -> Any:
    from .._references.curves import normal_below
    from .._references.curves import gated

    return gated(x, normal_below(x, approximate))
