# Generated from normalization/rms_norm.yaml by templates/op.py.j2. Do not edit.
"""RMSNormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RMSNormBackwardBackward",
    function="_rms_norm_backward_backward",
    family="normalization",
    doc="The gradients of RMSNormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "T", dims=(Dim(("K",), group=True, broadcasts=True),), optional=True, fill=1),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad_grad", "Grad1", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad_", "T", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the mean square."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "gain_grad": "gain", "x_grad_grad": "x_grad",
        "gain_grad_grad": "gain_grad", "x_grad_": "x", "gain_grad_": "gain", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_rms_norm_backward_backward",
        name="rms_norm_backward_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("mean", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 2, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"), Scalar("K", "int64"),
        ),
        cost=114,
    ),
    Stage(
        package="opwright",
        module="_rms_norm_backward_backward",
        name="rms_norm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=12,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, y_grad: Any, x_grad_grad: Any, gain_grad_grad: Any, axis: Any,
    epsilon: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, range(helpers.checked_axis(x, axis), x.ndim), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    # factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
    # the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
    #     unit[b] * unit[b])
    # the gradient through the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for
    #     k in K) + epsilon * unit[b] * unit[b])
    # the gradient of x
    scope.temporary("factor", ["real"], "B")
    scope.temporary("factor_grad_sum_grad", ["real"], "B")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("x", _b, _k), scope.at("y_grad", _b, _k), scope.at("gain", _k),
            scope.at("x_grad_grad", _b, _k), scope.at("gain_grad_grad", _k),
        ],
        stores=[scope.at("factor", _b), scope.at("factor_grad_sum_grad", _b), scope.at("x_grad_", _b, _k)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90), helpers.prod(K),
        ],
    )

    # the gradient of gain
    # the gradient of y_grad
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[
            scope.at("x_grad_grad", _b, _k), scope.at("factor", _b), scope.at("y_grad", _b, _k),
            scope.at("factor_grad_sum_grad", _b), scope.at("x", _b, _k), scope.at("gain_grad_grad", _k),
            scope.at("gain", _k),
        ],
        stores=[scope.at("gain_grad_", _k), scope.at("y_grad_grad", _b, _k)],
    )
    return scope.result("x_grad_"), scope.result("gain_grad_"), scope.result("y_grad_grad")
