# Generated from arithmetic/cosh.yaml by templates/op.py.j2. Do not edit.
"""CoshBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CoshBackward",
    function="_cosh_backward",
    family="arithmetic",
    doc="The gradients of Cosh's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cosh_backward",
        name="cosh_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=84,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "half",
                    Call("exp", (Call("divide", (Call("absolute", (Local("x"),)), Number(2.0, "real"))),)),
                    "real",
                ),
                Let("y_grad", Load(1), "real"),
                Let("part", Call("divide", (Number(0.5, "real"), Local("half"))), "real"),
                Let(
                    "half_grad",
                    Call("subtract", (
                        Call("subtract", (
                            Call("add", (
                                Call("divide", (
                                    Call("multiply", (Local("y_grad"), Local("half"))), Number(2.0, "real"),
                                )),
                                Call("multiply", (
                                    Local("y_grad"), Call("divide", (Local("half"), Number(2.0, "real"))),
                                )),
                            )),
                            Call("divide", (
                                Call("multiply", (
                                    Call("divide", (Local("y_grad"), Local("half"))), Local("part"),
                                )),
                                Local("half"),
                            )),
                        )),
                        Call("divide", (
                            Call("multiply", (
                                Local("y_grad"), Call("divide", (Local("part"), Local("half"))),
                            )),
                            Local("half"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "part_2",
                    Call("divide", (
                        Call("select", (
                            Call("not_equal", (Local("half_grad"), Number(0.0, "real"))),
                            Call("multiply", (Local("half_grad"), Local("half"))),
                            Number(0.0, "real"),
                        )),
                        Number(2.0, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0.0, "real"))),
                    Local("part_2"),
                    Call("negative", (Local("part_2"),)),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # half = exp(abs(x) / 2)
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
