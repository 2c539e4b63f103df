# Generated from normalization/rms_norm.yaml by templates/op.py.j2. Do not edit.
"""RMSNormBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RMSNormBackward",
    function="_rms_norm_backward",
    family="normalization",
    doc="The gradients of RMSNorm's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain", "T", dims=(Dim(("K",), group=True, broadcasts=True),), optional=True, fill=1),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("gain_grad", "T", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the mean square."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "gain_grad": "gain"},
    saved=("unit_mean", "factor_mean"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_rms_norm_backward",
        name="rms_norm_backward_unit_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_rms_norm_backward",
        name="rms_norm_backward_unit",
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
        module="_rms_norm_backward",
        name="rms_norm_backward_factor_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
    Stage(
        package="opwright",
        module="_rms_norm_backward",
        name="rms_norm_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=2, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("K", "int64")),
        cost=42,
    ),
    Stage(
        package="opwright",
        module="_rms_norm_backward",
        name="rms_norm_backward_gain_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, x: Any, gain: Any, y_grad: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, range(helpers.checked_axis(x, axis), x.ndim), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("gain_grad", out_quant)

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit_mean", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("unit_mean", _b)],
    )

    # unit[b] = rescale(mean(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("unit_mean", _b)],
        stores=[scope.at("unit", _b)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
    scope.temporary("factor_mean", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("unit", _b)],
        stores=[scope.at("factor_mean", _b)],
    )

    # factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon * unit[b] * unit[b])
    # the gradient through factor[b] = unit[b] * rsqrt(mean((x[b, k] * unit[b]) ** 2 for k in K) + epsilon *
    #     unit[b] * unit[b])
    # the gradient of x
    scope.temporary("factor", ["real"], "B")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("unit", _b), scope.at("factor_mean", _b), scope.at("y_grad", _b, _k),
            scope.at("gain", _k), scope.at("x", _b, _k),
        ],
        stores=[scope.at("factor", _b), scope.at("x_grad", _b, _k)],
        scalars=[epsilon, helpers.prod(K)],
    )

    # the gradient of gain
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("y_grad", _b, _k), scope.at("x", _b, _k), scope.at("factor", _b)],
        stores=[scope.at("gain_grad", _k)],
    )
    return scope.result("x_grad"), scope.result("gain_grad")
