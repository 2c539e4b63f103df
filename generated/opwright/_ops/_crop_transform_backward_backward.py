# Generated from resize/crop_transform.yaml by templates/op.py.j2. Do not edit.
"""CropTransformBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CropTransformBackwardBackward",
    function="_crop_transform_backward_backward",
    family="resize",
    doc="The gradients of CropTransformBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("points", "T", dims=(Dim(("B",)), Dim(("N",)), Dim((2,))), domain=Domain(min=-100, max=100)),
        Tensor("direction", "T", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size", "T", dims=(Dim((2,)),), domain=Domain(min=1)),
        Tensor("scale", "T", dims=(Dim((2,)),), domain=Domain(min=0.5, max=2)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",)), Dim((2,)), Dim((3,)))),
        Tensor("points_grad_grad", "Grad0_", dims=(Dim(("B",)), Dim(("N",)), Dim((2,)))),
        Tensor("direction_grad_grad", "Grad1", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size_grad_grad", "Grad2", dims=(Dim((2,)),)),
        Tensor("scale_grad_grad", "Grad3", dims=(Dim((2,)),)),
    ),
    outputs=(
        Tensor("points_grad_", "T", dims=(Dim(("B",)), Dim(("N",)), Dim((2,)))),
        Tensor("direction_grad_", "T", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size_grad_", "T", dims=(Dim((2,)),)),
        Tensor("scale_grad_", "T", dims=(Dim((2,)),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",)), Dim((2,)), Dim((3,)))),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="angle", type="float", default=0.0, min=-7, max=7, doc="In radians."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y",
        "points_grad": "points",
        "direction_grad": "direction",
        "size_grad": "size",
        "scale_grad": "scale",
        "points_grad_grad": "points_grad",
        "direction_grad_grad": "direction_grad",
        "size_grad_grad": "size_grad",
        "scale_grad_grad": "scale_grad",
        "points_grad_": "points",
        "direction_grad_": "direction",
        "size_grad_": "size",
        "scale_grad_": "scale",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_by",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("angle", "real"),),
        cost=33,
        body=Body(
            (
                Let("direction", Load(0), "real"),
                Let("direction_2", Load(1), "real"),
                Let(
                    "by",
                    Call("subtract", (
                        Local("angle"), Call("atan2", (Local("direction"), Local("direction_2"))),
                    )),
                    "real",
                ),
            ),
            (Local("by"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=48,
        body=Body(
            (
                Let("i", Load(0), "int64"),
                Let("i_as_position", Convert(Local("i"), "position"), "position"),
                Let("j", Load(1), "int64"),
                Let("j_as_position", Convert(Local("j"), "position"), "position"),
                Let("by", Load(2), "real"),
                Let(
                    "turn",
                    Call("select", (
                        Call("equal", (Local("i_as_position"), Local("j_as_position"))),
                        Call("cos", (Local("by"),)),
                        Call("multiply", (
                            Convert(
                                Call("subtract", (Local("i_as_position"), Local("j_as_position"))), "real",
                            ),
                            Call("sin", (Local("by"),)),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("turn"),),
            types=("real", "position"),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
        remarks=(
            "what its mask discards is still computed: masked values are an output, or are read at other "
            "subscripts",
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("min", type=0), ReductionHints("max", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_2_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_side_grad_terms",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_0_grad_sum",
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
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_grad_terms",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=30,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), is_product=False, tail=NestHints(),
                    tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=11,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high_winner",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmax", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), is_product=False, tail=NestHints(),
                    tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=11,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_winner",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmin", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum_spoilt",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum_rows",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("high_grad", Load(0), "real"),
                Let("n", Load(1), "int64"),
                Let("high_winner", Load(2), "int64"),
                Let("low_grad", Load(3), "real"),
                Let("low_winner", Load(4), "int64"),
                Let(
                    "turned_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("high_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("high_winner"))),
                                Local("high_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("low_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("low_winner"))),
                                Local("low_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("turn_grad_sum_spoilt", Load(5), "real"),
                Let(
                    "turn_grad_sum_rows",
                    Call("select", (
                        Call("not_equal", (Local("turned_grad"), Number(0.0, "real"))),
                        Call("add", (Local("turned_grad"), Local("turn_grad_sum_spoilt"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum_rows"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum_columns",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("points", Load(0), "real"),
                Let(
                    "turn_grad_sum_columns",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("points"),)), Number(float("inf"), "real"))),
                        Local("points"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum_columns"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
        remarks=(
            "what its mask discards is still computed: masked values are an output, or are read at other "
            "subscripts",
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("turn_grad_part_length", "int64"), Scalar("turn_grad_part_stride", "int64")),
        cost=12,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("turn_grad_part__length", "int64"), Scalar("turn_grad_part__stride", "int64")),
        cost=12,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part_",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_by_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=59,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_by_grad_sum_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=39,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=57,
        body=Body(
            (
                Let("by_grad_sum_grad_sum", Load(0), "real"),
                Let("turn_grad", Load(1), "real"),
                Let("i", Load(2), "int64"),
                Let("i_as_position", Convert(Local("i"), "position"), "position"),
                Let("j", Load(3), "int64"),
                Let("j_as_position", Convert(Local("j"), "position"), "position"),
                Let("part", Call("equal", (Local("i_as_position"), Local("j_as_position"))), "mask"),
                Let("by", Load(4), "real"),
                Let(
                    "turn_grad_grad",
                    Call("select", (
                        Call("not_equal", (Local("by_grad_sum_grad_sum"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("turn_grad"), Number(0.0, "real"))),
                            Call("add", (
                                Call("select", (
                                    Local("part"),
                                    Call("multiply", (
                                        Call("negative", (Local("by_grad_sum_grad_sum"),)),
                                        Call("sin", (Local("by"),)),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Call("select", (
                                    Local("part"),
                                    Number(0.0, "real"),
                                    Call("multiply", (
                                        Call("multiply", (
                                            Local("by_grad_sum_grad_sum"), Call("cos", (Local("by"),)),
                                        )),
                                        Convert(
                                            Call("subtract", (
                                                Local("i_as_position"), Local("j_as_position"),
                                            )),
                                            "real",
                                        ),
                                    )),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_grad"),),
            types=("real", "position"),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_points_grad_terms",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=14,
        body=Body(
            (
                Let("turn_grad_grad", Load(0), "real"),
                Let("high_grad", Load(1), "real"),
                Let("n", Load(2), "int64"),
                Let("high_winner", Load(3), "int64"),
                Let("low_grad", Load(4), "real"),
                Let("low_winner", Load(5), "int64"),
                Let(
                    "turned_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("high_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("high_winner"))),
                                Local("high_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("low_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("low_winner"))),
                                Local("low_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "points_grad_terms",
                    Call("select", (
                        Call("not_equal", (Local("turn_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("turned_grad"), Number(0.0, "real"))),
                            Call("multiply", (Local("turn_grad_grad"), Local("turned_grad"))),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("points_grad_terms"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned_grad_grad_sum_spoilt",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned_grad_grad_sum_rows",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("turn_grad_grad", Load(0), "real"),
                Let("turned_grad_grad_sum_spoilt", Load(1), "real"),
                Let(
                    "turned_grad_grad_sum_rows",
                    Call("select", (
                        Call("not_equal", (Local("turn_grad_grad"), Number(0.0, "real"))),
                        Call("add", (Local("turn_grad_grad"), Local("turned_grad_grad_sum_spoilt"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turned_grad_grad_sum_rows"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned_grad_grad_sum_columns",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("points", Load(0), "real"),
                Let(
                    "turned_grad_grad_sum_columns",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("points"),)), Number(float("inf"), "real"))),
                        Local("points"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turned_grad_grad_sum_columns"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned_grad_grad_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
        remarks=(
            "what its mask discards is still computed: the condition is no comparison of integers that "
            "bounds the index",
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turned_grad_grad_sum_2",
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
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=18,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_terms",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=11,
        body=Body(
            (
                Let("low_grad_grad_sum", Load(0), "real"),
                Let("y_2_grad_sum", Load(1), "real"),
                Let(
                    "turn_grad_terms",
                    Call("select", (
                        Call("not_equal", (Local("low_grad_grad_sum"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("y_2_grad_sum"), Number(0.0, "real"))),
                            Call("multiply", (
                                Local("low_grad_grad_sum"),
                                Call("divide", (Local("y_2_grad_sum"), Number(2.0, "real"))),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_terms"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_terms_2",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=11,
        body=Body(
            (
                Let("high_grad_grad_sum", Load(0), "real"),
                Let("y_2_grad_sum", Load(1), "real"),
                Let(
                    "turn_grad_terms",
                    Call("select", (
                        Call("not_equal", (Local("high_grad_grad_sum"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("y_2_grad_sum"), Number(0.0, "real"))),
                            Call("multiply", (
                                Local("high_grad_grad_sum"),
                                Call("divide", (Local("y_2_grad_sum"), Number(2.0, "real"))),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_terms"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_side_grad_sum_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=15,
        body=Body(
            (
                Let("side_grad_sum", Load(0), "real"),
                Let("part", Call("not_equal", (Local("side_grad_sum"), Number(0.0, "real"))), "mask"),
                Let("scale_grad_grad", Load(1), "real"),
                Let("high", Load(2), "real"),
                Let("low", Load(3), "real"),
                Let("low_grad_grad_sum", Load(4), "real"),
                Let("scale", Load(5), "real"),
                Let("high_grad_grad_sum", Load(6), "real"),
                Let(
                    "side_grad_sum_grad",
                    Call("add", (
                        Call("select", (
                            Local("part"),
                            Call("multiply", (
                                Local("scale_grad_grad"), Call("subtract", (Local("high"), Local("low"))),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("add", (
                            Call("select", (
                                Call("not_equal", (Local("low_grad_grad_sum"), Number(0.0, "real"))),
                                Call("select", (
                                    Local("part"),
                                    Call("multiply", (
                                        Call("negative", (Local("low_grad_grad_sum"),)), Local("scale"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Call("select", (
                                Call("not_equal", (Local("high_grad_grad_sum"), Number(0.0, "real"))),
                                Call("select", (
                                    Local("part"),
                                    Call("multiply", (Local("high_grad_grad_sum"), Local("scale"))),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("side_grad_sum_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_0_grad_sum_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=32,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_0_grad_sum_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("J", "int64"), Scalar("turn_grad_grad_stride", "int64")),
        cost=14,
        checks=("turn_grad_part_",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_1_grad_sum_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=32,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_2_grad_sum_grad_sum",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("J", "int64"), Scalar("turn_grad_grad_stride", "int64")),
        cost=75,
        checks=("turn_grad_part",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_side_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=43,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_side_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("J", "int64"),
            Scalar("turn_grad_grad_stride", "int64"),
            Scalar("turn_grad_grad_stride_2", "int64"),
        ),
        cost=30,
        sums_in_parts=True,
        checks=("turn_grad_part_", "turn_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_grad_terms_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high_grad_2",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, is_product=False, tail=NestHints(), tail_loads=(2, 3),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_high_winner_2",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmax", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_grad_2",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, is_product=False, tail=NestHints(), tail_loads=(2, 3),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_low_winner_2",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1, reductions=(ReductionHints("argmin", type=0),), splits=True, winners=(1,),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_points_grad_terms_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("high_grad", Load(0), "real"),
                Let("n", Load(1), "int64"),
                Let("high_winner", Load(2), "int64"),
                Let("low_grad", Load(3), "real"),
                Let("low_winner", Load(4), "int64"),
                Let(
                    "turned_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("high_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("high_winner"))),
                                Local("high_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("low_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("low_winner"))),
                                Local("low_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("turn", Load(5), "real"),
                Let(
                    "points_grad_terms",
                    Call("select", (
                        Call("not_equal", (Local("turned_grad"), Number(0.0, "real"))),
                        Call("multiply", (Local("turned_grad"), Local("turn"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("points_grad_terms"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum__spoilt",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum__rows",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("high_grad", Load(0), "real"),
                Let("n", Load(1), "int64"),
                Let("high_winner", Load(2), "int64"),
                Let("low_grad", Load(3), "real"),
                Let("low_winner", Load(4), "int64"),
                Let(
                    "turned_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("high_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("high_winner"))),
                                Local("high_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("low_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("low_winner"))),
                                Local("low_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("turn_grad_sum__spoilt", Load(5), "real"),
                Let(
                    "turn_grad_sum__rows",
                    Call("select", (
                        Call("not_equal", (Local("turned_grad"), Number(0.0, "real"))),
                        Call("add", (Local("turned_grad"), Local("turn_grad_sum__spoilt"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum__rows"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum__columns",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("points_grad_grad", Load(0), "real"),
                Let(
                    "turn_grad_sum__columns",
                    Call("select", (
                        Call("less", (
                            Call("absolute", (Local("points_grad_grad"),)), Number(float("inf"), "real"),
                        )),
                        Local("points_grad_grad"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum__columns"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum_2",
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
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum___spoilt",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum___rows",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=12,
        body=Body(
            (
                Let("high_grad", Load(0), "real"),
                Let("n", Load(1), "int64"),
                Let("high_winner", Load(2), "int64"),
                Let("low_grad", Load(3), "real"),
                Let("low_winner", Load(4), "int64"),
                Let(
                    "turned_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("high_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("high_winner"))),
                                Local("high_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("low_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("equal", (Local("n"), Local("low_winner"))),
                                Local("low_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("turn_grad_sum___spoilt", Load(5), "real"),
                Let(
                    "turn_grad_sum___rows",
                    Call("select", (
                        Call("not_equal", (Local("turned_grad"), Number(0.0, "real"))),
                        Call("add", (Local("turned_grad"), Local("turn_grad_sum___spoilt"))),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum___rows"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum___columns",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("points", Load(0), "real"),
                Let(
                    "turn_grad_sum___columns",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("points"),)), Number(float("inf"), "real"))),
                        Local("points"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("turn_grad_sum___columns"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_sum_3",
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
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("turn_grad_part___length", "int64"), Scalar("turn_grad_part___stride", "int64")),
        cost=22,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part__",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_4",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("turn_grad_part____length", "int64"), Scalar("turn_grad_part____stride", "int64")),
        cost=22,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part___",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_5",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(Scalar("turn_grad_part_____length", "int64"), Scalar("turn_grad_part_____stride", "int64")),
        cost=16,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part____",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_turn_grad_part_6",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("turn_grad_part______length", "int64"), Scalar("turn_grad_part______stride", "int64"),
        ),
        cost=16,
        scatters=True,
        target_strides=(1,),
        checks=("turn_grad_part_____",),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_by_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=82,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_points_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_direction_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=99,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_size_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=89,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_size_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("J", "int64"),
            Scalar("turn_grad_grad_stride", "int64"),
            Scalar("turn_grad_grad_stride_2", "int64"),
        ),
        cost=46,
        sums_in_parts=True,
        checks=("turn_grad_part_", "turn_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_size_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=49,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_scale_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=17,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward_backward",
        name="crop_transform_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=15,
        body=Body(
            (
                Let("y_0_grad_sum_grad", Load(0), "real"),
                Let("of3", Load(1), "int64"),
                Let("part", Call("equal", (Local("of3"), Number(0, "int64"))), "mask"),
                Let("y_1_grad_sum_grad", Load(2), "real"),
                Let("part_2", Call("equal", (Local("of3"), Number(1, "int64"))), "mask"),
                Let("y_2_grad_sum_grad_sum", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("y_0_grad_sum_grad"), Number(0.0, "real"))),
                            Call("select", (Local("part"), Local("y_0_grad_sum_grad"), Number(0.0, "real"))),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("y_1_grad_sum_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Number(0.0, "real"),
                                Call("select", (
                                    Local("part_2"), Local("y_1_grad_sum_grad"), Number(0.0, "real"),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Call("select", (
                        Call("not_equal", (Local("y_2_grad_sum_grad_sum"), Number(0.0, "real"))),
                        Call("select", (
                            Local("part"),
                            Number(0.0, "real"),
                            Call("select", (
                                Local("part_2"), Number(0.0, "real"), Local("y_2_grad_sum_grad_sum"),
                            )),
                        )),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, points: Any, direction: Any, size: Any, scale: Any, y_grad: Any, points_grad_grad: Any,
    direction_grad_grad: Any, size_grad_grad: Any, scale_grad_grad: Any, angle: Any, out_quant: Any,
) -> Any:
    [B, N] = scope.bind("points", points)
    [B] = scope.bind("direction", direction)
    scope.bind("size", size)
    scope.bind("scale", scale)
    if not N > 0:
        helpers.fail(f"points has shape {points.shape}, but a box needs at least one")
    I = scope.define_axis("I", 2)
    J = scope.define_axis("J", 2)
    scope.bind("y_grad", y_grad)
    scope.bind("points_grad_grad", points_grad_grad)
    scope.bind("direction_grad_grad", direction_grad_grad)
    scope.bind("size_grad_grad", size_grad_grad)
    scope.bind("scale_grad_grad", scale_grad_grad)
    scope.output("points_grad_", out_quant)
    scope.output("direction_grad_", out_quant)
    scope.output("size_grad_", out_quant)
    scope.output("scale_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # by[b] = angle - atan2(direction[b, 1], direction[b, 0])
    scope.temporary("by", ["real"], "B")
    _b = scope.index("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        loads=[scope.at("direction", _b, 1), scope.at("direction", _b, 0)],
        stores=[scope.at("by", _b)],
        scalars=[angle],
    )

    # turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["position"]],
        outer=[_b, _i, _j],
        loads=[scope.position(_i), scope.position(_j), scope.at("by", _b)],
        stores=[scope.at("turn", _b, _i, _j)],
    )

    # turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
    scope.temporary("turned", ["real"], "B", "N", "I")
    _b, _n, _i, _j = scope.index("B"), scope.index("N"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _n, _i],
        inner=[_j],
        loads=[scope.at("turn", _b, _i, _j), scope.at("points", _b, _n, _j)],
        stores=[scope.at("turned", _b, _n, _i)],
    )

    # low[b, i] = min(turned[b, n, i] for n in N)
    # high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("low", ["real"], "B", "I")
    scope.temporary("high", ["real"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i)],
        stores=[scope.at("low", _b, _i), scope.at("high", _b, _i)],
    )

    # side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    # the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in
    #     I)
    scope.temporary("side", ["real"], "B", 2)
    scope.temporary("y_2_grad_sum", ["real"], "B", 2)
    _b, _of2, _of3 = scope.index("B"), scope.index(2), scope.index(3)
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of3],
        loads=[
            scope.at("high", _b, _of2), scope.at("low", _b, _of2), scope.at("scale", _of2),
            scope.position(_of3), scope.at("y_grad", _b, _of2, _of3),
        ],
        stores=[scope.at("side", _b, _of2), scope.at("y_2_grad_sum", _b, _of2)],
    )

    # the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in
    #     I)
    scope.temporary("turn_grad_terms", ["real"], "B", 2, "I")
    scope.temporary("side_grad_terms", ["real"], "B", 2, "I")
    _b, _of2, _i = scope.index("B"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b, _of2, _i],
        loads=[
            scope.at("y_2_grad_sum", _b, _of2), scope.at("low", _b, _i), scope.at("high", _b, _i),
            scope.at("side", _b, _i), scope.at("turn", _b, _i, _of2),
        ],
        stores=[scope.at("turn_grad_terms", _b, _of2, _i), scope.at("side_grad_terms", _b, _of2, _i)],
    )

    # the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
    # the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
    scope.temporary("y_1_grad_sum", ["real"], "B", 2)
    scope.temporary("y_0_grad_sum", ["real"], "B", 2)
    _b, _of2, _of3 = scope.index("B"), scope.index(2), scope.index(3)
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of3],
        loads=[scope.position(_of3), scope.at("y_grad", _b, _of2, _of3)],
        stores=[scope.at("y_1_grad_sum", _b, _of2), scope.at("y_0_grad_sum", _b, _of2)],
    )

    # the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    scope.temporary("side_grad_sum", ["real"], "B", 2)
    scope.temporary("high_grad_terms", ["real"], "B", 2)
    scope.temporary("low_grad_terms", ["real"], "B", 2)
    _b, _of2, _of2_2 = scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2],
        loads=[
            scope.at_copy("side_grad_terms", _b, _of2_2, _of2, outside=0),
            scope.position(_of2),
            scope.at("y_1_grad_sum", _b, _of2_2),
            scope.at("size", 1),
            scope.at("turn", _b, 1, _of2_2),
            scope.at("y_0_grad_sum", _b, _of2_2),
            scope.at("size", 0),
            scope.at("turn", _b, 0, _of2_2),
            scope.at("scale", _of2),
        ],
        stores=[
            scope.at("side_grad_sum", _b, _of2),
            scope.at("high_grad_terms", _b, _of2),
            scope.at("low_grad_terms", _b, _of2),
        ],
    )

    # the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high_grad", ["real"], "B", "I")
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.at("y_2_grad_sum", _b, _of2),
            scope.at("turn", _b, _i, _of2),
            scope.at_copy("high_grad_terms", _b, _i, outside=0),
        ],
        stores=[scope.at("high_grad", _b, _i)],
    )

    # the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high_winner", ["int64"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i), scope.position(_n)],
        stores=[scope.at("high_winner", _b, _i)],
    )

    # the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("low_grad", ["real"], "B", "I")
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.at("y_2_grad_sum", _b, _of2),
            scope.at("turn", _b, _i, _of2),
            scope.at_copy("low_grad_terms", _b, _i, outside=0),
        ],
        stores=[scope.at("low_grad", _b, _i)],
    )

    # the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("low_winner", ["int64"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i), scope.position(_n)],
        stores=[scope.at("low_winner", _b, _i)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum_spoilt", ["real"], "B", "N")
    _b, _n, _j = scope.index("B"), scope.index("N"), scope.index("J")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_j],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turn_grad_sum_spoilt", _b, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum_rows", ["real"], "B", "I", "N", in_order=True)
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_b, _i, _n],
        loads=[
            scope.at("high_grad", _b, _i),
            scope.position(_n),
            scope.at("high_winner", _b, _i),
            scope.at("low_grad", _b, _i),
            scope.at("low_winner", _b, _i),
            scope.at("turn_grad_sum_spoilt", _b, _n),
        ],
        stores=[scope.at("turn_grad_sum_rows", _b, _i, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum_columns", ["real"], "B", "J", "N", in_order=True)
    _b, _j, _n = scope.index("B"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_b, _j, _n],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turn_grad_sum_columns", _b, _j, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum", ["real"], "B", "I", "J")
    _b, _i, _j, _n = scope.index("B"), scope.index("I"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_b, _i, _j],
        inner=[_n],
        loads=[scope.at("turn_grad_sum_rows", _b, _i, _n), scope.at("turn_grad_sum_columns", _b, _j, _n)],
        stores=[scope.at("turn_grad_sum", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[16],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[17],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.position(_of2), scope.position(_i), scope.at("y_1_grad_sum", _b, _of2), scope.at("size", 1),
            scope.at("side", _b, 1),
        ],
        stores=[scope.at("turn_grad_part", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part", 2), scope.stride("turn_grad_part", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part_", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[18],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part_", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.position(_of2), scope.position(_i), scope.at("y_0_grad_sum", _b, _of2), scope.at("size", 0),
            scope.at("side", _b, 0),
        ],
        stores=[scope.at("turn_grad_part_", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part_", 2), scope.stride("turn_grad_part_", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    # the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
    scope.temporary("turn_grad", ["real"], "B", "I", "J")
    scope.temporary("by_grad_sum", ["real"], "B")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[20],
        types=[["real"], ["position"]],
        outer=[_b],
        inner=[_i, _j],
        loads=[
            scope.at("turn_grad_sum", _b, _i, _j),
            scope.at_copy("turn_grad_terms", _b, _j, _i, outside=0),
            scope.at("turn_grad_part", _b, _i, _j),
            scope.at("turn_grad_part_", _b, _i, _j),
            scope.position(_i),
            scope.position(_j),
            scope.at("by", _b),
        ],
        stores=[scope.at("turn_grad", _b, _i, _j), scope.at("by_grad_sum", _b)],
    )

    # the gradient through the gradient of scale
    # the gradient through the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
    scope.temporary("high_grad_terms_", ["real"], 2, "B")
    scope.temporary("low_grad_terms_", ["real"], 2, "B")
    scope.temporary("by_grad_sum_grad_sum", ["real"], "B")
    _b, _of2 = scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_b],
        inner=[_of2],
        loads=[
            scope.at("side_grad_sum", _b, _of2),
            scope.at("scale_grad_grad", _of2),
            scope.position(_of2),
            scope.at("by_grad_sum", _b),
            scope.at("direction_grad_grad", _b, _of2),
            scope.at("direction", _b, 0),
            scope.at("direction", _b, 1),
        ],
        stores=[
            scope.at("high_grad_terms_", _of2, _b),
            scope.at("low_grad_terms_", _of2, _b),
            scope.at("by_grad_sum_grad_sum", _b),
        ],
    )

    # the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_grad", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[22],
        types=[["real"], ["position"]],
        outer=[_b, _i, _j],
        loads=[
            scope.at("by_grad_sum_grad_sum", _b), scope.at("turn_grad", _b, _i, _j), scope.position(_i),
            scope.position(_j), scope.at("by", _b),
        ],
        stores=[scope.at("turn_grad_grad", _b, _i, _j)],
    )

    # the gradient through the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("points_grad_terms_", ["real"], "B", "I", "J", "N")
    _b, _i, _j, _n = scope.index("B"), scope.index("I"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_b, _i, _j, _n],
        loads=[
            scope.at("turn_grad_grad", _b, _i, _j),
            scope.at("high_grad", _b, _i),
            scope.position(_n),
            scope.at("high_winner", _b, _i),
            scope.at("low_grad", _b, _i),
            scope.at("low_winner", _b, _i),
        ],
        stores=[scope.at("points_grad_terms_", _b, _i, _j, _n)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    scope.temporary("turned_grad_grad_sum_spoilt", ["real"], "B", "J")
    _b, _j, _n = scope.index("B"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_b, _j],
        inner=[_n],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turned_grad_grad_sum_spoilt", _b, _j)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    scope.temporary("turned_grad_grad_sum_rows", ["real"], "B", "I", "J", in_order=True)
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_b, _i, _j],
        loads=[scope.at("turn_grad_grad", _b, _i, _j), scope.at("turned_grad_grad_sum_spoilt", _b, _j)],
        stores=[scope.at("turned_grad_grad_sum_rows", _b, _i, _j)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    scope.temporary("turned_grad_grad_sum_columns", ["real"], "B", "N", "J", in_order=True)
    _b, _n, _j = scope.index("B"), scope.index("N"), scope.index("J")
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_b, _n, _j],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turned_grad_grad_sum_columns", _b, _n, _j)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    scope.temporary("turned_grad_grad_sum", ["real"], "B", "N", "I")
    _b, _n, _i, _j = scope.index("B"), scope.index("N"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[27],
        types=[["real"]],
        outer=[_b, _n, _i],
        inner=[_j],
        loads=[
            scope.at("turned_grad_grad_sum_rows", _b, _i, _j),
            scope.at("turned_grad_grad_sum_columns", _b, _n, _j),
        ],
        stores=[scope.at("turned_grad_grad_sum", _b, _n, _i)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    scope.temporary("turned_grad_grad_sum_", ["real"], "B", "N", "I")
    _b, _n, _i, _j = scope.index("B"), scope.index("N"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_b, _n, _i],
        inner=[_j],
        loads=[scope.at_copy("points_grad_grad", _b, _n, _j, outside=0), scope.at("turn", _b, _i, _j)],
        stores=[scope.at("turned_grad_grad_sum_", _b, _n, _i)],
    )

    # the gradient through the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in
    #     J)
    # the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("turned_grad_grad", ["real"], "B", "N", "I")
    scope.temporary("low_grad_grad_sum", ["real"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[29],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[
            scope.at("high_grad", _b, _i),
            scope.position(_n),
            scope.at("high_winner", _b, _i),
            scope.at("low_grad", _b, _i),
            scope.at("low_winner", _b, _i),
            scope.at("turned_grad_grad_sum", _b, _n, _i),
            scope.at("turned_grad_grad_sum_", _b, _n, _i),
        ],
        stores=[scope.at("turned_grad_grad", _b, _n, _i), scope.at("low_grad_grad_sum", _b, _i)],
    )

    # the gradient through the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("turn_grad_terms_", ["real"], "B", "I", 2)
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[30],
        types=[["real"]],
        outer=[_b, _i, _of2],
        loads=[scope.at("low_grad_grad_sum", _b, _i), scope.at("y_2_grad_sum", _b, _of2)],
        stores=[scope.at("turn_grad_terms_", _b, _i, _of2)],
    )

    # the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high_grad_grad_sum", ["real"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[31],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[
            scope.at("turned_grad_grad", _b, _n, _i),
            scope.at("high_grad", _b, _i),
            scope.position(_n),
            scope.at("high_winner", _b, _i),
        ],
        stores=[scope.at("high_grad_grad_sum", _b, _i)],
    )

    # the gradient through the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("turn_grad_terms__", ["real"], "B", "I", 2)
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[32],
        types=[["real"]],
        outer=[_b, _i, _of2],
        loads=[scope.at("high_grad_grad_sum", _b, _i), scope.at("y_2_grad_sum", _b, _of2)],
        stores=[scope.at("turn_grad_terms__", _b, _i, _of2)],
    )

    # the gradient through the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    scope.temporary("side_grad_sum_grad", ["real"], "B", 2)
    _b, _of2 = scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[33],
        types=[["real"]],
        outer=[_b, _of2],
        loads=[
            scope.at("side_grad_sum", _b, _of2),
            scope.at("scale_grad_grad", _of2),
            scope.at("high", _b, _of2),
            scope.at("low", _b, _of2),
            scope.at_copy("low_grad_grad_sum", _b, _of2, outside=0),
            scope.at("scale", _of2),
            scope.at_copy("high_grad_grad_sum", _b, _of2, outside=0),
        ],
        stores=[scope.at("side_grad_sum_grad", _b, _of2)],
    )

    # the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
    scope.temporary("y_0_grad_sum_grad_sum", ["real"], "B", 2)
    _b, _of2, _of2_2 = scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[34],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2],
        loads=[
            scope.position(_of2_2),
            scope.at("y_0_grad_sum", _b, _of2),
            scope.at("size_grad_grad", _of2_2),
            scope.at("size", 0),
            scope.at("turn", _b, 0, _of2),
            scope.at("side", _b, 0),
            scope.at("side_grad_sum_grad", _b, _of2_2),
        ],
        stores=[scope.at("y_0_grad_sum_grad_sum", _b, _of2)],
    )

    # the gradient through the gradient through y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
    scope.temporary("y_0_grad_sum_grad", ["real"], "B", 2)
    _b, _of2, _i = scope.index("B"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[35],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_i],
        loads=[
            scope.position(_i),
            scope.at("y_0_grad_sum", _b, _of2),
            scope.position(_of2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(2,)),
            scope.at("side", _b, 0),
            scope.at("size", 0),
            scope.at("y_0_grad_sum_grad_sum", _b, _of2),
        ],
        stores=[scope.at("y_0_grad_sum_grad", _b, _of2)],
        scalars=[J, scope.stride("turn_grad_grad", 2)],
    )

    # the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
    scope.temporary("y_1_grad_sum_grad_sum", ["real"], "B", 2)
    _b, _of2, _of2_2 = scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[36],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2],
        loads=[
            scope.position(_of2_2),
            scope.at("y_1_grad_sum", _b, _of2),
            scope.at("size_grad_grad", _of2_2),
            scope.at("size", 1),
            scope.at("turn", _b, 1, _of2),
            scope.at("side", _b, 1),
            scope.at("side_grad_sum_grad", _b, _of2_2),
        ],
        stores=[scope.at("y_1_grad_sum_grad_sum", _b, _of2)],
    )

    # the gradient through the gradient through y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
    # the gradient through the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] -
    #     side[b, i]) / 2 for i in I)
    scope.temporary("y_1_grad_sum_grad", ["real"], "B", 2)
    scope.temporary("turn_grad_terms___", ["real"], "B", 2, "I")
    scope.temporary("side_grad_terms_", ["real"], "B", 2, "I")
    scope.temporary("y_2_grad_sum_grad_sum", ["real"], "B", 2)
    _b, _of2, _i = scope.index("B"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[37],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_i],
        loads=[
            scope.position(_i),
            scope.at("y_1_grad_sum", _b, _of2),
            scope.position(_of2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(2,)),
            scope.at("side", _b, 1),
            scope.at("size", 1),
            scope.at("y_1_grad_sum_grad_sum", _b, _of2),
            scope.at_copy("side_grad_sum_grad", _b, _i, outside=0),
            scope.at("y_2_grad_sum", _b, _of2),
            scope.at_copy("turn_grad_grad", _b, _i, _of2, outside=0),
            scope.at("low_grad_grad_sum", _b, _i),
            scope.at("turn", _b, _i, _of2),
            scope.at("high_grad_grad_sum", _b, _i),
            scope.at("low", _b, _i),
            scope.at("high", _b, _i),
            scope.at("side", _b, _i),
        ],
        stores=[
            scope.at("y_1_grad_sum_grad", _b, _of2),
            scope.at("turn_grad_terms___", _b, _of2, _i),
            scope.at("side_grad_terms_", _b, _of2, _i),
            scope.at("y_2_grad_sum_grad_sum", _b, _of2),
        ],
        scalars=[J, scope.stride("turn_grad_grad", 2)],
    )

    # the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    scope.temporary("side_grad_sum_", ["real"], "B", 2)
    _b, _of2, _of2_2, _of2_3 = scope.index("B"), scope.index(2), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[38],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2, _of2_3],
        loads=[
            scope.position(_of2), scope.position(_of2_2), scope.at("y_1_grad_sum", _b, _of2_3),
            scope.at("size_grad_grad", _of2_2), scope.at("size", 1), scope.at("turn", _b, 1, _of2_3),
            scope.at("y_0_grad_sum", _b, _of2_3), scope.at("size", 0), scope.at("turn", _b, 0, _of2_3),
        ],
        stores=[scope.at("side_grad_sum_", _b, _of2)],
    )

    # the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    scope.temporary("side_grad_sum__", ["real"], "B", 2)
    _b, _of2, _i, _of2_2 = scope.index("B"), scope.index(2), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[39],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_i, _of2_2],
        loads=[
            scope.position(_of2),
            scope.position(_i),
            scope.at("y_0_grad_sum", _b, _of2_2),
            scope.position(_of2_2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(3,)),
            scope.at("size", 0),
            scope.at("y_1_grad_sum", _b, _of2_2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(3,)),
            scope.at("size", 1),
        ],
        stores=[scope.at("side_grad_sum__", _b, _of2)],
        scalars=[J, scope.stride("turn_grad_grad", 2), scope.stride("turn_grad_grad", 2)],
    )

    # the gradient through side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    scope.temporary("side_grad", ["real"], "B", 2)
    scope.temporary("high_grad_terms__", ["real"], "B", 2)
    scope.temporary("low_grad_terms__", ["real"], "B", 2)
    _b, _of2, _of2_2 = scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[40],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2],
        loads=[
            scope.at_copy("side_grad_terms_", _b, _of2_2, _of2, outside=0),
            scope.at("side_grad_sum_", _b, _of2),
            scope.at("side_grad_sum__", _b, _of2),
            scope.at("scale", _of2),
        ],
        stores=[
            scope.at("side_grad", _b, _of2),
            scope.at("high_grad_terms__", _b, _of2),
            scope.at("low_grad_terms__", _b, _of2),
        ],
    )

    # the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high_grad_", ["real"], "B", "I")
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[41],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.at_copy("turn_grad_grad", _b, _i, _of2, outside=0),
            scope.at("y_2_grad_sum", _b, _of2),
            scope.at_copy("high_grad_terms_", _i, _b, outside=0),
            scope.at_copy("high_grad_terms__", _b, _i, outside=0),
        ],
        stores=[scope.at("high_grad_", _b, _i)],
    )

    # the gradient through high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high_winner_", ["int64"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[42],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i), scope.position(_n)],
        stores=[scope.at("high_winner_", _b, _i)],
    )

    # the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("low_grad_", ["real"], "B", "I")
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[43],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2],
        loads=[
            scope.at_copy("turn_grad_grad", _b, _i, _of2, outside=0),
            scope.at("y_2_grad_sum", _b, _of2),
            scope.at_copy("low_grad_terms_", _i, _b, outside=0),
            scope.at_copy("low_grad_terms__", _b, _i, outside=0),
        ],
        stores=[scope.at("low_grad_", _b, _i)],
    )

    # the gradient through low[b, i] = min(turned[b, n, i] for n in N)
    scope.temporary("low_winner_", ["int64"], "B", "I")
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[44],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i), scope.position(_n)],
        stores=[scope.at("low_winner_", _b, _i)],
    )

    # the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
    scope.temporary("points_grad_terms__", ["real"], "B", "N", "I", "J")
    _b, _n, _i, _j = scope.index("B"), scope.index("N"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[45],
        types=[["real"]],
        outer=[_b, _n, _i, _j],
        loads=[
            scope.at("high_grad_", _b, _i), scope.position(_n), scope.at("high_winner_", _b, _i),
            scope.at("low_grad_", _b, _i), scope.at("low_winner_", _b, _i), scope.at("turn", _b, _i, _j),
        ],
        stores=[scope.at("points_grad_terms__", _b, _n, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum__spoilt", ["real"], "B", "N")
    _b, _n, _j = scope.index("B"), scope.index("N"), scope.index("J")
    scope.compute(
        _STAGES[46],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_j],
        loads=[scope.at_copy("points_grad_grad", _b, _n, _j, outside=0)],
        stores=[scope.at("turn_grad_sum__spoilt", _b, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum__rows", ["real"], "B", "I", "N", in_order=True)
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[47],
        types=[["real"]],
        outer=[_b, _i, _n],
        loads=[
            scope.at("high_grad", _b, _i),
            scope.position(_n),
            scope.at("high_winner", _b, _i),
            scope.at("low_grad", _b, _i),
            scope.at("low_winner", _b, _i),
            scope.at("turn_grad_sum__spoilt", _b, _n),
        ],
        stores=[scope.at("turn_grad_sum__rows", _b, _i, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum__columns", ["real"], "B", "J", "N", in_order=True)
    _b, _j, _n = scope.index("B"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[48],
        types=[["real"]],
        outer=[_b, _j, _n],
        loads=[scope.at_copy("points_grad_grad", _b, _n, _j, outside=0)],
        stores=[scope.at("turn_grad_sum__columns", _b, _j, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum_", ["real"], "B", "I", "J")
    _b, _i, _j, _n = scope.index("B"), scope.index("I"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[49],
        types=[["real"]],
        outer=[_b, _i, _j],
        inner=[_n],
        loads=[scope.at("turn_grad_sum__rows", _b, _i, _n), scope.at("turn_grad_sum__columns", _b, _j, _n)],
        stores=[scope.at("turn_grad_sum_", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum___spoilt", ["real"], "B", "N")
    _b, _n, _j = scope.index("B"), scope.index("N"), scope.index("J")
    scope.compute(
        _STAGES[50],
        types=[["real"]],
        outer=[_b, _n],
        inner=[_j],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turn_grad_sum___spoilt", _b, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum___rows", ["real"], "B", "I", "N", in_order=True)
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[51],
        types=[["real"]],
        outer=[_b, _i, _n],
        loads=[
            scope.at("high_grad_", _b, _i),
            scope.position(_n),
            scope.at("high_winner_", _b, _i),
            scope.at("low_grad_", _b, _i),
            scope.at("low_winner_", _b, _i),
            scope.at("turn_grad_sum___spoilt", _b, _n),
        ],
        stores=[scope.at("turn_grad_sum___rows", _b, _i, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum___columns", ["real"], "B", "J", "N", in_order=True)
    _b, _j, _n = scope.index("B"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[52],
        types=[["real"]],
        outer=[_b, _j, _n],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turn_grad_sum___columns", _b, _j, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum__", ["real"], "B", "I", "J")
    _b, _i, _j, _n = scope.index("B"), scope.index("I"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[53],
        types=[["real"]],
        outer=[_b, _i, _j],
        inner=[_n],
        loads=[scope.at("turn_grad_sum___rows", _b, _i, _n), scope.at("turn_grad_sum___columns", _b, _j, _n)],
        stores=[scope.at("turn_grad_sum__", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part__", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[54],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part__", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2, _of2_2 = scope.index("B"), scope.index("I"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[55],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2, _of2_2],
        loads=[
            scope.position(_of2_2), scope.position(_i), scope.position(_of2),
            scope.at("y_1_grad_sum", _b, _of2_2), scope.at("size_grad_grad", _of2), scope.at("size", 1),
            scope.at("side", _b, 1),
        ],
        stores=[scope.at("turn_grad_part__", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part__", 2), scope.stride("turn_grad_part__", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part___", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[56],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part___", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2, _of2_2 = scope.index("B"), scope.index("I"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[57],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2, _of2_2],
        loads=[
            scope.position(_of2_2), scope.position(_i), scope.position(_of2),
            scope.at("y_0_grad_sum", _b, _of2_2), scope.at("size_grad_grad", _of2), scope.at("size", 0),
            scope.at("side", _b, 0),
        ],
        stores=[scope.at("turn_grad_part___", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part___", 2), scope.stride("turn_grad_part___", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part____", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[58],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part____", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2, _of2_2 = scope.index("B"), scope.index("I"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[59],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2, _of2_2],
        loads=[
            scope.position(_of2_2),
            scope.position(_i),
            scope.at("side_grad_sum_grad", _b, _of2),
            scope.position(_of2),
            scope.at("y_1_grad_sum", _b, _of2_2),
            scope.at("size", 1),
        ],
        stores=[scope.at("turn_grad_part____", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part____", 2), scope.stride("turn_grad_part____", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_part_____", ["real"], "B", "I", "J")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[60],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part_____", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2, _of2_2 = scope.index("B"), scope.index("I"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[61],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_of2, _of2_2],
        loads=[
            scope.position(_of2_2),
            scope.position(_i),
            scope.at("side_grad_sum_grad", _b, _of2),
            scope.position(_of2),
            scope.at("y_0_grad_sum", _b, _of2_2),
            scope.at("size", 0),
        ],
        stores=[scope.at("turn_grad_part_____", _b, _i, None, depends=(0,))],
        scalars=[scope.extent("turn_grad_part_____", 2), scope.stride("turn_grad_part_____", 2)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    # the gradient through by[b] = angle - atan2(direction[b, 1], direction[b, 0])
    scope.temporary("by_grad_sum_", ["real"], "B")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[62],
        types=[["real"], ["position"]],
        outer=[_b],
        inner=[_i, _j],
        loads=[
            scope.at("turn_grad_sum_", _b, _i, _j),
            scope.at("turn_grad_sum__", _b, _i, _j),
            scope.at("turn_grad_part__", _b, _i, _j),
            scope.at("turn_grad_part___", _b, _i, _j),
            scope.at_copy("turn_grad_terms_", _b, _i, _j, outside=0),
            scope.at_copy("turn_grad_terms__", _b, _i, _j, outside=0),
            scope.at("turn_grad_part____", _b, _i, _j),
            scope.at("turn_grad_part_____", _b, _i, _j),
            scope.at_copy("turn_grad_terms___", _b, _j, _i, outside=0),
            scope.at("by_grad_sum_grad_sum", _b),
            scope.at("turn_grad", _b, _i, _j),
            scope.position(_i),
            scope.position(_j),
            scope.at("by", _b),
        ],
        stores=[scope.at("by_grad_sum_", _b)],
    )

    # the gradient of points
    _b, _n, _of2, _i = scope.index("B"), scope.index("N"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[63],
        types=[["real"]],
        outer=[_b, _n, _of2],
        inner=[_i],
        loads=[
            scope.at_copy("points_grad_terms_", _b, _i, _of2, _n, outside=0),
            scope.at_copy("points_grad_terms__", _b, _n, _i, _of2, outside=0),
        ],
        stores=[scope.at("points_grad_", _b, _n, _of2)],
    )

    # the gradient of direction
    _b, _of2, _of2_2 = scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[64],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_of2_2],
        loads=[
            scope.position(_of2),
            scope.position(_of2_2),
            scope.at("by_grad_sum", _b),
            scope.at("direction", _b, 0),
            scope.at("direction_grad_grad", _b, _of2_2),
            scope.at("direction", _b, 1),
            scope.at("by_grad_sum_", _b),
        ],
        stores=[scope.at("direction_grad_", _b, _of2)],
    )

    # the gradient of size
    scope.temporary("size_grad_sum_", ["real"], 2)
    _of2, _of2_2, _b, _of2_3 = scope.index(2), scope.index(2), scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[65],
        types=[["real"]],
        outer=[_of2],
        inner=[_of2_2, _b, _of2_3],
        loads=[
            scope.position(_of2), scope.position(_of2_2), scope.at("y_1_grad_sum", _b, _of2_3),
            scope.at("size_grad_grad", _of2_2), scope.at("turn", _b, 1, _of2_3), scope.at("side", _b, 1),
            scope.at("size", 1), scope.at("y_0_grad_sum", _b, _of2_3), scope.at("turn", _b, 0, _of2_3),
            scope.at("side", _b, 0), scope.at("size", 0),
        ],
        stores=[scope.at("size_grad_sum_", _of2)],
    )

    # the gradient of size
    scope.temporary("size_grad_sum__", ["real"], 2)
    _of2, _b, _i, _of2_2 = scope.index(2), scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[66],
        types=[["real"]],
        outer=[_of2],
        inner=[_b, _i, _of2_2],
        loads=[
            scope.position(_of2),
            scope.position(_i),
            scope.at("y_0_grad_sum", _b, _of2_2),
            scope.position(_of2_2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(3,)),
            scope.at("side", _b, 0),
            scope.at("size", 0),
            scope.at("y_1_grad_sum", _b, _of2_2),
            scope.at("turn_grad_grad", _b, _i, None, depends=(3,)),
            scope.at("side", _b, 1),
            scope.at("size", 1),
        ],
        stores=[scope.at("size_grad_sum__", _of2)],
        scalars=[J, scope.stride("turn_grad_grad", 2), scope.stride("turn_grad_grad", 2)],
    )

    # the gradient of size
    _of2, _b, _of2_2, _of2_3 = scope.index(2), scope.index("B"), scope.index(2), scope.index(2)
    scope.compute(
        _STAGES[67],
        types=[["real"]],
        outer=[_of2],
        inner=[_b, _of2_2, _of2_3],
        loads=[
            scope.position(_of2),
            scope.at("side_grad_sum_grad", _b, _of2_2),
            scope.position(_of2_2),
            scope.at("y_1_grad_sum", _b, _of2_3),
            scope.at("turn", _b, 1, _of2_3),
            scope.at("size", 1),
            scope.at("y_0_grad_sum", _b, _of2_3),
            scope.at("turn", _b, 0, _of2_3),
            scope.at("size", 0),
            scope.at("size_grad_sum_", _of2),
            scope.at("size_grad_sum__", _of2),
        ],
        stores=[scope.at("size_grad_", _of2)],
    )

    # the gradient of scale
    _of2, _b = scope.index(2), scope.index("B")
    scope.compute(
        _STAGES[68],
        types=[["real"]],
        outer=[_of2],
        inner=[_b],
        loads=[
            scope.at_copy("low_grad_grad_sum", _b, _of2, outside=0),
            scope.at("side_grad_sum", _b, _of2),
            scope.at_copy("high_grad_grad_sum", _b, _of2, outside=0),
            scope.at("side_grad", _b, _of2),
            scope.at("high", _b, _of2),
            scope.at("low", _b, _of2),
        ],
        stores=[scope.at("scale_grad_", _of2)],
    )

    # the gradient of y_grad
    _b, _of2, _of3 = scope.index("B"), scope.index(2), scope.index(3)
    scope.compute(
        _STAGES[69],
        types=[["real"]],
        outer=[_b, _of2, _of3],
        loads=[
            scope.at("y_0_grad_sum_grad", _b, _of2),
            scope.position(_of3),
            scope.at("y_1_grad_sum_grad", _b, _of2),
            scope.at("y_2_grad_sum_grad_sum", _b, _of2),
        ],
        stores=[scope.at("y_grad_grad", _b, _of2, _of3)],
    )
    return (
        scope.result("points_grad_"), scope.result("direction_grad_"), scope.result("size_grad_"),
        scope.result("scale_grad_"), scope.result("y_grad_grad"),
    )
