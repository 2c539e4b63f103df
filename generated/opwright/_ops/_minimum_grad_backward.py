# Generated from arithmetic/minimum_grad.yaml by templates/op.py.j2. Do not edit.
"""MinimumGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MinimumGradBackward",
    function="_minimum_grad_backward",
    family="arithmetic",
    doc="The gradients of MinimumGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T"), Tensor("a", "T"), Tensor("b", "T"), Tensor("da_grad", "Grad0"),
        Tensor("db_grad", "Grad1"),
    ),
    outputs=(Tensor("g_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={"da_grad": "da", "db_grad": "db", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_minimum_grad_backward",
        name="minimum_grad_backward_g_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=26,
        body=Body(
            (
                Let("b", Load(0), "real"),
                Let("a", Load(1), "real"),
                Let("part", Call("greater", (Local("b"), Local("a"))), "mask"),
                Let("part_2", Call("equal", (Local("a"), Local("b"))), "mask"),
                Let("db_grad", Load(2), "real"),
                Let("part_3", Call("greater", (Local("a"), Local("b"))), "mask"),
                Let("da_grad", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("select", (
                                Local("part"),
                                Number(0.0, "real"),
                                Call("select", (
                                    Local("part_2"),
                                    Call("divide", (Local("db_grad"), Number(2.0, "real"))),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Call("select", (
                                Local("part"),
                                Number(0.0, "real"),
                                Call("select", (Local("part_2"), Number(0.0, "real"), Local("db_grad"))),
                            )),
                        )),
                        Call("select", (
                            Local("part_3"),
                            Number(0.0, "real"),
                            Call("select", (
                                Local("part_2"),
                                Call("divide", (Local("da_grad"), Number(2.0, "real"))),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    Call("select", (
                        Local("part_3"),
                        Number(0.0, "real"),
                        Call("select", (Local("part_2"), Number(0.0, "real"), Local("da_grad"))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, a: Any, b: Any, da_grad: Any, db_grad: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, a=a, b=b, da_grad=da_grad, db_grad=db_grad)
    scope.output("g_grad", out_quant)

    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("b", _each), scope.at("a", _each), scope.at("db_grad", _each),
            scope.at("da_grad", _each),
        ],
        stores=[scope.at("g_grad", _each)],
    )
    return scope.result("g_grad")
