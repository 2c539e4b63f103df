# Generated from activation/hard_swish_grad.yaml by templates/op.py.j2. Do not edit.
"""HardSwishGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSwishGrad",
    function="hard_swish_grad",
    family="activation",
    doc="The gradient of HardSwish. At -3 and 3 it takes the slope of the curved part.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    formula="dx = 0 if x < -3 else g if x > 3 else g * ((x + 1.5) / 3)",
    examples=({"g": [2, 2, 2, 2, 2], "x": [-4, -3, 0, 3, 4], "dx": [0, -1, 1, 3, 2]},),
    gradient=Gradient("HardSwish", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="hard_swish_grad",
        name="hard_swish_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (Let("x", Load(0), "real"), Let("g", Load(1), "real")),
            (
                Call("select", (
                    Call("less", (Local("x"), Number(-3.0, "real"))),
                    Number(0.0, "real"),
                    Call("select", (
                        Call("greater", (Local("x"), Number(3.0, "real"))),
                        Local("g"),
                        Call("multiply", (
                            Local("g"),
                            Call("divide", (
                                Call("add", (Local("x"), Number(1.5, "real"))), Number(3.0, "real"),
                            )),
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

    # dx = 0 if x < -3 else g if x > 3 else g * ((x + 1.5) / 3)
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

    return np.select([x < -3, x > 3], [0, g], g * ((2 * x + 3) / 6))
