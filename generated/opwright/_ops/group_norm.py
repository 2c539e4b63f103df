# Generated from normalization/group_norm.yaml by templates/op.py.j2. Do not edit.
"""GroupNorm: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GroupNorm",
    function="group_norm",
    family="normalization",
    doc=(
        "Give each group of channels of each sample zero mean and unit variance, then apply each channel's "
        "gain and bias."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain", "T", dims=(Dim(("G", "C")),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("G", "C")),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="group", type="int", min=1, doc="The channels form this many groups."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    formula=(
        "mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)\n"
        "unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)\n"
        "var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)\n"
        "factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * "
        "unit[n, g] * unit[n, g])\n"
        "y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * factor[n, g] * gain[g, c] + bias[g, c]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[1, 3, 8, 0]], "gain": [1, 2, 3, 4], "bias": [0, 0, 0, 1], "group": 2, "epsilon": 0.0,
            "y": [[-1, 2, 3, -3]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="group_norm",
        name="group_norm_y",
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


def plan(scope: Scope, x: Any, gain: Any, bias: Any, group: Any, epsilon: Any, out_quant: Any) -> Any:
    if not (x.ndim < 2 or x.shape[1] % group == 0):
        helpers.fail(f"group is {group}, but must divide the channels of x, with shape {x.shape}")
    G = scope.define_axis("G", group)
    [N, G, C, S] = scope.bind("x", x)
    [G, C] = scope.bind("gain", gain)
    [G, C] = scope.bind("bias", bias)
    scope.output("y", out_quant)

    # mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    # unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
    # var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
    # factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g]
    #     * unit[n, g])
    # y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * factor[n, g] * gain[g, c] + bias[g, c]
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[scope.at("x", _n, _g, _c, _s), scope.at("gain", _g, _c), scope.at("bias", _g, _c)],
        stores=[scope.at("y", _n, _g, _c, _s)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")


def reference(x: Any, gain: Any, bias: Any, group: Any, epsilon: Any) -> Any:
    import math

    import numpy as np

    rows = x.reshape(len(x), group, math.prod(x.shape[1:]) // group)
    unit = (
        (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + epsilon)
    ).reshape(x.shape)
    along = (-1,) + (1,) * (x.ndim - 2)
    return unit * (1 if gain is None else gain.reshape(along)) + (0 if bias is None else bias.reshape(along))
