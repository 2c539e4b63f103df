# Generated from contraction/full_connection.yaml by templates/op.py.j2. Do not edit.
"""FullConnectionBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FullConnectionBackwardBackward",
    function="_full_connection_backward_backward",
    family="contraction",
    doc="The gradients of FullConnectionBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),
        Tensor("w", "W", dims=(Dim(("N",)), Dim(("K",)))),
        Tensor("bias", "wide", dims=(Dim(("N",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("N",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",)))),
        Tensor("w_grad_grad", "Grad1", dims=(Dim(("N",)), Dim(("K",)))),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("N",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",)))),
        Tensor("w_grad_", "W", dims=(Dim(("N",)), Dim(("K",)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("N",)))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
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
        "y_grad": "y", "x_grad": "x", "w_grad": "w", "bias_grad": "bias", "x_grad_grad": "x_grad",
        "w_grad_grad": "w_grad", "bias_grad_grad": "bias_grad", "x_grad_": "x", "w_grad_": "w",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_full_connection_backward_backward",
        name="full_connection_backward_backward_x_grad",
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
        module="_full_connection_backward_backward",
        name="full_connection_backward_backward_w_grad",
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
        module="_full_connection_backward_backward",
        name="full_connection_backward_backward_y_grad_grad_sum",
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
        module="_full_connection_backward_backward",
        name="full_connection_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, y_grad: Any, x_grad_grad: Any, w_grad_grad: Any,
    bias_grad_grad: Any, out_quant: Any,
) -> Any:
    [B, K] = scope.bind("x", x)
    [N, K] = scope.bind("w", w)
    helpers.check_weights(x=x, w=w)
    bias = helpers.product_bias(bias, x, w)
    [N] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("w_grad_grad", w_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("w_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient of x
    _b, _k, _n = scope.indices("B"), scope.index("K"), scope.index("N")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        inner=[_n],
        loads=[scope.at("w_grad_grad", _n, _k), scope.at("y_grad", _b, _n)],
        stores=[scope.at("x_grad_", _b, _k)],
    )

    # the gradient of w
    _n, _k, _b = scope.index("N"), scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _k],
        inner=[_b],
        loads=[scope.at("x_grad_grad", _b, _k), scope.at("y_grad", _b, _n)],
        stores=[scope.at("w_grad_", _n, _k)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum", ["real"], "B", "N")
    _b, _n, _k = scope.indices("B"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_k],
        loads=[scope.at("w_grad_grad", _n, _k), scope.at("x", _b, _k)],
        stores=[scope.at("y_grad_grad_sum", _b, _n)],
    )

    # the gradient of y_grad
    _b, _n, _k = scope.indices("B"), scope.index("N"), scope.index("K")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_k],
        loads=[
            scope.at("x_grad_grad", _b, _k), scope.at("w", _n, _k), scope.at("y_grad_grad_sum", _b, _n),
            scope.at("bias_grad_grad", _n),
        ],
        stores=[scope.at("y_grad_grad", _b, _n)],
    )
    return scope.result("x_grad_"), scope.result("w_grad_"), scope.result("y_grad_grad")
