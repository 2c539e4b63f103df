# Generated from loss/nll_loss_grad.yaml by templates/op.py.j2. Do not edit.
"""NLLLossGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NLLLossGrad",
    function="nll_loss_grad",
    family="loss",
    doc="The gradient of NLLLoss for `x`, which gives only its shape. `g` has the shape of the loss.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target", "index", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight", "T", dims=(Dim(("K",)),), optional=True, fill=1),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),),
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
    formula=(
        'label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)\n'
        'count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)\n'
        'share[b] = g[b] / count[b] if reduction == "mean" else g[b]\n'
        'dx[b, r, k] = -share[b] * weight[k] if k == label[b, r] else 0'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "g": [1, 2, 3], "x": [[0, 0], [0, 0], [0, 0]], "target": [1, 0, -100], "reduction": "none",
            "dx": [[0, -1], [-2, 0], [0, 0]],
        },
        {
            "g": 2, "x": [[0, 0], [0, 0], [0, 0]], "target": [1, 0, -100], "weight": [1, 3],
            "dx": [[0, -1.5], [-0.5, 0], [0, 0]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="nll_loss_grad",
        name="nll_loss_grad_share",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("K", "int64"), Scalar("weight_length", "int64"),
            Scalar("is_used", "int64"), Scalar("weight_stride", "int64"),
        ),
        cost=15,
        checks=("an axis (indexed by target)", "weight (indexed by target)"),
        body=Body(
            (
                Let("part_3", Call("not_equal", (Local("is_used"), Number(0, "int64"))), "mask"),
                Let("g", Load(2), "real"),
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
                Let("part_2", Call("not_equal", (Local("target"), Local("ignore_index"))), "mask"),
                Let(
                    "weight",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(
                                1,
                                Local("target"),
                                Local("weight_length"),
                                guard=Call("both", (Local("part_3"), Local("part_2"))),
                            ),
                            Local("weight_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "share",
                    Choose("reduction_is_mean", Call("divide", (Local("g"), Local("count"))), Local("g")),
                    "real",
                ),
                Let(
                    "count",
                    Reduced("sum", Call("select", (Local("part_2"), Local("weight"), Number(0.0, "real")))),
                    "real",
                ),
            ),
            (Local("label"), Local("share")),
            flags=("reduction_is_mean",),
        ),
    ),
    Stage(
        package="opwright",
        module="nll_loss_grad",
        name="nll_loss_grad_dx",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (
                Let("k", Load(0), "int64"), Let("label", Load(1), "int64"), Let("share", Load(2), "real"),
                Let("weight", Load(3), "real"),
            ),
            (
                Call("select", (
                    Call("equal", (Local("k"), Local("label"))),
                    Call("multiply", (Call("negative", (Local("share"),)), Local("weight"))),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, target: Any, weight: Any, axis: Any, reduction: Any, ignore_index: Any,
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
    [B] = scope.bind("g", g)
    [B, R, K] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    [K] = scope.bind("weight", weight)
    scope.output("dx", out_quant)

    # label[b, r] = -1 if target[b, r] == ignore_index else inside(target[b, r], K)
    # count[b] = sum(weight[target[b, r]] if target[b, r] != ignore_index else 0 for r in R)
    # share[b] = g[b] / count[b] if reduction == "mean" else g[b]
    scope.temporary("label", ["int64"], "B", "R")
    scope.temporary("share", ["real"], "B")
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("target", _b, _r),
            scope.at("weight", None, depends=(0,))
            if reduction == "mean"
            else scope.unused("weight", depends=(0,)),
            scope.at("g", _b),
        ],
        stores=[scope.at("label", _b, _r), scope.at("share", _b)],
        scalars=[
            ignore_index,
            K,
            scope.extent("weight", 0) if reduction == "mean" else 0,
            True if reduction == "mean" else 0,
            scope.stride("weight", 0) if reduction == "mean" else 0,
        ],
        flags=[reduction == "mean"],
    )

    # dx[b, r, k] = -share[b] * weight[k] if k == label[b, r] else 0
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _r, _k],
        loads=[scope.position(_k), scope.at("label", _b, _r), scope.at("share", _b), scope.at("weight", _k)],
        stores=[scope.at("dx", _b, _r, _k)],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, target: Any, weight: Any, axis: Any, reduction: Any, ignore_index: Any) -> Any:
    import numpy as np

    from .._references.losses import chosen_classes

    chosen, shares = chosen_classes(x, target, weight, axis, ignore_index)
    each = np.expand_dims(g, axis) if reduction == "none" else g / shares.sum() if reduction == "mean" else g
    return np.where(chosen, -each * shares, 0)
