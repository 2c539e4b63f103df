# Generated from activation/relu6_grad.yaml by templates/op.py.j2. Do not edit.
"""Relu6Grad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Relu6Grad",
    function="relu6_grad",
    family="activation",
    doc="The gradient of Relu6. It passes `g` where `x` is strictly between 0 and 6.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g if 0 < x < 6 else 0",
    examples=({"g": [1, 2, 3, 4], "x": [0, 3, 6, 7], "dx": [0, 2, 0, 0]},),
    gradient=Gradient("Relu6", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="relu6_grad",
        name="relu6_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (Let("x", Load(0), "real"), Let("g", Load(1), "real")),
            (
                Call("select", (
                    Call("both", (
                        Call("less", (Number(0.0, "real"), Local("x"))),
                        Call("less", (Local("x"), Number(6.0, "real"))),
                    )),
                    Local("g"),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g if 0 < x < 6 else 0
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
    import numpy as np

    return np.where((x > 0) & (x < 6), g, 0)
