# Generated from shape/range.yaml by templates/op.py.j2. Do not edit.
"""RangeBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RangeBackwardBackward",
    function="_range_backward_backward",
    family="shape",
    doc="The gradients of RangeBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("start", "T", dims=()),
        Tensor("limit", "T", dims=()),
        Tensor("delta", "T", dims=(), optional=True, fill=1),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)),)),
        Tensor("start_grad_grad", "Grad0_", dims=()),
        Tensor("delta_grad_grad", "Grad1", dims=()),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64", "int16", "int32", "int64")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "start_grad": "start", "delta_grad": "delta", "start_grad_grad": "start_grad",
        "delta_grad_grad": "delta_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_range_backward_backward",
        name="range_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}},
        cost=2,
        body=Body(
            (
                Let("delta_grad_grad", Load(0), "real"),
                Let("n", Load(1), "int64"),
                Let("start_grad_grad", Load(2), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (Local("delta_grad_grad"), Convert(Local("n"), "real"))),
                    Local("start_grad_grad"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, start: Any, limit: Any, delta: Any, y_grad: Any, start_grad_grad: Any, delta_grad_grad: Any,
    out_quant: Any,
) -> Any:
    planner = scope.planner
    scope.bind("start", start)
    scope.bind("limit", limit)
    N = scope.define_axis("N", helpers.range_length(planner, start, limit, delta))
    scope.bind("delta", delta)
    scope.bind("y_grad", y_grad)
    scope.bind("start_grad_grad", start_grad_grad)
    scope.bind("delta_grad_grad", delta_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _n = scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n],
        loads=[scope.at("delta_grad_grad"), scope.position(_n), scope.at("start_grad_grad")],
        stores=[scope.at("y_grad_grad", _n)],
    )
    return scope.result("y_grad_grad")
