# Generated from activation/sigmoid.yaml by templates/op.py.j2. Do not edit.
"""Sigmoid: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sigmoid",
    function="sigmoid",
    family="activation",
    doc="The logistic function, `1 / (1 + exp(-x))`.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    out_quant={"qint8": (0.00390625, -128), "quint8": (0.00390625, 0)},
    formula="y = sigmoid(x)",
    examples=({"x": [float("-inf"), -1, 0, 1, float("inf")], "y": [0, 0.26894142, 0.5, 0.73105858, 1]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sigmoid",
        name="sigmoid_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=22,
        body=Body((Let("x", Load(0), "real"),), (Call("sigmoid", (Local("x"),)),)),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = sigmoid(x)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    from .._references.curves import logistic

    return logistic(x)
