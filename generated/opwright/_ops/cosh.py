# Generated from arithmetic/cosh.yaml by templates/op.py.j2. Do not edit.
"""Cosh: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Cosh",
    function="cosh",
    family="arithmetic",
    doc="The hyperbolic cosine.",
    inputs=(Tensor("x", "T"),),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula=(
        "half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does\n"
        "y = half / 2 * half + 0.5 / half / half"
    ),
    examples=({"x": [-1, 0, float("inf")], "y": [1.54308063, 1, float("inf")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="cosh",
        name="cosh_y",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=43,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "half",
                    Call("exp", (Call("divide", (Call("absolute", (Local("x"),)), Number(2.0, "real"))),)),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("multiply", (Call("divide", (Local("half"), Number(2.0, "real"))), Local("half"))),
                    Call("divide", (Call("divide", (Number(0.5, "real"), Local("half"))), Local("half"))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x)
    scope.output("y", out_quant)

    # half = exp(abs(x) / 2)
    # y = half / 2 * half + 0.5 / half / half
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_each], loads=[scope.at("x", _each)],
        stores=[scope.at("y", _each)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    import numpy as np

    return np.cosh(x)
