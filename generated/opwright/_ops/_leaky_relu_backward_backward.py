# Generated from activation/leaky_relu.yaml by templates/op.py.j2. Do not edit.
"""LeakyReluBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LeakyReluBackwardBackward",
    function="_leaky_relu_backward_backward",
    family="activation",
    doc="The gradients of LeakyReluBackward's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0"), Tensor("x_grad_grad", "Grad0_")),
    outputs=(Tensor("y_grad_grad", "Grad0"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="negative_slope", type="float", default=0.0, doc="The default, 0, makes it Relu."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_leaky_relu_backward_backward",
        name="leaky_relu_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("negative_slope", "real"),),
        cost=5,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("greater", (Local("x"), Number(0.0, "real"))), "mask"),
                Let("x_grad_grad", Load(1), "real"),
            ),
            (
                Call("add", (
                    Call("select", (Local("part"), Local("x_grad_grad"), Number(0.0, "real"))),
                    Call("select", (
                        Local("part"),
                        Number(0.0, "real"),
                        Call("multiply", (Local("x_grad_grad"), Local("negative_slope"))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, negative_slope: Any, out_quant: Any) -> Any:
    scope.broadcast(x=x, y_grad=y_grad, x_grad_grad=x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("x_grad_grad", _each)],
        stores=[scope.at("y_grad_grad", _each)],
        scalars=[negative_slope],
    )
    return scope.result("y_grad_grad")
