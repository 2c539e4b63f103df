# Generated from reduction/cum_prod.yaml by templates/op.py.j2. Do not edit.
"""CumProdBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CumProdBackward",
    function="_cumprod_backward",
    family="reduction",
    doc="The gradients of CumProd's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("A",), group=True), Dim(("K",)), Dim(("B",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=0, doc="The axis to multiply along."),
        Attr(name="exclusive", type="bool", default=False, doc="Leave each element out of its own product."),
        Attr(name="reverse", type="bool", default=False, doc="Start from the end."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_cumprod_backward",
        name="cumprod_backward_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward",
        name="cumprod_backward_y_grad_carry",
        schedules={
            "cpu": {"nest": NestHints(passes=1, states=2)}, "cuda": {"nest": CudaNestHints(reductions=(0,))},
        },
        scalars=(Scalar("K", "int64"),),
        cost=19,
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward",
        name="cumprod_backward_x_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_cumprod_backward",
        name="cumprod_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("skipped", "int64"), Scalar("K", "int64"), Scalar("x_grad_length", "int64"),
            Scalar("x_grad_stride", "int64"), Scalar("is_used", "int64"), Scalar("y_stride", "int64"),
            Scalar("is_used_2", "int64"), Scalar("y_stride_2", "int64"),
        ),
        cost=27,
        scatters=True,
        target_strides=(3,),
        checks=("x", "x_grad", "y", "y"),
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, exclusive: Any, reverse: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [A, K, B] = scope.bind("x", x)
    skipped = (-1 if reverse else 1) if exclusive else 0
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
    #     skipped, b], 1)
    scope.state("y", ["T"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[scope.at_copy("x", _a, _k - skipped, _b, outside=1)],
        stores=[scope.at("y", _a, _k, _b)],
        lags=[-1 if bool(reverse) else 1],
    )

    # the gradient through y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1))
    #     * padded(x[a, k - skipped, b], 1)
    # the gradient that y has from later steps
    scope.state("y_grad_", ["real"], "A", "K", "B", along=1, keeps="all")
    _a, _b, _k = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k],
        loads=[
            scope.position(_k),
            scope.at("y_grad", _a, _k, _b),
            scope.at_copy("x", _a, _k - skipped, _b, outside=1),
        ],
        stores=[scope.at("y_grad_", _a, _k, _b)],
        scalars=[K],
        flags=[reverse],
        lags=[1 if reverse else None, -1 if not reverse else None],
    )

    # the gradient of x
    scope.accumulator("x_grad", ["real"], folds=True)
    _a, _k, _b = scope.indices("A"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[2], types=[["real"], ["T"]], outer=[_a, _k, _b], stores=[scope.at("x_grad", _a, _k, _b)],
    )

    # the gradient of x
    _a, _b, _k_2 = scope.indices("A"), scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["T"]],
        outer=[_a, _b],
        inner=[_k_2],
        loads=[
            scope.position(_k_2),
            scope.at("y_grad_", _a, _k_2, _b),
            scope.at("y", _a, None, _b, depends=(0,)) if reverse else scope.unused("y", depends=(0,)),
            scope.at("y", _a, None, _b, depends=(0,)) if not reverse else scope.unused("y", depends=(0,)),
        ],
        stores=[scope.at("x_grad", _a, None, _b, depends=(0,))],
        scalars=[
            skipped,
            K,
            scope.extent("x_grad", 1),
            scope.stride("x_grad", 1),
            True if reverse else 0,
            scope.stride("y", 1) if reverse else 0,
            True if not reverse else 0,
            scope.stride("y", 1) if not reverse else 0,
        ],
        flags=[reverse],
    )
    scope.settle("x_grad")
    return scope.result("x_grad")
