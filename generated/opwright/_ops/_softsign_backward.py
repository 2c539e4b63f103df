# Generated from activation/softsign.yaml by templates/op.py.j2. Do not edit.
"""SoftsignBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftsignBackward",
    function="_softsign_backward",
    family="activation",
    doc="The gradients of Softsign's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_softsign_backward",
        name="softsign_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=33,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("maximum", (Local("x"), Number(-1e+30, "real"))), "real"),
                Let("t", Call("minimum", (Local("part"), Number(1e+30, "real"))), "real"),
                Let("y_grad", Load(1), "real"),
                Let("part_2", Call("add", (Number(1.0, "real"), Call("absolute", (Local("t"),)))), "real"),
                Let(
                    "part_3",
                    Call("divide", (
                        Call("multiply", (Local("y_grad"), Call("divide", (Local("t"), Local("part_2"))))),
                        Local("part_2"),
                    )),
                    "real",
                ),
                Let(
                    "t_grad",
                    Call("add", (
                        Call("divide", (Local("y_grad"), Local("part_2"))),
                        Call("select", (
                            Call("greater", (Local("t"), Number(0.0, "real"))),
                            Call("negative", (Local("part_3"),)),
                            Local("part_3"),
                        )),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("greater_equal", (Number(1e+30, "real"), Local("part"))),
                    Call("select", (
                        Call("greater", (Local("x"), Number(-1e+30, "real"))),
                        Local("t_grad"),
                        Number(0.0, "real"),
                    )),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # t = clip(x, -1e30, 1e30)
    # the gradient through t = clip(x, -1e30, 1e30)
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
    )
    return scope.result("x_grad")
