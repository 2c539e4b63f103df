# Generated from arithmetic/asinh.yaml by templates/op.py.j2. Do not edit.
"""AsinhBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AsinhBackward",
    function="_asinh_backward",
    family="arithmetic",
    doc="The gradients of Asinh's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_asinh_backward",
        name="asinh_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=83,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("a", Call("absolute", (Local("x"),)), "real"),
                Let("part", Call("equal", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("part_2", Call("less", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("y_grad", Load(1), "real"),
                Let(
                    "size_grad",
                    Call("select", (
                        Local("part"),
                        Number(0.0, "real"),
                        Call("add", (
                            Call("select", (
                                Local("part_2"), Call("negative", (Local("y_grad"),)), Number(0.0, "real"),
                            )),
                            Call("select", (Local("part_2"), Number(0.0, "real"), Local("y_grad"))),
                        )),
                    )),
                    "real",
                ),
                Let("part_3", Call("greater", (Local("a"), Number(1000000000.0, "real"))), "mask"),
                Let("part_4", Call("multiply", (Local("a"), Local("a"))), "real"),
                Let("part_5", Call("add", (Number(1.0, "real"), Local("part_4"))), "real"),
                Let("part_6", Call("sqrt", (Local("part_5"),)), "real"),
                Let("part_7", Call("add", (Number(1.0, "real"), Local("part_6"))), "real"),
                Let("part_8", Call("divide", (Local("part_4"), Local("part_7"))), "real"),
                Let(
                    "part_9",
                    Call("divide", (
                        Local("size_grad"),
                        Call("add", (Number(1.0, "real"), Call("add", (Local("a"), Local("part_8"))))),
                    )),
                    "real",
                ),
                Let(
                    "part_10",
                    Call("select", (
                        Local("part_3"),
                        Number(0.0, "real"),
                        Call("multiply", (Call("divide", (Local("part_9"), Local("part_7"))), Local("a"))),
                    )),
                    "real",
                ),
                Let(
                    "part_11",
                    Call("select", (
                        Local("part_3"),
                        Number(0.0, "real"),
                        Call("select", (
                            Call("not_equal", (Local("part_5"), Number(0.0, "real"))),
                            Call("multiply", (
                                Call("divide", (
                                    Call("multiply", (
                                        Number(0.5, "real"),
                                        Call("negative", (
                                            Call("divide", (
                                                Call("multiply", (Local("part_9"), Local("part_8"))),
                                                Local("part_7"),
                                            )),
                                        )),
                                    )),
                                    Local("part_6"),
                                )),
                                Local("a"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "a_grad",
                    Call("select", (
                        Call("not_equal", (Local("size_grad"), Number(0.0, "real"))),
                        Call("add", (
                            Call("add", (
                                Call("add", (
                                    Call("add", (
                                        Call("add", (
                                            Call("select", (
                                                Local("part_3"),
                                                Call("divide", (Local("size_grad"), Local("a"))),
                                                Number(0.0, "real"),
                                            )),
                                            Call("select", (
                                                Local("part_3"), Number(0.0, "real"), Local("part_9"),
                                            )),
                                        )),
                                        Local("part_10"),
                                    )),
                                    Local("part_10"),
                                )),
                                Local("part_11"),
                            )),
                            Local("part_11"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("select", (Local("part"), Local("y_grad"), Number(0.0, "real"))),
                    Call("select", (
                        Call("not_equal", (Local("a_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("greater", (Local("x"), Number(0.0, "real"))),
                            Local("a_grad"),
                            Call("negative", (Local("a_grad"),)),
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

    # a = abs(x)
    # the gradient through size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 +
    #     a * a)))
    # the gradient through a = abs(x)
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
