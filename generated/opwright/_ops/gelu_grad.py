# Generated from activation/gelu_grad.yaml by templates/op.py.j2. Do not edit.
"""GeluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ops.signature import Attr, Gradient, Signature, Tensor
from opwright_runtime._plan.computation import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GeluGrad",
    function="gelu_grad",
    family="activation",
    doc="The gradient of Gelu. The values of its result `y` are not used.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("y", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "float32", "float64"), "cuda": ("float16", "float32")},
    attrs=(
        Attr(
            name="approximate",
            type="string",
            default="none",
            choices=("none", "tanh"),
            doc="The exact curve or its tanh form.",
        ),
    ),
    formula='t = clip(x, -40, 40)\nsquare = t * t\nnormal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)\ns = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))\nfitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))\ndx = g * (normal if approximate == "none" else fitted)',
    examples=(
        {
            "g": [1, 1, 2, 1],
            "x": [-1, 1, 0, float("inf")],
            "y": [0, 0, 0, 0],
            "dx": [-0.08331547, 1.08331547, 1, 1],
        },
        {"g": [1, 1], "x": [1, float("-inf")], "y": [0, 0], "approximate": "tanh", "dx": [1.08296408, 0]},
    ),
    gradient=Gradient("Gelu", ("grad(y)", "x", "y"), ("grad(x)",)),
    traits={"keeps_shapes": True},
)

_STAGES = [
    Stage(
        package="opwright",
        module="gelu_grad",
        name="gelu_grad_dx",
        schedules={"cpu": {"table": {}, "nest": {}}, "cuda": {"nest": {}}},
        cost=86,
        formula={
            "value": (
                "multiply",
                ("load", 1),
                (
                    "choose",
                    0,
                    (
                        "add",
                        ("normal_cdf", ("minimum", ("maximum", ("load", 0), -40.0), 40.0)),
                        (
                            "multiply",
                            (
                                "multiply",
                                0.3989422804014327,
                                ("minimum", ("maximum", ("load", 0), -40.0), 40.0),
                            ),
                            (
                                "exp",
                                (
                                    "multiply",
                                    -0.5,
                                    (
                                        "multiply",
                                        ("minimum", ("maximum", ("load", 0), -40.0), 40.0),
                                        ("minimum", ("maximum", ("load", 0), -40.0), 40.0),
                                    ),
                                ),
                            ),
                        ),
                    ),
                    None,
                ),
            ),
        },
    ),
]


def plan(scope: Scope, g: Any, x: Any, y: Any, approximate: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x, y=y)
    scope.output("dx", out_quant)

    # t = clip(x, -40, 40)
    # square = t * t
    # normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
    # s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
    # fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
    # dx = g * (normal if approximate == "none" else fitted)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each)],
        flags=[approximate == 'none'],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, y: Any, approximate: Any) -> Any:
    import numpy as np
    from .._references.curves import normal_density
    from .._references.curves import normal_below
    from .._references.curves import gated

    slope = normal_below(x, approximate) + gated(x, normal_density(x, approximate))
    return g * slope * np.ones_like(y)
