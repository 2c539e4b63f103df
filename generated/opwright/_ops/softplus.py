# Generated from activation/softplus.yaml by templates/op.py.j2. Do not edit.
"""Softplus: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Softplus",
    function="softplus",
    family="activation",
    doc="`log(1 + exp(x))`, a smooth Relu.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    formula="y = max(x, 0) + log1p(exp(-abs(x)))",
    examples=({"x": [float("-inf"), 0, 1, 1000], "y": [0, 0.69314718, 1.31326169, 1000]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="softplus",
        name="softplus_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=49,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("add", (
                    Call("maximum", (Local("x"), Number(0.0, "real"))),
                    Call("log1p", (Call("exp", (Call("negative", (Call("absolute", (Local("x"),)),)),)),)),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = max(x, 0) + log1p(exp(-abs(x)))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.logaddexp(0, x)
