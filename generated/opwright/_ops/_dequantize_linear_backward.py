# Generated from quantize/dequantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DequantizeLinearBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DequantizeLinearBackward",
    function="_dequantize_linear_backward",
    family="quantize",
    doc="The gradients of DequantizeLinear's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "Q", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "T", dims=(Dim(("K",), group=True),)),
        Tensor("zero_point", "Q", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("scale_grad", "T", dims=(Dim(("K",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis", type="int", default=1, doc="The axis that a 1-D `scale`, or the blocks, lie along.",
        ),
        Attr(name="block_size", type="int", default=0, min=0, doc="0 means no blocks."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("float16", "bfloat16", "float32"),
            doc="The result's; by default that of `scale`.",
        ),
    ),
    types={
        "Q": ("uint8", "int8", "uint16", "int16", "int32"),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={"y_grad": "y", "scale_grad": "scale"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_dequantize_linear_backward",
        name="dequantize_linear_backward_scale_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, zero_point: Any, y_grad: Any, axis: Any, block_size: Any, dtype: Any,
    out_quant: Any,
) -> Any:
    planner = scope.planner
    result_type = dtype or scale.dtype
    axes, scale, zero_point = helpers.line_up(
        planner, x, axis, block_size, scale=scale, zero_point=zero_point,
    )
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("zero_point", zero_point)
    scope.bind("y_grad", y_grad)
    scope.output("scale_grad", out_quant)

    # the gradient of scale
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["Q"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("y_grad", _b, _k), scope.at("x", _b, _k), scope.at("zero_point", _k)],
        stores=[scope.at("scale_grad", _k)],
    )
    return scope.result("scale_grad")
