# Generated from loss/softmax_cross_entropy.yaml by templates/op.py.j2. Do not edit.
"""SoftmaxCrossEntropyBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftmaxCrossEntropyBackwardBackward",
    function="_softmax_cross_entropy_backward_backward",
    family="loss",
    doc="The gradients of SoftmaxCrossEntropyBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor(
            "target",
            "T",
            dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",))),
            domain=Domain(min=0),
        ),
        Tensor("loss_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor(
            "target_grad_grad", "Grad1", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",))),
        ),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("loss_grad_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis of the classes."),
        Attr(
            name="reduction",
            type="string",
            default="mean",
            choices=("none", "mean", "sum"),
            doc="Each loss by itself, or their mean or sum.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "loss_grad": "loss", "x_grad": "x", "target_grad": "target", "x_grad_grad": "x_grad",
        "target_grad_grad": "target_grad", "x_grad_": "x", "target_grad_": "target",
        "loss_grad_grad": "loss_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_surprise",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 2, 0))},
        },
        cost=56,
    ),
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_loss_sum_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("R", "int64"),),
        cost=6,
        body=Body(
            (
                Let("loss_grad", Load(0), "real"),
                Let(
                    "loss_sum_grad",
                    Call("divide", (
                        Local("loss_grad"),
                        Convert(Choose("reduction_is_mean", Local("R"), Number(1, "int64")), "real"),
                    )),
                    "real",
                ),
            ),
            (Local("loss_sum_grad"),),
            flags=("reduction_is_mean",),
        ),
    ),
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_surprise_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=5,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=1,
                    winners=(-1, 7, -1, -1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 1, 1, 0))},
        },
        cost=77,
    ),
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_surprise_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_target_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=3,
                    winners=(-1, 10, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 0))},
        },
        cost=108,
    ),
    Stage(
        package="opwright",
        module="_softmax_cross_entropy_backward_backward",
        name="softmax_cross_entropy_backward_backward_loss_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("R", "int64"),),
        cost=8,
        body=Body(
            (Let("loss_sum_grad_grad_sum", Load(0), "real"),),
            (
                Call("select", (
                    Call("not_equal", (Local("loss_sum_grad_grad_sum"), Number(0.0, "real"))),
                    Call("divide", (
                        Local("loss_sum_grad_grad_sum"),
                        Convert(Choose("reduction_is_mean", Local("R"), Number(1, "int64")), "real"),
                    )),
                    Number(0.0, "real"),
                )),
            ),
            flags=("reduction_is_mean",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, loss_grad: Any, x_grad_grad: Any, target_grad_grad: Any, axis: Any,
    reduction: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    R = scope.pick(
        "R",
        "x",
        x,
        [a for a in range(x.ndim) if reduction != "none" and a != helpers.checked_axis(x, axis)],
        "axes",
    )
    [B, R, K] = scope.bind("x", x)
    [B, R, K] = scope.bind("target", target)
    scope.bind("loss_grad", loss_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("target_grad_grad", target_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("target_grad_", out_quant)
    scope.output("loss_grad_grad", out_quant)

    # top[b, r] = max(x[b, r, k] for k in K)
    # ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
    # rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
    # excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
    # surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
    scope.temporary("top", ["T"], "B", "R")
    scope.temporary("ties", ["real"], "B", "R")
    scope.temporary("rest", ["real"], "B", "R")
    scope.temporary("surprise", ["real"], "B", "R", "K")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _r],
        inner=[_k],
        loads=[scope.at("x", _b, _r, _k)],
        stores=[
            scope.at("top", _b, _r), scope.at("ties", _b, _r), scope.at("rest", _b, _r),
            scope.at("surprise", _b, _r, _k),
        ],
    )

    # the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
    scope.temporary("loss_sum_grad", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("loss_grad", _b)],
        stores=[scope.at("loss_sum_grad", _b)],
        scalars=[helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )

    # the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
    # the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
    # the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r])
    #     for k in K)
    # the gradient through top[b, r] = max(x[b, r, k] for k in K)
    # the gradient through the gradient through top[b, r] = max(x[b, r, k] for k in K)
    # the gradient through the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else
    #     exp(x[b, r, k] - top[b, r]) for k in K)
    # the gradient through the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
    # the gradient through the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
    scope.temporary("excess_grad_sum", ["real"], "B", "R")
    scope.temporary("rest_grad", ["real"], "B", "R")
    scope.temporary("top_grad_sum_grad_sum", ["real"], "B", "R")
    scope.temporary("rest_grad_grad_sum", ["real"], "B", "R")
    scope.temporary("surprise_grad_grad", ["real"], "B", "R", "K")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _r],
        inner=[_k],
        loads=[
            scope.at("target", _b, _r, _k), scope.at("surprise", _b, _r, _k), scope.at("loss_sum_grad", _b),
            scope.at("rest", _b, _r), scope.at("ties", _b, _r), scope.at("x", _b, _r, _k),
            scope.at("top", _b, _r), scope.position(_k), scope.at("x_grad_grad", _b, _r, _k),
        ],
        stores=[
            scope.at("excess_grad_sum", _b, _r),
            scope.at("rest_grad", _b, _r),
            scope.at("top_grad_sum_grad_sum", _b, _r),
            scope.at("rest_grad_grad_sum", _b, _r),
            scope.at("surprise_grad_grad", _b, _r, _k),
        ],
    )

    # the gradient through the gradient through loss[b] = sum(row[b, r] for r in R) / (R if reduction ==
    #     "mean" else 1)
    # the gradient through surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
    scope.temporary("loss_sum_grad_grad_sum", ["real"], "B")
    scope.temporary("surprise_grad_", ["real"], "B", "R", "K")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_r, _k],
        loads=[
            scope.at("target", _b, _r, _k),
            scope.at("surprise", _b, _r, _k),
            scope.at("target_grad_grad", _b, _r, _k),
            scope.at("surprise_grad_grad", _b, _r, _k),
            scope.at("loss_sum_grad", _b),
        ],
        stores=[scope.at("loss_sum_grad_grad_sum", _b), scope.at("surprise_grad_", _b, _r, _k)],
    )

    # the gradient through excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
    # the gradient through rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r])
    #     for k in K)
    # the gradient through top[b, r] = max(x[b, r, k] for k in K)
    # the gradient of x
    # the gradient of target
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _r],
        inner=[_k],
        loads=[
            scope.at("surprise_grad_", _b, _r, _k),
            scope.at("rest_grad_grad_sum", _b, _r),
            scope.at("excess_grad_sum", _b, _r),
            scope.at("rest", _b, _r),
            scope.at("ties", _b, _r),
            scope.at("rest_grad", _b, _r),
            scope.at("x", _b, _r, _k),
            scope.at("top", _b, _r),
            scope.at("x_grad_grad", _b, _r, _k),
            scope.at("top_grad_sum_grad_sum", _b, _r),
            scope.position(_k),
            scope.at("surprise_grad_grad", _b, _r, _k),
            scope.at("target", _b, _r, _k),
            scope.at("surprise", _b, _r, _k),
            scope.at("loss_sum_grad", _b),
        ],
        stores=[scope.at("x_grad_", _b, _r, _k), scope.at("target_grad_", _b, _r, _k)],
    )

    # the gradient of loss_grad
    _b = scope.indices("B")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("loss_sum_grad_grad_sum", _b)],
        stores=[scope.at("loss_grad_grad", _b)],
        scalars=[helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("x_grad_"), scope.result("target_grad_"), scope.result("loss_grad_grad")
