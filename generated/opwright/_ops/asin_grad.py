# Generated from arithmetic/asin_grad.yaml by templates/op.py.j2. Do not edit.
"""AsinGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AsinGrad",
    function="asin_grad",
    family="arithmetic",
    doc="The gradient of Asin. That of Acos is its negative.",
    inputs=(Tensor("g", "T"), Tensor("x", "T", domain=Domain(min=-1, max=1))),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g * rsqrt((1 - x) * (1 + x))",
    examples=({"g": [1, 4, 1], "x": [0, -0.6, 1], "dx": [1, 5, float("inf")]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="asin_grad",
        name="asin_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=18,
        body=Body(
            (Let("g", Load(0), "real"), Let("x", Load(1), "real")),
            (
                Call("multiply", (
                    Local("g"),
                    Call("rsqrt", (
                        Call("multiply", (
                            Call("subtract", (Number(1.0, "real"), Local("x"))),
                            Call("add", (Number(1.0, "real"), Local("x"))),
                        )),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g * rsqrt((1 - x) * (1 + x))
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("g", _each), scope.at("x", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(g: Any, x: Any) -> Any:
    import numpy as np

    return g / (np.sqrt(1 - x) * np.sqrt(1 + x))
