# Generated from loss/softmax_cross_entropy.yaml by templates/op.py.j2. Do not edit.
"""SoftmaxCrossEntropy: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftmaxCrossEntropy",
    function="softmax_cross_entropy",
    family="loss",
    doc=(
        "The cross entropy of `Softmax(x)` against the probabilities `target`, for each row along `axis`. A "
        "logit of `-inf` whose target is 0 adds nothing."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor(
            "target",
            "T",
            dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",))),
            domain=Domain(min=0),
        ),
    ),
    outputs=(Tensor("loss", "T", dims=(Dim(("B",), group=True),)),),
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
    formula=(
        'top[b, r] = max(x[b, r, k] for k in K)\n'
        'ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)\n'
        'rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)\n'
        'excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))\n'
        'surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]\n'
        'row[b, r] = sum(0 if target[b, r, k] == 0 and isinf(surprise[b, r, k]) else target[b, r, k] * '
        'surprise[b, r, k] for k in K)\n'
        'loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[0, 0], [500, 0]], "target": [[1, 0], [0.5, 0.5]], "reduction": "none",
            "loss": [0.69314718, 250],
        },
        {"x": [[0, 500], [float("-inf"), 0]], "target": [[1, 0], [0, 1]], "axis": 0, "loss": 250},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="softmax_cross_entropy",
        name="softmax_cross_entropy_row",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 2, 1))},
        },
        cost=63,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
                Let("part", Call("subtract", (Local("x"), Local("top"))), "real"),
                Let(
                    "excess",
                    Call("log1p", (
                        Call("add", (Local("rest"), Call("subtract", (Local("ties"), Number(1.0, "real"))))),
                    )),
                    "real",
                ),
                Let(
                    "surprise",
                    Call("add", (Call("subtract", (Local("top"), Local("x"))), Local("excess"))),
                    "real",
                ),
                Let("target", Load(1), "real"),
                Let("top", Reduced("max", Local("x")), "real"),
                Let(
                    "ties",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("equal", (Local("x"), Local("top"))),
                            Number(1.0, "real"),
                            Number(0.0, "real"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "rest",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("equal", (Local("part"), Number(0.0, "real"))),
                            Number(0.0, "real"),
                            Call("exp", (Local("part"),)),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "row",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("both", (
                                Call("equal", (Local("target"), Number(0.0, "real"))),
                                Call("equal", (
                                    Call("absolute", (Local("surprise"),)), Number(float("inf"), "real"),
                                )),
                            )),
                            Number(0.0, "real"),
                            Call("multiply", (Local("target"), Local("surprise"))),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("row"),),
        ),
    ),
    Stage(
        package="opwright",
        module="softmax_cross_entropy",
        name="softmax_cross_entropy_loss",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("R", "int64"),),
        cost=7,
        body=Body(
            (Let("row", Load(0), "real"), Let("loss_sum", Reduced("sum", Local("row")), "real")),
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


def plan(scope: Scope, x: Any, target: Any, axis: Any, reduction: Any, out_quant: Any) -> Any:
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
    scope.output("loss", out_quant)

    # top[b, r] = max(x[b, r, k] for k in K)
    # ties[b, r] = sum(1.0 if x[b, r, k] == top[b, r] else 0.0 for k in K)
    # rest[b, r] = sum(0 if x[b, r, k] - top[b, r] == 0 else exp(x[b, r, k] - top[b, r]) for k in K)
    # excess[b, r] = log1p(rest[b, r] + (ties[b, r] - 1))
    # surprise[b, r, k] = top[b, r] - x[b, r, k] + excess[b, r]
    # row[b, r] = sum(0 if target[b, r, k] == 0 and isinf(surprise[b, r, k]) else target[b, r, k] *
    #     surprise[b, r, k] for k in K)
    scope.temporary("row", ["real"], "B", "R")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _r],
        inner=[_k],
        loads=[scope.at("x", _b, _r, _k), scope.at("target", _b, _r, _k)],
        stores=[scope.at("row", _b, _r)],
    )

    # loss[b] = sum(row[b, r] for r in R) / (R if reduction == "mean" else 1)
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[scope.at("row", _b, _r)],
        stores=[scope.at("loss", _b)],
        scalars=[helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("loss")


def reference(x: Any, target: Any, axis: Any, reduction: Any) -> Any:
    import numpy as np

    from .._references.losses import reduced_loss
    from .._references.moments import log_shares

    logs = log_shares(x, [axis], 1)
    return reduced_loss(np.where((target == 0) & np.isinf(logs), 0, -target * logs).sum(axis), reduction)
