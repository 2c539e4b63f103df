# Generated from normalization/instance_norm.yaml by templates/op.py.j2. Do not edit.
"""InstanceNormBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="InstanceNormBackward",
    function="_instance_norm_backward",
    family="normalization",
    doc="The gradients of InstanceNorm's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("C",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("gain_grad", "wide", dims=(Dim(("C",)),)),
        Tensor("bias_grad", "wide", dims=(Dim(("C",)),)),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    layout={"x_grad": "data_format", "y_grad": "data_format", "x": "data_format"},
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "gain_grad": "gain", "bias_grad": "bias"},
    saved=("centre", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_centre",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_unit_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=5,
        body=Body(
            (
                Let("unit_mean", Load(0), "real"),
                Let("part", Call("add", (Local("unit_mean"), Local("epsilon"))), "real"),
                Let(
                    "unit",
                    Call("select", (
                        Call("greater", (Local("part"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Local("part"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("unit"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_var",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("S", "int64")),
        cost=78,
    ),
    Stage(
        package="opwright",
        module="_instance_norm_backward",
        name="instance_norm_backward_bias_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        cost=5,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, epsilon: Any, data_format: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x, layout=data_format)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad, layout=data_format)
    scope.output("x_grad", out_quant, layout=data_format)
    scope.output("gain_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # centre[n, c] = mean(x[n, c, s] for s in S)
    scope.temporary("centre", ["real"], "N", "C", in_order=True)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_n, _c], inner=[_s], loads=[scope.at("x", _n, _c, _s)],
        stores=[scope.at("centre", _n, _c)],
    )

    # unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
    scope.temporary("unit_mean", ["real"], "N", "C", in_order=True)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[scope.at("x", _n, _c, _s)],
        stores=[scope.at("unit_mean", _n, _c)],
    )

    # unit[n, c] = rescale(mean(x[n, c, s] ** 2 for s in S) + epsilon)
    scope.temporary("unit", ["real"], "N", "C")
    _n, _c = scope.index("N"), scope.index("C")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _c],
        loads=[scope.at("unit_mean", _n, _c)],
        stores=[scope.at("unit", _n, _c)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s in S)
    scope.temporary("var", ["real"], "N", "C", in_order=True)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[scope.at("x", _n, _c, _s), scope.at("unit", _n, _c), scope.at("centre", _n, _c)],
        stores=[scope.at("var", _n, _c)],
    )

    # factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] + epsilon * unit[n, c]
    #     * unit[n, c])
    # the gradient through factor[n, c] = rsqrt(epsilon) if var[n, c] == 0 else unit[n, c] * rsqrt(var[n, c] +
    #     epsilon * unit[n, c] * unit[n, c])
    # the gradient through var[n, c] = mean((x[n, c, s] * unit[n, c] - centre[n, c] * unit[n, c]) ** 2 for s
    #     in S)
    # the gradient through centre[n, c] = mean(x[n, c, s] for s in S)
    # the gradient of x
    scope.temporary("factor", ["real"], "N", "C")
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_s],
        loads=[
            scope.at("var", _n, _c), scope.at("unit", _n, _c), scope.at("y_grad", _n, _c, _s),
            scope.at("x", _n, _c, _s), scope.at("centre", _n, _c), scope.at("gain", _c),
        ],
        stores=[scope.at("factor", _n, _c), scope.at("x_grad", _n, _c, _s)],
        scalars=[epsilon, helpers.prod(S)],
    )

    # the gradient of gain
    # the gradient of bias
    _c, _n, _s = scope.index("C"), scope.index("N"), scope.indices("S")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_c],
        inner=[_n, _s],
        loads=[
            scope.at("y_grad", _n, _c, _s), scope.at("x", _n, _c, _s), scope.at("centre", _n, _c),
            scope.at("factor", _n, _c),
        ],
        stores=[scope.at("gain_grad", _c), scope.at("bias_grad", _c)],
    )
    return scope.result("x_grad"), scope.result("gain_grad"), scope.result("bias_grad")
