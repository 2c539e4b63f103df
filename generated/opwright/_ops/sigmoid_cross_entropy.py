# Generated from loss/sigmoid_cross_entropy.yaml by templates/op.py.j2. Do not edit.
"""SigmoidCrossEntropy: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SigmoidCrossEntropy",
    function="sigmoid_cross_entropy",
    family="loss",
    doc=(
        "`BinaryCrossEntropy` of `Sigmoid(x)`, which stays finite for any logit. `pos_weight` multiplies the "
        "part that a target of 1 has. Both weights broadcast to the shape of `x`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor(
            "target",
            "T",
            dims=(Dim(("B",), group=True), Dim(("R",), group=True)),
            domain=Domain(min=0, max=1),
        ),
        Tensor("weight", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), optional=True, fill=1),
        Tensor(
            "pos_weight", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), optional=True, fill=1,
        ),
    ),
    outputs=(Tensor("loss", "T", dims=(Dim(("B",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="reduction",
            type="string",
            default="mean",
            choices=("none", "mean", "sum"),
            doc="Each loss by itself, or their mean or sum.",
        ),
    ),
    formula=(
        'tail[b, r] = log1p(exp(-abs(x[b, r])))\n'
        'if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])\n'
        'each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])\n'
        'loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [0, 500, -500], "target": [1, 0, 0], "reduction": "none", "loss": [0.69314718, 500, 0]},
        {"x": [[-100, 100]], "target": [[1, 0]], "weight": [1, 2], "pos_weight": [3, 3], "loss": 250},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sigmoid_cross_entropy",
        name="sigmoid_cross_entropy_loss",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("R", "int64"),),
        cost=66,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "tail",
                    Call("log1p", (Call("exp", (Call("negative", (Call("absolute", (Local("x"),)),)),)),)),
                    "real",
                ),
                Let("pos_weight", Load(1), "real"),
                Let(
                    "if_one",
                    Call("multiply", (
                        Local("pos_weight"),
                        Call("add", (
                            Call("maximum", (Call("negative", (Local("x"),)), Number(0.0, "real"))),
                            Local("tail"),
                        )),
                    )),
                    "real",
                ),
                Let("target", Load(2), "real"),
                Let(
                    "each",
                    Call("add", (
                        Call("multiply", (Local("target"), Local("if_one"))),
                        Call("multiply", (
                            Call("subtract", (Number(1.0, "real"), Local("target"))),
                            Call("add", (Call("maximum", (Local("x"), Number(0.0, "real"))), Local("tail"))),
                        )),
                    )),
                    "real",
                ),
                Let("weight", Load(3), "real"),
                Let("loss_sum", Reduced("sum", Call("multiply", (Local("weight"), Local("each")))), "real"),
            ),
            (
                Call("divide", (
                    Local("loss_sum"),
                    Convert(Choose("reduction_is_mean", Local("R"), Number(1, "int64")), "real"),
                )),
            ),
            flags=("reduction_is_mean",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, weight: Any, pos_weight: Any, reduction: Any, out_quant: Any,
) -> Any:
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    weight = None if weight is None else helpers.broadcast_addend(weight, x.shape)
    pos_weight = None if pos_weight is None else helpers.broadcast_addend(pos_weight, x.shape)
    [B, R] = scope.bind("weight", weight)
    [B, R] = scope.bind("pos_weight", pos_weight)
    scope.output("loss", out_quant)

    # tail[b, r] = log1p(exp(-abs(x[b, r])))
    # if_one[b, r] = pos_weight[b, r] * (max(-x[b, r], 0) + tail[b, r])
    # each[b, r] = target[b, r] * if_one[b, r] + (1 - target[b, r]) * (max(x[b, r], 0) + tail[b, r])
    # loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("x", _b, _r), scope.at("pos_weight", _b, _r), scope.at("target", _b, _r),
            scope.at("weight", _b, _r),
        ],
        stores=[scope.at("loss", _b)],
        scalars=[helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("loss")


def reference(x: Any, target: Any, weight: Any, pos_weight: Any, reduction: Any) -> Any:
    import numpy as np

    from .._references.losses import reduced_loss, weighted

    terms = weighted(target * np.logaddexp(0, -x), pos_weight) + (1 - target) * np.logaddexp(0, x)
    return reduced_loss(weighted(terms, weight), reduction)
