# Generated from normalization/lp_normalization.yaml by templates/op.py.j2. Do not edit.
"""LpNormalization: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LpNormalization",
    function="lp_normalization",
    family="normalization",
    doc="Divide by the L1 or the L2 norm along an axis. Where the norm is 0, so is the result.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The axis that the norm is taken over."),
        Attr(name="p", type="int", default=2, choices=(1, 2), doc="The order of the norm."),
    ),
    formula=(
        "unit[b] = rescale(sum(x[b, k] ** 2 for k in K))\n"
        "total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)\n"
        "norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])\n"
        "y[b, k] = x[b, k] * unit[b] / norm[b]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[3, -4], [0, 0]], "y": [[0.6, -0.8], [0, 0]]},
        {"x": [[1, 2], [-3, 2]], "axis": 0, "p": 1, "y": [[0.25, 0.5], [-0.75, 0.5]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="lp_normalization",
        name="lp_normalization_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(
            Scalar("largest_square", "real"), Scalar("shrink", "real"), Scalar("least_square", "real"),
            Scalar("grow", "real"),
        ),
        cost=26,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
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
                Let("part", Call("multiply", (Local("x"), Local("unit"))), "real", repeated=True),
                Let(
                    "norm",
                    Call("select", (
                        Call("equal", (Local("total"), Number(0.0, "real"))),
                        Number(float("inf"), "real"),
                        Choose("p_is_1", Local("total"), Call("sqrt", (Local("total"),))),
                    )),
                    "real",
                ),
                Let("unit_sum", Reduced("sum", Call("multiply", (Local("x"), Local("x")))), "real"),
                Let(
                    "total",
                    Reduced(
                        "sum",
                        Choose(
                            "p_is_1",
                            Call("absolute", (Local("part"),)),
                            Call("multiply", (Local("part"), Local("part"))),
                        ),
                    ),
                    "real",
                ),
            ),
            (Call("divide", (Local("part"), Local("norm"))),),
            flags=("p_is_1",),
        ),
    ),
]


def plan(scope: Scope, x: Any, axis: Any, p: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # unit[b] = rescale(sum(x[b, k] ** 2 for k in K))
    # total[b] = sum(abs(x[b, k] * unit[b]) if p == 1 else (x[b, k] * unit[b]) ** 2 for k in K)
    # norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
    # y[b, k] = x[b, k] * unit[b] / norm[b]
    _b, _k = scope.indices("B"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("y", _b, _k)],
        scalars=[
            scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
        flags=[p == 1],
    )
    return scope.result("y")


def reference(x: Any, axis: Any, p: Any) -> Any:
    import numpy as np

    norm = np.linalg.norm(x, p, axis, keepdims=True)
    return x / np.where(norm == 0, 1, norm)
