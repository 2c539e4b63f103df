# Generated from quantize/dynamic_quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DynamicQuantizeLinearBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DynamicQuantizeLinearBackwardBackward",
    function="_dynamic_quantize_linear_backward_backward",
    family="quantize",
    doc="The gradients of DynamicQuantizeLinearBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("K",), group=True),)),
        Tensor("scale_grad", "Grad0", dims=()),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(Tensor("scale_grad_grad", "Grad0", dims=()),),
    dtypes={"cpu": ("float32",)},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={"scale_grad": "scale", "x_grad": "x", "x_grad_grad": "x_grad", "scale_grad_grad": "scale_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_dynamic_quantize_linear_backward_backward",
        name="dynamic_quantize_linear_backward_backward_scale_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("min", type=0), ReductionHints("max", type=0),
                        ReductionHints("argmax", type=0), ReductionHints("argmin", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                    winners=(-1, -1, 2, 2, -1, -1),
                ),
            },
        },
        cost=54,
    ),
]


def plan(scope: Scope, x: Any, scale_grad: Any, x_grad_grad: Any, out_quant: Any) -> Any:
    [K] = scope.bind("x", x)
    scope.bind("scale_grad", scale_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("scale_grad_grad", out_quant)

    # low = min(min(x[k] for k in K), 0)
    # high = max(max(x[k] for k in K), 0)
    # the gradient through high = max(max(x[k] for k in K), 0)
    # the gradient through low = min(min(x[k] for k in K), 0)
    # the gradient through the gradient through low = min(min(x[k] for k in K), 0)
    # the gradient through the gradient through high = max(max(x[k] for k in K), 0)
    # the gradient of scale_grad
    _k = scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[],
        inner=[_k],
        loads=[scope.at("x", _k), scope.at("scale_grad"), scope.position(_k), scope.at("x_grad_grad", _k)],
        stores=[scope.at("scale_grad_grad")],
    )
    return scope.result("scale_grad_grad")
