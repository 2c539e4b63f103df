# Generated from reduction/reduce_asum.yaml by templates/op.py.j2. Do not edit.
"""ReduceASumBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceASumBackwardBackward",
    function="_reduce_asum_backward_backward",
    family="reduction",
    doc="The gradients of ReduceASumBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True),)),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int32", "int64", "uint32", "uint64", "qint8",
            "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes to reduce: all of them if `None`, and none if empty.",
        ),
        Attr(
            name="keep_dims",
            type="bool",
            default=False,
            doc="Leave the reduced axes in the shape with length 1.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_asum_backward_backward",
        name="reduce_asum_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axes: Any, keep_dims: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("x_grad_grad", _b, _k)],
        stores=[scope.at("y_grad_grad", _b)],
    )
    return scope.result("y_grad_grad")
