# Generated from normalization/instance_norm.yaml by templates/op.py.j2. Do not edit.
"""InstanceNorm: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="InstanceNorm",
    function="instance_norm",
    family="normalization",
    doc=(
        "Give each channel of each sample zero mean and unit variance, then apply the channel's gain and "
        "bias."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("C",)),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC"),
            doc="Whether the channels come second or last.",
        ),
    ),
    aliases=("InstanceNormalization",),
    layout={"x": "data_format", "y": "data_format"},
    formula=(
        "centre[n, c] = mean(x[n, c, s] for s in S)\n"
        "unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)\n"
        "var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)\n"
        "factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * "
        "unit[n, c] * unit[n, c])\n"
        "y[n, c, s] = (x[n, c, s] - centre[n, c]) * (factor[n, c] * gain[c]) + bias[c]"
    ),
    sums=True,
    examples=(
        {
            "x": [[[1, 3], [8, 0]]], "gain": [1, 2], "bias": [10, 20], "epsilon": 0.0,
            "y": [[[9, 11], [22, 18]]],
        },
        {"x": [[[1, 3], [8, 0]]], "epsilon": 0.0, "data_format": "NHWC", "y": [[[-1, 1], [1, -1]]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="instance_norm",
        name="instance_norm_y",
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


def plan(scope: Scope, x: Any, gain: Any, bias: Any, epsilon: Any, data_format: Any, out_quant: Any) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.output("y", out_quant, layout=data_format)

    # centre[n, c] = mean(x[n, c, s] for s in S)
    # unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
    # var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
    # factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c]
    #     * unit[n, c])
    # y[n, c, s] = (x[n, c, s] - centre[n, c]) * (factor[n, c] * gain[c]) + bias[c]
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[scope.at("x", _n, _c, _s), scope.at("gain", _c), scope.at("bias", _c)],
        stores=[scope.at("y", _n, _c, _s)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")


def reference(x: Any, gain: Any, bias: Any, epsilon: Any, data_format: Any) -> Any:
    from .._references.moments import rescaled, standard_scores

    channels = 1 if data_format == "NCHW" else x.ndim - 1
    return rescaled(
        standard_scores(x, [a for a in range(1, x.ndim) if a != channels], epsilon), gain, bias, channels,
    )
