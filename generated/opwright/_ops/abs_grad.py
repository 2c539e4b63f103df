# Generated from arithmetic/abs_grad.yaml by templates/op.py.j2. Do not edit.
"""AbsGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AbsGrad",
    function="abs_grad",
    family="arithmetic",
    doc="The gradient of Abs, which is 0 at 0.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = g if x > 0 else -g if x < 0 else 0",
    examples=({"g": [1, 2, 3], "x": [-4, 0, 5], "dx": [-1, 0, 3]},),
    gradient=Gradient("Abs", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="abs_grad",
        name="abs_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (Let("x", Load(0), "real"), Let("g", Load(1), "real")),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0.0, "real"))),
                    Local("g"),
                    Call("select", (
                        Call("less", (Local("x"), Number(0.0, "real"))),
                        Call("negative", (Local("g"),)),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g if x > 0 else -g if x < 0 else 0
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

    return np.select([x > 0, x < 0], [g, -g])
