# Generated from normalization/rms_norm.yaml by templates/op.py.j2. Do not edit.
"""RMSNorm: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RMSNorm",
    function="_rms_norm_before_backward",
    family="normalization",
    doc="RMSNorm, with what its backward pass needs.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "T", dims=(Dim(("K",), group=True, broadcasts=True),), optional=True, fill=1),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the mean square."),
    ),
    has_plan=True,
    sums=True,
    saved=("unit_mean", "factor_mean"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_rms_norm_before_backward",
        name="rms_norm_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("mean", type=0), ReductionHints("mean", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=30,
    ),
]


def plan(scope: Scope, x: Any, gain: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, range(helpers.checked_axis(x, axis), x.ndim), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    scope.output("y", out_quant)

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    # factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
    # y[b, k] = x[b, k] * factor[b] * gain[k]
    scope.temporary("unit_mean", ["real"], "B", in_order=True)
    scope.temporary("factor_mean", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("gain", _k)],
        stores=[scope.at("unit_mean", _b), scope.at("factor_mean", _b), scope.at("y", _b, _k)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")
