# Generated from loss/smooth_l1_loss.yaml by templates/op.py.j2. Do not edit.
"""SmoothL1LossBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SmoothL1LossBackwardBackward",
    function="_smooth_l1_loss_backward_backward",
    family="loss",
    doc="The gradients of SmoothL1LossBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("loss_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target_grad_grad", "Grad1", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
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
            name="beta",
            type="float",
            default=1.0,
            min=0,
            doc="Where the parabola meets the line. 0 gives the L1 loss.",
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
        module="_smooth_l1_loss_backward_backward",
        name="smooth_l1_loss_backward_backward_gap",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("target", Load(1), "real"),
                Let("gap", Call("absolute", (Call("subtract", (Local("x"), Local("target"))),)), "real"),
            ),
            (Local("gap"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_smooth_l1_loss_backward_backward",
        name="smooth_l1_loss_backward_backward_loss_sum_grad",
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
        module="_smooth_l1_loss_backward_backward",
        name="smooth_l1_loss_backward_backward_loss_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("beta", "real"), Scalar("R", "int64")),
        cost=85,
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, loss_grad: Any, x_grad_grad: Any, target_grad_grad: Any,
    reduction: Any, beta: Any, out_quant: Any,
) -> Any:
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    scope.bind("loss_grad", loss_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("target_grad_grad", target_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("target_grad_", out_quant)
    scope.output("loss_grad_grad", out_quant)

    # gap[b, r] = abs(x[b, r] - target[b, r])
    scope.temporary("gap", ["T"], "B", "R")
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _r],
        loads=[scope.at("x", _b, _r), scope.at("target", _b, _r)],
        stores=[scope.at("gap", _b, _r)],
    )

    # the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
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

    # the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
    # the gradient through the gradient through gap[b, r] = abs(x[b, r] - target[b, r])
    # the gradient through the gradient through loss[b] = sum(each[b, r] for r in R) / (R if reduction ==
    #     "mean" else 1)
    # the gradient of x
    # the gradient of target
    # the gradient of loss_grad
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("gap", _b, _r), scope.at("loss_sum_grad", _b), scope.at("x", _b, _r),
            scope.at("target", _b, _r), scope.at("target_grad_grad", _b, _r), scope.at("x_grad_grad", _b, _r),
        ],
        stores=[
            scope.at("x_grad_", _b, _r), scope.at("target_grad_", _b, _r), scope.at("loss_grad_grad", _b),
        ],
        scalars=[beta, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("x_grad_"), scope.result("target_grad_"), scope.result("loss_grad_grad")
