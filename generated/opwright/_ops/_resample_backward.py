# Generated from resize/resample.yaml by templates/op.py.j2. Do not edit.
"""ResampleBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import (
    CudaNestHints, GroupedHints, GroupedSumsHints, NestHints, ReductionHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ResampleBackward",
    function="_resample_backward",
    family="resize",
    doc="The gradients of Resample's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("P",)), Dim(("I",)))),
        Tensor("weights", "W", dims=(Dim(("P",)), Dim(("I",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("P",)), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("weights_grad", "W", dims=(Dim(("P",)), Dim(("I",)))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis of `x` that `indices` count along."),
        Attr(
            name="dtype",
            type="dtype",
            default=None,
            choices=("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
            doc="The result's; that of `x` if None.",
        ),
    ),
    types={"W": ("float32", "float64"), "Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "weights_grad": "weights"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_resample_backward",
        name="resample_backward_x_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_resample_backward",
        name="resample_backward_x_grad",
        schedules={
            "cpu": {
                "grouped_sums": GroupedSumsHints(left=1, lookup=0, right=2, length=1, stride=2),
                "nest": NestHints(passes=1),
            },
            "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("x_length", "int64"), Scalar("x_grad_length", "int64"), Scalar("x_grad_stride", "int64"),
        ),
        cost=2,
        scatters=True,
        target_strides=(2,),
        checks=("x (indexed by indices)", "x_grad (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_resample_backward",
        name="resample_backward_weights_grad",
        schedules={
            "cpu": {
                "grouped": GroupedHints(x=0, lookup=1, w=2, length=0, stride=1, sum_type=0),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=3,
        sums_in_parts=True,
        checks=("x (indexed by indices)",),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, weights: Any, y_grad: Any, axis: Any, dtype: Any, out_quant: Any,
) -> Any:
    [P, I] = scope.bind("indices", indices)
    [P, I] = scope.bind("weights", weights)
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    result_type = dtype or x.dtype
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("weights_grad", out_quant)

    # the gradient of x
    scope.accumulator("x_grad", ["real"], folds=True)
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"]], outer=[_a, _k, _b], stores=[scope.at("x_grad", _a, _k, _b)])

    # the gradient of x
    _a, _b, _p, _i = scope.indices("A"), scope.indices("B"), scope.index("P"), scope.index("I")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_a, _b],
        inner=[_p, _i],
        loads=[scope.at("indices", _p, _i), scope.at("y_grad", _a, _p, _b), scope.at("weights", _p, _i)],
        stores=[scope.at("x_grad", _a, None, _b, depends=(0,))],
        scalars=[scope.extent("x", 1), scope.extent("x_grad", 1), scope.stride("x_grad", 1)],
    )
    scope.settle("x_grad")

    # the gradient of weights
    _p, _i, _a, _b = scope.index("P"), scope.index("I"), scope.indices("A"), scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_p, _i],
        inner=[_a, _b],
        loads=[
            scope.at("y_grad", _a, _p, _b),
            scope.at("indices", _p, _i),
            scope.at("x", _a, None, _b, depends=(1,)),
        ],
        stores=[scope.at("weights_grad", _p, _i)],
        scalars=[scope.extent("x", 1), scope.stride("x", 1)],
    )
    return scope.result("x_grad"), scope.result("weights_grad")
