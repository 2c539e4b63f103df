# Generated from activation/gelu.yaml by templates/op.py.j2. Do not edit.
"""Gelu: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Gelu",
    function="gelu",
    family="activation",
    doc="Weigh each value by the probability that a standard normal variable lies below it.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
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
        't = max(x, -40)\n'
        'normal = t * normal_cdf(t)\n'
        'fitted = t * sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * (t * t)))\n'
        'y = normal if approximate == "none" else fitted'
    ),
    examples=(
        {"x": [float("-inf"), -1, 0, 1, float("inf")], "y": [0, -0.15865525, 0, 0.84134475, float("inf")]},
        {
            "x": [float("-inf"), -1, 1, float("inf")],
            "approximate": "tanh",
            "y": [0, -0.15880801, 0.84119199, float("inf")],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gelu",
        name="gelu_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=58,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("t", Call("maximum", (Local("x"), Number(-40.0, "real"))), "real"),
                Let("normal", Call("multiply", (Local("t"), Call("normal_cdf", (Local("t"),)))), "real"),
                Let(
                    "fitted",
                    Call("multiply", (
                        Local("t"),
                        Call("sigmoid", (
                            Call("multiply", (
                                Local("t"),
                                Call("add", (
                                    Number(1.5957691216057308, "real"),
                                    Call("multiply", (
                                        Number(0.07135481627260025, "real"),
                                        Call("multiply", (Local("t"), Local("t"))),
                                    )),
                                )),
                            )),
                        )),
                    )),
                    "real",
                ),
            ),
            (Choose("approximate_is_none", Local("normal"), Local("fitted")),),
            flags=("approximate_is_none",),
        ),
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
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)], flags=[approximate == "none"],
    )
    return scope.result("y")


def reference(x: Any, approximate: Any) -> Any:
    from .._references.curves import gated, normal_below

    return gated(x, normal_below(x, approximate))
