# Generated from contraction/gemm.yaml by templates/op.py.j2. Do not edit.
"""Gemm: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Reduced, Scalar
from opwright_runtime._ir.hints import (
    Coefficient, ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Gemm",
    function="gemm",
    family="contraction",
    doc="`alpha * (a @ b) + beta * c`, where `b` is a matrix and `c` broadcasts to the result.",
    inputs=(
        Tensor("a", "T", dims=(Dim(("M",), group=True), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("K",)), Dim(("N",)))),
        Tensor("c", "wide", dims=(Dim(("M",), group=True), Dim(("N",))), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("M",), group=True), Dim(("N",)))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="alpha", type="float", default=1.0, doc="Multiplies the product."),
        Attr(name="beta", type="float", default=1.0, doc="With 0, `c` is not read."),
        Attr(name="transpose_a", type="bool", default=False, doc="Swap the last two axes of `a` first."),
        Attr(name="transpose_b", type="bool", default=False, doc="Swap the axes of `b` first."),
    ),
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    formula="y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]",
    has_plan=True,
    sums=True,
    examples=(
        {"a": [[1, 2]], "b": [[3, 4], [5, 6]], "c": [1, -1], "alpha": 2.0, "beta": 3.0, "y": [[29, 29]]},
        {"a": [[1, 2]], "b": [[3], [4]], "transpose_a": True, "transpose_b": True, "y": [[3, 4], [6, 8]]},
        {"a": [[1], [2]], "b": [[3, 4]], "c": [[10], [20]], "y": [[13, 14], [26, 28]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gemm",
        name="gemm_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0,
                    w=1,
                    sum_type=0,
                    result=ScaledSum(
                        of_sum=Coefficient(scalars=(0,)), bias=2, of_bias=Coefficient(scalars=(1,)),
                    ),
                    tail=NestHints(),
                    tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("alpha", "real"), Scalar("beta", "real")),
        cost=5,
        body=Body(
            (
                Let("c", Load(2), "real"),
                Let("a", Load(0), "real"),
                Let("b", Load(1), "real"),
                Let("y_sum", Reduced("sum", Call("multiply", (Local("a"), Local("b")))), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (Local("alpha"), Local("y_sum"))),
                    Call("multiply", (Local("beta"), Local("c"))),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, c: Any, alpha: Any, beta: Any, transpose_a: Any, transpose_b: Any,
    out_quant: Any,
) -> Any:
    helpers.check_weights(a=a, b=b)
    a = helpers.last_two_swapped(a) if transpose_a else a
    [M, K] = scope.bind("a", a)
    b = helpers.last_two_swapped(b) if transpose_b else b
    [K, N] = scope.bind("b", b)
    c = None if c is None or beta == 0 else helpers.broadcast_addend(helpers.product_bias(c, a, b), [*M, N])
    [M, N] = scope.bind("c", c)
    scope.output("y", out_quant)

    # y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
    _m, _n, _k = scope.indices("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_k],
        loads=[scope.at("a", _m, _k), scope.at("b", _k, _n), scope.at("c", _m, _n)],
        stores=[scope.at("y", _m, _n)],
        scalars=[alpha, beta],
    )
    return scope.result("y")


def reference(a: Any, b: Any, c: Any, alpha: Any, beta: Any, transpose_a: Any, transpose_b: Any) -> Any:
    import numpy as np

    from .._references.products import added, flipped

    return alpha * np.matmul(flipped(a, transpose_a), flipped(b, transpose_b)) + (beta and beta * added(c))
