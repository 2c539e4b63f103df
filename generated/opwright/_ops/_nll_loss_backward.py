# Generated from loss/nll_loss.yaml by templates/op.py.j2. Do not edit.
"""NLLLossBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NLLLossBackward",
    function="_nll_loss_backward",
    family="loss",
    doc="The gradients of NLLLoss's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target", "index", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight", "T", dims=(Dim(("K",)),), optional=True, fill=1),
        Tensor("loss_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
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
            doc="A row with this target has no loss and no weight.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"loss_grad": "loss", "x_grad": "x", "weight_grad": "weight"},
    saved=("total", "count"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_total",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"), Scalar("x_length", "int64"), Scalar("x_stride", "int64"),
        ),
        cost=8,
        sums_in_parts=True,
        checks=("weight (indexed by target)", "x (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_count",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"),
        ),
        cost=5,
        sums_in_parts=True,
        checks=("weight (indexed by target)",),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_total_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=21,
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("x_length", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"),
        ),
        cost=10,
        checks=("x (indexed by target)", "weight (indexed by target)"),
        body=Body(
            (
                Let("k", Load(0), "int64"),
                Let("target", Load(1), "int64"),
                Let("part", Call("equal", (Local("target"), Local("ignore_index"))), "mask"),
                Let("part_2", Call("logical_not", (Local("part"),)), "mask"),
                Let("total_grad", Load(2), "real"),
                Let(
                    "weight",
                    Load(
                        3,
                        offset=Call("multiply", (
                            Inside(1, Local("target"), Local("weight_length"), guard=Local("part_2")),
                            Local("weight_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("equal", (
                        Local("k"), Inside(0, Local("target"), Local("x_length"), guard=Local("part_2")),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("total_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part"),
                            Number(0.0, "real"),
                            Call("multiply", (Local("total_grad"), Call("negative", (Local("weight"),)))),
                        )),
                        Number(0.0, "real"),
                    )),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_weight_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_weight_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part_length", "int64"),
            Scalar("weight_grad_part_stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(3,),
        checks=("weight (indexed by target)", "weight_grad_part (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_weight_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_weight_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part__length", "int64"),
            Scalar("weight_grad_part__stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_stride", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(3,),
        checks=(
            "weight (indexed by target)", "weight_grad_part_ (indexed by target)", "x (indexed by target)",
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward",
        name="nll_loss_backward_weight_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("weight_grad_part", Load(0), "real"), Let("weight_grad_part_2", Load(1), "real")),
            (Call("add", (Local("weight_grad_part"), Local("weight_grad_part_2"))),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, weight: Any, loss_grad: Any, axis: Any, reduction: Any,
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
    [B, R, K] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    [K] = scope.bind("weight", weight)
    scope.bind("loss_grad", loss_grad)
    scope.output("x_grad", out_quant)
    scope.output("weight_grad", out_quant)

    # total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for
    #     r in R)
    scope.temporary("total", ["T"], "B", in_order=True)
    if reduction == "mean":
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
            stores=[scope.at("total", _b)],
            scalars=[
                ignore_index, scope.extent("weight", 0), scope.stride("weight", 0), scope.extent("x", 2),
                scope.stride("x", 2),
            ],
        )

    # count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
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

    # the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in
    #     R)
    # the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b,
    #     r, target[b, r]] for r in R)
    scope.temporary("count_grad", ["real"], "B")
    scope.temporary("total_grad", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        loads=[
            scope.at("loss_grad", _b),
            scope.at("total", _b) if reduction == "mean" else scope.unused("total"),
            scope.at("count", _b) if reduction == "mean" else scope.unused("count"),
        ],
        stores=[scope.at("count_grad", _b), scope.at("total_grad", _b)],
        flags=[reduction == "mean"],
    )

    # the gradient of x
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _r, _k],
        loads=[
            scope.position(_k),
            scope.at("target", _b, _r),
            scope.at("total_grad", _b),
            scope.at("weight", None, depends=(1,)),
        ],
        stores=[scope.at("x_grad", _b, _r, _k)],
        scalars=[ignore_index, scope.extent("x", 2), scope.extent("weight", 0), scope.stride("weight", 0)],
    )

    # the gradient of weight
    scope.temporary("weight_grad_part", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[4], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part", _k)],
    )

    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[5],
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
    scope.temporary("weight_grad_part_", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[6], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part_", _k)],
    )

    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[],
        inner=[_b, _r],
        loads=[
            scope.at("target", _b, _r), scope.at("total_grad", _b), scope.at("x", _b, _r, None, depends=(0,)),
        ],
        stores=[scope.at("weight_grad_part_", None, depends=(0,))],
        scalars=[
            ignore_index, scope.extent("weight", 0), scope.extent("weight_grad_part_", 0),
            scope.stride("weight_grad_part_", 0), scope.extent("x", 2), scope.stride("x", 2),
        ],
    )

    # the gradient of weight
    _k = scope.index("K")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_k],
        loads=[scope.at("weight_grad_part", _k), scope.at("weight_grad_part_", _k)],
        stores=[scope.at("weight_grad", _k)],
    )
    return scope.result("x_grad"), scope.result("weight_grad")
