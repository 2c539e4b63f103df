# Generated from normalization/layer_norm.yaml by templates/op.py.j2. Do not edit.
"""LayerNormBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNormBackward",
    function="_layer_norm_backward",
    family="normalization",
    doc="The gradients of LayerNorm's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "wide", dims=(Dim(("K",), group=True),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("bias_grad", "wide", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "gain_grad": "gain", "bias_grad": "bias"},
    saved=("centre", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_layer_norm_backward",
        name="layer_norm_backward_centre",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_layer_norm_backward",
        name="layer_norm_backward_unit_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_layer_norm_backward",
        name="layer_norm_backward_unit",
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
        module="_layer_norm_backward",
        name="layer_norm_backward_var",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_layer_norm_backward",
        name="layer_norm_backward_x_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("K", "int64")),
        cost=77,
    ),
    Stage(
        package="opwright",
        module="_layer_norm_backward",
        name="layer_norm_backward_bias_grad",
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
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_from(x, axis), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("gain_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # centre[b] = mean(x[b, k] for k in K)
    scope.temporary("centre", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("centre", _b)],
    )

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit_mean", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("unit_mean", _b)],
    )

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("unit_mean", _b)],
        stores=[scope.at("unit", _b)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
    scope.temporary("var", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("unit", _b), scope.at("centre", _b)],
        stores=[scope.at("var", _b)],
    )

    # factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon * unit[b] * unit[b])
    # the gradient through factor[b] = rsqrt(epsilon) if var[b] == 0 else unit[b] * rsqrt(var[b] + epsilon *
    #     unit[b] * unit[b])
    # the gradient through var[b] = mean((x[b, k] * unit[b] - centre[b] * unit[b]) ** 2 for k in K)
    # the gradient through centre[b] = mean(x[b, k] for k in K)
    # the gradient of x
    scope.temporary("factor", ["real"], "B")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("var", _b), scope.at("unit", _b), scope.at("y_grad", _b, _k), scope.at("gain", _k),
            scope.at("x", _b, _k), scope.at("centre", _b),
        ],
        stores=[scope.at("factor", _b), scope.at("x_grad", _b, _k)],
        scalars=[epsilon, helpers.prod(K)],
    )

    # the gradient of gain
    # the gradient of bias
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[
            scope.at("y_grad", _b, _k), scope.at("x", _b, _k), scope.at("centre", _b), scope.at("factor", _b),
        ],
        stores=[scope.at("gain_grad", _k), scope.at("bias_grad", _k)],
    )
    return scope.result("x_grad"), scope.result("gain_grad"), scope.result("bias_grad")
