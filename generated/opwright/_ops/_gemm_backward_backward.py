# Generated from contraction/gemm.yaml by templates/op.py.j2. Do not edit.
"""GemmBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GemmBackwardBackward",
    function="_gemm_backward_backward",
    family="contraction",
    doc="The gradients of GemmBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("a", "T", dims=(Dim(("M",), group=True), Dim(("K",)))),
        Tensor("b", "W", dims=(Dim(("K",)), Dim(("N",)))),
        Tensor("c", "wide", dims=(Dim(("M",), group=True), Dim(("N",))), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
        Tensor("a_grad_grad", "Grad0_", dims=(Dim(("M",), group=True), Dim(("K",)))),
        Tensor("b_grad_grad", "Grad1", dims=(Dim(("K",)), Dim(("N",)))),
        Tensor("c_grad_grad", "Grad2", dims=(Dim(("M",), group=True), Dim(("N",)))),
    ),
    outputs=(
        Tensor("a_grad_", "T", dims=(Dim(("M",), group=True), Dim(("K",)))),
        Tensor("b_grad_", "W", dims=(Dim(("K",)), Dim(("N",)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
    ),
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
    types={
        "W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "a_grad": "a", "b_grad": "b", "c_grad": "c", "a_grad_grad": "a_grad",
        "b_grad_grad": "b_grad", "c_grad_grad": "c_grad", "a_grad_": "a", "b_grad_": "b",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gemm_backward_backward",
        name="gemm_backward_backward_y_sum_grad_grad_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=1, w=2, sum_type=0, tail=NestHints(), tail_loads=(0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=1, w=2), "nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("alpha", "real"),),
        cost=3,
    ),
    Stage(
        package="opwright",
        module="_gemm_backward_backward",
        name="gemm_backward_backward_y_sum_grad_grad",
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
    Stage(
        package="opwright",
        module="_gemm_backward_backward",
        name="gemm_backward_backward_a_grad",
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
        module="_gemm_backward_backward",
        name="gemm_backward_backward_b_grad",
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
        module="_gemm_backward_backward",
        name="gemm_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("beta", "real"), Scalar("alpha", "real")),
        cost=3,
        body=Body(
            (Let("c_grad_grad", Load(0), "real"), Let("y_sum_grad_grad", Load(1), "real")),
            (
                Call("add", (
                    Call("multiply", (Local("c_grad_grad"), Local("beta"))),
                    Call("multiply", (Local("y_sum_grad_grad"), Local("alpha"))),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, a: Any, b: Any, c: Any, y_grad: Any, a_grad_grad: Any, b_grad_grad: Any, c_grad_grad: Any,
    alpha: Any, beta: Any, transpose_a: Any, transpose_b: Any, out_quant: Any,
) -> Any:
    helpers.check_weights(a=a, b=b)
    a = helpers.last_two_swapped(a) if transpose_a else a
    [M, K] = scope.bind("a", a)
    b = helpers.last_two_swapped(b) if transpose_b else b
    [K, N] = scope.bind("b", b)
    c = None if c is None or beta == 0 else helpers.broadcast_addend(helpers.product_bias(c, a, b), [*M, N])
    [M, N] = scope.bind("c", c)
    scope.bind("y_grad", y_grad)
    scope.bind("a_grad_grad", a_grad_grad)
    scope.bind("b_grad_grad", b_grad_grad)
    scope.bind("c_grad_grad", c_grad_grad)
    scope.output("a_grad_", out_quant)
    scope.output("b_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
    # the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta *
    #     c[m, n]
    scope.temporary("y_sum_grad", ["real"], "M", "N")
    scope.temporary("y_sum_grad_grad_sum", ["real"], "M", "N")
    _m, _n, _k = scope.indices("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_k],
        loads=[scope.at("y_grad", _m, _n), scope.at("b_grad_grad", _k, _n), scope.at("a", _m, _k)],
        stores=[scope.at("y_sum_grad", _m, _n), scope.at("y_sum_grad_grad_sum", _m, _n)],
        scalars=[alpha],
    )

    # the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta *
    #     c[m, n]
    scope.temporary("y_sum_grad_grad", ["real"], "M", "N")
    _m, _n, _k = scope.indices("M"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_k],
        loads=[
            scope.at("a_grad_grad", _m, _k), scope.at("b", _k, _n), scope.at("y_sum_grad_grad_sum", _m, _n),
        ],
        stores=[scope.at("y_sum_grad_grad", _m, _n)],
    )

    # the gradient of a
    _m, _k, _n = scope.indices("M"), scope.index("K"), scope.index("N")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_m, _k],
        inner=[_n],
        loads=[scope.at("b_grad_grad", _k, _n), scope.at("y_sum_grad", _m, _n)],
        stores=[scope.at("a_grad_", _m, _k)],
    )

    # the gradient of b
    _k, _n, _m = scope.index("K"), scope.index("N"), scope.indices("M")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_k, _n],
        inner=[_m],
        loads=[scope.at("a_grad_grad", _m, _k), scope.at("y_sum_grad", _m, _n)],
        stores=[scope.at("b_grad_", _k, _n)],
    )

    # the gradient of y_grad
    _m, _n = scope.indices("M"), scope.index("N")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_m, _n],
        loads=[scope.at("c_grad_grad", _m, _n), scope.at("y_sum_grad_grad", _m, _n)],
        stores=[scope.at("y_grad_grad", _m, _n)],
        scalars=[beta, alpha],
    )
    return scope.result("a_grad_"), scope.result("b_grad_"), scope.result("y_grad_grad")
