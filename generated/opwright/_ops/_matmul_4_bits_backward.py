# Generated from contraction/matmul_4_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul4BitsBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul4BitsBackward",
    function="_matmul_4_bits_backward",
    family="contraction",
    doc="The gradients of MatMul4Bits's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=8),
        Tensor("y_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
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
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_weight_grad_sum",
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
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_x_grad_sum_columns",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
        body=Body(
            (
                Let("w", Load(0), "uint8"),
                Let("of2", Load(1), "int64"),
                Let("part", Call("multiply", (Number(4, "int64"), Local("of2"))), "int64"),
                Let("zero_point", Load(2), "real"),
                Let("scale", Load(3), "real"),
                Let(
                    "x_grad_sum_columns",
                    Call("multiply", (
                        Call("subtract", (
                            Convert(
                                Call("bit_and", (
                                    Call("shift_right", (
                                        Local("w"),
                                        Convert(
                                            Call("select", (
                                                Call("both", (
                                                    Call("greater_equal", (
                                                        Local("part"), Number(0, "int64"),
                                                    )),
                                                    Call("less", (Local("part"), Number(127, "int64"))),
                                                )),
                                                Local("part"),
                                                Number(127, "int64"),
                                            )),
                                            "uint8",
                                        ),
                                    )),
                                    Number(15, "uint8"),
                                )),
                                "real",
                            ),
                            Local("zero_point"),
                        )),
                        Local("scale"),
                    )),
                    "real",
                ),
            ),
            (Local("x_grad_sum_columns"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_x_grad_sum_tiled",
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
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_x_grad_sum_plain",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=12,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("x_grad_sum_tiled", Load(0), "real"),
                Let("x_grad_sum_plain", Load(1), "real"),
                Let(
                    "x_grad_sum",
                    Choose("is_tiled", Local("x_grad_sum_tiled"), Local("x_grad_sum_plain")),
                    "real",
                ),
            ),
            (Local("x_grad_sum"),),
            flags=("is_tiled",),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward",
        name="matmul_4_bits_backward_zero_point_grad",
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
        cost=14,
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

    # the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) *
    #     scale[n, g]
    scope.temporary("weight_grad_sum", ["real"], "N", "G", "J", 2)
    _n, _g, _j, _of2, _m = (
        scope.index("N"), scope.index("G"), scope.index("J"), scope.index(2), scope.indices("M"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g, _j, _of2],
        inner=[_m],
        loads=[scope.at("y_grad", _m, _n), scope.at("x", _m, _g, _j, _of2)],
        stores=[scope.at("weight_grad_sum", _n, _g, _j, _of2)],
    )

    # the gradient of x
    scope.temporary("x_grad_sum_columns", ["real"], "G", "J", 2, "N", in_order=True)
    if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"):
        _g, _j, _of2, _n = scope.index("G"), scope.index("J"), scope.index(2), scope.index("N")
        scope.compute(
            _STAGES[1],
            types=[["real"], ["uint8"]],
            outer=[_g, _j, _of2, _n],
            loads=[
                scope.at("w", _n, _g, _j), scope.position(_of2), scope.at("zero_point", _n, _g),
                scope.at("scale", _n, _g),
            ],
            stores=[scope.at("x_grad_sum_columns", _g, _j, _of2, _n)],
        )

    # the gradient of x
    scope.temporary("x_grad_sum_tiled", ["real"], "M", "G", "J", 2)
    if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"):
        _m, _g, _j, _of2, _n = (
            scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2), scope.index("N"),
        )
        scope.compute(
            _STAGES[2],
            types=[["real"]],
            outer=[_m, _g, _j, _of2],
            inner=[_n],
            loads=[scope.at("y_grad", _m, _n), scope.at("x_grad_sum_columns", _g, _j, _of2, _n)],
            stores=[scope.at("x_grad_sum_tiled", _m, _g, _j, _of2)],
        )

    # the gradient of x
    scope.temporary("x_grad_sum_plain", ["real"], "M", "G", "J", 2)
    if not (scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")):
        _m, _g, _j, _of2, _n = (
            scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2), scope.index("N"),
        )
        scope.compute(
            _STAGES[3],
            types=[["real"], ["uint8"]],
            outer=[_m, _g, _j, _of2],
            inner=[_n],
            loads=[
                scope.at("y_grad", _m, _n), scope.at("w", _n, _g, _j), scope.position(_of2),
                scope.at("zero_point", _n, _g), scope.at("scale", _n, _g),
            ],
            stores=[scope.at("x_grad_sum_plain", _m, _g, _j, _of2)],
        )

    # the gradient of x
    _m, _g, _j, _of2 = scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2)
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_m, _g, _j, _of2],
        loads=[
            scope.at("x_grad_sum_tiled", _m, _g, _j, _of2)
            if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")
            else scope.unused("x_grad_sum_tiled"),
            scope.at("x_grad_sum_plain", _m, _g, _j, _of2)
            if not (scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"))
            else scope.unused("x_grad_sum_plain"),
        ],
        stores=[scope.at("x_grad", _m, _g, _j, _of2)],
        flags=[scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")],
    )

    # the gradient of scale
    # the gradient of zero_point
    _n, _g, _j, _of2 = scope.index("N"), scope.index("G"), scope.index("J"), scope.index(2)
    scope.compute(
        _STAGES[5],
        types=[["real"], ["uint8"]],
        outer=[_n, _g],
        inner=[_j, _of2],
        loads=[
            scope.at("weight_grad_sum", _n, _g, _j, _of2),
            scope.at("w", _n, _g, _j),
            scope.position(_of2),
            scope.at("zero_point", _n, _g),
            scope.at("scale", _n, _g),
        ],
        stores=[scope.at("scale_grad", _n, _g), scope.at("zero_point_grad", _n, _g)],
    )
    return scope.result("x_grad"), scope.result("scale_grad"), scope.result("zero_point_grad")
