# Generated from contraction/matmul.yaml by templates/op.py.j2. Do not edit.
"""MatMulBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMulBackward",
    function="_matmul_backward",
    family="contraction",
    doc="The gradients of MatMul's inputs, derived from its equations.",
    inputs=(
        Tensor("a", "T", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("K",)), Dim(("N",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),
    ),
    outputs=(
        Tensor("a_grad", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b_grad", "W", dims=(Dim(("B",), group=True), Dim(("K",)), Dim(("N",)))),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int32", "int64", "uint32", "uint64", "qint8",
            "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="transpose_a", type="bool", default=False, doc="Swap the last two axes of `a` first."),
        Attr(name="transpose_b", type="bool", default=False, doc="Swap the last two axes of `b` first."),
    ),
    types={
        "W": (
            "float16", "bfloat16", "float32", "float64", "int32", "int64", "uint32", "uint64", "qint8",
            "quint8",
        ),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "a_grad": "a", "b_grad": "b"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_matmul_backward",
        name="matmul_backward_a_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_matmul_backward",
        name="matmul_backward_b_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, y_grad: Any, transpose_a: Any, transpose_b: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    helpers.check_weights(a=a, b=b)
    has_rows = a.ndim > 1
    has_columns = b.ndim > 1
    a, b = helpers.matrices(planner, a, b, transpose_a, transpose_b)
    [B, M, K] = scope.bind("a", a)
    [B, K, N] = scope.bind("b", b)
    scope.bind("y_grad", y_grad)
    scope.output("a_grad", out_quant)
    scope.output("b_grad", out_quant)

    # the gradient of a
    _b, _m, _k, _n = scope.indices("B"), scope.index("M"), scope.index("K"), scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["W"]],
        outer=[_b, _m, _k],
        inner=[_n],
        loads=[scope.at("y_grad", _b, _m, _n), scope.at("b", _b, _k, _n)],
        stores=[scope.at("a_grad", _b, _m, _k)],
    )

    # the gradient of b
    _b, _k, _n, _m = scope.indices("B"), scope.index("K"), scope.index("N"), scope.index("M")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b, _k, _n],
        inner=[_m],
        loads=[scope.at("y_grad", _b, _m, _n), scope.at("a", _b, _m, _k)],
        stores=[scope.at("b_grad", _b, _k, _n)],
    )
    return scope.result("a_grad"), scope.result("b_grad")
