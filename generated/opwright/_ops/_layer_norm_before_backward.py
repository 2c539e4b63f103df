# Generated from normalization/layer_norm.yaml by templates/op.py.j2. Do not edit.
"""LayerNorm: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNorm",
    function="_layer_norm_before_backward",
    family="normalization",
    doc="LayerNorm, with what its backward pass needs.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("K",), group=True),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    has_plan=True,
    sums=True,
    saved=("centre", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_layer_norm_before_backward",
        name="layer_norm_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("mean", type=0), ReductionHints("mean", type=0),
                        ReductionHints("mean", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 1, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=51,
    ),
]


def plan(scope: Scope, x: Any, gain: Any, bias: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_from(x, axis), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    [K] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # centre[b] = mean(x[b, k] for k in K)
    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    # var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
    # factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
    # y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]
    scope.temporary("centre", ["real"], "B", in_order=True)
    scope.temporary("unit_mean", ["real"], "B", in_order=True)
    scope.temporary("var", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("gain", _k), scope.at("bias", _k)],
        stores=[
            scope.at("centre", _b), scope.at("unit_mean", _b), scope.at("var", _b), scope.at("y", _b, _k),
        ],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")
