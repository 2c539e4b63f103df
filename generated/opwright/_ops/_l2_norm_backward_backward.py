# Generated from normalization/l2_norm.yaml by templates/op.py.j2. Do not edit.
"""L2NormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="L2NormBackwardBackward",
    function="_l2_norm_backward_backward",
    family="normalization",
    doc="The gradients of L2NormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int_list", default=(-1,), doc="One axis or several; all of them if empty."),
        Attr(name="epsilon", type="float", default=1e-12, min=0, doc="The least squared length."),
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
        module="_l2_norm_backward_backward",
        name="l2_norm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=4,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 3, 1, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=114,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis or None, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
    # factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
    # the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
    #     unit[b]))
    # the gradient through the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in
    #     K), epsilon * unit[b] * unit[b]))
    # the gradient of x
    # the gradient of y_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("y_grad", _b, _k), scope.at("x_grad_grad", _b, _k)],
        stores=[scope.at("x_grad_", _b, _k), scope.at("y_grad_grad", _b, _k)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
