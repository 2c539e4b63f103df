# Generated from normalization/l2_norm.yaml by templates/op.py.j2. Do not edit.
"""L2NormBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="L2NormBackward",
    function="_l2_norm_backward",
    family="normalization",
    doc="The gradients of L2Norm's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int_list", default=(-1,), doc="One axis or several; all of them if empty."),
        Attr(name="epsilon", type="float", default=1e-12, min=0, doc="The least squared length."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("unit_sum", "factor_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_l2_norm_backward",
        name="l2_norm_backward_unit_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_l2_norm_backward",
        name="l2_norm_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=5,
        body=Body(
            (
                Let("unit_sum", Load(0), "real"),
                Let("part", Call("add", (Local("unit_sum"), Local("epsilon"))), "real"),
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
        module="_l2_norm_backward",
        name="l2_norm_backward_factor_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_l2_norm_backward",
        name="l2_norm_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=2, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=45,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis or None, "axes")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit_sum", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("unit_sum", _b)],
    )

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
    scope.temporary("unit", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("unit_sum", _b)],
        stores=[scope.at("unit", _b)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
    scope.temporary("factor_sum", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("unit", _b)],
        stores=[scope.at("factor_sum", _b)],
    )

    # factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
    # the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
    #     unit[b]))
    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("factor_sum", _b), scope.at("unit", _b), scope.at("y_grad", _b, _k),
            scope.at("x", _b, _k),
        ],
        stores=[scope.at("x_grad", _b, _k)],
        scalars=[epsilon],
    )
    return scope.result("x_grad")
