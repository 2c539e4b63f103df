# Generated from activation/elu_grad.yaml by templates/op.py.j2. Do not edit.
"""EluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="EluGrad",
    function="elu_grad",
    family="activation",
    doc="The gradient of Elu with `alpha` 1, from its result `y`.",
    inputs=(Tensor("g", "T"), Tensor("y", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g * (y + 1) if y < 0 else g",
    examples=({"g": [2, 2, 2], "y": [-0.75, 0, 3], "dx": [0.5, 2, 2]},),
    gradient=Gradient("Elu", ("grad(y)", "y"), ("grad(x)",), when="alpha == 1"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="elu_grad",
        name="elu_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (Let("y", Load(0), "real"), Let("g", Load(1), "real")),
            (
                Call("select", (
                    Call("less", (Local("y"), Number(0.0, "real"))),
                    Call("multiply", (Local("g"), Call("add", (Local("y"), Number(1.0, "real"))))),
                    Local("g"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, y: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, y=y)
    scope.output("dx", out_quant)

    # dx = g * (y + 1) if y < 0 else g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("y", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each)],
    )
    return scope.result("dx")


def reference(g: Any, y: Any) -> Any:
    import numpy as np

    return g * (1 + np.fmin(y, 0))


def gradient_holds(alpha: Any) -> Any:
    return alpha == 1
