# Generated from reduction/reduce_log_sum_exp.yaml by templates/op.py.j2. Do not edit.
"""ReduceLogSumExpBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceLogSumExpBackward",
    function="_reduce_log_sum_exp_backward",
    family="reduction",
    doc="The gradients of ReduceLogSumExp's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes to reduce: all of them if `None`, and none if empty.",
        ),
        Attr(
            name="keep_dims",
            type="bool",
            default=False,
            doc="Leave the reduced axes in the shape with length 1.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("top", "y_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_log_sum_exp_backward",
        name="reduce_log_sum_exp_backward_top",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_reduce_log_sum_exp_backward",
        name="reduce_log_sum_exp_backward_y_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=18,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_reduce_log_sum_exp_backward",
        name="reduce_log_sum_exp_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("argmax", type=0)),
                    kept=1,
                    winners=(-1, 4),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 0))},
        },
        cost=45,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # top[b] = max(x[b, k] for k in K)
    scope.temporary("top", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b)],
    )

    # y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b])
    #     for k in K))
    scope.temporary("y_sum", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b)],
        stores=[scope.at("y_sum", _b)],
    )

    # the gradient through y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] +
    #     log(sum(exp(x[b, k] - top[b]) for k in K))
    # the gradient through top[b] = max(x[b, k] for k in K)
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("top", _b), scope.at("y_grad", _b), scope.at("y_sum", _b), scope.at("x", _b, _k),
            scope.position(_k),
        ],
        stores=[scope.at("x_grad", _b, _k)],
    )
    return scope.result("x_grad")
