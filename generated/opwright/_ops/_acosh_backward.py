# Generated from arithmetic/acosh.yaml by templates/op.py.j2. Do not edit.
"""AcoshBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AcoshBackward",
    function="_acosh_backward",
    family="arithmetic",
    doc="The gradients of Acosh's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_acosh_backward",
        name="acosh_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=45,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("greater_equal", (Local("x"), Number(1.0, "real"))), "mask"),
                Let(
                    "over",
                    Call("select", (
                        Local("part"),
                        Call("subtract", (Local("x"), Number(1.0, "real"))),
                        Number(float("nan"), "real"),
                    )),
                    "real",
                ),
                Let("part_2", Call("greater", (Local("x"), Number(1000000000.0, "real"))), "mask"),
                Let("y_grad", Load(1), "real"),
                Let("part_3", Call("add", (Local("over"), Number(2.0, "real"))), "real"),
                Let("part_4", Call("sqrt", (Call("multiply", (Local("over"), Local("part_3"))),)), "real"),
                Let(
                    "part_5",
                    Call("divide", (
                        Local("y_grad"),
                        Call("add", (Number(1.0, "real"), Call("add", (Local("over"), Local("part_4"))))),
                    )),
                    "real",
                ),
                Let(
                    "part_6",
                    Call("divide", (
                        Call("multiply", (Number(0.5, "real"), Local("part_5"))), Local("part_4"),
                    )),
                    "real",
                ),
                Let(
                    "over_grad",
                    Call("select", (
                        Local("part_2"),
                        Number(0.0, "real"),
                        Call("add", (
                            Call("add", (
                                Local("part_5"), Call("multiply", (Local("part_6"), Local("part_3"))),
                            )),
                            Call("multiply", (Local("part_6"), Local("over"))),
                        )),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("select", (
                        Local("part_2"), Call("divide", (Local("y_grad"), Local("x"))), Number(0.0, "real"),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("over_grad"), Number(0.0, "real"))),
                        Call("select", (Local("part"), Local("over_grad"), Number(0.0, "real"))),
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

    # over = x - 1 if x >= 1 else nan
    # the gradient through over = x - 1 if x >= 1 else nan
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
