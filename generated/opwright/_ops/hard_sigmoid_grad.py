# Generated from activation/hard_sigmoid_grad.yaml by templates/op.py.j2. Do not edit.
"""HardSigmoidGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardSigmoidGrad",
    function="hard_sigmoid_grad",
    family="activation",
    doc="The gradient of HardSigmoid, which is 0 where the line meets 0 or 1.",
    inputs=(Tensor("g", "T"), Tensor("x", "T")),
    outputs=(Tensor("dx", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="alpha", type="float", default=0.16666666666666666, doc="The slope."),
        Attr(name="beta", type="float", default=0.5, doc="The value at 0."),
    ),
    formula="dx = g * alpha if -beta < alpha * x < 1 - beta else 0",
    examples=({"g": [6, 6, 6, 6], "x": [-3, 0, 3, 4], "dx": [0, 1, 0, 0]},),
    gradient=Gradient("HardSigmoid", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="hard_sigmoid_grad",
        name="hard_sigmoid_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("beta", "real"), Scalar("alpha", "real"), Scalar("value1_beta", "real")),
        cost=7,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("multiply", (Local("alpha"), Local("x"))), "real"),
                Let("g", Load(1), "real"),
            ),
            (
                Call("select", (
                    Call("both", (
                        Call("less", (Call("negative", (Local("beta"),)), Local("part"))),
                        Call("less", (Local("part"), Local("value1_beta"))),
                    )),
                    Call("multiply", (Local("g"), Local("alpha"))),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, alpha: Any, beta: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x)
    scope.output("dx", out_quant)

    # dx = g * alpha if -beta < alpha * x < 1 - beta else 0
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("g", _each)],
        stores=[scope.at("dx", _each)],
        scalars=[beta, alpha, 1.0 - beta],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, alpha: Any, beta: Any) -> Any:
    import numpy as np

    return np.where(np.abs(beta + alpha * x - 0.5) < 0.5, alpha * g, 0)
