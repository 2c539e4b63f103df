# Generated from activation/gelu_grad.yaml by templates/op.py.j2. Do not edit.
"""GeluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GeluGrad",
    function="gelu_grad",
    family="activation",
    doc="The gradient of Gelu. The values of its result `y` are not used.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("y", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="approximate",
            type="string",
            default="none",
            choices=("none", "tanh"),
            doc="The exact curve or its tanh form.",
        ),
    ),
    formula=(
        't = clip(x, -40, 40)\n'
        'square = t * t\n'
        'normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)\n'
        's = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))\n'
        'fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))\n'
        'dx = g * (normal if approximate == "none" else fitted)'
    ),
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
)

_STAGES = [
    Stage(
        package="opwright",
        module="gelu_grad",
        name="gelu_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=86,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "t",
                    Call("minimum", (
                        Call("maximum", (Local("x"), Number(-40.0, "real"))), Number(40.0, "real"),
                    )),
                    "real",
                ),
                Let("square", Call("multiply", (Local("t"), Local("t"))), "real"),
                Let(
                    "normal",
                    Call("add", (
                        Call("normal_cdf", (Local("t"),)),
                        Call("multiply", (
                            Call("multiply", (Number(0.3989422804014327, "real"), Local("t"))),
                            Call("exp", (Call("multiply", (Number(-0.5, "real"), Local("square"))),)),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "s",
                    Call("sigmoid", (
                        Call("multiply", (
                            Local("t"),
                            Call("add", (
                                Number(1.5957691216057308, "real"),
                                Call("multiply", (Number(0.07135481627260025, "real"), Local("square"))),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "fitted",
                    Call("multiply", (
                        Local("s"),
                        Call("add", (
                            Number(1.0, "real"),
                            Call("multiply", (
                                Call("multiply", (
                                    Local("t"),
                                    Call("add", (
                                        Number(1.5957691216057308, "real"),
                                        Call("multiply", (
                                            Number(0.21406444881780073, "real"), Local("square"),
                                        )),
                                    )),
                                )),
                                Call("subtract", (Number(1.0, "real"), Local("s"))),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("g", Load(1), "real"),
            ),
            (
                Call("multiply", (
                    Local("g"), Choose("approximate_is_none", Local("normal"), Local("fitted")),
                )),
            ),
            flags=("approximate_is_none",),
        ),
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
        flags=[approximate == "none"],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, y: Any, approximate: Any) -> Any:
    import numpy as np

    from .._references.curves import gated, normal_below, normal_density

    slope = normal_below(x, approximate) + gated(x, normal_density(x, approximate))
    return g * slope * np.ones_like(y)
