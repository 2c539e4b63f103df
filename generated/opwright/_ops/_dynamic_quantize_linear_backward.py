# Generated from quantize/dynamic_quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DynamicQuantizeLinearBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DynamicQuantizeLinearBackward",
    function="_dynamic_quantize_linear_backward",
    family="quantize",
    doc="The gradients of DynamicQuantizeLinear's inputs, derived from its equations.",
    inputs=(Tensor("x", "T", dims=(Dim(("K",), group=True),)), Tensor("scale_grad", "Grad0", dims=())),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("K",), group=True),)),),
    dtypes={"cpu": ("float32",)},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"scale_grad": "scale", "x_grad": "x"},
    saved=("low_min", "high_max"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_dynamic_quantize_linear_backward",
        name="dynamic_quantize_linear_backward_low_min",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("min", type=0),), splits=True)},
        },
    ),
    Stage(
        package="opwright",
        module="_dynamic_quantize_linear_backward",
        name="dynamic_quantize_linear_backward_high_max",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True)},
        },
    ),
    Stage(
        package="opwright",
        module="_dynamic_quantize_linear_backward",
        name="dynamic_quantize_linear_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("argmax", type=0), ReductionHints("argmin", type=0)),
                    winners=(4, 4),
                ),
            },
        },
        cost=29,
    ),
]


def plan(scope: Scope, x: Any, scale_grad: Any, out_quant: Any) -> Any:
    [K] = scope.bind("x", x)
    scope.bind("scale_grad", scale_grad)
    scope.output("x_grad", out_quant)

    # low = min(min(x[k] for k in K), 0)
    scope.temporary("low_min", ["T"], in_order=True)
    _k = scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[], inner=[_k], loads=[scope.at("x", _k)],
        stores=[scope.at("low_min")],
    )

    # high = max(max(x[k] for k in K), 0)
    scope.temporary("high_max", ["T"], in_order=True)
    _k = scope.indices("K")
    scope.compute(
        _STAGES[1], types=[["real"]], outer=[], inner=[_k], loads=[scope.at("x", _k)],
        stores=[scope.at("high_max")],
    )

    # the gradient through high = max(max(x[k] for k in K), 0)
    # the gradient through low = min(min(x[k] for k in K), 0)
    # the gradient of x
    _k = scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[],
        inner=[_k],
        loads=[
            scope.at("high_max"), scope.at("low_min"), scope.at("scale_grad"), scope.at("x", _k),
            scope.position(_k),
        ],
        stores=[scope.at("x_grad", _k)],
    )
    return scope.result("x_grad")
