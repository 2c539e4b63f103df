# Generated from arithmetic/atanh.yaml by templates/op.py.j2. Do not edit.
"""Atanh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Atanh",
    function="atanh",
    family="arithmetic",
    doc="The inverse of the hyperbolic tangent.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="y = (log1p(x) - log1p(-x)) / 2",
    examples=({"x": [-1, 0, 0.5, 2], "y": [float("-inf"), 0, 0.54930614, float("nan")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="atanh",
        name="atanh_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=64,
        body=Body(
            (Let("x", Load(0), "real"),),
            (
                Call("divide", (
                    Call("subtract", (
                        Call("log1p", (Local("x"),)), Call("log1p", (Call("negative", (Local("x"),)),)),
                    )),
                    Number(2.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # y = (log1p(x) - log1p(-x)) / 2
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.arctanh(x)
