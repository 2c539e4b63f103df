# Generated from contraction/matmul_8_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul8BitsBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul8BitsBackwardBackward",
    function="_matmul_8_bits_backward_backward",
    family="contraction",
    doc="The gradients of MatMul8BitsBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=128),
        Tensor("y_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("scale_grad_grad", "Grad1", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point_grad_grad", "Grad2", dims=(Dim(("N",)), Dim(("G",)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("scale_grad_", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point_grad_", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    sums=True,
    subjects={
        "y_grad": "y",
        "x_grad": "x",
        "scale_grad": "scale",
        "zero_point_grad": "zero_point",
        "x_grad_grad": "x_grad",
        "scale_grad_grad": "scale_grad",
        "zero_point_grad_grad": "zero_point_grad",
        "x_grad_": "x",
        "scale_grad_": "scale",
        "zero_point_grad_": "zero_point",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_weight_grad_sum_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=3, w=4, sum_type=0, tail=NestHints(), tail_loads=(0, 1, 2, 5, 6),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=3, w=4), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
    ),
    Stage(
        package="opwright",
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_weight_grad_sum",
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
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_x_grad",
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
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_zero_point_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        cost=11,
    ),
    Stage(
        package="opwright",
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_y_grad_grad_sum",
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
        module="_matmul_8_bits_backward_backward",
        name="matmul_8_bits_backward_backward_y_grad_grad",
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
    scope: Scope, x: Any, w: Any, scale: Any, zero_point: Any, y_grad: Any, x_grad_grad: Any,
    scale_grad_grad: Any, zero_point_grad_grad: Any, out_quant: Any,
) -> Any:
    [N, G, J] = scope.bind("w", w)
    [M, G, J] = scope.bind("x", x)
    [N, G] = scope.bind("scale", scale)
    [N, G] = scope.bind("zero_point", zero_point)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("scale_grad_grad", scale_grad_grad)
    scope.bind("zero_point_grad_grad", zero_point_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("scale_grad_", out_quant)
    scope.output("zero_point_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    # the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    # the gradient through the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) *
    #     scale[n, g]
    scope.temporary("weight", ["real"], "N", "G", "J")
    scope.temporary("weight_grad_sum", ["real"], "N", "G", "J")
    scope.temporary("weight_grad_sum_grad", ["real"], "N", "G", "J")
    _n, _g, _j, _m = scope.index("N"), scope.index("G"), scope.index("J"), scope.indices("M")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["uint8"]],
        outer=[_n, _g, _j],
        inner=[_m],
        loads=[
            scope.at("w", _n, _g, _j),
            scope.at("zero_point", _n, _g),
            scope.at("scale", _n, _g),
            scope.at("y_grad", _m, _n),
            scope.at("x", _m, _g, _j),
            scope.at("zero_point_grad_grad", _n, _g),
            scope.at("scale_grad_grad", _n, _g),
        ],
        stores=[
            scope.at("weight", _n, _g, _j),
            scope.at("weight_grad_sum", _n, _g, _j),
            scope.at("weight_grad_sum_grad", _n, _g, _j),
        ],
    )

    # the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    scope.temporary("weight_grad_sum_", ["real"], "N", "G", "J")
    _n, _g, _j, _m = scope.index("N"), scope.index("G"), scope.index("J"), scope.indices("M")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _g, _j],
        inner=[_m],
        loads=[scope.at("x_grad_grad", _m, _g, _j), scope.at("y_grad", _m, _n)],
        stores=[scope.at("weight_grad_sum_", _n, _g, _j)],
    )

    # the gradient of x
    _m, _g, _j, _n = scope.indices("M"), scope.index("G"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_m, _g, _j],
        inner=[_n],
        loads=[scope.at("weight_grad_sum_grad", _n, _g, _j), scope.at("y_grad", _m, _n)],
        stores=[scope.at("x_grad_", _m, _g, _j)],
    )

    # the gradient of scale
    # the gradient of zero_point
    _n, _g, _j = scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_n, _g],
        inner=[_j],
        loads=[
            scope.at("zero_point_grad_grad", _n, _g),
            scope.at("weight_grad_sum", _n, _g, _j),
            scope.at("weight_grad_sum_", _n, _g, _j),
            scope.at("w", _n, _g, _j),
            scope.at("zero_point", _n, _g),
            scope.at("scale_grad_grad", _n, _g),
            scope.at("scale", _n, _g),
        ],
        stores=[scope.at("scale_grad_", _n, _g), scope.at("zero_point_grad_", _n, _g)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum", ["real"], "M", "N")
    _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_g, _j],
        loads=[scope.at("x_grad_grad", _m, _g, _j), scope.at("weight", _n, _g, _j)],
        stores=[scope.at("y_grad_grad_sum", _m, _n)],
    )

    # the gradient of y_grad
    _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_m, _n],
        inner=[_g, _j],
        loads=[
            scope.at("weight_grad_sum_grad", _n, _g, _j),
            scope.at("x", _m, _g, _j),
            scope.at("y_grad_grad_sum", _m, _n),
        ],
        stores=[scope.at("y_grad_grad", _m, _n)],
    )
    return (
        scope.result("x_grad_"), scope.result("scale_grad_"), scope.result("zero_point_grad_"),
        scope.result("y_grad_grad"),
    )
