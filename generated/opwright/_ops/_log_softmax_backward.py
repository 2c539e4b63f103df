# Generated from normalization/log_softmax.yaml by templates/op.py.j2. Do not edit.
"""LogSoftmaxBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogSoftmaxBackward",
    function="_log_softmax_backward",
    family="normalization",
    doc="The gradients of LogSoftmax's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that are normalised together.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("top", "ties", "rest"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_log_softmax_backward",
        name="log_softmax_backward_top",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=1),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        selects=True,
        carried=1,
    ),
    Stage(
        package="opwright",
        module="_log_softmax_backward",
        name="log_softmax_backward_ties",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_log_softmax_backward",
        name="log_softmax_backward_rest",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=20,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_log_softmax_backward",
        name="log_softmax_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=1,
                    winners=(-1, 5, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 0))},
        },
        cost=42,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # top[b] = max(x[b, k] for k in K)
    scope.temporary("top", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b)],
    )

    # ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
    scope.temporary("ties", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b)],
        stores=[scope.at("ties", _b)],
    )

    # rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
    scope.temporary("rest", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("top", _b)],
        stores=[scope.at("rest", _b)],
    )

    # the gradient through excess[b] = log1p(rest[b] + (ties[b] - 1))
    # the gradient through rest[b] = sum(0 if x[b, k] - top[b] == 0 else exp(x[b, k] - top[b]) for k in K)
    # the gradient through top[b] = max(x[b, k] for k in K)
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("y_grad", _b, _k), scope.at("rest", _b), scope.at("ties", _b), scope.at("x", _b, _k),
            scope.at("top", _b), scope.position(_k),
        ],
        stores=[scope.at("x_grad", _b, _k)],
    )
    return scope.result("x_grad")
