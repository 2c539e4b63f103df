# Generated from loss/smooth_l1_loss.yaml by templates/op.py.j2. Do not edit.
"""SmoothL1Loss: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SmoothL1Loss",
    function="smooth_l1_loss",
    family="loss",
    doc=(
        "With `d` as `abs(x - target)`: `d ** 2 / (2 * beta)` below `beta`, and `d - beta / 2` from there on."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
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
            name="beta",
            type="float",
            default=1.0,
            min=0,
            doc="Where the parabola meets the line. 0 gives the L1 loss.",
        ),
    ),
    formula=(
        'gap[b, r] = abs(x[b, r] - target[b, r])\n'
        'each[b, r] = gap[b, r] / beta * gap[b, r] / 2 if gap[b, r] < beta else gap[b, r] - beta / 2\n'
        'loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [1, 2, -3], "target": [1, 1, 1], "beta": 2.0, "reduction": "none", "loss": [0, 0.25, 3]},
        {"x": [[1, 2], [-3, 4]], "target": [[1, 1], [1, 1]], "beta": 0.0, "loss": 2},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="smooth_l1_loss",
        name="smooth_l1_loss_loss",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("beta", "real"), Scalar("R", "int64")),
        cost=31,
        body=Body(
            (
                Let("part", Call("divide", (Local("beta"), Number(2.0, "real"))), "real"),
                Let("x", Load(0), "real"),
                Let("target", Load(1), "real"),
                Let("gap", Call("absolute", (Call("subtract", (Local("x"), Local("target"))),)), "real"),
                Let(
                    "each",
                    Call("select", (
                        Call("less", (Local("gap"), Local("beta"))),
                        Call("divide", (
                            Call("multiply", (Call("divide", (Local("gap"), Local("beta"))), Local("gap"))),
                            Number(2.0, "real"),
                        )),
                        Call("subtract", (Local("gap"), Local("part"))),
                    )),
                    "real",
                ),
                Let("loss_sum", Reduced("sum", Local("each")), "real"),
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


def plan(scope: Scope, x: Any, target: Any, reduction: Any, beta: Any, out_quant: Any) -> Any:
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    scope.output("loss", out_quant)

    # gap[b, r] = abs(x[b, r] - target[b, r])
    # each[b, r] = gap[b, r] / beta * gap[b, r] / 2 if gap[b, r] < beta else gap[b, r] - beta / 2
    # loss[b] = sum(each[b, r] for r in R) / (R if reduction == "mean" else 1)
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[scope.at("x", _b, _r), scope.at("target", _b, _r)],
        stores=[scope.at("loss", _b)],
        scalars=[beta, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("loss")


def reference(x: Any, target: Any, reduction: Any, beta: Any) -> Any:
    import numpy as np

    from .._references.losses import reduced_loss

    d = np.abs(x - target)
    return reduced_loss(np.where(d < beta, d ** 2 / (2 * beta), d - beta / 2), reduction)
