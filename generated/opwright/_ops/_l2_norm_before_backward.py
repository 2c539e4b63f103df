# Generated from normalization/l2_norm.yaml by templates/op.py.j2. Do not edit.
"""L2Norm: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="L2Norm",
    function="_l2_norm_before_backward",
    family="normalization",
    doc="L2Norm, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int_list", default=(-1,), doc="One axis or several; all of them if empty."),
        Attr(name="epsilon", type="float", default=1e-12, min=0, doc="The least squared length."),
    ),
    out_quant={"qint8": (0.0078125, 0), "quint8": (0.0078125, 128)},
    has_plan=True,
    sums=True,
    saved=("unit_sum", "factor_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_l2_norm_before_backward",
        name="l2_norm_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=29,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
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
                Let("part_2", Call("multiply", (Local("x"), Local("unit"))), "real", repeated=True),
                Let(
                    "factor",
                    Call("rsqrt", (
                        Call("maximum", (
                            Local("factor_sum"),
                            Call("multiply", (
                                Call("multiply", (Local("epsilon"), Local("unit"))), Local("unit"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("unit_sum", Reduced("sum", Call("multiply", (Local("x"), Local("x")))), "real"),
                Let(
                    "factor_sum",
                    Reduced("sum", Call("multiply", (Local("part_2"), Local("part_2")))),
                    "real",
                ),
            ),
            (Local("unit_sum"), Local("factor_sum"), Call("multiply", (Local("part_2"), Local("factor")))),
        ),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, epsilon: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis or None, "axes")
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
    # factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
    # y[b, k] = x[b, k] * unit[b] * factor[b]
    scope.temporary("unit_sum", ["T"], "B", in_order=True)
    scope.temporary("factor_sum", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("unit_sum", _b), scope.at("factor_sum", _b), scope.at("y", _b, _k)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )
    return scope.result("y")
