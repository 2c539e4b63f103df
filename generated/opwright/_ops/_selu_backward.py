# Generated from activation/selu.yaml by templates/op.py.j2. Do not edit.
"""SeluBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SeluBackward",
    function="_selu_backward",
    family="activation",
    doc="The gradients of Selu's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="alpha", type="float", default=1.6732632423543772, doc="As in Elu."),
        Attr(name="scale", type="float", default=1.0507009873554805, doc="Multiplies the result."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_selu_backward",
        name="selu_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("scale", "real"), Scalar("alpha", "real")),
        cost=23,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("greater", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("y_grad", Load(1), "real"),
                Let("part_2", Call("multiply", (Local("y_grad"), Local("scale"))), "real"),
            ),
            (
                Call("add", (
                    Call("select", (Local("part"), Local("part_2"), Number(0.0, "real"))),
                    Call("select", (
                        Local("part"),
                        Number(0.0, "real"),
                        Call("multiply", (
                            Call("multiply", (Local("part_2"), Local("alpha"))), Call("exp", (Local("x"),)),
                        )),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, alpha: Any, scale: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad)
    scope.output("x_grad", out_quant)

    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("y_grad", _each)],
        stores=[scope.at("x_grad", _each)],
        scalars=[scale, alpha],
    )
    return scope.result("x_grad")
