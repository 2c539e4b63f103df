# Generated from shape/range.yaml by templates/op.py.j2. Do not edit.
"""RangeBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RangeBackward",
    function="_range_backward",
    family="shape",
    doc="The gradients of Range's inputs, derived from its equations.",
    inputs=(
        Tensor("start", "T", dims=()),
        Tensor("limit", "T", dims=()),
        Tensor("delta", "T", dims=(), optional=True, fill=1),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)),)),
    ),
    outputs=(Tensor("start_grad", "T", dims=()), Tensor("delta_grad", "T", dims=())),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64", "int16", "int32", "int64")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "start_grad": "start", "delta_grad": "delta"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_range_backward",
        name="range_backward_delta_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
        },
        cost=3,
    ),
]


def plan(scope: Scope, start: Any, limit: Any, delta: Any, y_grad: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("start", start)
    scope.bind("limit", limit)
    N = scope.define_axis("N", helpers.range_length(planner, start, limit, delta))
    scope.bind("delta", delta)
    scope.bind("y_grad", y_grad)
    scope.output("start_grad", out_quant)
    scope.output("delta_grad", out_quant)

    # the gradient of start
    # the gradient of delta
    _n = scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[],
        inner=[_n],
        loads=[scope.at("y_grad", _n), scope.position(_n)],
        stores=[scope.at("start_grad"), scope.at("delta_grad")],
    )
    return scope.result("start_grad"), scope.result("delta_grad")
