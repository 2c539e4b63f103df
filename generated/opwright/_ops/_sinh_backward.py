# Generated from arithmetic/sinh.yaml by templates/op.py.j2. Do not edit.
"""SinhBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SinhBackward",
    function="_sinh_backward",
    family="arithmetic",
    doc="The gradients of Sinh's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_sinh_backward",
        name="sinh_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=108,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("absolute", (Local("x"),)), "real"),
                Let("half", Call("exp", (Call("divide", (Local("part"), Number(2.0, "real"))),)), "real"),
                Let("part_2", Call("equal", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("part_3", Call("less", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("y_grad", Load(1), "real"),
                Let(
                    "size_grad",
                    Call("select", (
                        Local("part_2"),
                        Number(0.0, "real"),
                        Call("add", (
                            Call("select", (
                                Local("part_3"), Call("negative", (Local("y_grad"),)), Number(0.0, "real"),
                            )),
                            Call("select", (Local("part_3"), Number(0.0, "real"), Local("y_grad"))),
                        )),
                    )),
                    "real",
                ),
                Let("part_4", Call("not_equal", (Local("size_grad"), Number(0.0, "real"))), "mask"),
                Let("part_5", Call("multiply", (Local("size_grad"), Local("half"))), "real"),
                Let("part_6", Call("multiply", (Number(-2.0, "real"), Local("part"))), "real"),
                Let("part_7", Call("negative", (Call("expm1", (Local("part_6"),)),)), "real"),
                Let("part_8", Call("divide", (Local("half"), Number(2.0, "real"))), "real"),
                Let(
                    "half_grad",
                    Call("select", (
                        Local("part_4"),
                        Call("add", (
                            Call("divide", (
                                Call("multiply", (Local("part_5"), Local("part_7"))), Number(2.0, "real"),
                            )),
                            Call("multiply", (
                                Local("size_grad"), Call("multiply", (Local("part_7"), Local("part_8"))),
                            )),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("part_9", Call("greater", (Local("x"), Number(0.0, "real"))), "mask"),
                Let(
                    "part_10",
                    Call("multiply", (
                        Call("multiply", (
                            Call("negative", (Call("multiply", (Local("part_5"), Local("part_8"))),)),
                            Call("exp", (Local("part_6"),)),
                        )),
                        Number(-2.0, "real"),
                    )),
                    "real",
                ),
                Let("part_11", Call("not_equal", (Local("half_grad"), Number(0.0, "real"))), "mask"),
                Let(
                    "part_12",
                    Call("divide", (
                        Call("select", (
                            Local("part_11"),
                            Call("multiply", (Local("half_grad"), Local("half"))),
                            Number(0.0, "real"),
                        )),
                        Number(2.0, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (Local("part_2"), Local("y_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part_4"),
                            Call("select", (
                                Local("part_9"), Local("part_10"), Call("negative", (Local("part_10"),)),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Local("part_11"),
                        Call("select", (
                            Local("part_9"), Local("part_12"), Call("negative", (Local("part_12"),)),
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

    # half = exp(abs(x) / 2)
    # the gradient through size = -expm1(-2 * abs(x)) * (half / 2) * half
    # the gradient through half = exp(abs(x) / 2)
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
