# Generated from selection/hardmax.yaml by templates/op.py.j2. Do not edit.
"""HardmaxBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="HardmaxBackwardBackward",
    function="_hardmax_backward_backward",
    family="selection",
    doc="The gradients of HardmaxBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="axis", type="int_list", default=(-1,), doc="One axis, or several that count as one."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_hardmax_backward_backward",
        name="hardmax_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_b, _k], stores=[scope.at("x_grad_", _b, _k)])
    return scope.result("x_grad_")
