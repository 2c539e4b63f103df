# Generated from loss/nll_loss.yaml by templates/op.py.j2. Do not edit.
"""NLLLossBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="NLLLossBackwardBackward",
    function="_nll_loss_backward_backward",
    family="loss",
    doc="The gradients of NLLLossBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("target", "index", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight", "T", dims=(Dim(("K",)),), optional=True, fill=1),
        Tensor("loss_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("weight_grad_grad", "Grad1", dims=(Dim(("K",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True), Dim(("K",)))),
        Tensor("weight_grad_", "T", dims=(Dim(("K",)),)),
        Tensor("loss_grad_grad", "Grad0", dims=(Dim(("B",), group=True),)),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "loss_grad": "loss", "x_grad": "x", "weight_grad": "weight", "x_grad_grad": "x_grad",
        "weight_grad_grad": "weight_grad", "x_grad_": "x", "weight_grad_": "weight",
        "loss_grad_grad": "loss_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_total_grad_grad_sum",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1))},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("K", "int64"),
            Scalar("weight_grad_grad_stride", "int64"),
        ),
        cost=38,
        checks=(
            "weight (indexed by target)", "x (indexed by target)", "weight_grad_part_ (indexed by target)",
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_total_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"), Scalar("x_length", "int64"), Scalar("weight_length", "int64"),
            Scalar("weight_stride", "int64"),
        ),
        cost=12,
        checks=("x (indexed by target)", "weight (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_total_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("K", "int64"),
            Scalar("weight_grad_grad_stride", "int64"),
        ),
        cost=72,
        checks=("weight (indexed by target)", "weight_grad_part (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("x_length", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("K", "int64"),
            Scalar("weight_grad_grad_stride", "int64"),
            Scalar("weight_stride", "int64"),
        ),
        cost=17,
        checks=(
            "x (indexed by target)", "weight (indexed by target)", "weight_grad_part_ (indexed by target)",
        ),
        body=Body(
            (
                Let("k", Load(0), "int64"),
                Let("target", Load(1), "int64"),
                Let("part", Call("equal", (Local("target"), Local("ignore_index"))), "mask"),
                Let("part_2", Call("logical_not", (Local("part"),)), "mask"),
                Let("total_grad", Load(2), "real"),
                Let(
                    "checked_index",
                    Inside(1, Local("target"), Local("weight_length"), guard=Local("part_2")),
                    "int64",
                ),
                Let(
                    "weight_grad_grad",
                    Load(
                        3,
                        offset=Call("multiply", (
                            Inside(2, Local("checked_index"), Local("K")), Local("weight_grad_grad_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("total_grad_2", Load(4), "real"),
                Let(
                    "weight",
                    Load(5, offset=Call("multiply", (Local("checked_index"), Local("weight_stride")))),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Call("equal", (
                        Local("k"), Inside(0, Local("target"), Local("x_length"), guard=Local("part_2")),
                    )),
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("total_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Number(0.0, "real"),
                                Call("multiply", (
                                    Call("negative", (Local("weight_grad_grad"),)), Local("total_grad"),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("total_grad_2"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Number(0.0, "real"),
                                Call("multiply", (
                                    Local("total_grad_2"), Call("negative", (Local("weight"),)),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part___length", "int64"),
            Scalar("weight_grad_part___stride", "int64"),
            Scalar("x_length", "int64"),
        ),
        cost=10,
        scatters=True,
        target_strides=(3,),
        checks=(
            "weight (indexed by target)", "weight_grad_part__ (indexed by target)", "x (indexed by target)",
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part____length", "int64"),
            Scalar("weight_grad_part____stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(3,),
        checks=("weight (indexed by target)", "weight_grad_part___ (indexed by target)"),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part_____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("ignore_index", "int64"),
            Scalar("weight_length", "int64"),
            Scalar("weight_grad_part_____length", "int64"),
            Scalar("weight_grad_part_____stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_stride", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(3,),
        checks=(
            "weight (indexed by target)", "weight_grad_part____ (indexed by target)", "x (indexed by target)",
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_weight_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("weight_grad_part", Load(0), "real"),
                Let("weight_grad_part_2", Load(1), "real"),
                Let("weight_grad_part_3", Load(2), "real"),
            ),
            (
                Call("add", (
                    Call("add", (Local("weight_grad_part"), Local("weight_grad_part_2"))),
                    Local("weight_grad_part_3"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_nll_loss_backward_backward",
        name="nll_loss_backward_backward_loss_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=27,
        body=Body(
            (
                Let("total_grad_grad", Load(0), "real"),
                Let("part", Call("not_equal", (Local("total_grad_grad"), Number(0.0, "real"))), "mask"),
                Let("count", Load(1), "real"),
                Let("count_grad_grad_sum", Load(2), "real"),
                Let("total", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (
                            Local("part"),
                            Choose(
                                "reduction_is_mean",
                                Call("divide", (Local("total_grad_grad"), Local("count"))),
                                Number(0.0, "real"),
                            ),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Local("part"),
                            Choose("reduction_is_mean", Number(0.0, "real"), Local("total_grad_grad")),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("count_grad_grad_sum"), Number(0.0, "real"))),
                        Choose(
                            "reduction_is_mean",
                            Call("multiply", (
                                Call("divide", (
                                    Call("negative", (Local("count_grad_grad_sum"),)), Local("count"),
                                )),
                                Call("divide", (Local("total"), Local("count"))),
                            )),
                            Number(0.0, "real"),
                        ),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            flags=("reduction_is_mean",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, target: Any, weight: Any, loss_grad: Any, x_grad_grad: Any, weight_grad_grad: Any,
    axis: Any, reduction: Any, ignore_index: Any, out_quant: Any,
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
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("weight_grad_grad", weight_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("weight_grad_", out_quant)
    scope.output("loss_grad_grad", out_quant)

    # total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b, r, target[b, r]] for
    #     r in R)
    # count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in R)
    # the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in
    #     R)
    # the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b,
    #     r, target[b, r]] for r in R)
    # the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
    #     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
    scope.temporary("total", ["T"], "B")
    scope.temporary("count", ["T"], "B")
    scope.temporary("count_grad", ["real"], "B")
    scope.temporary("total_grad", ["real"], "B")
    scope.temporary("total_grad_grad_sum", ["real"], "B")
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
            scope.at("x", _b, _r, None, depends=(0,)),
            scope.at("loss_grad", _b),
            scope.at("weight_grad_grad", None, depends=(0,)),
        ],
        stores=[
            scope.at("total", _b), scope.at("count", _b), scope.at("count_grad", _b),
            scope.at("total_grad", _b), scope.at("total_grad_grad_sum", _b),
        ],
        scalars=[
            ignore_index,
            scope.extent("weight", 0),
            scope.stride("weight", 0) if reduction == "mean" else 0,
            scope.extent("x", 2),
            scope.stride("x", 2),
            K,
            scope.stride("weight_grad_grad", 0),
        ],
        flags=[reduction == "mean"],
    )

    # the gradient through the gradient through total[b] = sum(0 if target[b, r] == ignore_index else
    #     -weight[target[b, r]] * x[b, r, target[b, r]] for r in R)
    scope.temporary("total_grad_grad", ["real"], "B")
    _b, _r, _k = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_r, _k],
        loads=[
            scope.position(_k),
            scope.at("target", _b, _r),
            scope.at("total_grad", _b),
            scope.at("x_grad_grad", _b, _r, _k),
            scope.at("weight", None, depends=(1,)),
            scope.at("total_grad_grad_sum", _b),
        ],
        stores=[scope.at("total_grad_grad", _b)],
        scalars=[ignore_index, scope.extent("x", 2), scope.extent("weight", 0), scope.stride("weight", 0)],
    )

    # the gradient through the gradient through count[b] = sum(0 if target[b, r] == ignore_index else
    #     weight[target[b, r]] for r in R)
    # the gradient through count[b] = sum(0 if target[b, r] == ignore_index else weight[target[b, r]] for r in
    #     R)
    # the gradient through total[b] = sum(0 if target[b, r] == ignore_index else -weight[target[b, r]] * x[b,
    #     r, target[b, r]] for r in R)
    scope.temporary("count_grad_grad_sum", ["real"], "B")
    scope.temporary("count_grad_", ["real"], "B")
    scope.temporary("total_grad_", ["real"], "B")
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("count_grad", _b),
            scope.at("target", _b, _r),
            scope.at("weight_grad_grad", None, depends=(1,)),
            scope.at("total_grad_grad", _b),
            scope.at("loss_grad", _b) if reduction == "mean" else scope.unused("loss_grad"),
            scope.at("count", _b) if reduction == "mean" else scope.unused("count"),
            scope.at("total", _b) if reduction == "mean" else scope.unused("total"),
        ],
        stores=[
            scope.at("count_grad_grad_sum", _b), scope.at("count_grad_", _b), scope.at("total_grad_", _b),
        ],
        scalars=[ignore_index, scope.extent("weight", 0), K, scope.stride("weight_grad_grad", 0)],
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
            scope.at("weight_grad_grad", None, depends=(1,)),
            scope.at("total_grad_", _b),
            scope.at("weight", None, depends=(1,)),
        ],
        stores=[scope.at("x_grad_", _b, _r, _k)],
        scalars=[
            ignore_index, scope.extent("x", 2), scope.extent("weight", 0), K,
            scope.stride("weight_grad_grad", 0), scope.stride("weight", 0),
        ],
    )

    # the gradient of weight
    scope.temporary("weight_grad_part__", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[4], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part__", _k)],
    )

    # the gradient of weight
    _b, _r, _k_2 = scope.indices("B"), scope.indices("R"), scope.index("K")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[],
        inner=[_b, _r, _k_2],
        loads=[
            scope.at("target", _b, _r),
            scope.position(_k_2),
            scope.at("total_grad", _b),
            scope.at("x_grad_grad", _b, _r, _k_2),
        ],
        stores=[scope.at("weight_grad_part__", None, depends=(0,))],
        scalars=[
            ignore_index,
            scope.extent("weight", 0),
            scope.extent("weight_grad_part__", 0),
            scope.stride("weight_grad_part__", 0),
            scope.extent("x", 2),
        ],
    )

    # the gradient of weight
    scope.temporary("weight_grad_part___", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[6], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part___", _k)],
    )

    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[],
        inner=[_b, _r],
        loads=[scope.at("target", _b, _r), scope.at("count_grad_", _b)],
        stores=[scope.at("weight_grad_part___", None, depends=(0,))],
        scalars=[
            ignore_index,
            scope.extent("weight", 0),
            scope.extent("weight_grad_part___", 0),
            scope.stride("weight_grad_part___", 0),
        ],
    )

    # the gradient of weight
    scope.temporary("weight_grad_part____", ["real"], "K")
    _k = scope.index("K")
    scope.compute(
        _STAGES[8], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("weight_grad_part____", _k)],
    )

    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[],
        inner=[_b, _r],
        loads=[
            scope.at("target", _b, _r),
            scope.at("total_grad_", _b),
            scope.at("x", _b, _r, None, depends=(0,)),
        ],
        stores=[scope.at("weight_grad_part____", None, depends=(0,))],
        scalars=[
            ignore_index,
            scope.extent("weight", 0),
            scope.extent("weight_grad_part____", 0),
            scope.stride("weight_grad_part____", 0),
            scope.extent("x", 2),
            scope.stride("x", 2),
        ],
    )

    # the gradient of weight
    _k = scope.index("K")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_k],
        loads=[
            scope.at("weight_grad_part__", _k), scope.at("weight_grad_part___", _k),
            scope.at("weight_grad_part____", _k),
        ],
        stores=[scope.at("weight_grad_", _k)],
    )

    # the gradient of loss_grad
    _b = scope.indices("B")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_b],
        loads=[
            scope.at("total_grad_grad", _b),
            scope.at("count", _b) if reduction == "mean" else scope.unused("count"),
            scope.at("count_grad_grad_sum", _b),
            scope.at("total", _b) if reduction == "mean" else scope.unused("total"),
        ],
        stores=[scope.at("loss_grad_grad", _b)],
        flags=[reduction == "mean"],
    )
    return scope.result("x_grad_"), scope.result("weight_grad_"), scope.result("loss_grad_grad")
