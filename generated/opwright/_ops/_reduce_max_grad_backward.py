# Generated from reduction/reduce_max_grad.yaml by templates/op.py.j2. Do not edit.
"""ReduceMaxGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceMaxGradBackward",
    function="_reduce_max_grad_backward",
    family="reduction",
    doc="The gradients of ReduceMaxGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("g_grad", "T", dims=(Dim(("B",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes that were reduced: all of them if `None`.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "g_grad": "g"},
    saved=("top", "ties"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_max_grad_backward",
        name="reduce_max_grad_backward_top",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_reduce_max_grad_backward",
        name="reduce_max_grad_backward_ties",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_reduce_max_grad_backward",
        name="reduce_max_grad_backward_g_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=9,
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, g: Any, x: Any, dx_grad: Any, axes: Any, out_quant: Any) -> Any:
    planner = scope.planner
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    g = g and planner.reshaped(g, helpers.reduced(x, axes, False))
    [B] = scope.bind("g", g)
    scope.bind("dx_grad", dx_grad)
    scope.output("g_grad", out_quant)

    # top[b] = max(x[b, k] for k in K)
    scope.temporary("top", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b)],
    )

    # ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
    scope.temporary("ties", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b)],
        stores=[scope.at("ties", _b)],
    )

    # the gradient of g
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b), scope.at("dx_grad", _b, _k), scope.at("ties", _b)],
        stores=[scope.at("g_grad", _b)],
    )
    return scope.result("g_grad")
