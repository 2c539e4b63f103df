# Generated from shape/range.yaml by templates/op.py.j2. Do not edit.
"""Range: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local
from opwright_runtime._ir.hints import NestHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Range",
    function="range",
    family="shape",
    doc="The numbers from `start` up to but not including `limit`, in steps of `delta`.",
    inputs=(
        Tensor("start", "T", dims=()),
        Tensor("limit", "T", dims=()),
        Tensor("delta", "T", dims=(), optional=True, fill=1),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64", "int16", "int32", "int64")},
    formula="y[n] = start + n * delta",
    has_plan=True,
    examples=(
        {"start": 0.5, "limit": 3, "delta": 0.75, "y": [0.5, 1.25, 2, 2.75]},
        {"T": "int32", "start": 9, "limit": 1, "delta": -3, "y": [9, 6, 3]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="range",
        name="range_y",
        schedules={"cpu": {"nest": NestHints()}},
        cost=2,
        body=Body(
            (Let("start_2", Load(0), "T"), Let("n", Load(1), "int64"), Let("delta", Load(2), "T")),
            (
                Call("add", (
                    Convert(Local("start_2"), "T_int64"),
                    Call("multiply", (Convert(Local("n"), "T_int64"), Convert(Local("delta"), "T_int64"))),
                )),
            ),
            types=("real", "T", "T_int64"),
        ),
    ),
]


def plan(scope: Scope, start: Any, limit: Any, delta: Any, out_quant: Any) -> Any:
    planner = scope.planner
    scope.bind("start", start)
    scope.bind("limit", limit)
    N = scope.define_axis("N", helpers.range_length(planner, start, limit, delta))
    scope.bind("delta", delta)
    scope.output("y", out_quant)

    # y[n] = start + n * delta
    _n = scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["T", "int64"]],
        outer=[_n],
        loads=[scope.at("start"), scope.position(_n), scope.at("delta")],
        stores=[scope.at("y", _n)],
    )
    return scope.result("y")


def reference(start: Any, limit: Any, delta: Any) -> Any:
    import numpy as np

    from .._references.counting import steps_between

    step = 1 if delta is None else delta.item()
    return start.item() + step * np.arange(steps_between(start.item(), limit.item(), step))
