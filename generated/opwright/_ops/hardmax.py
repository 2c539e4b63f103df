# Generated from selection/hardmax.yaml by templates/op.py.j2. Do not edit.
"""Hardmax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Hardmax",
    function="hardmax",
    family="selection",
    doc="1 at the first largest value along an axis, and 0 elsewhere.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="axis", type="int_list", default=(-1,), doc="One axis, or several that count as one."),),
    formula="first[b] = argmax(x[b, k] for k in K)\ny[b, k] = 1.0 if k == first[b] else 0.0",
    has_plan=True,
    examples=({"x": [[1, 3, 3], [2, 0, 1]], "y": [[0, 1, 0], [1, 0, 0]]},),
)

_STAGES = [
    Stage(
        package="opwright",
        module="hardmax",
        name="hardmax_y",
        schedules={
            "cpu": {
                "nest": NestHints(passes=2, reductions=(ReductionHints("argmax", type=0),), winners=(1,)),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        cost=3,
    ),
]


def plan(scope: Scope, x: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # first[b] = argmax(x[b, k] for k in K)
    # y[b, k] = 1.0 if k == first[b] else 0.0
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.position(_k)],
        stores=[scope.at("y", _b, _k)],
    )
    return scope.result("y")


def reference(x: Any, axis: Any) -> Any:
    from .._references.ranking import first_largest

    return first_largest(x, axis)
