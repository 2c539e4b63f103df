# Generated from normalization/layer_norm.yaml by templates/op.py.j2. Do not edit.
"""LayerNorm: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNorm",
    function="layer_norm",
    family="normalization",
    doc=(
        "Give the values over the axes from `axis` on zero mean and unit variance, then apply a gain and a "
        "bias, which have the shape of those axes."
    ),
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
    aliases=("LayerNormalization",),
    formula=(
        "centre[b] = mean(x[b, k] for k in K)\n"
        "unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)\n"
        "var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)\n"
        "factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * "
        "unit[b])\n"
        "y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[1, 3], [8, 0]], "epsilon": 0.0, "y": [[-1, 1], [1, -1]]},
        {"x": [[1, 3]], "gain": [1, 2], "bias": [10, 20], "epsilon": 3.0, "y": [[9.5, 21]]},
        {"x": [[1, 1], [3, 3]], "axis": 0, "epsilon": 0.0, "y": [[-1, -1], [1, 1]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="layer_norm",
        name="layer_norm_y",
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
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("gain", _k), scope.at("bias", _k)],
        stores=[scope.at("y", _b, _k)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")


def reference(x: Any, gain: Any, bias: Any, axis: Any, epsilon: Any) -> Any:
    from .._references.moments import rescaled, standard_scores

    return rescaled(standard_scores(x, range(axis % x.ndim, x.ndim), epsilon), gain, bias, axis)
