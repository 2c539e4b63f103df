# Generated from normalization/batch_norm_training.yaml by templates/op.py.j2. Do not edit.
"""BatchNormTraining: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormTraining",
    function="_batch_norm_training_before_backward",
    family="normalization",
    doc="BatchNormTraining, with what its backward pass needs.",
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
    has_plan=True,
    sums=True,
    saved=("centre", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_batch_norm_training_before_backward",
        name="batch_norm_training_before_backward_batch_var",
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
    scope.temporary("centre", ["real"], "C", in_order=True)
    scope.temporary("unit_mean", ["real"], "C", in_order=True)
    scope.temporary("var", ["real"], "C", in_order=True)
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[scope.at("x", _b, _c), scope.at("gain", _c), scope.at("bias", _c)],
        stores=[
            scope.at("centre", _c), scope.at("unit_mean", _c), scope.at("var", _c), scope.at("y", _b, _c),
            scope.at("batch_mean", _c), scope.at("batch_var", _c),
        ],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y"), scope.result("batch_mean"), scope.result("batch_var")
