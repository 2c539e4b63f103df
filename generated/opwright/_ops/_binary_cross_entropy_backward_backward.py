# Generated from loss/binary_cross_entropy.yaml by templates/op.py.j2. Do not edit.
"""BinaryCrossEntropyBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BinaryCrossEntropyBackwardBackward",
    function="_binary_cross_entropy_backward_backward",
    family="loss",
    doc="The gradients of BinaryCrossEntropyBackward's inputs, derived from its equations.",
    inputs=(
        Tensor(
            "x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), domain=Domain(min=0, max=1),
        ),
        Tensor(
            "target",
            "T",
            dims=(Dim(("B",), group=True), Dim(("R",), group=True)),
            domain=Domain(min=0, max=1),
        ),
        Tensor("weight", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), optional=True, fill=1),
        Tensor("loss_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target_grad_grad", "Grad1", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight_grad_grad", "Grad2", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("loss_grad_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="reduction",
            type="string",
            default="mean",
            choices=("none", "mean", "sum"),
            doc="Each loss by itself, or their mean or sum.",
        ),
        Attr(
            name="epsilon",
            type="float",
            default=1e-12,
            above=0,
            doc="Added under each logarithm, to keep it finite.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "loss_grad": "loss", "x_grad": "x", "target_grad": "target", "weight_grad": "weight",
        "x_grad_grad": "x_grad", "target_grad_grad": "target_grad", "weight_grad_grad": "weight_grad",
        "x_grad_": "x", "target_grad_": "target", "weight_grad_": "weight", "loss_grad_grad": "loss_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_binary_cross_entropy_backward_backward",
        name="binary_cross_entropy_backward_backward_each",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"),),
        cost=114,
    ),
    Stage(
        package="opwright",
        module="_binary_cross_entropy_backward_backward",
        name="binary_cross_entropy_backward_backward_loss_sum_grad",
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
        module="_binary_cross_entropy_backward_backward",
        name="binary_cross_entropy_backward_backward_loss_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("R", "int64")),
        cost=184,
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, weight: Any, loss_grad: Any, x_grad_grad: Any, target_grad_grad: Any,
    weight_grad_grad: Any, reduction: Any, epsilon: Any, out_quant: Any,
) -> Any:
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    weight = None if weight is None else helpers.broadcast_addend(weight, x.shape)
    [B, R] = scope.bind("weight", weight)
    scope.bind("loss_grad", loss_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("target_grad_grad", target_grad_grad)
    scope.bind("weight_grad_grad", weight_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("target_grad_", out_quant)
    scope.output("weight_grad_", out_quant)
    scope.output("loss_grad_grad", out_quant)

    # if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
    # if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
    # each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
    scope.temporary("if_one", ["real"], "B", "R")
    scope.temporary("if_zero", ["real"], "B", "R")
    scope.temporary("each", ["real"], "B", "R")
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _r],
        loads=[scope.at("x", _b, _r), scope.at("target", _b, _r)],
        stores=[scope.at("if_one", _b, _r), scope.at("if_zero", _b, _r), scope.at("each", _b, _r)],
        scalars=[epsilon],
    )

    # the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean"
    #     else 1)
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

    # the gradient through each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
    # the gradient through if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] +
    #     epsilon)
    # the gradient through if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 +
    #     epsilon)
    # the gradient through the gradient through if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else
    #     log1p(x[b, r] - 1 + epsilon)
    # the gradient through the gradient through if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else
    #     log(1 - x[b, r] + epsilon)
    # the gradient through the gradient through each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r])
    #     * if_zero[b, r]
    # the gradient through the gradient through loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if
    #     reduction == "mean" else 1)
    # the gradient of x
    # the gradient of target
    # the gradient of weight
    # the gradient of loss_grad
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("loss_sum_grad", _b), scope.at("weight", _b, _r), scope.at("target", _b, _r),
            scope.at("x", _b, _r), scope.at("x_grad_grad", _b, _r), scope.at("target_grad_grad", _b, _r),
            scope.at("if_one", _b, _r), scope.at("if_zero", _b, _r), scope.at("weight_grad_grad", _b, _r),
            scope.at("each", _b, _r),
        ],
        stores=[
            scope.at("x_grad_", _b, _r), scope.at("target_grad_", _b, _r), scope.at("weight_grad_", _b, _r),
            scope.at("loss_grad_grad", _b),
        ],
        scalars=[epsilon, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return (
        scope.result("x_grad_"), scope.result("target_grad_"), scope.result("weight_grad_"),
        scope.result("loss_grad_grad"),
    )
