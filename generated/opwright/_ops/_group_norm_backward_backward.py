# Generated from normalization/group_norm.yaml by templates/op.py.j2. Do not edit.
"""GroupNormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GroupNormBackwardBackward",
    function="_group_norm_backward_backward",
    family="normalization",
    doc="The gradients of GroupNormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain", "T", dims=(Dim(("G", "C")),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("G", "C")),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain_grad_grad", "Grad1", dims=(Dim(("G", "C")),)),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("G", "C")),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("gain_grad_", "T", dims=(Dim(("G", "C")),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="group", type="int", min=1, doc="The channels form this many groups."),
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
        module="_group_norm_backward_backward",
        name="group_norm_backward_backward_x_grad",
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
            Scalar("least_square", "real"), Scalar("grow", "real"), Scalar("C", "int64"),
            Scalar("S", "int64"),
        ),
        cost=198,
    ),
    Stage(
        package="opwright",
        module="_group_norm_backward_backward",
        name="group_norm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=23,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, x_grad_grad: Any, gain_grad_grad: Any,
    bias_grad_grad: Any, group: Any, epsilon: Any, out_quant: Any,
) -> Any:
    if not (x.ndim < 2 or x.shape[1] % group == 0):
        helpers.fail(f"group is {group}, but must divide the channels of x, with shape {x.shape}")
    G = scope.define_axis("G", group)
    [N, G, C, S] = scope.bind("x", x)
    [G, C] = scope.bind("gain", gain)
    [G, C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    # unit[n, g] = rescale(mean(x[n, g, c, s] ** 2 for c in C for s in S) + epsilon)
    # var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in C for s in S)
    # factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] + epsilon * unit[n, g]
    #     * unit[n, g])
    # the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n, g] * rsqrt(var[n, g] +
    #     epsilon * unit[n, g] * unit[n, g])
    # the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] * unit[n, g]) ** 2 for c in
    #     C for s in S)
    # the gradient through the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    # the gradient through the gradient through var[n, g] = mean((x[n, g, c, s] * unit[n, g] - mu[n, g] *
    #     unit[n, g]) ** 2 for c in C for s in S)
    # the gradient through the gradient through factor[n, g] = rsqrt(epsilon) if var[n, g] == 0 else unit[n,
    #     g] * rsqrt(var[n, g] + epsilon * unit[n, g] * unit[n, g])
    # the gradient through mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
    # the gradient of x
    scope.temporary("mu", ["real"], "N", "G")
    scope.temporary("factor", ["real"], "N", "G")
    scope.temporary("mu_grad_sum_grad_sum", ["real"], "N", "G")
    scope.temporary("factor_grad_sum_grad", ["real"], "N", "G")
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g],
        inner=[_c, _s],
        loads=[
            scope.at("x", _n, _g, _c, _s),
            scope.at("y_grad", _n, _g, _c, _s),
            scope.at("gain", _g, _c),
            scope.at("x_grad_grad", _n, _g, _c, _s),
            scope.at("gain_grad_grad", _g, _c),
        ],
        stores=[
            scope.at("mu", _n, _g),
            scope.at("factor", _n, _g),
            scope.at("mu_grad_sum_grad_sum", _n, _g),
            scope.at("factor_grad_sum_grad", _n, _g),
            scope.at("x_grad_", _n, _g, _c, _s),
        ],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90), C, helpers.prod(S),
        ],
    )

    # the gradient of gain
    # the gradient of y_grad
    _g, _c, _n, _s = scope.index("G"), scope.index("C"), scope.index("N"), scope.indices("S")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_g, _c],
        inner=[_n, _s],
        loads=[
            scope.at("x_grad_grad", _n, _g, _c, _s),
            scope.at("factor", _n, _g),
            scope.at("y_grad", _n, _g, _c, _s),
            scope.at("mu_grad_sum_grad_sum", _n, _g),
            scope.at("factor_grad_sum_grad", _n, _g),
            scope.at("x", _n, _g, _c, _s),
            scope.at("mu", _n, _g),
            scope.at("bias_grad_grad", _g, _c),
            scope.at("gain_grad_grad", _g, _c),
            scope.at("gain", _g, _c),
        ],
        stores=[scope.at("gain_grad_", _g, _c), scope.at("y_grad_grad", _n, _g, _c, _s)],
    )
    return scope.result("x_grad_"), scope.result("gain_grad_"), scope.result("y_grad_grad")
