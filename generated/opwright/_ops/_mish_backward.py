# Generated from activation/mish.yaml by templates/op.py.j2. Do not edit.
"""MishBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MishBackward",
    function="_mish_backward",
    family="activation",
    doc="The gradients of Mish's inputs, derived from its equations.",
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
        module="_mish_backward",
        name="mish_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=56,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("e", Call("exp", (Call("minimum", (Local("x"), Number(20.0, "real"))),)), "real"),
                Let("part", Call("add", (Local("e"), Number(2.0, "real"))), "real"),
                Let("n", Call("multiply", (Local("e"), Local("part"))), "real"),
                Let("y_grad", Load(1), "real"),
                Let(
                    "part_2",
                    Call("multiply", (
                        Local("y_grad"), Call("maximum", (Local("x"), Number(-1000.0, "real"))),
                    )),
                    "real",
                ),
                Let("part_3", Call("add", (Local("n"), Number(2.0, "real"))), "real"),
                Let("part_4", Call("divide", (Local("n"), Local("part_3"))), "real"),
                Let(
                    "n_grad",
                    Call("subtract", (
                        Call("divide", (Local("part_2"), Local("part_3"))),
                        Call("divide", (
                            Call("multiply", (Local("part_2"), Local("part_4"))), Local("part_3"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "e_grad",
                    Call("add", (
                        Call("multiply", (Local("n_grad"), Local("part"))),
                        Call("multiply", (Local("n_grad"), Local("e"))),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("select", (
                        Call("greater", (Local("x"), Number(-1000.0, "real"))),
                        Call("multiply", (Local("y_grad"), Local("part_4"))),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Call("greater_equal", (Number(20.0, "real"), Local("x"))),
                        Call("select", (
                            Call("not_equal", (Local("e_grad"), Number(0.0, "real"))),
                            Call("multiply", (Local("e_grad"), Local("e"))),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # e = exp(min(x, 20))
    # n = e * (e + 2)
    # the gradient through n = e * (e + 2)
    # the gradient through e = exp(min(x, 20))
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
