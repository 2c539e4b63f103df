# Generated from contraction/matmul_8_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul8BitsBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul8BitsBackward",
    function="_matmul_8_bits_backward",
    family="contraction",
    doc="The gradients of MatMul8Bits's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=128),
        Tensor("y_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("M",), group=True), Dim(("G", "J")))),
        Tensor("scale_grad", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point_grad", "T", dims=(Dim(("N",)), Dim(("G",)))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32"), "cuda": ("float16", "bfloat16", "float32")},
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "scale_grad": "scale", "zero_point_grad": "zero_point"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_matmul_8_bits_backward",
        name="matmul_8_bits_backward_weight_grad_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=3, w=4, sum_type=0, tail=NestHints(), tail_loads=(0, 1, 2)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=3, w=4), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
    ),
    Stage(
        package="opwright",
        module="_matmul_8_bits_backward",
        name="matmul_8_bits_backward_x_grad",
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
        module="_matmul_8_bits_backward",
        name="matmul_8_bits_backward_zero_point_grad",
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
        cost=6,
    ),
]


def plan(scope: Scope, x: Any, w: Any, scale: Any, zero_point: Any, y_grad: Any, out_quant: Any) -> Any:
    [N, G, J] = scope.bind("w", w)
    [M, G, J] = scope.bind("x", x)
    [N, G] = scope.bind("scale", scale)
    [N, G] = scope.bind("zero_point", zero_point)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("scale_grad", out_quant)
    scope.output("zero_point_grad", out_quant)

    # weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    # the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
    scope.temporary("weight", ["real"], "N", "G", "J")
    scope.temporary("weight_grad_sum", ["real"], "N", "G", "J")
    _n, _g, _j, _m = scope.index("N"), scope.index("G"), scope.index("J"), scope.indices("M")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["uint8"]],
        outer=[_n, _g, _j],
        inner=[_m],
        loads=[
            scope.at("w", _n, _g, _j), scope.at("zero_point", _n, _g), scope.at("scale", _n, _g),
            scope.at("y_grad", _m, _n), scope.at("x", _m, _g, _j),
        ],
        stores=[scope.at("weight", _n, _g, _j), scope.at("weight_grad_sum", _n, _g, _j)],
    )

    # the gradient of x
    _m, _g, _j, _n = scope.indices("M"), scope.index("G"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_m, _g, _j],
        inner=[_n],
        loads=[scope.at("y_grad", _m, _n), scope.at("weight", _n, _g, _j)],
        stores=[scope.at("x_grad", _m, _g, _j)],
    )

    # the gradient of scale
    # the gradient of zero_point
    _n, _g, _j = scope.index("N"), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["uint8"]],
        outer=[_n, _g],
        inner=[_j],
        loads=[
            scope.at("weight_grad_sum", _n, _g, _j),
            scope.at("w", _n, _g, _j),
            scope.at("zero_point", _n, _g),
            scope.at("scale", _n, _g),
        ],
        stores=[scope.at("scale_grad", _n, _g), scope.at("zero_point_grad", _n, _g)],
    )
    return scope.result("x_grad"), scope.result("scale_grad"), scope.result("zero_point_grad")
