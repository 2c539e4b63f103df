# Generated from activation/thresholded_relu.yaml by templates/op.py.j2. Do not edit.
"""ThresholdedReluBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ThresholdedReluBackward",
    function="_thresholded_relu_backward",
    family="activation",
    doc="The gradients of ThresholdedRelu's inputs, derived from its equations.",
    inputs=(Tensor("x", "T"), Tensor("y_grad", "Grad0")),
    outputs=(Tensor("x_grad", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="alpha", type="float", default=1.0, doc="The threshold."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_thresholded_relu_backward",
        name="thresholded_relu_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("alpha", "real"),),
        cost=2,
        body=Body(
            (Let("x", Load(0), "real"), Let("y_grad", Load(1), "real")),
            (
                Call("select", (
                    Call("less_equal", (Local("x"), Local("alpha"))), Number(0.0, "real"), Local("y_grad"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, alpha: Any, out_quant: Any) -> Any:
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
        scalars=[alpha],
    )
    return scope.result("x_grad")
