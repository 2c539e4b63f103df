# Generated from contraction/matmul.yaml by templates/op.py.j2. Do not edit.
"""MatMulBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMulBackwardBackward",
    function="_matmul_backward_backward",
    family="contraction",
    doc="The gradients of MatMulBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("a", "T", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("K",)), Dim(("N",)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),
        Tensor("a_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b_grad_grad", "Grad1", dims=(Dim(("B",), group=True), Dim(("K",)), Dim(("N",)))),
    ),
    outputs=(
        Tensor("a_grad_", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b_grad_", "W", dims=(Dim(("B",), group=True), Dim(("K",)), Dim(("N",)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),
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
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "a_grad": "a", "b_grad": "b", "a_grad_grad": "a_grad", "b_grad_grad": "b_grad",
        "a_grad_": "a", "b_grad_": "b", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_matmul_backward_backward",
        name="matmul_backward_backward_a_grad",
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
        module="_matmul_backward_backward",
        name="matmul_backward_backward_b_grad",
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
        module="_matmul_backward_backward",
        name="matmul_backward_backward_y_grad_grad_sum",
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
        module="_matmul_backward_backward",
        name="matmul_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, y_grad: Any, a_grad_grad: Any, b_grad_grad: Any, transpose_a: Any,
    transpose_b: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    helpers.check_weights(a=a, b=b)
    has_rows = a.ndim > 1
    has_columns = b.ndim > 1
    a, b = helpers.matrices(planner, a, b, transpose_a, transpose_b)
    [B, M, K] = scope.bind("a", a)
    [B, K, N] = scope.bind("b", b)
    scope.bind("y_grad", y_grad)
    scope.bind("a_grad_grad", a_grad_grad)
    scope.bind("b_grad_grad", b_grad_grad)
    scope.output("a_grad_", out_quant)
    scope.output("b_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient of a
    _b, _m, _k, _n = scope.indices("B"), scope.index("M"), scope.index("K"), scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _m, _k],
        inner=[_n],
        loads=[scope.at("b_grad_grad", _b, _k, _n), scope.at("y_grad", _b, _m, _n)],
        stores=[scope.at("a_grad_", _b, _m, _k)],
    )

    # the gradient of b
    _b, _k, _n, _m = scope.indices("B"), scope.index("K"), scope.index("N"), scope.index("M")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _k, _n],
        inner=[_m],
        loads=[scope.at("a_grad_grad", _b, _m, _k), scope.at("y_grad", _b, _m, _n)],
        stores=[scope.at("b_grad_", _b, _k, _n)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum", ["real"], "B", "M", "N")
    _b, _m, _n, _k = scope.indices("B"), scope.index("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["T"]],
        outer=[_b, _m, _n],
        inner=[_k],
        loads=[scope.at("b_grad_grad", _b, _k, _n), scope.at("a", _b, _m, _k)],
        stores=[scope.at("y_grad_grad_sum", _b, _m, _n)],
    )

    # the gradient of y_grad
    _b, _m, _n, _k = scope.indices("B"), scope.index("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["W"]],
        outer=[_b, _m, _n],
        inner=[_k],
        loads=[
            scope.at("a_grad_grad", _b, _m, _k),
            scope.at("b", _b, _k, _n),
            scope.at("y_grad_grad_sum", _b, _m, _n),
        ],
        stores=[scope.at("y_grad_grad", _b, _m, _n)],
    )
    return scope.result("a_grad_"), scope.result("b_grad_"), scope.result("y_grad_grad")
