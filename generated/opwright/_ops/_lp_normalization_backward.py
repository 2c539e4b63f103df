# Generated from normalization/lp_normalization.yaml by templates/op.py.j2. Do not edit.
"""LpNormalizationBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LpNormalizationBackward",
    function="_lp_normalization_backward",
    family="normalization",
    doc="The gradients of LpNormalization's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",)))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis that the norm is taken over."),
        Attr(name="p", type="int", default=2, choices=(1, 2), doc="The order of the norm."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("unit_sum", "total"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lp_normalization_backward",
        name="lp_normalization_backward_unit_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_lp_normalization_backward",
        name="lp_normalization_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=4,
        body=Body(
            (
                Let("unit_sum", Load(0), "real"),
                Let(
                    "unit",
                    Call("select", (
                        Call("greater", (Local("unit_sum"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Local("unit_sum"), Local("least_square"))),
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
        module="_lp_normalization_backward",
        name="lp_normalization_backward_total",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_lp_normalization_backward",
        name="lp_normalization_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=2, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        cost=62,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, axis: Any, p: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
    scope.temporary("unit_sum", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("unit_sum", _b)],
    )

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
    scope.temporary("unit", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("unit_sum", _b)],
        stores=[scope.at("unit", _b)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
    scope.temporary("total", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("unit", _b)],
        stores=[scope.at("total", _b)],
        flags=[p == 1],
    )

    # norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
    # the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
    # the gradient through total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k
    #     in K)
    # the gradient of x
    _b, _k = scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("total", _b), scope.at("y_grad", _b, _k), scope.at("x", _b, _k), scope.at("unit", _b),
        ],
        stores=[scope.at("x_grad", _b, _k)],
        flags=[p == 1],
    )
    return scope.result("x_grad")
