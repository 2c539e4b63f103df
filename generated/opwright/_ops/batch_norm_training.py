# Generated from normalization/batch_norm_training.yaml by templates/op.py.j2. Do not edit.
"""BatchNormTraining: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormTraining",
    function="batch_norm_training",
    family="normalization",
    doc=(
        "`BatchNorm` by the batch's own mean and variance, which are results too. The variance divides by "
        "the number of values, not by one less."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("C",)),), optional=True),
    ),
    outputs=(
        Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("batch_mean", "T", dims=(Dim(("C",)),)),
        Tensor("batch_var", "T", dims=(Dim(("C",)),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, above=0, doc="Added to the variance."),
    ),
    formula=(
        "centre[c] = mean(x[b, c] for b in B)\n"
        "unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)\n"
        "var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)\n"
        "factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * "
        "unit[c])\n"
        "y[b, c] = (x[b, c] - centre[c]) * factor[c] * gain[c] + bias[c]\n"
        "batch_mean[c] = centre[c]\n"
        "batch_var[c] = var[c] / unit[c] / unit[c]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[1, 8], [3, 6]], "epsilon": 3.0, "y": [[-0.5, 0.5], [0.5, -0.5]], "batch_mean": [2, 7],
            "batch_var": [1, 1],
        },
        {
            "x": [[[1, 3]]], "gain": [2], "bias": [10], "epsilon": 3.0, "y": [[[9, 11]]], "batch_mean": [2],
            "batch_var": [1],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="batch_norm_training",
        name="batch_norm_training_batch_var",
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
        cost=63,
    ),
]


def plan(scope: Scope, x: Any, gain: Any, bias: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.output("y", out_quant)
    scope.output("batch_mean", out_quant)
    scope.output("batch_var", out_quant)

    # centre[c] = mean(x[b, c] for b in B)
    # unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
    # var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
    # factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
    # y[b, c] = (x[b, c] - centre[c]) * factor[c] * gain[c] + bias[c]
    # batch_mean[c] = centre[c]
    # batch_var[c] = var[c] / unit[c] / unit[c]
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[scope.at("x", _b, _c), scope.at("gain", _c), scope.at("bias", _c)],
        stores=[scope.at("y", _b, _c), scope.at("batch_mean", _c), scope.at("batch_var", _c)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y"), scope.result("batch_mean"), scope.result("batch_var")


def reference(x: Any, gain: Any, bias: Any, axis: Any, epsilon: Any) -> Any:
    from .._references.folds import mean_over_axes
    from .._references.moments import other_axes, rescaled, standard_scores

    others = other_axes(x, axis)
    centre = mean_over_axes(x, others, True)
    return (
        rescaled(standard_scores(x, others, epsilon), gain, bias, axis),
        centre.ravel(),
        mean_over_axes((x - centre) ** 2, others, False),
    )
