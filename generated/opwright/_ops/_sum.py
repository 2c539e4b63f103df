# Generated from sum.yaml by templates/op.py.j2. Do not edit.
"""Sum: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Sum",
    function="_sum",
    family="ops",
    doc="Sums a gradient over the axes that its tensor was broadcast to.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",)), Dim(("K",)))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",)),)),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64"),
        "cuda": ("float16", "bfloat16", "float32", "float64"),
    },
    formula="y[b] = sum(x[b, k] for k in K)",
    sums=True,
)

_STAGES = [
    Stage(
        package="opwright",
        module="_sum",
        name="sum_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        body=Body(
            (Let("x", Load(0), "real"), Let("y_sum", Reduced("sum", Local("x")), "real")), (Local("y_sum"),),
        ),
    ),
]


def plan(scope: Scope, x: Any, out_quant: Any) -> Any:
    [B, K] = scope.bind("x", x)
    scope.output("y", out_quant)

    # y[b] = sum(x[b, k] for k in K)
    _b, _k = scope.index("B"), scope.index("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], inner=[_k], loads=[scope.at("x", _b, _k)],
        stores=[scope.at("y", _b)],
    )
    return scope.result("y")


def reference(x: Any) -> Any:
    return x.sum(1)
