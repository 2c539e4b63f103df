# Generated from quantize/ascend_dequant.yaml by templates/op.py.j2. Do not edit.
"""AscendDequantBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AscendDequantBackwardBackward",
    function="_ascend_dequant_backward_backward",
    family="quantize",
    doc="The gradients of AscendDequantBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "int32", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "T", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale_grad_grad", "Grad0_", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("scale_grad_", "T", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="sqrt_mode", type="bool", default=False, doc="Multiply by `scale` twice."),
        Attr(name="relu_flag", type="bool", default=False, doc="Replace negative results by zero."),
        Attr(
            name="dtype", type="dtype", default="float32", choices=("float16", "float32"),
            doc="The result's.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "scale_grad": "scale", "scale_grad_grad": "scale_grad", "scale_grad_": "scale",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_ascend_dequant_backward_backward",
        name="ascend_dequant_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=39,
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, y_grad: Any, scale_grad_grad: Any, sqrt_mode: Any, relu_flag: Any,
    dtype: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    if not scale.ndim <= 1:
        helpers.fail(f"scale has shape {scale.shape}, but may have one axis at most")
    axes, scale = helpers.line_up(planner, x, 1, scale=scale)
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    scope.bind("y_grad", y_grad)
    scope.bind("scale_grad_grad", scale_grad_grad)
    scope.output("scale_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # once[b, k] = x[b, k] * scale[k]
    # v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
    # the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
    # the gradient through once[b, k] = x[b, k] * scale[k]
    # the gradient through the gradient through once[b, k] = x[b, k] * scale[k]
    # the gradient through the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
    # the gradient of scale
    # the gradient of y_grad
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["int32"]],
        outer=[_k],
        inner=[_b],
        loads=[
            scope.at("x", _b, _k), scope.at("scale", _k), scope.at("y_grad", _b, _k),
            scope.at("scale_grad_grad", _k),
        ],
        stores=[scope.at("scale_grad_", _k), scope.at("y_grad_grad", _b, _k)],
        flags=[sqrt_mode, relu_flag],
    )
    return scope.result("scale_grad_"), scope.result("y_grad_grad")
