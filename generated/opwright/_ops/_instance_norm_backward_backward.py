# Generated from normalization/instance_norm.yaml by templates/op.py.j2. Do not edit.
"""InstanceNormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="InstanceNormBackwardBackward",
    function="_instance_norm_backward_backward",
    family="normalization",
    doc="The gradients of InstanceNormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("C",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain_grad_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain_grad_", "wide", dims=(Dim(("C",)),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    layout={
        "x_grad_grad": "data_format", "y_grad_grad": "data_format", "x_grad_": "data_format",
        "x": "data_format", "y_grad": "data_format",
    },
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
        module="_instance_norm_backward_backward",
        name="instance_norm_backward_backward_x_grad",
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
            Scalar("least_square", "real"), Scalar("grow", "real"), Scalar("S", "int64"),
        ),
        cost=200,
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward_backward",
        name="instance_norm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=25,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, x_grad_grad: Any, gain_grad_grad: Any,
    bias_grad_grad: Any, epsilon: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.bind("x_grad_grad", x_grad_grad, layout=data_format)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant, layout=data_format)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant, layout=data_format)

    # centre[n, c] = mean(x[n, c, s] for s in S)
    # unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
    # var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
    # factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c]
    #     * unit[n, c])
    # the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
    #     epsilon * unit[n, c] * unit[n, c])
    # the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s
    #     in S)
    # the gradient through the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
    # the gradient through the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] *
    #     unit[n, c]) ** 2 for s in S)
    # the gradient through the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n,
    #     c] * rsqrt(var[n, c] + epsilon * unit[n, c] * unit[n, c])
    # the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
    # the gradient of x
    scope.temporary("centre", ["real"], "N", "C")
    scope.temporary("factor", ["real"], "N", "C")
    scope.temporary("centre_grad_sum_grad_sum", ["real"], "N", "C")
    scope.temporary("factor_grad_sum_grad", ["real"], "N", "C")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[
            scope.at("x", _n, _c, _s), scope.at("y_grad", _n, _c, _s), scope.at("gain", _c),
            scope.at("x_grad_grad", _n, _c, _s), scope.at("gain_grad_grad", _c),
        ],
        stores=[
            scope.at("centre", _n, _c),
            scope.at("factor", _n, _c),
            scope.at("centre_grad_sum_grad_sum", _n, _c),
            scope.at("factor_grad_sum_grad", _n, _c),
            scope.at("x_grad_", _n, _c, _s),
        ],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90), helpers.prod(S),
        ],
    )

    # the gradient of gain
    # the gradient of y_grad
    _c, _n, _s = scope.index("C"), scope.index("N"), scope.indices("S")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_c],
        inner=[_n, _s],
        loads=[
            scope.at("x_grad_grad", _n, _c, _s),
            scope.at("y_grad", _n, _c, _s),
            scope.at("factor", _n, _c),
            scope.at("centre_grad_sum_grad_sum", _n, _c),
            scope.at("factor_grad_sum_grad", _n, _c),
            scope.at("x", _n, _c, _s),
            scope.at("centre", _n, _c),
            scope.at("bias_grad_grad", _c),
            scope.at("gain_grad_grad", _c),
            scope.at("gain", _c),
        ],
        stores=[scope.at("gain_grad_", _c), scope.at("y_grad_grad", _n, _c, _s)],
    )
    return scope.result("x_grad_"), scope.result("gain_grad_"), scope.result("y_grad_grad")
