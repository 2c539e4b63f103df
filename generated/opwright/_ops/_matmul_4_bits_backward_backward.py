# Generated from contraction/matmul_4_bits.yaml by templates/op.py.j2. Do not edit.
"""MatMul4BitsBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number
from opwright_runtime._ir.hints import (
    ContractionHints, CopyHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
    TableHints,
)
from opwright_runtime._ir.signature import Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="MatMul4BitsBackwardBackward",
    function="_matmul_4_bits_backward_backward",
    family="contraction",
    doc="The gradients of MatMul4BitsBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
        Tensor("w", "uint8", dims=(Dim(("N",)), Dim(("G",)), Dim(("J",)))),
        Tensor("scale", "T", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point", "T", dims=(Dim(("N",)), Dim(("G",))), optional=True, fill=8),
        Tensor("y_grad", "Grad0", dims=(Dim(("M",), group=True), Dim(("N",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
        Tensor("scale_grad_grad", "Grad1", dims=(Dim(("N",)), Dim(("G",)))),
        Tensor("zero_point_grad_grad", "Grad2", dims=(Dim(("N",)), Dim(("G",)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("M",), group=True), Dim(("G", "J", 2)))),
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_weight_grad_sum",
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_weight_grad_sum_2",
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_x_grad_sum__columns",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=13,
        body=Body(
            (
                Let("zero_point_grad_grad", Load(0), "real"),
                Let("scale", Load(1), "real"),
                Let("scale_grad_grad", Load(2), "real"),
                Let("w", Load(3), "uint8"),
                Let("of2", Load(4), "int64"),
                Let("part", Call("multiply", (Number(4, "int64"), Local("of2"))), "int64"),
                Let("zero_point", Load(5), "real"),
                Let(
                    "x_grad_sum__columns",
                    Call("add", (
                        Call("multiply", (
                            Call("negative", (Local("zero_point_grad_grad"),)), Local("scale"),
                        )),
                        Call("multiply", (
                            Local("scale_grad_grad"),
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
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("x_grad_sum__columns"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_x_grad_sum__tiled",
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_x_grad_sum__plain",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=15,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("x_grad_sum__tiled", Load(0), "real"),
                Let("x_grad_sum__plain", Load(1), "real"),
                Let(
                    "x_grad_sum",
                    Choose("is_tiled", Local("x_grad_sum__tiled"), Local("x_grad_sum__plain")),
                    "real",
                ),
            ),
            (Local("x_grad_sum"),),
            flags=("is_tiled",),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_zero_point_grad",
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
        cost=19,
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum_rows",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x_grad_grad", Load(0), "real"),), (Local("x_grad_grad"),)),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum_columns",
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
                    "y_grad_grad_sum_columns",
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
            (Local("y_grad_grad_sum_columns"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum_tiled",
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum_plain",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=23,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad_grad_sum_tiled", Load(0), "real"),
                Let("y_grad_grad_sum_plain", Load(1), "real"),
                Let(
                    "y_grad_grad_sum",
                    Choose("is_tiled", Local("y_grad_grad_sum_tiled"), Local("y_grad_grad_sum_plain")),
                    "real",
                ),
            ),
            (Local("y_grad_grad_sum"),),
            flags=("is_tiled",),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum__rows",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "real"),), (Local("x"),)),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum__columns",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=13,
        body=Body(
            (
                Let("zero_point_grad_grad", Load(0), "real"),
                Let("scale", Load(1), "real"),
                Let("scale_grad_grad", Load(2), "real"),
                Let("w", Load(3), "uint8"),
                Let("of2", Load(4), "int64"),
                Let("part", Call("multiply", (Number(4, "int64"), Local("of2"))), "int64"),
                Let("zero_point", Load(5), "real"),
                Let(
                    "y_grad_grad_sum__columns",
                    Call("add", (
                        Call("multiply", (
                            Call("negative", (Local("zero_point_grad_grad"),)), Local("scale"),
                        )),
                        Call("multiply", (
                            Local("scale_grad_grad"),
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
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("y_grad_grad_sum__columns"),),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum__tiled",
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
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad_sum__plain",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=28,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_matmul_4_bits_backward_backward",
        name="matmul_4_bits_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad_grad_sum__tiled", Load(0), "real"),
                Let("y_grad_grad_sum__plain", Load(1), "real"),
                Let(
                    "y_grad_grad_sum",
                    Choose("is_tiled", Local("y_grad_grad_sum__tiled"), Local("y_grad_grad_sum__plain")),
                    "real",
                ),
                Let("y_grad_grad_sum_2", Load(2), "real"),
            ),
            (Call("add", (Local("y_grad_grad_sum_2"), Local("y_grad_grad_sum"))),),
            flags=("is_tiled",),
        ),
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

    # the gradient through weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) *
    #     scale[n, g]
    scope.temporary("weight_grad_sum_", ["real"], "N", "G", "J", 2)
    _n, _g, _j, _of2, _m = (
        scope.index("N"), scope.index("G"), scope.index("J"), scope.index(2), scope.indices("M"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _g, _j, _of2],
        inner=[_m],
        loads=[scope.at("x_grad_grad", _m, _g, _j, _of2), scope.at("y_grad", _m, _n)],
        stores=[scope.at("weight_grad_sum_", _n, _g, _j, _of2)],
    )

    # the gradient of x
    scope.temporary("x_grad_sum__columns", ["real"], "G", "J", 2, "N", in_order=True)
    if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"):
        _g, _j, _of2, _n = scope.index("G"), scope.index("J"), scope.index(2), scope.index("N")
        scope.compute(
            _STAGES[2],
            types=[["real"], ["uint8"]],
            outer=[_g, _j, _of2, _n],
            loads=[
                scope.at("zero_point_grad_grad", _n, _g),
                scope.at("scale", _n, _g),
                scope.at("scale_grad_grad", _n, _g),
                scope.at("w", _n, _g, _j),
                scope.position(_of2),
                scope.at("zero_point", _n, _g),
            ],
            stores=[scope.at("x_grad_sum__columns", _g, _j, _of2, _n)],
        )

    # the gradient of x
    scope.temporary("x_grad_sum__tiled", ["real"], "M", "G", "J", 2)
    if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"):
        _m, _g, _j, _of2, _n = (
            scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2), scope.index("N"),
        )
        scope.compute(
            _STAGES[3],
            types=[["real"]],
            outer=[_m, _g, _j, _of2],
            inner=[_n],
            loads=[scope.at("y_grad", _m, _n), scope.at("x_grad_sum__columns", _g, _j, _of2, _n)],
            stores=[scope.at("x_grad_sum__tiled", _m, _g, _j, _of2)],
        )

    # the gradient of x
    scope.temporary("x_grad_sum__plain", ["real"], "M", "G", "J", 2)
    if not (scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")):
        _m, _g, _j, _of2, _n = (
            scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2), scope.index("N"),
        )
        scope.compute(
            _STAGES[4],
            types=[["real"], ["uint8"]],
            outer=[_m, _g, _j, _of2],
            inner=[_n],
            loads=[
                scope.at("zero_point_grad_grad", _n, _g),
                scope.at("scale", _n, _g),
                scope.at("scale_grad_grad", _n, _g),
                scope.at("w", _n, _g, _j),
                scope.position(_of2),
                scope.at("zero_point", _n, _g),
                scope.at("y_grad", _m, _n),
            ],
            stores=[scope.at("x_grad_sum__plain", _m, _g, _j, _of2)],
        )

    # the gradient of x
    _m, _g, _j, _of2 = scope.indices("M"), scope.index("G"), scope.index("J"), scope.index(2)
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_m, _g, _j, _of2],
        loads=[
            scope.at("x_grad_sum__tiled", _m, _g, _j, _of2)
            if scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")
            else scope.unused("x_grad_sum__tiled"),
            scope.at("x_grad_sum__plain", _m, _g, _j, _of2)
            if not (scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M"))
            else scope.unused("x_grad_sum__plain"),
        ],
        stores=[scope.at("x_grad_", _m, _g, _j, _of2)],
        flags=[scope.is_many(4, "G", "J", 2) and scope.is_many(4, "M")],
    )

    # the gradient of scale
    # the gradient of zero_point
    _n, _g, _j, _of2 = scope.index("N"), scope.index("G"), scope.index("J"), scope.index(2)
    scope.compute(
        _STAGES[6],
        types=[["real"], ["uint8"]],
        outer=[_n, _g],
        inner=[_j, _of2],
        loads=[
            scope.at("zero_point_grad_grad", _n, _g),
            scope.at("weight_grad_sum", _n, _g, _j, _of2),
            scope.at("weight_grad_sum_", _n, _g, _j, _of2),
            scope.at("w", _n, _g, _j),
            scope.position(_of2),
            scope.at("zero_point", _n, _g),
            scope.at("scale_grad_grad", _n, _g),
            scope.at("scale", _n, _g),
        ],
        stores=[scope.at("scale_grad_", _n, _g), scope.at("zero_point_grad_", _n, _g)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum_rows", ["real"], "M", 2, "G", "J", in_order=True)
    _m, _of2, _g, _j = scope.indices("M"), scope.index(2), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_m, _of2, _g, _j],
        loads=[scope.at("x_grad_grad", _m, _g, _j, _of2)],
        stores=[scope.at("y_grad_grad_sum_rows", _m, _of2, _g, _j)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum_columns", ["real"], "N", 2, "G", "J", in_order=True)
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _n, _of2, _g, _j = scope.index("N"), scope.index(2), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[8],
            types=[["real"], ["uint8"]],
            outer=[_n, _of2, _g, _j],
            loads=[
                scope.at("w", _n, _g, _j), scope.position(_of2), scope.at("zero_point", _n, _g),
                scope.at("scale", _n, _g),
            ],
            stores=[scope.at("y_grad_grad_sum_columns", _n, _of2, _g, _j)],
        )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum_tiled", ["real"], "M", "N")
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _m, _n, _of2, _g, _j = (
            scope.indices("M"), scope.index("N"), scope.index(2), scope.index("G"), scope.index("J"),
        )
        scope.compute(
            _STAGES[9],
            types=[["real"]],
            outer=[_m, _n],
            inner=[_of2, _g, _j],
            loads=[
                scope.at("y_grad_grad_sum_rows", _m, _of2, _g, _j),
                scope.at("y_grad_grad_sum_columns", _n, _of2, _g, _j),
            ],
            stores=[scope.at("y_grad_grad_sum_tiled", _m, _n)],
        )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum_plain", ["real"], "M", "N")
    if not (scope.is_many(4, "N") and scope.is_many(4, "M")):
        _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[10],
            types=[["real"], ["uint8"]],
            outer=[_m, _n],
            inner=[_g, _j],
            loads=[
                scope.at("y_grad_grad_sum_rows", _m, 0, _g, _j),
                scope.at("w", _n, _g, _j),
                scope.at("zero_point", _n, _g),
                scope.at("y_grad_grad_sum_rows", _m, 1, _g, _j),
                scope.at("scale", _n, _g),
            ],
            stores=[scope.at("y_grad_grad_sum_plain", _m, _n)],
        )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum", ["real"], "M", "N")
    _m, _n = scope.indices("M"), scope.index("N")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_m, _n],
        loads=[
            scope.at("y_grad_grad_sum_tiled", _m, _n)
            if scope.is_many(4, "N") and scope.is_many(4, "M")
            else scope.unused("y_grad_grad_sum_tiled"),
            scope.at("y_grad_grad_sum_plain", _m, _n)
            if not (scope.is_many(4, "N") and scope.is_many(4, "M"))
            else scope.unused("y_grad_grad_sum_plain"),
        ],
        stores=[scope.at("y_grad_grad_sum", _m, _n)],
        flags=[scope.is_many(4, "N") and scope.is_many(4, "M")],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum__rows", ["real"], "M", 2, "G", "J", in_order=True)
    _m, _of2, _g, _j = scope.indices("M"), scope.index(2), scope.index("G"), scope.index("J")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_m, _of2, _g, _j],
        loads=[scope.at("x", _m, _g, _j, _of2)],
        stores=[scope.at("y_grad_grad_sum__rows", _m, _of2, _g, _j)],
    )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum__columns", ["real"], "N", 2, "G", "J", in_order=True)
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _n, _of2, _g, _j = scope.index("N"), scope.index(2), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[13],
            types=[["real"], ["uint8"]],
            outer=[_n, _of2, _g, _j],
            loads=[
                scope.at("zero_point_grad_grad", _n, _g),
                scope.at("scale", _n, _g),
                scope.at("scale_grad_grad", _n, _g),
                scope.at("w", _n, _g, _j),
                scope.position(_of2),
                scope.at("zero_point", _n, _g),
            ],
            stores=[scope.at("y_grad_grad_sum__columns", _n, _of2, _g, _j)],
        )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum__tiled", ["real"], "M", "N")
    if scope.is_many(4, "N") and scope.is_many(4, "M"):
        _m, _n, _of2, _g, _j = (
            scope.indices("M"), scope.index("N"), scope.index(2), scope.index("G"), scope.index("J"),
        )
        scope.compute(
            _STAGES[14],
            types=[["real"]],
            outer=[_m, _n],
            inner=[_of2, _g, _j],
            loads=[
                scope.at("y_grad_grad_sum__rows", _m, _of2, _g, _j),
                scope.at("y_grad_grad_sum__columns", _n, _of2, _g, _j),
            ],
            stores=[scope.at("y_grad_grad_sum__tiled", _m, _n)],
        )

    # the gradient of y_grad
    scope.temporary("y_grad_grad_sum__plain", ["real"], "M", "N")
    if not (scope.is_many(4, "N") and scope.is_many(4, "M")):
        _m, _n, _g, _j = scope.indices("M"), scope.index("N"), scope.index("G"), scope.index("J")
        scope.compute(
            _STAGES[15],
            types=[["real"], ["uint8"]],
            outer=[_m, _n],
            inner=[_g, _j],
            loads=[
                scope.at("y_grad_grad_sum__rows", _m, 0, _g, _j),
                scope.at("zero_point_grad_grad", _n, _g),
                scope.at("scale", _n, _g),
                scope.at("scale_grad_grad", _n, _g),
                scope.at("w", _n, _g, _j),
                scope.at("zero_point", _n, _g),
                scope.at("y_grad_grad_sum__rows", _m, 1, _g, _j),
            ],
            stores=[scope.at("y_grad_grad_sum__plain", _m, _n)],
        )

    # the gradient of y_grad
    _m, _n = scope.indices("M"), scope.index("N")
    scope.compute(
        _STAGES[16],
        types=[["real"]],
        outer=[_m, _n],
        loads=[
            scope.at("y_grad_grad_sum__tiled", _m, _n)
            if scope.is_many(4, "N") and scope.is_many(4, "M")
            else scope.unused("y_grad_grad_sum__tiled"),
            scope.at("y_grad_grad_sum__plain", _m, _n)
            if not (scope.is_many(4, "N") and scope.is_many(4, "M"))
            else scope.unused("y_grad_grad_sum__plain"),
            scope.at("y_grad_grad_sum", _m, _n),
        ],
        stores=[scope.at("y_grad_grad", _m, _n)],
        flags=[scope.is_many(4, "N") and scope.is_many(4, "M")],
    )
    return (
        scope.result("x_grad_"), scope.result("scale_grad_"), scope.result("zero_point_grad_"),
        scope.result("y_grad_grad"),
    )
