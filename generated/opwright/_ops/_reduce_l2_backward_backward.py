# Generated from reduction/reduce_l2.yaml by templates/op.py.j2. Do not edit.
"""ReduceL2BackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceL2BackwardBackward",
    function="_reduce_l2_backward_backward",
    family="reduction",
    doc="The gradients of ReduceL2Backward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True),)),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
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
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_l2_backward_backward",
        name="reduce_l2_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 3, 0))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=268,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axes: Any, keep_dims: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # usual[b] = sum(x[b, k] ** 2 for k in K)
    # shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
    # grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    # unit[b] = rescale(usual[b])
    # the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    # the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
    # the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
    # the gradient through the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
    # the gradient through the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else
    #     0) ** 2 for k in K)
    # the gradient through the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
    # the gradient of x
    # the gradient of y_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("y_grad", _b), scope.at("x_grad_grad", _b, _k)],
        stores=[scope.at("x_grad_", _b, _k), scope.at("y_grad_grad", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
