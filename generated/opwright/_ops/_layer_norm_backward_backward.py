# Generated from normalization/layer_norm.yaml by templates/op.py.j2. Do not edit.
"""LayerNormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNormBackwardBackward",
    function="_layer_norm_backward_backward",
    family="normalization",
    doc="The gradients of LayerNormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("K",), group=True),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad_grad", "Grad1", dims=(Dim(("K",), group=True),)),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad_", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "gain_grad": "gain", "bias_grad": "bias", "x_grad_grad": "x_grad",
        "gain_grad_grad": "gain_grad", "bias_grad_grad": "bias_grad", "x_grad_": "x", "gain_grad_": "gain",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_layer_norm_backward_backward",
        name="layer_norm_backward_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=5,
                    reductions=(
                        ReductionHints("mean", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 3, 1, 1, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"), Scalar("K", "int64"),
        ),
        cost=197,
    ),
    Stage(
        package="opwright",
        module="_layer_norm_backward_backward",
        name="layer_norm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=23,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, x_grad_grad: Any, gain_grad_grad: Any,
    bias_grad_grad: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_from(x, axis), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # centre[b] = mean(x[b, k] for k in K)
    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    # var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
    # factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
    # the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon *
    #     unit[b] * unit[b])
    # the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
    # the gradient through the gradient through centre[b] = mean(x[b, k] for k in K)
    # the gradient through the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2
    #     for k in K)
    # the gradient through the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] *
    #     rsqrt(var[b] + epsilon * unit[b] * unit[b])
    # the gradient through centre[b] = mean(x[b, k] for k in K)
    # the gradient of x
    scope.temporary("centre", ["real"], "B")
    scope.temporary("factor", ["real"], "B")
    scope.temporary("centre_grad_sum_grad_sum", ["real"], "B")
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
        stores=[
            scope.at("centre", _b),
            scope.at("factor", _b),
            scope.at("centre_grad_sum_grad_sum", _b),
            scope.at("factor_grad_sum_grad", _b),
            scope.at("x_grad_", _b, _k),
        ],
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
            scope.at("x_grad_grad", _b, _k),
            scope.at("factor", _b),
            scope.at("y_grad", _b, _k),
            scope.at("centre_grad_sum_grad_sum", _b),
            scope.at("factor_grad_sum_grad", _b),
            scope.at("x", _b, _k),
            scope.at("centre", _b),
            scope.at("bias_grad_grad", _k),
            scope.at("gain_grad_grad", _k),
            scope.at("gain", _k),
        ],
        stores=[scope.at("gain_grad_", _k), scope.at("y_grad_grad", _b, _k)],
    )
    return scope.result("x_grad_"), scope.result("gain_grad_"), scope.result("y_grad_grad")
