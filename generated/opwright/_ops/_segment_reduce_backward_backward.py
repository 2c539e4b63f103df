# Generated from reduction/segment_reduce.yaml by templates/op.py.j2. Do not edit.
"""SegmentReduceBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SegmentReduceBackwardBackward",
    function="_segment_reduce_backward_backward",
    family="reduction",
    doc="The gradients of SegmentReduceBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("ids", "index", dims=(Dim(("I",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("S",)), Dim(("B",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("S",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="segments", type="int", min=0, doc="The number of segments."),
        Attr(
            name="reduction",
            type="string",
            default="sum",
            choices=("sum", "prod", "max", "min"),
            doc="How a segment's slices combine.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("-inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("highest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Number(float("inf"), "real"), "T"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("S", "int64"), Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("lowest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("lowest", Load(0), "T"),),
            (
                Call("select", (
                    Call("equal", (Convert(Number(float("inf"), "real"), "T"), Local("lowest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("lowest_winner_length", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("lowest_stride", "int64"),
        ),
        cost=8,
        scatters=True,
        target_strides=(2,),
        checks=("lowest_winner (indexed by ids)", "lowest (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("highest", Load(0), "T"),),
            (
                Call("select", (
                    Call("equal", (Convert(Number(float("-inf"), "real"), "T"), Local("highest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("highest_winner_length", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("highest_stride", "int64"),
        ),
        cost=8,
        scatters=True,
        target_strides=(2,),
        checks=("highest_winner (indexed by ids)", "highest (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "product_grad",
                    Choose(
                        "reduction_is_sum",
                        Number(0.0, "real"),
                        Choose("reduction_is_prod", Local("y_grad"), Number(0.0, "real")),
                    ),
                    "real",
                ),
            ),
            (Local("product_grad"),),
            flags=("reduction_is_prod", "reduction_is_sum"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_zeros_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Convert(Call("equal", (Number(1, "int64"), Number(0, "int64"))), "real"),)),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_zeros_length", "int64"),
            Scalar("product_zeros_stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("product_zeros (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (),
            (
                Call("select", (
                    Call("not_equal", (Number(1, "int64"), Number(0, "int64"))),
                    Number(1, "uint8"),
                    Number(1, "uint8"),
                )),
            ),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_rest_length", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(2,),
        checks=("product_rest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_total_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_total_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("total_grad_grad_part_length", "int64"),
            Scalar("total_grad_grad_part_stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("total (indexed by ids)", "total_grad_grad_part (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_rest_grad_part_length", "int64"),
            Scalar("product_rest_grad_part_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=37,
        scatters=True,
        target_strides=(2,),
        checks=("product (indexed by ids)", "product_rest_grad_part (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_zeros_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body((), (
            Convert(
                Call("equal", (
                    Call("select", (
                        Call("not_equal", (Number(1, "int64"), Number(0, "int64"))),
                        Number(1, "int64"),
                        Number(1, "int64"),
                    )),
                    Number(0, "int64"),
                )),
                "real",
            ),
        )),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_rest_zeros_length", "int64"),
            Scalar("product_rest_zeros_stride", "int64"),
        ),
        cost=8,
        scatters=True,
        target_strides=(2,),
        checks=("product_rest_zeros (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_rest_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (Let("part", Call("not_equal", (Number(1, "int64"), Number(0, "int64"))), "mask"),),
            (
                Call("select", (
                    Call("not_equal", (
                        Call("select", (Local("part"), Number(1, "int64"), Number(1, "int64"))),
                        Number(0, "int64"),
                    )),
                    Call("select", (Local("part"), Number(1, "uint8"), Number(1, "uint8"))),
                    Number(1, "uint8"),
                )),
            ),
            types=("real", "uint8"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_rest_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_rest_rest_length", "int64"),
            Scalar("product_rest_rest_stride", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(2,),
        checks=("product_rest_rest (indexed by ids)",),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_product_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_grad_grad_part_length", "int64"),
            Scalar("product_grad_grad_part_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=26,
        scatters=True,
        target_strides=(2,),
        checks=("product (indexed by ids)", "product_grad_grad_part (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_highest_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("highest_grad_grad_part_length", "int64"),
            Scalar("highest_grad_grad_part_stride", "int64"),
            Scalar("highest_winner_stride", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(2,),
        checks=("highest (indexed by ids)", "highest_grad_grad_part (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_lowest_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("S", "int64"),
            Scalar("lowest_grad_grad_part_length", "int64"),
            Scalar("lowest_grad_grad_part_stride", "int64"),
            Scalar("lowest_winner_stride", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(2,),
        checks=("lowest (indexed by ids)", "lowest_grad_grad_part (indexed by ids)"),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("S", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
            Scalar("product_rest_grad_part_stride", "int64"),
            Scalar("product_rest_zeros_stride", "int64"),
            Scalar("product_rest_rest_stride", "int64"),
        ),
        cost=62,
        checks=("product (indexed by ids)", "product_rest (indexed by ids)"),
        body=Body(
            (
                Let("ids", Load(0), "int64"),
                Let("part", Call("greater_equal", (Local("ids"), Number(0, "int64"))), "mask"),
                Let(
                    "part_2",
                    Call("both", (
                        Call("both", (Local("part"), Call("less", (Local("ids"), Local("S"))))),
                        Local("part"),
                    )),
                    "mask",
                ),
                Let("checked_index", Inside(0, Local("ids"), Local("S"), guard=Local("part_2")), "int64"),
                Let(
                    "product_grad",
                    Load(1, offset=Call("multiply", (Local("checked_index"), Local("product_grad_stride")))),
                    "real",
                ),
                Let("part_3", Call("not_equal", (Local("product_grad"), Number(0.0, "real"))), "mask"),
                Let("x_grad_grad", Load(2), "real"),
                Let("part_4", Call("multiply", (Local("x_grad_grad"), Local("product_grad"))), "real"),
                Let(
                    "product_zeros",
                    Load(3, offset=Call("multiply", (Local("checked_index"), Local("product_zeros_stride")))),
                    "real",
                ),
                Let("x", Load(4), "T"),
                Let(
                    "part_5",
                    Call("equal", (
                        Local("product_zeros"), Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),
                    )),
                    "mask",
                ),
                Let(
                    "product_rest",
                    Load(5, offset=Call("multiply", (Local("checked_index"), Local("product_rest_stride")))),
                    "real",
                ),
                Let("part_6", Call("not_equal", (Local("x"), Number(0, "T"))), "mask"),
                Let("part_7", Call("select", (Local("part_6"), Local("x"), Number(1, "T"))), "T"),
                Let("part_7_as_real", Convert(Local("part_7"), "real"), "real"),
                Let("part_8", Call("divide", (Local("product_rest"), Local("part_7_as_real"))), "real"),
                Let(
                    "part_9",
                    Call("add", (
                        Call("select", (Local("part_3"), Local("part_4"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part_3"),
                            Number(0.0, "real"),
                            Call("select", (
                                Call("less", (
                                    Call("absolute", (
                                        Call("select", (
                                            Local("part_5"), Local("part_8"), Number(0.0, "real"),
                                        )),
                                    )),
                                    Number(float("inf"), "real"),
                                )),
                                Local("part_4"),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("checked_index_2", Inside(1, Local("ids"), Local("S"), guard=Local("part_2")), "int64"),
                Let(
                    "product_rest_grad_part",
                    Load(
                        6,
                        offset=Call("multiply", (
                            Local("checked_index_2"), Local("product_rest_grad_part_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "product_rest_zeros",
                    Load(
                        7,
                        offset=Call("multiply", (
                            Local("checked_index_2"), Local("product_rest_zeros_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "product_rest_rest",
                    Load(
                        8,
                        offset=Call("multiply", (
                            Local("checked_index_2"), Local("product_rest_rest_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "part_10",
                    Call("select", (
                        Call("equal", (
                            Local("product_rest_zeros"),
                            Convert(Call("equal", (Local("part_7"), Number(0, "T"))), "real"),
                        )),
                        Call("divide", (
                            Local("product_rest_rest"),
                            Convert(
                                Call("select", (
                                    Call("not_equal", (Local("part_7"), Number(0, "T"))),
                                    Local("part_7"),
                                    Number(1, "T"),
                                )),
                                "real",
                            ),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("select", (
                        Local("part_2"),
                        Call("select", (
                            Call("not_equal", (Local("part_9"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part_5"),
                                Call("select", (
                                    Local("part_6"),
                                    Call("negative", (
                                        Call("divide", (
                                            Call("multiply", (Local("part_9"), Local("part_8"))),
                                            Local("part_7_as_real"),
                                        )),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Local("part_2"),
                        Call("select", (
                            Local("part_6"),
                            Call("multiply", (
                                Local("product_rest_grad_part"),
                                Call("select", (
                                    Call("not_equal", (Local("product_rest_grad_part"), Number(0.0, "real"))),
                                    Local("part_10"),
                                    Call("select", (
                                        Call("less", (
                                            Call("absolute", (Local("part_10"),)),
                                            Number(float("inf"), "real"),
                                        )),
                                        Local("part_10"),
                                        Number(0.0, "real"),
                                    )),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_segment_reduce_backward_backward",
        name="segment_reduce_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=11,
        body=Body(
            (
                Let("total_grad_grad_part", Load(0), "real"),
                Let("product_grad_grad_part", Load(1), "real"),
                Let("highest_grad_grad_part", Load(2), "real"),
                Let("lowest_grad_grad_part", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("select", (
                                Call("not_equal", (Local("total_grad_grad_part"), Number(0.0, "real"))),
                                Choose(
                                    "reduction_is_sum", Local("total_grad_grad_part"), Number(0.0, "real"),
                                ),
                                Number(0.0, "real"),
                            )),
                            Call("select", (
                                Call("not_equal", (Local("product_grad_grad_part"), Number(0.0, "real"))),
                                Choose(
                                    "reduction_is_sum",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_prod", Local("product_grad_grad_part"),
                                        Number(0.0, "real"),
                                    ),
                                ),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("highest_grad_grad_part"), Number(0.0, "real"))),
                            Choose(
                                "reduction_is_sum",
                                Number(0.0, "real"),
                                Choose(
                                    "reduction_is_prod",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_max", Local("highest_grad_grad_part"),
                                        Number(0.0, "real"),
                                    ),
                                ),
                            ),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("lowest_grad_grad_part"), Number(0.0, "real"))),
                        Choose(
                            "reduction_is_sum",
                            Number(0.0, "real"),
                            Choose(
                                "reduction_is_prod",
                                Number(0.0, "real"),
                                Choose(
                                    "reduction_is_max", Number(0.0, "real"), Local("lowest_grad_grad_part"),
                                ),
                            ),
                        ),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            flags=("reduction_is_sum", "reduction_is_prod", "reduction_is_max"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, ids: Any, y_grad: Any, x_grad_grad: Any, segments: Any, reduction: Any,
    out_quant: Any,
) -> Any:
    S = scope.define_axis("S", segments)
    I = scope.pick("I", "x", x, range(ids.ndim), "axes")
    [I, B] = scope.bind("x", x)
    [I] = scope.bind("ids", ids)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest", ["T"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[0], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("highest", _s, _b)])

    # highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("highest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("highest", 0), scope.stride("highest", 0)],
    )

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest", ["T"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[2], types=[["real"], ["T"]], outer=[_s, _b], stores=[scope.at("lowest", _s, _b)])

    # lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("lowest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("lowest", 0), scope.stride("lowest", 0)],
    )

    # the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("lowest_winner", ["int64"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"], ["T"]],
        outer=[_s, _b],
        loads=[scope.at("lowest", _s, _b)],
        stores=[scope.at("lowest_winner", _s, _b)],
    )

    # the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[5],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("x", _i, _b),
            scope.at("lowest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("lowest_winner", None, _b, depends=(0,))],
        scalars=[
            S, scope.extent("lowest_winner", 0), scope.stride("lowest_winner", 0), scope.stride("lowest", 0),
        ],
    )

    # the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("highest_winner", ["int64"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["T"]],
        outer=[_s, _b],
        loads=[scope.at("highest", _s, _b)],
        stores=[scope.at("highest_winner", _s, _b)],
    )

    # the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[7],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("x", _i, _b),
            scope.at("highest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("highest_winner", None, _b, depends=(0,))],
        scalars=[
            S, scope.extent("highest_winner", 0), scope.stride("highest_winner", 0),
            scope.stride("highest", 0),
        ],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_grad", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_s, _b],
        loads=[
            scope.at("y_grad", _s, _b)
            if reduction != "sum" and reduction == "prod"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("product_grad", _s, _b)],
        flags=[reduction == "prod" if reduction != "sum" else False, reduction == "sum"],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_zeros", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(_STAGES[9], types=[["real"]], outer=[_s, _b], stores=[scope.at("product_zeros", _s, _b)])

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[10],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_zeros", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_zeros", 0), scope.stride("product_zeros", 0)],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    scope.temporary("product_rest", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[11], types=[["real"], ["uint8"]], outer=[_s, _b], stores=[scope.at("product_rest", _s, _b)],
    )

    # the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[12],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_rest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_rest", 0), scope.stride("product_rest", 0)],
    )

    # the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i]
    #     >= 0)
    scope.temporary("total_grad_grad_part", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("total_grad_grad_part", _s, _b)],
    )

    # the gradient through the gradient through total[s, b] = sum(x[i, b] for i in I if ids[i] == s and ids[i]
    #     >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x_grad_grad", _i, _b)],
        stores=[scope.at("total_grad_grad_part", None, _b, depends=(0,))],
        scalars=[S, scope.extent("total_grad_grad_part", 0), scope.stride("total_grad_grad_part", 0)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("product_rest_grad_part", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[15],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("product_rest_grad_part", _s, _b)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[16],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("x_grad_grad", _i, _b),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("x", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
        ],
        stores=[scope.at("product_rest_grad_part", None, _b, depends=(0,))],
        scalars=[
            S,
            scope.extent("product_rest_grad_part", 0),
            scope.stride("product_rest_grad_part", 0),
            scope.stride("product_grad", 0),
            scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0),
        ],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("product_rest_zeros", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[17], types=[["real"]], outer=[_s, _b], stores=[scope.at("product_rest_zeros", _s, _b)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[18],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_rest_zeros", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_rest_zeros", 0), scope.stride("product_rest_zeros", 0)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("product_rest_rest", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[19],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("product_rest_rest", _s, _b)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[20],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("ids", _i), scope.at("x", _i, _b)],
        stores=[scope.at("product_rest_rest", None, _b, depends=(0,))],
        scalars=[S, scope.extent("product_rest_rest", 0), scope.stride("product_rest_rest", 0)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("product_grad_grad_part", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[21],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("product_grad_grad_part", _s, _b)],
    )

    # the gradient through the gradient through product[s, b] = prod(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[22],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("x_grad_grad", _i, _b),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("x", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
        ],
        stores=[scope.at("product_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            S,
            scope.extent("product_grad_grad_part", 0),
            scope.stride("product_grad_grad_part", 0),
            scope.stride("product_grad", 0),
            scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0),
        ],
    )

    # the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("highest_grad_grad_part", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[23],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("highest_grad_grad_part", _s, _b)],
    )

    # the gradient through the gradient through highest[s, b] = max(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("highest_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("x_grad_grad", _i, _b),
        ],
        stores=[scope.at("highest_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            S,
            scope.extent("highest_grad_grad_part", 0),
            scope.stride("highest_grad_grad_part", 0),
            scope.stride("highest_winner", 0),
        ],
    )

    # the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    scope.temporary("lowest_grad_grad_part", ["real"], "S", "B")
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[25],
        types=[["real"], ["uint8"]],
        outer=[_s, _b],
        stores=[scope.at("lowest_grad_grad_part", _s, _b)],
    )

    # the gradient through the gradient through lowest[s, b] = min(x[i, b] for i in I if ids[i] == s and
    #     ids[i] >= 0)
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("ids", _i),
            scope.at("lowest_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("x_grad_grad", _i, _b),
        ],
        stores=[scope.at("lowest_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            S,
            scope.extent("lowest_grad_grad_part", 0),
            scope.stride("lowest_grad_grad_part", 0),
            scope.stride("lowest_winner", 0),
        ],
    )

    # the gradient of x
    _i, _b = scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[27],
        types=[["real"], ["T"]],
        outer=[_i, _b],
        loads=[
            scope.at("ids", _i),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("x_grad_grad", _i, _b),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("x", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
            scope.at("product_rest_grad_part", None, _b, depends=(0,)),
            scope.at("product_rest_zeros", None, _b, depends=(0,)),
            scope.at("product_rest_rest", None, _b, depends=(0,)),
        ],
        stores=[scope.at("x_grad_", _i, _b)],
        scalars=[
            S,
            scope.stride("product_grad", 0),
            scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0),
            scope.stride("product_rest_grad_part", 0),
            scope.stride("product_rest_zeros", 0),
            scope.stride("product_rest_rest", 0),
        ],
    )

    # the gradient of y_grad
    _s, _b = scope.index("S"), scope.indices("B")
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_s, _b],
        loads=[
            scope.at("total_grad_grad_part", _s, _b),
            scope.at("product_grad_grad_part", _s, _b),
            scope.at("highest_grad_grad_part", _s, _b),
            scope.at("lowest_grad_grad_part", _s, _b),
        ],
        stores=[scope.at("y_grad_grad", _s, _b)],
        flags=[
            reduction == "sum",
            reduction == "prod" if reduction != "sum" else False,
            reduction == "max" if reduction != "sum" and reduction != "prod" else False,
        ],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
