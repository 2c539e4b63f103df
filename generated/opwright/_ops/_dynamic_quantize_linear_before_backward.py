# Generated from quantize/dynamic_quantize_linear.yaml by templates/op.py.j2. Do not edit.
"""DynamicQuantizeLinear: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DynamicQuantizeLinear",
    function="_dynamic_quantize_linear_before_backward",
    family="quantize",
    doc="DynamicQuantizeLinear, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("K",), group=True),)),),
    outputs=(
        Tensor("y", "uint8", dims=(Dim(("K",), group=True),)),
        Tensor("scale", "T", dims=()),
        Tensor("zero_point", "uint8", dims=()),
    ),
    dtypes={"cpu": ("float32",)},
    saved=("low_min", "high_max"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_dynamic_quantize_linear_before_backward",
        name="dynamic_quantize_linear_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("min", type=0), ReductionHints("max", type=0)),
                ),
            },
        },
        cost=31,
        exact=True,
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    [K] = scope.bind("x", x)
    scope.output("y", out_quant)
    scope.output("scale", out_quant)
    scope.output("zero_point", out_quant)

    # low = min(min(x[k] for k in K), 0)
    # high = max(max(x[k] for k in K), 0)
    # scale = step
    # zero_point = point
    # y[k] = round(x[k] / step) + point
    scope.temporary("low_min", ["T"], in_order=True)
    scope.temporary("high_max", ["T"], in_order=True)
    _k = scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[],
        inner=[_k],
        loads=[scope.at("x", _k)],
        stores=[
            scope.at("low_min"), scope.at("high_max"), scope.at("scale"), scope.at("zero_point"),
            scope.at("y", _k),
        ],
    )
    return scope.result("y"), scope.result("scale"), scope.result("zero_point")
