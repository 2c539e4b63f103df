# Generated from loss/nll_loss_grad.yaml by templates/op.py.j2. Do not edit.
"""NLLLossGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NLLLossGradBackward",
    function="_nll_loss_grad_backward",
    family="loss",
    doc="The gradients of NLLLossGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target", "index", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight", "T", dims=(Dim(("K",)),), optional=True, fill=1),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
    ),
    outputs=(
        Tensor("g_grad", "T", dims=(Dim(("B",), group=True),)),
        Tensor("weight_grad", "T", dims=(Dim(("K",)),)),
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
        Attr(
            name="ignore_index",
            type="int",
            default=-100,
            doc="A row with this target has no gradient and no weight.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"dx_grad": "dx", "g_grad": "g", "weight_grad": "weight"},
    saved=("count",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_label",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("ignore_index", "int64"), Scalar("K", "int64")),
        cost=3,
        checks=("an axis (indexed by target)",),
        body=Body(
            (
                Let("target", Load(0), "int64"),
                Let("part", Call("equal", (Local("target"), Local("ignore_index"))), "mask"),
                Let(
                    "label",
                    Call("select", (
                        Local("part"),
                        Number(-1, "int64"),
                        Inside(0, Local("target"), Local("K"), guard=Call("logical_not", (Local("part"),))),
                    )),
                    "int64",
                ),
            ),
            (Local("label"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_count",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"),
        ),
        cost=4,
        sums_in_parts=True,
        checks=("weight (indexed by target)",),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_g_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=29,
    ),
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_weight_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_weight_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part_length", "int64"),
            Scalar("weight_grad_part_stride", "int64"),
        ),
        cost=5,
        scatters=True,
        target_strides=(3,),
        checks=("weight (indexed by target)", "weight_grad_part (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_grad_backward",
        name="nll_loss_grad_backward_weight_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, target: Any, weight: Any, dx_grad: Any, axis: Any, reduction: Any,
    ignore_index: Any, out_quant: Any,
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
    [B] = scope.bind("g", g)
    [B, R, K] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    [K] = scope.bind("weight", weight)
    scope.bind("dx_grad", dx_grad)
    scope.output("g_grad", out_quant)
    scope.output("weight_grad", out_quant)

    # label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
    scope.temporary("label", ["int64"], "B", "R")
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b, _r], loads=[scope.at("target", _b, _r)],
        stores=[scope.at("label", _b, _r)], scalars=[ignore_index, K],
    )

    # count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
    scope.temporary("count", ["T"], "B", in_order=True)
    if reduction == "mean":
        _b, _r = scope.indices("B"), scope.indices("R")
        scope.compute(
            _STAGES[1],
            types=[["real"]],
            outer=[_b],
            inner=[_r],
            loads=[scope.at("target", _b, _r), scope.at("weight", None, depends=(0,))],
            stores=[scope.at("count", _b)],
            scalars=[ignore_index, scope.extent("weight", 0), scope.stride("weight", 0)],
        )

    # share[b] = g[b] / count[b] if reduction == "mean" else g[b]
    # the gradient through share[b] = g[b] / count[b] if reduction == "mean" else g[b]
    # the gradient through count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in
    #     R)
    # the gradient of g
    scope.temporary("share", ["real"], "B")
    scope.temporary("count_grad", ["real"], "B")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_r, _k],
        loads=[
            scope.at("g", _b),
            scope.at("count", _b) if reduction == "mean" else scope.unused("count"),
            scope.position(_k),
            scope.at("label", _b, _r),
            scope.at("dx_grad", _b, _r, _k),
            scope.at("weight", _k),
        ],
        stores=[scope.at("share", _b), scope.at("count_grad", _b), scope.at("g_grad", _b)],
        flags=[reduction == "mean"],
    )

    # the gradient of weight
    scope.temporary("weight_grad_part", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[3], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part", _k)],
    )

    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[],
        inner=[_b, _r],
        loads=[scope.at("target", _b, _r), scope.at("count_grad", _b)],
        stores=[scope.at("weight_grad_part", None, depends=(0,))],
        scalars=[
            ignore_index, scope.extent("weight", 0), scope.extent("weight_grad_part", 0),
            scope.stride("weight_grad_part", 0),
        ],
    )

    # the gradient of weight
    _k, _b, _r = scope.index("K"), scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_k],
        inner=[_b, _r],
        loads=[
            scope.position(_k), scope.at("label", _b, _r), scope.at("dx_grad", _b, _r, _k),
            scope.at("share", _b), scope.at("weight_grad_part", _k),
        ],
        stores=[scope.at("weight_grad", _k)],
    )
    return scope.result("g_grad"), scope.result("weight_grad")
