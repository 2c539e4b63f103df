# Generated from loss/nll_loss.yaml by templates/op.py.j2. Do not edit.
"""NLLLoss: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NLLLoss",
    function="nll_loss",
    family="loss",
    doc=(
        "The negative log likelihood: minus the log probability in `x` of each row's `target` class, times "
        "that class's `weight`. A mean divides by the sum of the rows' weights."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target", "index", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight", "T", dims=(Dim(("K",)),), optional=True, fill=1),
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
        Attr(
            name="ignore_index",
            type="int",
            default=-100,
            doc="A row with this target has no loss and no weight.",
        ),
    ),
    formula=(
        'total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] '
        'for r in R)\n'
        'count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)\n'
        'loss[b] = total[b] / count[b] if reduction == "mean" else total[b]'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[-1, -2], [-3, -4], [-5, -6]], "target": [1, 0, -100], "reduction": "none", "loss": [2, 3, 0]},
        {"x": [[-1, -2], [-3, -4], [-5, -6]], "target": [1, 0, -100], "weight": [1, 3], "loss": 2.25},
        {"x": [[[-1, -2], [-3, -4]]], "target": [[1, 0]], "axis": 1, "reduction": "sum", "loss": 5},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="nll_loss",
        name="nll_loss_loss",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"), Scalar("x_length", "int64"), Scalar("x_stride", "int64"),
        ),
        cost=16,
        checks=("weight (indexed by target)", "x (indexed by target)"),
        body=Body(
            (
                Let("target", Load(0), "int64"),
                Let("part", Call("equal", (Local("target"), Local("ignore_index"))), "mask"),
                Let("part_2", Call("logical_not", (Local("part"),)), "mask"),
                Let(
                    "weight",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("target"), Local("weight_length"), guard=Local("part_2")),
                            Local("weight_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "x",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(1, Local("target"), Local("x_length"), guard=Local("part_2")),
                            Local("x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "total",
                    Reduced(
                        "sum",
                        Call("select", (
                            Local("part"),
                            Number(0.0, "real"),
                            Call("multiply", (Call("negative", (Local("weight"),)), Local("x"))),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "count",
                    Reduced("sum", Call("select", (Local("part"), Number(0.0, "real"), Local("weight")))),
                    "real",
                ),
            ),
            (Choose("reduction_is_mean", Call("divide", (Local("total"), Local("count"))), Local("total")),),
            flags=("reduction_is_mean",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, weight: Any, axis: Any, reduction: Any, ignore_index: Any,
    out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    R = scope.pick(
        "R",
        "x",
        x,
        [a for a in range(x.ndim) if reduction != "none" and a != helpers.checked_axis(x, axis)],
        "axes",
    )
    B = scope.pick("B", "target", target, None if reduction == "none" else [], "axes")
    [B, R, K] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    [K] = scope.bind("weight", weight)
    scope.output("loss", out_quant)

    # total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for
    #     r in R)
    # count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
    # loss[b] = total[b] / count[b] if reduction == "mean" else total[b]
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("target", _b, _r),
            scope.at("weight", None, depends=(0,)),
            scope.at("x", _b, _r, None, depends=(0,)),
        ],
        stores=[scope.at("loss", _b)],
        scalars=[
            ignore_index, scope.extent("weight", 0), scope.stride("weight", 0), scope.extent("x", 2),
            scope.stride("x", 2),
        ],
        flags=[reduction == "mean"],
    )
    return scope.result("loss")


def reference(x: Any, target: Any, weight: Any, axis: Any, reduction: Any, ignore_index: Any) -> Any:
    import numpy as np

    from .._references.losses import chosen_classes, reduced_loss

    chosen, shares = chosen_classes(x, target, weight, axis, ignore_index)
    terms = np.where(chosen, -shares * x, 0).sum(axis)
    return terms.sum() / shares.sum() if reduction == "mean" else reduced_loss(terms, reduction)
