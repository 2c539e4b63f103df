# Generated from quantize/quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""QuantizeLinearBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="QuantizeLinearBackwardBackward",
    function="_quantize_linear_backward_backward",
    family="quantize",
    doc="The gradients of QuantizeLinearBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "S", dims=(Dim(("K",), group=True),)),
        Tensor("zero_point", "Q", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "int32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis", type="int", default=1, doc="The axis that a 1-D `scale`, or the blocks, lie along.",
        ),
        Attr(name="block_size", type="int", default=0, min=0, doc="0 means no blocks."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("int8", "uint8", "int16", "uint16"),
            doc="The result's; by default that of `zero_point`, or else uint8.",
        ),
    ),
    types={
        "S": ("float32", "float16", "bfloat16", "int32"),
        "Q": ("uint8", "int8", "uint16", "int16"),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_quantize_linear_backward_backward",
        name="quantize_linear_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, zero_point: Any, y_grad: Any, x_grad_grad: Any, axis: Any,
    block_size: Any, dtype: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    result_type = dtype or "uint8" if zero_point is None else zero_point.dtype
    if dtype not in [None, result_type]:
        helpers.fail(f"dtype is {dtype}, but zero_point is {result_type}")
    axes, scale, zero_point = helpers.line_up(
        planner, x, axis, block_size, scale=scale, zero_point=zero_point,
    )
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("zero_point", zero_point)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_b, _k], stores=[scope.at("x_grad_", _b, _k)])
    return scope.result("x_grad_")
