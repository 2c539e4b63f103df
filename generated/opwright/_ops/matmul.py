# Generated from contraction/matmul.yaml by templates/op.py.j2. Do not edit.
"""MatMul: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Reduced
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul",
    function="matmul",
    family="contraction",
    doc=(
        "The matrix product, as in NumPy: leading axes broadcast, and a vector is one row on the left or one "
        "column on the right. `b` has the dtype of `a`, or is quantised."
    ),
    inputs=(
        Tensor("a", "T", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("M",)), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("B",), group=True, broadcasts=True), Dim(("K",)), Dim(("N",)))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("M",)), Dim(("N",)))),),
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
    },
    formula="y[i, m, n] = sum(a[i, m, k] * b[i, k, n] for k in K)",
    has_plan=True,
    sums=True,
    examples=(
        {"a": [[1, 2], [3, 4]], "b": [[5, 6, 7], [8, 9, 10]], "y": [[21, 24, 27], [47, 54, 61]]},
        {"a": [1, 2], "b": [[[5, 6]], [[7, 8]]], "transpose_b": True, "y": [[17], [23]]},
        {"a": [[1, 2], [3, 4]], "b": [1, -1], "transpose_a": True, "y": [-2, -2]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="matmul",
        name="matmul_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=2, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=2),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("a", Load(0), "T"),
                Let("b", Load(1), "W"),
                Let(
                    "y_sum",
                    Reduced(
                        "sum", Call("multiply", (Convert(Local("a"), "T_W"), Convert(Local("b"), "T_W"))),
                    ),
                    "T_W",
                ),
            ),
            (Local("y_sum"),),
            types=("real", "T", "T_W", "W"),
        ),
    ),
]


def plan(scope: Scope, a: Any, b: Any, transpose_a: Any, transpose_b: Any, out_quant: Any) -> Any:
    planner = scope.planner
    helpers.check_weights(a=a, b=b)
    has_rows = a.ndim > 1
    has_columns = b.ndim > 1
    a, b = helpers.matrices(planner, a, b, transpose_a, transpose_b)
    [B, M, K] = scope.bind("a", a)
    [B, K, N] = scope.bind("b", b)
    _y_shape = [*B, *([M] if has_rows else []), *([N] if has_columns else [])]
    scope.output("y", out_quant, dense=True)

    # y[i, m, n] = sum(a[i, m, k] * b[i, k, n] for k in K)
    _b, _m, _n, _k = scope.indices("B"), scope.index("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"], ["T", "W"], ["W"]],
        outer=[_b, _m, _n],
        inner=[_k],
        loads=[scope.at("a", _b, _m, _k), scope.at("b", _b, _k, _n)],
        stores=[scope.at("y", _b, _m, _n)],
    )
    return scope.result("y", _y_shape)


def reference(a: Any, b: Any, transpose_a: Any, transpose_b: Any) -> Any:
    import numpy as np

    from .._references.products import flipped

    return np.matmul(flipped(a, transpose_a), flipped(b, transpose_b))
