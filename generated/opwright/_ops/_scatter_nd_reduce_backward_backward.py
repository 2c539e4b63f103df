# Generated from indexing/scatter_nd_reduce.yaml by templates/op.py.j2. Do not edit.
"""ScatterNdReduceBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScatterNdReduceBackwardBackward",
    function="_scatter_nd_reduce_backward_backward",
    family="indexing",
    doc="The gradients of ScatterNdReduceBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("indices", "index", dims=(Dim(("I",), group=True),)),
        Tensor("updates", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("updates_grad_grad", "Grad1", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("K",)), Dim(("B",), group=True))),
        Tensor("updates_grad_", "T", dims=(Dim(("I",), group=True), Dim(("B",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("K",)), Dim(("B",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "int32", "int64"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="reduction",
            type="string",
            choices=("add", "mul", "max", "min", "mean"),
            doc="A mean counts the element of `x` too, and rounds integers down.",
        ),
        Attr(name="wraps", type="bool", default=True, doc="Whether a negative index counts from the end."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "updates_grad": "updates", "x_grad_grad": "x_grad",
        "updates_grad_grad": "updates_grad", "x_grad_": "x", "updates_grad_": "updates",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("highest_length", "int64"), Scalar("highest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("highest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest_start",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("x", Load(0), "T"),), (Local("x"),), types=("real", "T")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("lowest_length", "int64"), Scalar("lowest_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("lowest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_count_sum_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_count_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("count_sum_length", "int64"), Scalar("count_sum_stride", "int64")),
        scatters=True,
        target_strides=(1,),
        checks=("count_sum (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_count",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("count_sum", Load(0), "int64"),
                Let("count", Call("add", (Number(1, "int64"), Local("count_sum"))), "int64"),
            ),
            (Local("count"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_average_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let(
                    "average_grad",
                    Choose(
                        "reduction_is_mul",
                        Number(0.0, "real"),
                        Choose(
                            "reduction_is_max",
                            Number(0.0, "real"),
                            Choose(
                                "reduction_is_min",
                                Number(0.0, "real"),
                                Choose("reduction_is_add", Number(0.0, "real"), Local("y_grad")),
                            ),
                        ),
                    ),
                    "real",
                ),
            ),
            (Local("average_grad"),),
            flags=("reduction_is_add", "reduction_is_min", "reduction_is_max", "reduction_is_mul"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"), Let("lowest", Load(1), "T")),
            (
                Call("select", (
                    Call("equal", (Local("x"), Local("lowest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("lowest_winner_length", "int64"),
            Scalar("lowest_winner_stride", "int64"),
            Scalar("K", "int64"),
            Scalar("lowest_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(1,),
        checks=("lowest_winner (indexed by indices)", "lowest (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_winner_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"), Let("highest", Load(1), "T")),
            (
                Call("select", (
                    Call("equal", (Local("x"), Local("highest"))),
                    Number(-1, "int64"),
                    Number(1099511627776, "int64"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_winner",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(
            Scalar("highest_winner_length", "int64"),
            Scalar("highest_winner_stride", "int64"),
            Scalar("K", "int64"),
            Scalar("highest_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(1,),
        checks=("highest_winner (indexed by indices)", "highest (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let("product_grad", Choose("reduction_is_mul", Local("y_grad"), Number(0.0, "real")), "real"),
            ),
            (Local("product_grad"),),
            flags=("reduction_is_mul",),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_zeros_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x", Load(0), "T"),),
            (Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("product_zeros_length", "int64"), Scalar("product_zeros_stride", "int64")),
        cost=2,
        scatters=True,
        target_strides=(1,),
        checks=("product_zeros (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (Let("x", Load(0), "T"),),
            (Call("select", (Call("not_equal", (Local("x"), Number(0, "T"))), Local("x"), Number(1, "T"))),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_rest_length", "int64"), Scalar("product_rest_stride", "int64")),
        cost=3,
        scatters=True,
        target_strides=(1,),
        checks=("product_rest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_total_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_total_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("total_grad_grad_part_length", "int64"),
            Scalar("total_grad_grad_part_stride", "int64"),
        ),
        scatters=True,
        target_strides=(2,),
        checks=("total (indexed by indices)", "total_grad_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_total_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("total_grad_grad_part", Load(0), "real"),
                Let("x_grad_grad", Load(1), "real"),
                Let(
                    "total_grad_grad",
                    Call("add", (Local("total_grad_grad_part"), Local("x_grad_grad"))),
                    "real",
                ),
            ),
            (Local("total_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("product_rest_grad_part_length", "int64"),
            Scalar("product_rest_grad_part_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=32,
        scatters=True,
        target_strides=(2,),
        checks=("product (indexed by indices)", "product_rest_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=29,
        body=Body(
            (
                Let("product_rest_grad_part", Load(0), "real"),
                Let("product_grad", Load(1), "real"),
                Let("part", Call("not_equal", (Local("product_grad"), Number(0.0, "real"))), "mask"),
                Let("x_grad_grad", Load(2), "real"),
                Let("part_2", Call("multiply", (Local("x_grad_grad"), Local("product_grad"))), "real"),
                Let("product_zeros", Load(3), "real"),
                Let("x", Load(4), "T"),
                Let(
                    "part_3",
                    Call("equal", (
                        Local("product_zeros"), Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),
                    )),
                    "mask",
                ),
                Let("product_rest", Load(5), "real"),
                Let(
                    "part_4",
                    Convert(
                        Call("select", (
                            Call("not_equal", (Local("x"), Number(0, "T"))), Local("x"), Number(1, "T"),
                        )),
                        "real",
                    ),
                    "real",
                ),
                Let(
                    "part_5",
                    Call("add", (
                        Call("select", (Local("part"), Local("part_2"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part"),
                            Number(0.0, "real"),
                            Call("select", (
                                Call("less", (
                                    Call("absolute", (
                                        Call("select", (
                                            Local("part_3"),
                                            Call("divide", (Local("product_rest"), Local("part_4"))),
                                            Number(0.0, "real"),
                                        )),
                                    )),
                                    Number(float("inf"), "real"),
                                )),
                                Local("part_2"),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "product_rest_grad",
                    Call("add", (
                        Local("product_rest_grad_part"),
                        Call("select", (
                            Call("not_equal", (Local("part_5"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part_3"),
                                Call("divide", (Local("part_5"), Local("part_4"))),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("product_rest_grad"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_zeros_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (Let("x", Load(0), "T"),),
            (
                Convert(
                    Call("equal", (
                        Call("select", (
                            Call("not_equal", (Local("x"), Number(0, "T"))), Local("x"), Number(1, "T"),
                        )),
                        Number(0, "T"),
                    )),
                    "real",
                ),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_zeros",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("product_rest_zeros_length", "int64"), Scalar("product_rest_zeros_stride", "int64")),
        cost=4,
        scatters=True,
        target_strides=(1,),
        checks=("product_rest_zeros (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_rest_start",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=4,
        body=Body(
            (
                Let("x", Load(0), "T"),
                Let(
                    "part",
                    Call("select", (
                        Call("not_equal", (Local("x"), Number(0, "T"))), Local("x"), Number(1, "T"),
                    )),
                    "T",
                ),
            ),
            (
                Call("select", (
                    Call("not_equal", (Local("part"), Number(0, "T"))), Local("part"), Number(1, "T"),
                )),
            ),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_rest_rest",
        schedules={"cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,))}},
        scalars=(Scalar("product_rest_rest_length", "int64"), Scalar("product_rest_rest_stride", "int64")),
        cost=5,
        scatters=True,
        target_strides=(1,),
        checks=("product_rest_rest (indexed by indices)",),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("product_grad_grad_part_length", "int64"),
            Scalar("product_grad_grad_part_stride", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
        ),
        cost=21,
        scatters=True,
        target_strides=(2,),
        checks=("product (indexed by indices)", "product_grad_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_product_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=18,
        body=Body(
            (
                Let("product_grad_grad_part", Load(0), "real"),
                Let("x_grad_grad", Load(1), "real"),
                Let("product_grad", Load(2), "real"),
                Let("product_zeros", Load(3), "real"),
                Let("x", Load(4), "T"),
                Let("product_rest", Load(5), "real"),
                Let(
                    "part",
                    Call("select", (
                        Call("equal", (
                            Local("product_zeros"),
                            Convert(Call("equal", (Local("x"), Number(0, "T"))), "real"),
                        )),
                        Call("divide", (
                            Local("product_rest"),
                            Convert(
                                Call("select", (
                                    Call("not_equal", (Local("x"), Number(0, "T"))),
                                    Local("x"),
                                    Number(1, "T"),
                                )),
                                "real",
                            ),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let(
                    "product_grad_grad",
                    Call("add", (
                        Local("product_grad_grad_part"),
                        Call("multiply", (
                            Local("x_grad_grad"),
                            Call("select", (
                                Call("not_equal", (Local("product_grad"), Number(0.0, "real"))),
                                Local("part"),
                                Call("select", (
                                    Call("less", (
                                        Call("absolute", (Local("part"),)), Number(float("inf"), "real"),
                                    )),
                                    Local("part"),
                                    Number(0.0, "real"),
                                )),
                            )),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("product_grad_grad"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("highest_grad_grad_part_length", "int64"),
            Scalar("highest_grad_grad_part_stride", "int64"),
            Scalar("highest_winner_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(2,),
        checks=("highest (indexed by indices)", "highest_grad_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_highest_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("highest_grad_grad_part", Load(0), "real"),
                Let("highest_winner", Load(1), "int64"),
                Let("x_grad_grad", Load(2), "real"),
                Let(
                    "highest_grad_grad",
                    Call("add", (
                        Local("highest_grad_grad_part"),
                        Call("select", (
                            Call("equal", (Local("highest_winner"), Number(-1, "int64"))),
                            Local("x_grad_grad"),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("highest_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest_grad_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_lowest_grad_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("K", "int64"),
            Scalar("lowest_grad_grad_part_length", "int64"),
            Scalar("lowest_grad_grad_part_stride", "int64"),
            Scalar("lowest_winner_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(2,),
        checks=("lowest (indexed by indices)", "lowest_grad_grad_part (indexed by indices)"),
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=61,
    ),
    Stage(
        package="opwright",
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_updates_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("K", "int64"),
            Scalar("product_grad_stride", "int64"),
            Scalar("product_zeros_stride", "int64"),
            Scalar("product_rest_stride", "int64"),
            Scalar("product_rest_grad_stride", "int64"),
            Scalar("product_rest_zeros_stride", "int64"),
            Scalar("product_rest_rest_stride", "int64"),
        ),
        cost=56,
        checks=("product (indexed by indices)", "product_rest (indexed by indices)"),
        body=Body(
            (
                Let("indices", Load(0), "int64"),
                Let("checked_index", Inside(0, Local("indices"), Local("K")), "int64"),
                Let(
                    "product_grad",
                    Load(1, offset=Call("multiply", (Local("checked_index"), Local("product_grad_stride")))),
                    "real",
                ),
                Let("part", Call("not_equal", (Local("product_grad"), Number(0.0, "real"))), "mask"),
                Let("updates_grad_grad", Load(2), "real"),
                Let("part_2", Call("multiply", (Local("updates_grad_grad"), Local("product_grad"))), "real"),
                Let(
                    "product_zeros",
                    Load(3, offset=Call("multiply", (Local("checked_index"), Local("product_zeros_stride")))),
                    "real",
                ),
                Let("updates", Load(4), "T"),
                Let(
                    "part_3",
                    Call("equal", (
                        Local("product_zeros"),
                        Convert(Call("equal", (Local("updates"), Number(0, "T"))), "real"),
                    )),
                    "mask",
                ),
                Let(
                    "product_rest",
                    Load(5, offset=Call("multiply", (Local("checked_index"), Local("product_rest_stride")))),
                    "real",
                ),
                Let("part_4", Call("not_equal", (Local("updates"), Number(0, "T"))), "mask"),
                Let("part_5", Call("select", (Local("part_4"), Local("updates"), Number(1, "T"))), "T"),
                Let("part_5_as_real", Convert(Local("part_5"), "real"), "real"),
                Let("part_6", Call("divide", (Local("product_rest"), Local("part_5_as_real"))), "real"),
                Let(
                    "part_7",
                    Call("add", (
                        Call("select", (Local("part"), Local("part_2"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part"),
                            Number(0.0, "real"),
                            Call("select", (
                                Call("less", (
                                    Call("absolute", (
                                        Call("select", (
                                            Local("part_3"), Local("part_6"), Number(0.0, "real"),
                                        )),
                                    )),
                                    Number(float("inf"), "real"),
                                )),
                                Local("part_2"),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("checked_index_2", Inside(1, Local("indices"), Local("K")), "int64"),
                Let(
                    "product_rest_grad",
                    Load(
                        6,
                        offset=Call("multiply", (
                            Local("checked_index_2"), Local("product_rest_grad_stride"),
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
                    "part_8",
                    Call("select", (
                        Call("equal", (
                            Local("product_rest_zeros"),
                            Convert(Call("equal", (Local("part_5"), Number(0, "T"))), "real"),
                        )),
                        Call("divide", (
                            Local("product_rest_rest"),
                            Convert(
                                Call("select", (
                                    Call("not_equal", (Local("part_5"), Number(0, "T"))),
                                    Local("part_5"),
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
                        Call("not_equal", (Local("part_7"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part_3"),
                            Call("select", (
                                Local("part_4"),
                                Call("negative", (
                                    Call("divide", (
                                        Call("multiply", (Local("part_7"), Local("part_6"))),
                                        Local("part_5_as_real"),
                                    )),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Local("part_4"),
                        Call("multiply", (
                            Local("product_rest_grad"),
                            Call("select", (
                                Call("not_equal", (Local("product_rest_grad"), Number(0.0, "real"))),
                                Local("part_8"),
                                Call("select", (
                                    Call("less", (
                                        Call("absolute", (Local("part_8"),)), Number(float("inf"), "real"),
                                    )),
                                    Local("part_8"),
                                    Number(0.0, "real"),
                                )),
                            )),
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
        module="_scatter_nd_reduce_backward_backward",
        name="scatter_nd_reduce_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
        body=Body(
            (
                Let("total_grad_grad", Load(0), "real"),
                Let("product_grad_grad", Load(1), "real"),
                Let("highest_grad_grad", Load(2), "real"),
                Let("lowest_grad_grad", Load(3), "real"),
                Let("average_grad_grad", Load(4), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (
                            Call("add", (
                                Choose(
                                    "reduction_is_mul",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_max",
                                        Number(0.0, "real"),
                                        Choose(
                                            "reduction_is_min",
                                            Number(0.0, "real"),
                                            Choose(
                                                "reduction_is_add", Local("total_grad_grad"),
                                                Number(0.0, "real"),
                                            ),
                                        ),
                                    ),
                                ),
                                Choose("reduction_is_mul", Local("product_grad_grad"), Number(0.0, "real")),
                            )),
                            Call("select", (
                                Call("not_equal", (Local("highest_grad_grad"), Number(0.0, "real"))),
                                Choose(
                                    "reduction_is_mul",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_max", Local("highest_grad_grad"), Number(0.0, "real"),
                                    ),
                                ),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("lowest_grad_grad"), Number(0.0, "real"))),
                            Choose(
                                "reduction_is_mul",
                                Number(0.0, "real"),
                                Choose(
                                    "reduction_is_max",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_min", Local("lowest_grad_grad"), Number(0.0, "real"),
                                    ),
                                ),
                            ),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("average_grad_grad"), Number(0.0, "real"))),
                        Choose(
                            "reduction_is_mul",
                            Number(0.0, "real"),
                            Choose(
                                "reduction_is_max",
                                Number(0.0, "real"),
                                Choose(
                                    "reduction_is_min",
                                    Number(0.0, "real"),
                                    Choose(
                                        "reduction_is_add", Number(0.0, "real"), Local("average_grad_grad"),
                                    ),
                                ),
                            ),
                        ),
                        Number(0.0, "real"),
                    )),
                )),
            ),
            flags=("reduction_is_add", "reduction_is_min", "reduction_is_max", "reduction_is_mul"),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, indices: Any, updates: Any, y_grad: Any, x_grad_grad: Any, updates_grad_grad: Any,
    reduction: Any, wraps: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    indexed, merged = helpers.indexed_axes(x.shape, indices, 0, updates)
    x = x and planner.reshaped(x, merged)
    [K, B] = scope.bind("x", x)
    [I, B] = scope.bind("updates", updates)
    indices = planner.call("RavelIndex", indices, shape=indexed, wraps=wraps)
    [I] = scope.bind("indices", indices)
    is_real = x.dtype in ["float16", "bfloat16", "float32", "float64"]
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("updates_grad_grad", updates_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("updates_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("highest", ["T"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
        stores=[scope.at("highest", _k, _b)],
    )

    # highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("highest", None, _b, depends=(0,))],
        scalars=[scope.extent("highest", 0), scope.stride("highest", 0)],
    )

    # lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("lowest", ["T"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[2], types=[["real"], ["T"]], outer=[_k, _b], loads=[scope.at("x", _k, _b)],
        stores=[scope.at("lowest", _k, _b)],
    )

    # lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("lowest", None, _b, depends=(0,))],
        scalars=[scope.extent("lowest", 0), scope.stride("lowest", 0)],
    )

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    scope.temporary("count_sum", ["int64"], "K")
    if is_real:
        _k = scope.index("K")
        scope.compute(_STAGES[4], types=[["real"], ["uint8"]], outer=[_k], stores=[scope.at("count_sum", _k)])

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    if is_real:
        _i = scope.indices("I")
        scope.compute(
            _STAGES[5],
            types=[["real"]],
            outer=[],
            inner=[_i],
            loads=[scope.at("indices", _i)],
            stores=[scope.at("count_sum", None, depends=(0,))],
            scalars=[scope.extent("count_sum", 0), scope.stride("count_sum", 0)],
        )

    # count[k] = 1 + sum(1 for i in I if indices[i] == k)
    scope.temporary("count", ["int64"], "K")
    if is_real:
        _k = scope.index("K")
        scope.compute(
            _STAGES[6], types=[["real"]], outer=[_k], loads=[scope.at("count_sum", _k)],
            stores=[scope.at("count", _k)],
        )

    # the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else total[k, b] // count[k]
    scope.temporary("average_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_k, _b],
        loads=[
            scope.at("y_grad", _k, _b)
            if reduction != "mul" and reduction != "max" and reduction != "min" and reduction != "add"
            else scope.unused("y_grad"),
        ],
        stores=[scope.at("average_grad", _k, _b)],
        flags=[
            reduction == "add" if reduction != "mul" and reduction != "max" and reduction != "min" else False,
            reduction == "min" if reduction != "mul" and reduction != "max" else False,
            reduction == "max" if reduction != "mul" else False,
            reduction == "mul",
        ],
    )

    # the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("lowest_winner", ["int64"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[8],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b), scope.at("lowest", _k, _b)],
        stores=[scope.at("lowest_winner", _k, _b)],
    )

    # the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[9],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("updates", _i, _b),
            scope.at("lowest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("lowest_winner", None, _b, depends=(0,))],
        scalars=[
            scope.extent("lowest_winner", 0), scope.stride("lowest_winner", 0), K, scope.stride("lowest", 0),
        ],
    )

    # the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("highest_winner", ["int64"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[10],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b), scope.at("highest", _k, _b)],
        stores=[scope.at("highest_winner", _k, _b)],
    )

    # the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("updates", _i, _b),
            scope.at("highest", None, _b, depends=(0,)),
            scope.position(_i),
        ],
        stores=[scope.at("highest_winner", None, _b, depends=(0,))],
        scalars=[
            scope.extent("highest_winner", 0), scope.stride("highest_winner", 0), K,
            scope.stride("highest", 0),
        ],
    )

    # the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("product_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_k, _b],
        loads=[scope.at("y_grad", _k, _b) if reduction == "mul" else scope.unused("y_grad")],
        stores=[scope.at("product_grad", _k, _b)],
        flags=[reduction == "mul"],
    )

    # the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("product_zeros", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b)],
        stores=[scope.at("product_zeros", _k, _b)],
    )

    # the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[14],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("product_zeros", None, _b, depends=(0,))],
        scalars=[scope.extent("product_zeros", 0), scope.stride("product_zeros", 0)],
    )

    # the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    scope.temporary("product_rest", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[15],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b)],
        stores=[scope.at("product_rest", _k, _b)],
    )

    # the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i] == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[16],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("product_rest", None, _b, depends=(0,))],
        scalars=[scope.extent("product_rest", 0), scope.stride("product_rest", 0)],
    )

    # the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    scope.temporary("total_grad_grad_part", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[17],
        types=[["real"], ["uint8"]],
        outer=[_k, _b],
        stores=[scope.at("total_grad_grad_part", _k, _b)],
    )

    # the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[18],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates_grad_grad", _i, _b)],
        stores=[scope.at("total_grad_grad_part", None, _b, depends=(0,))],
        scalars=[K, scope.extent("total_grad_grad_part", 0), scope.stride("total_grad_grad_part", 0)],
    )

    # the gradient through the gradient through total[k, b] = sum((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    scope.temporary("total_grad_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_k, _b],
        loads=[scope.at("total_grad_grad_part", _k, _b), scope.at("x_grad_grad", _k, _b)],
        stores=[scope.at("total_grad_grad", _k, _b)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_rest_grad_part", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[20],
        types=[["real"], ["uint8"]],
        outer=[_k, _b],
        stores=[scope.at("product_rest_grad_part", _k, _b)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[21],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("updates_grad_grad", _i, _b),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("updates", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
        ],
        stores=[scope.at("product_rest_grad_part", None, _b, depends=(0,))],
        scalars=[
            K,
            scope.extent("product_rest_grad_part", 0),
            scope.stride("product_rest_grad_part", 0),
            scope.stride("product_grad", 0),
            scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0),
        ],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_rest_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[22],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[
            scope.at("product_rest_grad_part", _k, _b),
            scope.at("product_grad", _k, _b),
            scope.at("x_grad_grad", _k, _b),
            scope.at("product_zeros", _k, _b),
            scope.at("x", _k, _b),
            scope.at("product_rest", _k, _b),
        ],
        stores=[scope.at("product_rest_grad", _k, _b)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_rest_zeros", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[23],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b)],
        stores=[scope.at("product_rest_zeros", _k, _b)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[24],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("product_rest_zeros", None, _b, depends=(0,))],
        scalars=[scope.extent("product_rest_zeros", 0), scope.stride("product_rest_zeros", 0)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_rest_rest", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[25],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[scope.at("x", _k, _b)],
        stores=[scope.at("product_rest_rest", _k, _b)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[26],
        types=[["real"], ["T"]],
        outer=[_b],
        inner=[_i],
        loads=[scope.at("indices", _i), scope.at("updates", _i, _b)],
        stores=[scope.at("product_rest_rest", None, _b, depends=(0,))],
        scalars=[scope.extent("product_rest_rest", 0), scope.stride("product_rest_rest", 0)],
    )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_grad_grad_part", ["real"], "K", "B")
    if reduction == "mul":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[27],
            types=[["real"], ["uint8"]],
            outer=[_k, _b],
            stores=[scope.at("product_grad_grad_part", _k, _b)],
        )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    if reduction == "mul":
        _b, _i = scope.indices("B"), scope.indices("I")
        scope.compute(
            _STAGES[28],
            types=[["real"], ["T"]],
            outer=[_b],
            inner=[_i],
            loads=[
                scope.at("indices", _i),
                scope.at("updates_grad_grad", _i, _b),
                scope.at("product_grad", None, _b, depends=(0,)),
                scope.at("product_zeros", None, _b, depends=(0,)),
                scope.at("updates", _i, _b),
                scope.at("product_rest", None, _b, depends=(0,)),
            ],
            stores=[scope.at("product_grad_grad_part", None, _b, depends=(0,))],
            scalars=[
                K,
                scope.extent("product_grad_grad_part", 0),
                scope.stride("product_grad_grad_part", 0),
                scope.stride("product_grad", 0),
                scope.stride("product_zeros", 0),
                scope.stride("product_rest", 0),
            ],
        )

    # the gradient through the gradient through product[k, b] = prod((updates[i, b] for i in I if indices[i]
    #     == k), x[k, b])
    scope.temporary("product_grad_grad", ["real"], "K", "B")
    if reduction == "mul":
        _k, _b = scope.index("K"), scope.indices("B")
        scope.compute(
            _STAGES[29],
            types=[["real"], ["T"]],
            outer=[_k, _b],
            loads=[
                scope.at("product_grad_grad_part", _k, _b),
                scope.at("x_grad_grad", _k, _b),
                scope.at("product_grad", _k, _b),
                scope.at("product_zeros", _k, _b),
                scope.at("x", _k, _b),
                scope.at("product_rest", _k, _b),
            ],
            stores=[scope.at("product_grad_grad", _k, _b)],
        )

    # the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    scope.temporary("highest_grad_grad_part", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[30],
        types=[["real"], ["uint8"]],
        outer=[_k, _b],
        stores=[scope.at("highest_grad_grad_part", _k, _b)],
    )

    # the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[31],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("highest_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("updates_grad_grad", _i, _b),
        ],
        stores=[scope.at("highest_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            K,
            scope.extent("highest_grad_grad_part", 0),
            scope.stride("highest_grad_grad_part", 0),
            scope.stride("highest_winner", 0),
        ],
    )

    # the gradient through the gradient through highest[k, b] = max((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    scope.temporary("highest_grad_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[32],
        types=[["real"]],
        outer=[_k, _b],
        loads=[
            scope.at("highest_grad_grad_part", _k, _b),
            scope.at("highest_winner", _k, _b),
            scope.at("x_grad_grad", _k, _b),
        ],
        stores=[scope.at("highest_grad_grad", _k, _b)],
    )

    # the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    scope.temporary("lowest_grad_grad_part", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[33],
        types=[["real"], ["uint8"]],
        outer=[_k, _b],
        stores=[scope.at("lowest_grad_grad_part", _k, _b)],
    )

    # the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    _b, _i = scope.indices("B"), scope.indices("I")
    scope.compute(
        _STAGES[34],
        types=[["real"]],
        outer=[_b],
        inner=[_i],
        loads=[
            scope.at("indices", _i),
            scope.at("lowest_winner", None, _b, depends=(0,)),
            scope.position(_i),
            scope.at("updates_grad_grad", _i, _b),
        ],
        stores=[scope.at("lowest_grad_grad_part", None, _b, depends=(0,))],
        scalars=[
            K,
            scope.extent("lowest_grad_grad_part", 0),
            scope.stride("lowest_grad_grad_part", 0),
            scope.stride("lowest_winner", 0),
        ],
    )

    # the gradient through the gradient through lowest[k, b] = min((updates[i, b] for i in I if indices[i] ==
    #     k), x[k, b])
    # the gradient through the gradient through average[k, b] = div(total[k, b], count[k]) if is_real else
    #     total[k, b] // count[k]
    # the gradient of x
    scope.temporary("lowest_grad_grad", ["real"], "K", "B")
    scope.temporary("average_grad_grad", ["real"], "K", "B")
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[35],
        types=[["real"], ["T"]],
        outer=[_k, _b],
        loads=[
            scope.at("lowest_grad_grad_part", _k, _b),
            scope.at("lowest_winner", _k, _b),
            scope.at("x_grad_grad", _k, _b),
            scope.at("average_grad", _k, _b),
            scope.at("total_grad_grad", _k, _b) if is_real else scope.unused("total_grad_grad"),
            scope.at("count", _k) if is_real else scope.unused("count"),
            scope.at("product_grad", _k, _b),
            scope.at("product_zeros", _k, _b),
            scope.at("x", _k, _b),
            scope.at("product_rest", _k, _b),
            scope.at("product_rest_grad", _k, _b),
            scope.at("product_rest_zeros", _k, _b),
            scope.at("product_rest_rest", _k, _b),
        ],
        stores=[
            scope.at("lowest_grad_grad", _k, _b),
            scope.at("average_grad_grad", _k, _b),
            scope.at("x_grad_", _k, _b),
        ],
        flags=[is_real],
    )

    # the gradient of updates
    _i, _b = scope.indices("I"), scope.indices("B")
    scope.compute(
        _STAGES[36],
        types=[["real"], ["T"]],
        outer=[_i, _b],
        loads=[
            scope.at("indices", _i),
            scope.at("product_grad", None, _b, depends=(0,)),
            scope.at("updates_grad_grad", _i, _b),
            scope.at("product_zeros", None, _b, depends=(0,)),
            scope.at("updates", _i, _b),
            scope.at("product_rest", None, _b, depends=(0,)),
            scope.at("product_rest_grad", None, _b, depends=(0,)),
            scope.at("product_rest_zeros", None, _b, depends=(0,)),
            scope.at("product_rest_rest", None, _b, depends=(0,)),
        ],
        stores=[scope.at("updates_grad_", _i, _b)],
        scalars=[
            K,
            scope.stride("product_grad", 0),
            scope.stride("product_zeros", 0),
            scope.stride("product_rest", 0),
            scope.stride("product_rest_grad", 0),
            scope.stride("product_rest_zeros", 0),
            scope.stride("product_rest_rest", 0),
        ],
    )

    # the gradient of y_grad
    _k, _b = scope.index("K"), scope.indices("B")
    scope.compute(
        _STAGES[37],
        types=[["real"]],
        outer=[_k, _b],
        loads=[
            scope.at("total_grad_grad", _k, _b)
            if reduction != "mul" and reduction != "max" and reduction != "min" and reduction == "add"
            else scope.unused("total_grad_grad"),
            scope.at("product_grad_grad", _k, _b)
            if reduction == "mul"
            else scope.unused("product_grad_grad"),
            scope.at("highest_grad_grad", _k, _b),
            scope.at("lowest_grad_grad", _k, _b),
            scope.at("average_grad_grad", _k, _b),
        ],
        stores=[scope.at("y_grad_grad", _k, _b)],
        flags=[
            reduction == "add" if reduction != "mul" and reduction != "max" and reduction != "min" else False,
            reduction == "min" if reduction != "mul" and reduction != "max" else False,
            reduction == "max" if reduction != "mul" else False,
            reduction == "mul",
        ],
    )
    return scope.result("x_grad_"), scope.result("updates_grad_"), scope.result("y_grad_grad")
