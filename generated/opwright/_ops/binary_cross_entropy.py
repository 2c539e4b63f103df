# Generated from loss/binary_cross_entropy.yaml by templates/op.py.j2. Do not edit.
"""BinaryCrossEntropy: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BinaryCrossEntropy",
    function="binary_cross_entropy",
    family="loss",
    doc=(
        "`-weight * (target * log(x) + (1 - target) * log(1 - x))`, for probabilities `x`. `weight` "
        "broadcasts to their shape."
    ),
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
        Attr(
            name="epsilon",
            type="float",
            default=1e-12,
            above=0,
            doc="Added under each logarithm, to keep it finite.",
        ),
    ),
    formula=(
        'if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)\n'
        'if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)\n'
        'each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]\n'
        'loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [0.5, 0.25, 0],
            "target": [0, 1, 1],
            "reduction": "none",
            "loss": [0.69314718, 1.38629436, 27.63102112],
        },
        {"x": [[0.5, 0.5]], "target": [[0, 1]], "weight": [1, 3], "loss": 1.38629436},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="binary_cross_entropy",
        name="binary_cross_entropy_loss",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("R", "int64")),
        cost=122,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("part", Call("less", (Local("x"), Number(0.5, "real"))), "mask"),
                Let(
                    "if_one",
                    Call("select", (
                        Local("part"),
                        Call("log", (Call("add", (Local("x"), Local("epsilon"))),)),
                        Call("log1p", (
                            Call("add", (
                                Call("subtract", (Local("x"), Number(1.0, "real"))), Local("epsilon"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "if_zero",
                    Call("select", (
                        Local("part"),
                        Call("log1p", (Call("subtract", (Local("epsilon"), Local("x"))),)),
                        Call("log", (
                            Call("add", (
                                Call("subtract", (Number(1.0, "real"), Local("x"))), Local("epsilon"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("target", Load(1), "real"),
                Let(
                    "each",
                    Call("subtract", (
                        Call("multiply", (Call("negative", (Local("target"),)), Local("if_one"))),
                        Call("multiply", (
                            Call("subtract", (Number(1.0, "real"), Local("target"))), Local("if_zero"),
                        )),
                    )),
                    "real",
                ),
                Let("weight", Load(2), "real"),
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


def plan(scope: Scope, x: Any, target: Any, weight: Any, reduction: Any, epsilon: Any, out_quant: Any) -> Any:
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    weight = None if weight is None else helpers.broadcast_addend(weight, x.shape)
    [B, R] = scope.bind("weight", weight)
    scope.output("loss", out_quant)

    # if_one[b, r] = log(x[b, r] + epsilon) if x[b, r] < 0.5 else log1p(x[b, r] - 1 + epsilon)
    # if_zero[b, r] = log1p(epsilon - x[b, r]) if x[b, r] < 0.5 else log(1 - x[b, r] + epsilon)
    # each[b, r] = -target[b, r] * if_one[b, r] - (1 - target[b, r]) * if_zero[b, r]
    # loss[b] = sum(weight[b, r] * each[b, r] for r in R) / (R if reduction == "mean" else 1)
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[scope.at("x", _b, _r), scope.at("target", _b, _r), scope.at("weight", _b, _r)],
        stores=[scope.at("loss", _b)],
        scalars=[epsilon, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("loss")


def reference(x: Any, target: Any, weight: Any, reduction: Any, epsilon: Any) -> Any:
    from .._references.losses import log_of_share, reduced_loss, weighted

    terms = target * log_of_share(x, 1 - x, epsilon) + (1 - target) * log_of_share(1 - x, x, epsilon)
    return reduced_loss(weighted(-terms, weight), reduction)
