# Generated from activation/relu6_grad.yaml by templates/op.py.j2. Do not edit.
"""Relu6GradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Relu6GradBackward",
    function="_relu6_grad_backward",
    family="activation",
    doc="The gradients of Relu6Grad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_relu6_grad_backward",
        name="relu6_grad_backward_g_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (Let("x", Load(0), "real"), Let("dx_grad", Load(1), "real")),
            (
                Call("select", (
                    Call("both", (
                        Call("less", (Number(0.0, "real"), Local("x"))),
                        Call("less", (Local("x"), Number(6.0, "real"))),
                    )),
                    Local("dx_grad"),
                    Number(0.0, "real"),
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
