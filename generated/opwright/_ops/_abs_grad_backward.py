# Generated from arithmetic/abs_grad.yaml by templates/op.py.j2. Do not edit.
"""AbsGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AbsGradBackward",
    function="_abs_grad_backward",
    family="arithmetic",
    doc="The gradients of AbsGrad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_abs_grad_backward",
        name="abs_grad_backward_g_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("greater", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("dx_grad", Load(1), "real"),
            ),
            (
                Call("add", (
                    Call("select", (Local("part"), Local("dx_grad"), Number(0.0, "real"))),
                    Call("select", (
                        Local("part"),
                        Number(0.0, "real"),
                        Call("select", (
                            Call("less", (Local("x"), Number(0.0, "real"))),
                            Call("negative", (Local("dx_grad"),)),
                            Number(0.0, "real"),
                        )),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, dx_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x, dx_grad=dx_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("dx_grad", _each)],
        stores=[scope.at("g_grad", _each)],
    )
    return scope.result("g_grad")
