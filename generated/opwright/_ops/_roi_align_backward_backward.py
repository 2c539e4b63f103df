# Generated from detection/roi_align.yaml by templates/op.py.j2. Do not edit.
"""RoiAlignBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, SpanHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RoiAlignBackwardBackward",
    function="_roi_align_backward_backward",
    family="detection",
    doc="The gradients of RoiAlignBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("regions", "T", dims=(Dim(("R",)), Dim((4,)))),
        Tensor("images", "index", dims=(Dim(("R",)),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("R",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("regions_grad_grad", "Grad1", dims=(Dim(("R",)), Dim((4,)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("regions_grad_", "T", dims=(Dim(("R",)), Dim((4,)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("R",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="height", type="int", default=1, min=1, doc="The rows of bins."),
        Attr(name="width", type="int", default=1, min=1, doc="The columns of bins."),
        Attr(
            name="mode",
            type="string",
            default="avg",
            choices=("avg", "max"),
            doc="The mean of a bin's points or, as in ONNX, the largest term of their interpolations.",
        ),
        Attr(
            name="sampling_ratio",
            type="int",
            default=0,
            min=0,
            max=1024,
            doc="A bin's points along each axis. 0 means its size, rounded up.",
        ),
        Attr(
            name="spatial_scale",
            type="float",
            default=1.0,
            doc="The factor from the regions' units to cells.",
        ),
        Attr(
            name="aligned",
            type="bool",
            default=True,
            doc=(
                "A cell's centre is at a half. Otherwise it is at a whole number, and a region spans at "
                "least one cell."
            ),
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "regions_grad": "regions", "x_grad_grad": "x_grad",
        "regions_grad_grad": "regions_grad", "x_grad_": "x", "regions_grad_": "regions",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_size",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=2,
        body=Body(
            (
                Let("d", Load(0), "int64"),
                Let(
                    "size",
                    Call("select", (Call("equal", (Local("d"), Number(0, "int64"))), Local("H"), Local("W"))),
                    "int64",
                ),
            ),
            (Local("size"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_points",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("spatial_scale", "real"), Scalar("shift", "real"), Scalar("P", "int64"),
            Scalar("Q", "int64"), Scalar("sampling_ratio", "int64"),
        ),
        cost=20,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_visited",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("sampling_ratio_0", "int64"), Scalar("spatial_scale", "real"), Scalar("shift", "real"),
            Scalar("I", "int64"),
        ),
        cost=28,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_held",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("spatial_scale", "real"), Scalar("shift", "real")),
        cost=23,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=13,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_count",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("points", Load(0), "real"),
                Let("points_2", Load(1), "real"),
                Let("count", Call("multiply", (Local("points"), Local("points_2"))), "real"),
            ),
            (Local("count"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_largest_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_largest_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("mode_is_avg", "int64"),
            Scalar("largest_length", "int64"),
            Scalar("largest_grad_part_length", "int64"),
            Scalar("largest_grad_part_length_2", "int64"),
            Scalar("largest_grad_part_stride", "int64"),
            Scalar("largest_grad_part_stride_2", "int64"),
        ),
        cost=9,
        scatters=True,
        target_strides=(4, 5),
        checks=(
            "largest",
            "largest_grad_part (indexed by count)",
            "largest",
            "largest_grad_part (indexed by count)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_largest_winner",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("argmax", type=0),),
                    winners=(12,),
                    spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(1,), spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"), Scalar("visited_length", "int64"), Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"), Scalar("share_stride_2", "int64"),
            Scalar("share_stride_3", "int64"), Scalar("share_stride_4", "int64"), Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"), Scalar("x_length_2", "int64"), Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"), Scalar("x_stride", "int64"), Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
        ),
        cost=36,
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_total_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_total_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("mode_is_avg", "int64"),
            Scalar("total_length", "int64"),
            Scalar("total_grad_part_length", "int64"),
            Scalar("total_grad_part_length_2", "int64"),
            Scalar("total_grad_part_stride", "int64"),
            Scalar("total_grad_part_stride_2", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(4, 5),
        checks=("total", "total_grad_part (indexed by count)", "total", "total_grad_part (indexed by count)"),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part_length", "int64"),
            Scalar("share_grad_part_stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=41,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part (indexed by visited and share)",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part__length", "int64"),
            Scalar("share_grad_part__length_2", "int64"),
            Scalar("share_grad_part__stride", "int64"),
            Scalar("share_grad_part__stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=43,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part_ (indexed by visited and share)",
            "share_grad_part_",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part___length", "int64"),
            Scalar("share_grad_part___stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=39,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part__ (indexed by visited and share)",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_4",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part____length", "int64"),
            Scalar("share_grad_part____length_2", "int64"),
            Scalar("share_grad_part____stride", "int64"),
            Scalar("share_grad_part____stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=41,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part___ (indexed by visited and share)",
            "share_grad_part___",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_at_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("spatial_scale", "real"),),
        cost=37,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_low_grad",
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
        scalars=(
            Scalar("P", "int64"), Scalar("Q", "int64"), Scalar("spatial_scale", "real"),
            Scalar("shift", "real"),
        ),
        cost=48,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_side_grad_sum_grad",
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
        scalars=(
            Scalar("spatial_scale", "real"), Scalar("shift", "real"), Scalar("P", "int64"),
            Scalar("Q", "int64"),
        ),
        cost=62,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_held_grad_sum_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("spatial_scale", "real"),),
        cost=43,
        body=Body(
            (
                Let("low_grad_grad_sum", Load(0), "real"),
                Let("side_grad_sum_grad", Load(1), "real"),
                Let("part", Call("not_equal", (Local("side_grad_sum_grad"), Number(0.0, "real"))), "mask"),
                Let("at_grad", Load(2), "real"),
                Let("part_2", Call("not_equal", (Local("at_grad"), Number(0.0, "real"))), "mask"),
                Let("k", Load(3), "int64"),
                Let("skipped", Load(4), "real"),
                Let("i", Load(5), "int64"),
                Let("points", Load(6), "real"),
                Let(
                    "at_grad_grad",
                    Call("add", (
                        Call("add", (
                            Local("low_grad_grad_sum"),
                            Call("select", (
                                Local("part"),
                                Call("select", (
                                    Local("part_2"),
                                    Call("multiply", (
                                        Local("side_grad_sum_grad"), Convert(Local("k"), "real"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Local("part"),
                            Call("select", (
                                Local("part_2"),
                                Call("divide", (
                                    Call("multiply", (
                                        Local("side_grad_sum_grad"),
                                        Call("add", (
                                            Call("add", (Local("skipped"), Convert(Local("i"), "real"))),
                                            Number(0.5, "real"),
                                        )),
                                    )),
                                    Call("maximum", (Local("points"), Number(1.0, "real"))),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("held_grad_sum", Load(7), "real"),
                Let("size", Load(8), "int64"),
                Let("part_3", Convert(Call("subtract", (Local("size"), Number(1, "int64"))), "real"), "real"),
                Let("at", Load(9), "real"),
                Let("part_4", Call("maximum", (Local("at"), Number(0.0, "real"))), "real"),
                Let("d", Load(10), "int64"),
                Let(
                    "part_5",
                    Call("multiply", (
                        Call("select", (
                            Call("equal", (Local("d"), Number(0, "int64"))),
                            Number(1.0, "real"),
                            Number(1.0, "real"),
                        )),
                        Local("spatial_scale"),
                    )),
                    "real",
                ),
                Let(
                    "held_grad_sum_grad",
                    Call("select", (
                        Call("not_equal", (Local("at_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("held_grad_sum"), Number(0.0, "real"))),
                            Call("select", (
                                Call("either", (
                                    Call("greater", (Local("part_3"), Local("part_4"))),
                                    Call("both", (
                                        Call("equal", (Local("part_3"), Local("part_4"))),
                                        Call("less", (
                                            Call("negative", (Local("part_5"),)), Number(0.0, "real"),
                                        )),
                                    )),
                                )),
                                Call("select", (
                                    Call("either", (
                                        Call("greater", (Local("at"), Number(0.0, "real"))),
                                        Call("both", (
                                            Call("equal", (Local("at"), Number(0.0, "real"))),
                                            Call("less", (Local("part_5"), Number(0.0, "real"))),
                                        )),
                                    )),
                                    Local("at_grad_grad"),
                                    Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("held_grad_sum_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=16,
        body=Body(
            (
                Let("held_grad_sum_grad", Load(0), "real"),
                Let("share_grad", Load(1), "real"),
                Let("at", Load(2), "real"),
                Let("size", Load(3), "int64"),
                Let("held", Load(4), "real"),
                Let("u", Load(5), "int64"),
                Let(
                    "part",
                    Call("greater", (
                        Call("subtract", (
                            Call("subtract", (Local("held"), Call("floor", (Local("held"),)))),
                            Convert(Local("u"), "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "mask",
                ),
                Let(
                    "share_grad_grad",
                    Call("select", (
                        Call("not_equal", (Local("held_grad_sum_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("share_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("both", (
                                    Call("less_equal", (Number(-1.0, "real"), Local("at"))),
                                    Call("less_equal", (Local("at"), Convert(Local("size"), "real"))),
                                )),
                                Call("add", (
                                    Call("select", (
                                        Local("part"), Number(0.0, "real"), Local("held_grad_sum_grad"),
                                    )),
                                    Call("select", (
                                        Local("part"),
                                        Call("negative", (Local("held_grad_sum_grad"),)),
                                        Number(0.0, "real"),
                                    )),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("share_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_largest_grad_part_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(6,))},
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("N", "int64"),
            Scalar("is_used", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("H", "int64"),
            Scalar("is_used_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("W", "int64"),
            Scalar("is_used_3", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_grad_grad_stride_2", "int64"),
            Scalar("x_grad_grad_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
            Scalar("share_stride_4", "int64"),
            Scalar("share_stride_5", "int64"),
            Scalar("share_stride_6", "int64"),
            Scalar("is_used_4", "int64"),
            Scalar("is_used_5", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_grad_grad_stride_2", "int64"),
            Scalar("share_stride_7", "int64"),
            Scalar("cell_stride_3", "int64"),
            Scalar("cell_stride_4", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
            Scalar("is_used_6", "int64"),
            Scalar("share_grad_grad_stride_3", "int64"),
            Scalar("x_stride_4", "int64"),
            Scalar("x_stride_5", "int64"),
            Scalar("x_stride_6", "int64"),
            Scalar("is_used_7", "int64"),
            Scalar("is_used_8", "int64"),
            Scalar("is_used_9", "int64"),
            Scalar("x_grad_grad_stride_4", "int64"),
            Scalar("x_grad_grad_stride_5", "int64"),
            Scalar("x_grad_grad_stride_6", "int64"),
            Scalar("is_used_10", "int64"),
            Scalar("is_used_11", "int64"),
            Scalar("share_grad_grad_stride_4", "int64"),
            Scalar("share_grad_grad_stride_5", "int64"),
            Scalar("is_used_12", "int64"),
            Scalar("share_grad_grad_stride_6", "int64"),
        ),
        cost=145,
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "x (indexed by images)",
            "x_grad_part_ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "share",
            "share",
            "share",
            "share_grad_part___ (indexed by visited and share)",
            "share_grad_part___",
            "share",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "share_grad_part__ (indexed by visited and share)",
            "x_grad_part (indexed by images and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "share_grad_part_ (indexed by visited and share)",
            "share_grad_part_",
            "share_grad_part (indexed by visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_5",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part_____length", "int64"),
            Scalar("share_grad_part_____stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("N", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("H", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("W", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_grad_grad_stride_2", "int64"),
            Scalar("x_grad_grad_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=40,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part____ (indexed by visited and share)",
            "x (indexed by images)",
            "x_grad_part_ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_6",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part______length", "int64"),
            Scalar("share_grad_part______length_2", "int64"),
            Scalar("share_grad_part______stride", "int64"),
            Scalar("share_grad_part______stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("N", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("H", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("W", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_grad_grad_stride_2", "int64"),
            Scalar("x_grad_grad_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part_____ (indexed by visited and share)",
            "share_grad_part_____",
            "x (indexed by images)",
            "x_grad_part_ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_ (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_7",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part_______length", "int64"),
            Scalar("share_grad_part_______stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("N", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("H", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("W", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_grad_grad_stride_2", "int64"),
            Scalar("x_grad_grad_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part______ (indexed by visited and share)",
            "x (indexed by images)",
            "x_grad_part (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_8",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part________length", "int64"),
            Scalar("share_grad_part________length_2", "int64"),
            Scalar("share_grad_part________stride", "int64"),
            Scalar("share_grad_part________stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("N", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("H", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("W", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_grad_grad_stride_2", "int64"),
            Scalar("x_grad_grad_stride_3", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=44,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part_______ (indexed by visited and share)",
            "share_grad_part_______",
            "x (indexed by images)",
            "x_grad_part (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part (indexed by cell and visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_9",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part_________length", "int64"),
            Scalar("share_grad_part_________stride", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_grad_grad_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part________ (indexed by visited and share)",
            "share",
            "share_grad_part___ (indexed by visited and share)",
            "share_grad_part___",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part__________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_10",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part__________length", "int64"),
            Scalar("share_grad_part__________length_2", "int64"),
            Scalar("share_grad_part__________stride", "int64"),
            Scalar("share_grad_part__________stride_2", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part_________ (indexed by visited and share)",
            "share_grad_part_________",
            "share",
            "share_grad_part__ (indexed by visited and share)",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part___________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_11",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part___________length", "int64"),
            Scalar("share_grad_part___________stride", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_grad_grad_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
        ),
        cost=44,
        scatters=True,
        target_strides=(6,),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part__________ (indexed by visited and share)",
            "share",
            "share_grad_part_ (indexed by visited and share)",
            "share_grad_part_",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part____________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_share_grad_part_12",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("share_grad_part____________length", "int64"),
            Scalar("share_grad_part____________length_2", "int64"),
            Scalar("share_grad_part____________stride", "int64"),
            Scalar("share_grad_part____________stride_2", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("x_length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_stride", "int64"),
            Scalar("x_stride_2", "int64"),
            Scalar("x_stride_3", "int64"),
        ),
        cost=44,
        scatters=True,
        target_strides=(7, 8),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "share",
            "share_grad_part___________ (indexed by visited and share)",
            "share_grad_part___________",
            "share",
            "share_grad_part (indexed by visited and share)",
            "x (indexed by images)",
            "cell",
            "x (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_at_grad_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("spatial_scale", "real"),),
        cost=41,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_low_grad_2",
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
        scalars=(
            Scalar("P", "int64"), Scalar("Q", "int64"), Scalar("spatial_scale", "real"),
            Scalar("shift", "real"),
        ),
        cost=48,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_grad_part___length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("x_grad_part___length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_grad_part___length_3", "int64"),
            Scalar("x_grad_part___stride", "int64"),
            Scalar("x_grad_part___stride_2", "int64"),
            Scalar("x_grad_part___stride_3", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_grad_grad_stride_2", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(13, 14, 15),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "x (indexed by images)",
            "x_grad_part__ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part__ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part__ (indexed by cell and visited and share)",
            "share",
            "share_grad_part___ (indexed by visited and share)",
            "share_grad_part___",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_grad_part____length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("x_grad_part____length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_grad_part____length_3", "int64"),
            Scalar("x_grad_part____stride", "int64"),
            Scalar("x_grad_part____stride_2", "int64"),
            Scalar("x_grad_part____stride_3", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=40,
        scatters=True,
        target_strides=(13, 14, 15),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "x (indexed by images)",
            "x_grad_part___ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part___ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part___ (indexed by cell and visited and share)",
            "share",
            "share_grad_part__ (indexed by visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part_____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_grad_part_____length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("x_grad_part_____length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_grad_part_____length_3", "int64"),
            Scalar("x_grad_part_____stride", "int64"),
            Scalar("x_grad_part_____stride_2", "int64"),
            Scalar("x_grad_part_____stride_3", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_grad_grad_stride_2", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=44,
        scatters=True,
        target_strides=(13, 14, 15),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "x (indexed by images)",
            "x_grad_part____ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part____ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part____ (indexed by cell and visited and share)",
            "share",
            "share_grad_part_ (indexed by visited and share)",
            "share_grad_part_",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad_part_4",
        schedules={
            "cpu": {"nest": NestHints(passes=1, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False))},
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(0,), adds=True, spans=SpanHints(axes=1, loads=(1, 3), are_optional=False),
                ),
            },
        },
        scalars=(
            Scalar("I", "int64"),
            Scalar("visited_length", "int64"),
            Scalar("visited_stride", "int64"),
            Scalar("share_stride", "int64"),
            Scalar("share_stride_2", "int64"),
            Scalar("x_length", "int64"),
            Scalar("x_grad_part______length", "int64"),
            Scalar("cell_stride", "int64"),
            Scalar("x_length_2", "int64"),
            Scalar("x_grad_part______length_2", "int64"),
            Scalar("cell_stride_2", "int64"),
            Scalar("x_length_3", "int64"),
            Scalar("x_grad_part______length_3", "int64"),
            Scalar("x_grad_part______stride", "int64"),
            Scalar("x_grad_part______stride_2", "int64"),
            Scalar("x_grad_part______stride_3", "int64"),
            Scalar("share_grad_grad_stride", "int64"),
            Scalar("share_stride_3", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(13, 14, 15),
        checks=(
            "share",
            "share (indexed by visited)",
            "visited",
            "share",
            "share (indexed by visited)",
            "share",
            "share",
            "x (indexed by images)",
            "x_grad_part_____ (indexed by images and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_____ (indexed by cell and visited and share)",
            "cell",
            "x (indexed by cell and visited and share)",
            "x_grad_part_____ (indexed by cell and visited and share)",
            "share",
            "share_grad_part (indexed by visited and share)",
            "share",
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("x_grad_part", Load(0), "real"),
                Let("x_grad_part_2", Load(1), "real"),
                Let("x_grad_part_3", Load(2), "real"),
                Let("x_grad_part_4", Load(3), "real"),
            ),
            (
                Call("add", (
                    Call("add", (
                        Call("add", (Local("x_grad_part"), Local("x_grad_part_2"))), Local("x_grad_part_3"),
                    )),
                    Local("x_grad_part_4"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_regions_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("spatial_scale", "real"),),
        cost=25,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_roi_align_backward_backward",
        name="roi_align_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("mode_is_avg", "int64"),
            Scalar("total_length", "int64"),
            Scalar("total_grad_part_grad_stride", "int64"),
            Scalar("total_grad_part_grad_stride_2", "int64"),
            Scalar("largest_grad_part_grad_stride", "int64"),
            Scalar("largest_grad_part_grad_stride_2", "int64"),
        ),
        cost=22,
        checks=(
            "total",
            "total_grad_part (indexed by count)",
            "total",
            "total_grad_part (indexed by count)",
            "largest",
            "largest_grad_part (indexed by count)",
            "largest",
            "largest_grad_part (indexed by count)",
        ),
        body=Body(
            (
                Let("count", Load(0), "real"),
                Let("part", Call("equal", (Local("count"), Number(0.0, "real"))), "mask"),
                Let("part_2", Call("not_equal", (Local("mode_is_avg"), Number(0, "int64"))), "mask"),
                Let("part_3", Call("logical_not", (Local("part"),)), "mask"),
                Let(
                    "part_4",
                    Call("both", (Local("part_2"), Call("both", (Local("part_3"), Local("part_2"))))),
                    "mask",
                ),
                Let("p", Load(1), "int64"),
                Let("q", Load(2), "int64"),
                Let(
                    "total_grad_part_grad",
                    Load(
                        3,
                        offset=Call("add", (
                            Call("multiply", (
                                Inside(
                                    1,
                                    Inside(0, Local("p"), Local("total_length"), guard=Local("part_4")),
                                    Local("total_length"),
                                    guard=Local("part_2"),
                                ),
                                Local("total_grad_part_grad_stride"),
                            )),
                            Call("multiply", (
                                Inside(
                                    3,
                                    Inside(2, Local("q"), Local("total_length"), guard=Local("part_4")),
                                    Local("total_length"),
                                    guard=Local("part_2"),
                                ),
                                Local("total_grad_part_grad_stride_2"),
                            )),
                        )),
                    ),
                    "real",
                ),
                Let("part_5", Call("logical_not", (Local("part_2"),)), "mask"),
                Let(
                    "part_6",
                    Call("both", (Local("part_5"), Call("both", (Local("part_3"), Local("part_5"))))),
                    "mask",
                ),
                Let(
                    "largest_grad_part_grad",
                    Load(
                        4,
                        offset=Call("add", (
                            Call("multiply", (
                                Inside(
                                    5,
                                    Inside(4, Local("p"), Local("total_length"), guard=Local("part_6")),
                                    Local("total_length"),
                                    guard=Local("part_5"),
                                ),
                                Local("largest_grad_part_grad_stride"),
                            )),
                            Call("multiply", (
                                Inside(
                                    7,
                                    Inside(6, Local("q"), Local("total_length"), guard=Local("part_6")),
                                    Local("total_length"),
                                    guard=Local("part_5"),
                                ),
                                Local("largest_grad_part_grad_stride_2"),
                            )),
                        )),
                    ),
                    "real",
                ),
            ),
            (
                Call("select", (
                    Local("part"),
                    Number(0.0, "real"),
                    Call("add", (
                        Choose(
                            "mode_is_avg_2",
                            Call("divide", (Local("total_grad_part_grad"), Local("count"))),
                            Number(0.0, "real"),
                        ),
                        Choose("mode_is_avg_2", Number(0.0, "real"), Local("largest_grad_part_grad")),
                    )),
                )),
            ),
            flags=("mode_is_avg_2",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, regions: Any, images: Any, y_grad: Any, x_grad_grad: Any, regions_grad_grad: Any,
    height: Any, width: Any, mode: Any, sampling_ratio: Any, spatial_scale: Any, aligned: Any, out_quant: Any,
) -> Any:
    [N, C, H, W] = scope.bind("x", x)
    [R] = scope.bind("regions", regions)
    [R] = scope.bind("images", images)
    if not H * W > 0:
        helpers.fail(f"x has shape {x.shape}, but an image needs at least one cell")
    P = scope.define_axis("P", height)
    Q = scope.define_axis("Q", width)
    D = scope.define_axis("D", 2)
    K = scope.define_axis("K", max(P, Q))
    I = scope.define_axis("I", sampling_ratio or 2 * max(H, W) + 10)
    U = scope.define_axis("U", 2)
    shift = 0.5 if aligned else 0.0
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("regions_grad_grad", regions_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("regions_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # size[d] = H if d == 0 else W
    scope.temporary("size", ["int64"], "D")
    _d = scope.index("D")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_d], loads=[scope.position(_d)], stores=[scope.at("size", _d)],
        scalars=[H, W],
    )

    # side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
    # points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
    scope.temporary("side", ["real"], "R", "D")
    scope.temporary("points", ["real"], "R", "D")
    _r, _d = scope.index("R"), scope.index("D")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_r, _d],
        loads=[
            scope.position(_d), scope.at("regions", _r, 3), scope.at("regions", _r, 2),
            scope.at("regions", _r, 1), scope.at("regions", _r, 0),
        ],
        stores=[scope.at("side", _r, _d), scope.at("points", _r, _d)],
        scalars=[spatial_scale, shift, P, Q, sampling_ratio if sampling_ratio > 0 else 0],
        flags=[aligned, sampling_ratio > 0],
    )

    # skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k *
    #     side[r, d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)
    # visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))
    scope.temporary("skipped", ["real"], "R", "D", "K")
    scope.temporary("visited", ["int64"], "R", "D", "K")
    _r, _d, _k = scope.index("R"), scope.index("D"), scope.index("K")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_r, _d, _k],
        loads=[
            scope.at("points", _r, _d), scope.position(_d), scope.at("regions", _r, 1),
            scope.at("regions", _r, 0), scope.position(_k), scope.at("side", _r, _d),
        ],
        stores=[scope.at("skipped", _r, _d, _k), scope.at("visited", _r, _d, _k)],
        scalars=[bool(sampling_ratio > 0), spatial_scale, shift, I],
    )

    # at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d] / max(points[r,
    #     d], 1)
    # held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
    scope.temporary("at", ["real"], "R", "D", "K", "I")
    scope.temporary("held", ["real"], "R", "D", "K", "I")
    _r, _d, _k, _i = scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_r, _d, _k, _i],
        loads=[
            scope.position(_d), scope.at("regions", _r, 1), scope.at("regions", _r, 0), scope.position(_k),
            scope.at("side", _r, _d), scope.at("skipped", _r, _d, _k), scope.position(_i),
            scope.at("points", _r, _d), scope.at("size", _d),
        ],
        stores=[scope.at("at", _r, _d, _k, _i), scope.at("held", _r, _d, _k, _i)],
        scalars=[spatial_scale, shift],
    )

    # cell[r, d, k, i, u] = min(int(held[r, d, k, i]) + u, size[d] - 1)
    # share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, i]
    #     <= size[d] else 0
    scope.temporary("cell", ["int64"], "R", "D", "K", "I", "U")
    scope.temporary("share", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_r, _d, _k, _i, _u],
        loads=[
            scope.at("held", _r, _d, _k, _i), scope.position(_u), scope.at("size", _d),
            scope.at("at", _r, _d, _k, _i),
        ],
        stores=[scope.at("cell", _r, _d, _k, _i, _u), scope.at("share", _r, _d, _k, _i, _u)],
    )

    # count[r] = points[r, 0] * points[r, 1]
    scope.temporary("count", ["real"], "R")
    _r = scope.index("R")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_r],
        loads=[scope.at("points", _r, 0), scope.at("points", _r, 1)],
        stores=[scope.at("count", _r)],
    )

    # the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] *
    #     x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
    #     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v
    #     in U)
    scope.temporary("largest_grad_part", ["real"], "R", "C", "K", "K")
    _r, _c, _k, _k_2 = scope.index("R"), scope.index("C"), scope.index("K"), scope.index("K")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["uint8"]],
        outer=[_r, _c, _k, _k_2],
        stores=[scope.at("largest_grad_part", _r, _c, _k, _k_2)],
    )

    # the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] *
    #     x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
    #     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v
    #     in U)
    _r, _c, _p, _q = scope.index("R"), scope.index("C"), scope.index("P"), scope.index("Q")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_r, _c],
        inner=[_p, _q],
        loads=[
            scope.at("count", _r),
            scope.position(_p),
            scope.position(_q),
            scope.at("y_grad", _r, _c, _p, _q) if mode != "avg" else scope.unused("y_grad"),
        ],
        stores=[scope.at("largest_grad_part", _r, _c, None, None, depends=(0, 1, 2))],
        scalars=[
            bool(mode == "avg"), K, scope.extent("largest_grad_part", 2),
            scope.extent("largest_grad_part", 3), scope.stride("largest_grad_part", 2),
            scope.stride("largest_grad_part", 3),
        ],
        flags=[mode == "avg"],
    )

    # the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] *
    #     x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q,
    #     j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v
    #     in U)
    scope.temporary("largest_winner", ["int64"], "R", "C", "K", "K")
    _r, _c, _k, _k_2, _u, _u_2, _i, _i_2 = (
        scope.index("R"), scope.index("C"), scope.index("K"), scope.index("K"), scope.index("U"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_r, _c, _k, _k_2],
        inner=[_u, _u_2, _i, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 8, 9, 10)),
            scope.position(_i, _i_2, _u, _u_2),
        ],
        stores=[scope.at("largest_winner", _r, _c, _k, _k_2)],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.stride("share", 1), scope.stride("share", 1), scope.extent("x", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.stride("cell", 1), scope.extent("x", 3), scope.stride("x", 0),
            scope.stride("x", 2), scope.stride("x", 3),
        ],
    )

    # the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r],
    #     c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0
    #     else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
    scope.temporary("total_grad_part", ["real"], "R", "C", "K", "K")
    _r, _c, _k, _k_2 = scope.index("R"), scope.index("C"), scope.index("K"), scope.index("K")
    scope.compute(
        _STAGES[9],
        types=[["real"], ["uint8"]],
        outer=[_r, _c, _k, _k_2],
        stores=[scope.at("total_grad_part", _r, _c, _k, _k_2)],
    )

    # the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r],
    #     c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0
    #     else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
    _r, _c, _p, _q = scope.index("R"), scope.index("C"), scope.index("P"), scope.index("Q")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_r, _c],
        inner=[_p, _q],
        loads=[
            scope.at("count", _r),
            scope.position(_p),
            scope.position(_q),
            scope.at("y_grad", _r, _c, _p, _q) if mode == "avg" else scope.unused("y_grad"),
        ],
        stores=[scope.at("total_grad_part", _r, _c, None, None, depends=(0, 1, 2))],
        scalars=[
            bool(mode == "avg"), K, scope.extent("total_grad_part", 2), scope.extent("total_grad_part", 3),
            scope.stride("total_grad_part", 2), scope.stride("total_grad_part", 3),
        ],
        flags=[mode == "avg"],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[11],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _c, _u_2, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("C"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_c, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k, _k_2),
            scope.position(_i, _i_2, _u, _u_2),
            scope.at("largest_winner", _r, _c, _k, _k_2),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 9, 10, 11)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("share_grad_part", 1), scope.stride("share_grad_part", 1), scope.extent("x", 0),
            scope.stride("cell", 1), scope.extent("x", 2), scope.stride("cell", 1), scope.extent("x", 3),
            scope.stride("x", 0), scope.stride("x", 2), scope.stride("x", 3), scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part_", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[13],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part_", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _c, _u_2, _i_2, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("C"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_c, _u_2, _i_2, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k_2, _k),
            scope.position(_i_2, _i_3, _u_2, _u),
            scope.at("largest_winner", _r, _c, _k_2, _k),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 9, 10, 11)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part_", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("share_grad_part_", 1), scope.extent("share_grad_part_", 3),
            scope.stride("share_grad_part_", 1), scope.stride("share_grad_part_", 3), scope.extent("x", 0),
            scope.stride("cell", 1), scope.extent("x", 2), scope.stride("cell", 1), scope.extent("x", 3),
            scope.stride("x", 0), scope.stride("x", 2), scope.stride("x", 3), scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part__", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[15],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part__", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _c, _u_2, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("C"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[16],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_c, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k, _k_2),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 7, 8, 9)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part__", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("share_grad_part__", 1), scope.stride("share_grad_part__", 1), scope.extent("x", 0),
            scope.stride("cell", 1), scope.extent("x", 2), scope.stride("cell", 1), scope.extent("x", 3),
            scope.stride("x", 0), scope.stride("x", 2), scope.stride("x", 3), scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part___", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[17],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part___", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _c, _u_2, _i_2, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("C"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[18],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_c, _u_2, _i_2, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k_2, _k),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 7, 8, 9)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part___", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part___", 1),
            scope.extent("share_grad_part___", 3),
            scope.stride("share_grad_part___", 1),
            scope.stride("share_grad_part___", 3),
            scope.extent("x", 0),
            scope.stride("cell", 1),
            scope.extent("x", 2),
            scope.stride("cell", 1),
            scope.extent("x", 3),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
            scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    # the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
    # the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) *
    #     side[r, d] / max(points[r, d], 1)
    scope.temporary("share_grad", ["real"], "R", "D", "K", "I", "U")
    scope.temporary("held_grad_sum", ["real"], "R", "D", "K", "I")
    scope.temporary("at_grad", ["real"], "R", "D", "K", "I")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_r, _d, _k, _i],
        inner=[_u],
        loads=[
            scope.at("share_grad_part", _r, _d, _k, _i, _u),
            scope.at("share_grad_part_", _r, _d, _k, _i, _u),
            scope.at("share_grad_part__", _r, _d, _k, _i, _u),
            scope.at("share_grad_part___", _r, _d, _k, _i, _u),
            scope.at("at", _r, _d, _k, _i),
            scope.at("size", _d),
            scope.at("held", _r, _d, _k, _i),
            scope.position(_u),
            scope.position(_d),
        ],
        stores=[
            scope.at("share_grad", _r, _d, _k, _i, _u),
            scope.at("held_grad_sum", _r, _d, _k, _i),
            scope.at("at_grad", _r, _d, _k, _i),
        ],
        scalars=[spatial_scale],
    )

    # the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0
    #     else Q)
    # the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift
    #     - low[r, d]
    # the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
    scope.temporary("side_grad_sum", ["real"], "R", "D")
    scope.temporary("extent_grad", ["real"], "R", "D")
    scope.temporary("low_grad", ["real"], "R", "D")
    _r, _d, _k, _i = scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I")
    scope.compute(
        _STAGES[20],
        types=[["real"]],
        outer=[_r, _d],
        inner=[_k, _i],
        loads=[
            scope.at("at_grad", _r, _d, _k, _i),
            scope.position(_k),
            scope.at("points", _r, _d),
            scope.at("skipped", _r, _d, _k),
            scope.position(_i),
            scope.position(_d),
            scope.at("regions", _r, 3) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 2) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 1) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 0) if not aligned else scope.unused("regions"),
        ],
        stores=[
            scope.at("side_grad_sum", _r, _d), scope.at("extent_grad", _r, _d), scope.at("low_grad", _r, _d),
        ],
        scalars=[P, Q, spatial_scale if not aligned else 0, shift if not aligned else 0],
        flags=[aligned],
    )

    # the gradient through the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) *
    #     spatial_scale - shift
    # the gradient through the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) *
    #     spatial_scale - shift - low[r, d]
    # the gradient through the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d],
    #     1)) / (P if d == 0 else Q)
    scope.temporary("low_grad_grad_sum", ["real"], "R", "D")
    scope.temporary("side_grad_sum_grad", ["real"], "R", "D")
    _r, _d, _of4 = scope.index("R"), scope.index("D"), scope.index(4)
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_r, _d],
        inner=[_of4],
        loads=[
            scope.position(_of4),
            scope.at("low_grad", _r, _d),
            scope.position(_d),
            scope.at("regions_grad_grad", _r, _of4),
            scope.at("extent_grad", _r, _d),
            scope.at("side_grad_sum", _r, _d),
            scope.at("regions", _r, 3) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 2) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 1) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 0) if not aligned else scope.unused("regions"),
        ],
        stores=[scope.at("low_grad_grad_sum", _r, _d), scope.at("side_grad_sum_grad", _r, _d)],
        scalars=[spatial_scale, shift if not aligned else 0, P, Q],
        flags=[aligned],
    )

    # the gradient through the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d,
    #     k] + i + 0.5) * side[r, d] / max(points[r, d], 1)
    # the gradient through the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
    scope.temporary("held_grad_sum_grad", ["real"], "R", "D", "K", "I")
    _r, _d, _k, _i = scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I")
    scope.compute(
        _STAGES[22],
        types=[["real"]],
        outer=[_r, _d, _k, _i],
        loads=[
            scope.at("low_grad_grad_sum", _r, _d),
            scope.at("side_grad_sum_grad", _r, _d),
            scope.at("at_grad", _r, _d, _k, _i),
            scope.position(_k),
            scope.at("skipped", _r, _d, _k),
            scope.position(_i),
            scope.at("points", _r, _d),
            scope.at("held_grad_sum", _r, _d, _k, _i),
            scope.at("size", _d),
            scope.at("at", _r, _d, _k, _i),
            scope.position(_d),
        ],
        stores=[scope.at("held_grad_sum_grad", _r, _d, _k, _i)],
        scalars=[spatial_scale],
    )

    # the gradient through the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] -
    #     floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_grad", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_r, _d, _k, _i, _u],
        loads=[
            scope.at("held_grad_sum_grad", _r, _d, _k, _i),
            scope.at("share_grad", _r, _d, _k, _i, _u),
            scope.at("at", _r, _d, _k, _i),
            scope.at("size", _d),
            scope.at("held", _r, _d, _k, _i),
            scope.position(_u),
        ],
        stores=[scope.at("share_grad_grad", _r, _d, _k, _i, _u)],
    )

    # the gradient through the gradient through total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q,
    #     j, v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r,
    #     1, q, j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U
    #     for v in U)
    # the gradient through the gradient through largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1,
    #     q, j, v] * x[images[r], c, cell[r, 0, p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] *
    #     share[r, 1, q, j, v] != 0 else 0 for i in range(visited[r, 0, p]) for j in range(visited[r, 1, q])
    #     for u in U for v in U)
    scope.temporary("total_grad_part_grad", ["real"], "R", "C", "K", "K")
    scope.temporary("largest_grad_part_grad", ["real"], "R", "C", "K", "K")
    _r, _c, _k, _k_2, _i, _i_2, _u, _u_2 = (
        scope.index("R"), scope.index("C"), scope.index("K"), scope.index("K"), scope.index("I"),
        scope.index("I"), scope.index("U"), scope.index("U"),
    )
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_r, _c, _k, _k_2],
        inner=[_i, _i_2, _u, _u_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("total_grad_part", _r, _c, _k, _k_2)
            if mode == "avg"
            else scope.unused("total_grad_part"),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 5, 6)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 5, 6)),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 5, 6, 7, 8, 9))
            if mode == "avg"
            else scope.unused("x_grad_grad", depends=(0, 1, 2, 3, 5, 6, 7, 8, 9)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 5, 6)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 5, 6)),
            scope.at("share", _r, None, _k, _i, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u, depends=(0, 1, 2, 3)),
            scope.at("share_grad_grad", _r, None, _k_2, None, _u, depends=(0, 1, 2, 3, 13, 14))
            if mode == "avg"
            else scope.unused("share_grad_grad", depends=(0, 1, 2, 3, 13, 14)),
            scope.at("share", _r, None, _k, _i, _u_2, depends=(0, 1, 2, 3, 13, 14)),
            scope.at("cell", _r, None, _k, _i, _u_2, depends=(0, 1, 2, 3, 13, 14)),
            scope.at("cell", _r, None, _k_2, _i_2, _u, depends=(0, 1, 2, 3, 13, 14)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 7, 13, 14, 17, 18)),
            scope.at("share_grad_grad", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 5, 6))
            if mode == "avg"
            else scope.unused("share_grad_grad", depends=(0, 1, 2, 3, 5, 6)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 5, 6, 7, 8, 9)),
            scope.at("largest_grad_part", _r, _c, _k, _k_2)
            if mode != "avg"
            else scope.unused("largest_grad_part"),
            scope.position(_i, _i_2, _u, _u_2),
            scope.at("largest_winner", _r, _c, _k, _k_2) if mode != "avg" else scope.unused("largest_winner"),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 5, 6, 7, 8, 9))
            if mode != "avg"
            else scope.unused("x_grad_grad", depends=(0, 1, 2, 3, 5, 6, 7, 8, 9)),
            scope.position(_i, _i_2, _u_2, _u),
            scope.at("share_grad_grad", _r, None, _k_2, None, _u, depends=(0, 1, 2, 3, 13, 14))
            if mode != "avg"
            else scope.unused("share_grad_grad", depends=(0, 1, 2, 3, 13, 14)),
            scope.at("share_grad_grad", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 5, 6))
            if mode != "avg"
            else scope.unused("share_grad_grad", depends=(0, 1, 2, 3, 5, 6)),
        ],
        stores=[
            scope.at("total_grad_part_grad", _r, _c, _k, _k_2),
            scope.at("largest_grad_part_grad", _r, _c, _k, _k_2),
        ],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("x", 0),
            N,
            True if mode == "avg" else 0,
            scope.stride("cell", 1),
            scope.extent("x", 2),
            H,
            True if mode == "avg" else 0,
            scope.stride("cell", 1),
            scope.extent("x", 3),
            W,
            True if mode == "avg" else 0,
            scope.stride("x_grad_grad", 0) if mode == "avg" else 0,
            scope.stride("x_grad_grad", 2) if mode == "avg" else 0,
            scope.stride("x_grad_grad", 3) if mode == "avg" else 0,
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            True if mode == "avg" else 0,
            True if mode == "avg" else 0,
            scope.stride("share_grad_grad", 1) if mode == "avg" else 0,
            scope.stride("share_grad_grad", 3) if mode == "avg" else 0,
            scope.stride("share", 1),
            scope.stride("cell", 1),
            scope.stride("cell", 1),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
            True if mode == "avg" else 0,
            scope.stride("share_grad_grad", 1) if mode == "avg" else 0,
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
            True if mode != "avg" else 0,
            True if mode != "avg" else 0,
            True if mode != "avg" else 0,
            scope.stride("x_grad_grad", 0) if mode != "avg" else 0,
            scope.stride("x_grad_grad", 2) if mode != "avg" else 0,
            scope.stride("x_grad_grad", 3) if mode != "avg" else 0,
            True if mode != "avg" else 0,
            True if mode != "avg" else 0,
            scope.stride("share_grad_grad", 1) if mode != "avg" else 0,
            scope.stride("share_grad_grad", 3) if mode != "avg" else 0,
            True if mode != "avg" else 0,
            scope.stride("share_grad_grad", 1) if mode != "avg" else 0,
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part____", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[25],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part____", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _c, _u_2, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("C"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_c, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k, _k_2),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 7, 8, 9)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part____", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part____", 1),
            scope.stride("share_grad_part____", 1),
            scope.extent("x", 0),
            N,
            scope.stride("cell", 1),
            scope.extent("x", 2),
            H,
            scope.stride("cell", 1),
            scope.extent("x", 3),
            W,
            scope.stride("x_grad_grad", 0),
            scope.stride("x_grad_grad", 2),
            scope.stride("x_grad_grad", 3),
            scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part_____", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[27],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part_____", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _c, _u_2, _i_2, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("C"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_c, _u_2, _i_2, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k_2, _k),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 7, 8, 9)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part_____", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part_____", 1),
            scope.extent("share_grad_part_____", 3),
            scope.stride("share_grad_part_____", 1),
            scope.stride("share_grad_part_____", 3),
            scope.extent("x", 0),
            N,
            scope.stride("cell", 1),
            scope.extent("x", 2),
            H,
            scope.stride("cell", 1),
            scope.extent("x", 3),
            W,
            scope.stride("x_grad_grad", 0),
            scope.stride("x_grad_grad", 2),
            scope.stride("x_grad_grad", 3),
            scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part______", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[29],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part______", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _c, _u_2, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("C"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[30],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_c, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k, _k_2),
            scope.position(_i, _i_2, _u, _u_2),
            scope.at("largest_winner", _r, _c, _k, _k_2),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 9, 10, 11)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part______", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part______", 1),
            scope.stride("share_grad_part______", 1),
            scope.extent("x", 0),
            N,
            scope.stride("cell", 1),
            scope.extent("x", 2),
            H,
            scope.stride("cell", 1),
            scope.extent("x", 3),
            W,
            scope.stride("x_grad_grad", 0),
            scope.stride("x_grad_grad", 2),
            scope.stride("x_grad_grad", 3),
            scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part_______", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[31],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part_______", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _c, _u_2, _i_2, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("C"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[32],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_c, _u_2, _i_2, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k_2, _k),
            scope.position(_i_2, _i_3, _u_2, _u),
            scope.at("largest_winner", _r, _c, _k_2, _k),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x_grad_grad", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 9, 10, 11)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("share_grad_part_______", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part_______", 1),
            scope.extent("share_grad_part_______", 3),
            scope.stride("share_grad_part_______", 1),
            scope.stride("share_grad_part_______", 3),
            scope.extent("x", 0),
            N,
            scope.stride("cell", 1),
            scope.extent("x", 2),
            H,
            scope.stride("cell", 1),
            scope.extent("x", 3),
            W,
            scope.stride("x_grad_grad", 0),
            scope.stride("x_grad_grad", 2),
            scope.stride("x_grad_grad", 3),
            scope.stride("share", 1),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part________", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[33],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part________", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _u_2, _c, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("U"), scope.index("C"), scope.index("I"),
    )
    scope.compute(
        _STAGES[34],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_u_2, _c, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k, _k_2),
            scope.at("share_grad_grad", _r, None, _k_2, None, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 8, 9, 10)),
        ],
        stores=[scope.at("share_grad_part________", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part________", 1),
            scope.stride("share_grad_part________", 1),
            scope.stride("share_grad_grad", 1),
            scope.stride("share_grad_grad", 3),
            scope.extent("x", 0),
            scope.stride("cell", 1),
            scope.extent("x", 2),
            scope.stride("cell", 1),
            scope.extent("x", 3),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part_________", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[35],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part_________", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _i_2, _u_2, _c, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("I"),
        scope.index("U"), scope.index("C"), scope.index("I"),
    )
    scope.compute(
        _STAGES[36],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_i_2, _u_2, _c, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("total_grad_part", _r, _c, _k_2, _k),
            scope.at("share_grad_grad", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 8, 9, 10)),
        ],
        stores=[scope.at("share_grad_part_________", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part_________", 1),
            scope.extent("share_grad_part_________", 3),
            scope.stride("share_grad_part_________", 1),
            scope.stride("share_grad_part_________", 3),
            scope.stride("share_grad_grad", 1),
            scope.extent("x", 0),
            scope.stride("cell", 1),
            scope.extent("x", 2),
            scope.stride("cell", 1),
            scope.extent("x", 3),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part__________", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[37],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part__________", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _i, _u, _u_2, _c, _i_2 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("I"), scope.index("U"),
        scope.index("U"), scope.index("C"), scope.index("I"),
    )
    scope.compute(
        _STAGES[38],
        types=[["real"]],
        outer=[_k_2, _r, _k, _i, _u],
        inner=[_u_2, _c, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k, _k_2),
            scope.position(_i, _i_2, _u, _u_2),
            scope.at("largest_winner", _r, _c, _k, _k_2),
            scope.at("share_grad_grad", _r, None, _k_2, None, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 10, 11, 12)),
        ],
        stores=[scope.at("share_grad_part__________", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part__________", 1),
            scope.stride("share_grad_part__________", 1),
            scope.stride("share_grad_grad", 1),
            scope.stride("share_grad_grad", 3),
            scope.extent("x", 0),
            scope.stride("cell", 1),
            scope.extent("x", 2),
            scope.stride("cell", 1),
            scope.extent("x", 3),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    scope.temporary("share_grad_part___________", ["real"], "R", "D", "K", "I", "U")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[39],
        types=[["real"], ["uint8"]],
        outer=[_r, _d, _k, _i, _u],
        stores=[scope.at("share_grad_part___________", _r, _d, _k, _i, _u)],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    _k_2, _r, _k, _u, _i_2, _u_2, _c, _i_3 = (
        scope.index("K"), scope.index("R"), scope.index("K"), scope.index("U"), scope.index("I"),
        scope.index("U"), scope.index("C"), scope.index("I"),
    )
    scope.compute(
        _STAGES[40],
        types=[["real"]],
        outer=[_k_2, _r, _k, _u],
        inner=[_i_2, _u_2, _c, _i_3],
        loads=[
            scope.position(_i_2),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_3),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3)),
            scope.at("largest_grad_part", _r, _c, _k_2, _k),
            scope.position(_i_2, _i_3, _u_2, _u),
            scope.at("largest_winner", _r, _c, _k_2, _k),
            scope.at("share_grad_grad", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_3, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("x", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 10, 11, 12)),
        ],
        stores=[scope.at("share_grad_part___________", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5))],
        scalars=[
            I,
            D,
            scope.stride("visited", 1),
            scope.stride("share", 1),
            scope.stride("share", 1),
            scope.extent("share_grad_part___________", 1),
            scope.extent("share_grad_part___________", 3),
            scope.stride("share_grad_part___________", 1),
            scope.stride("share_grad_part___________", 3),
            scope.stride("share_grad_grad", 1),
            scope.extent("x", 0),
            scope.stride("cell", 1),
            scope.extent("x", 2),
            scope.stride("cell", 1),
            scope.extent("x", 3),
            scope.stride("x", 0),
            scope.stride("x", 2),
            scope.stride("x", 3),
        ],
    )

    # the gradient through share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if
    #     -1 <= at[r, d, k, i] <= size[d] else 0
    # the gradient through held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)
    # the gradient through at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) *
    #     side[r, d] / max(points[r, d], 1)
    scope.temporary("at_grad_", ["real"], "R", "D", "K", "I")
    _r, _d, _k, _i, _u = (
        scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I"), scope.index("U"),
    )
    scope.compute(
        _STAGES[41],
        types=[["real"]],
        outer=[_r, _d, _k, _i],
        inner=[_u],
        loads=[
            scope.at("share_grad_part____", _r, _d, _k, _i, _u),
            scope.at("share_grad_part_____", _r, _d, _k, _i, _u),
            scope.at("share_grad_part______", _r, _d, _k, _i, _u),
            scope.at("share_grad_part_______", _r, _d, _k, _i, _u),
            scope.at("share_grad_part________", _r, _d, _k, _i, _u),
            scope.at("share_grad_part_________", _r, _d, _k, _i, _u),
            scope.at("share_grad_part__________", _r, _d, _k, _i, _u),
            scope.at("share_grad_part___________", _r, _d, _k, _i, _u),
            scope.at("at", _r, _d, _k, _i),
            scope.at("size", _d),
            scope.at("held", _r, _d, _k, _i),
            scope.position(_u),
            scope.position(_d),
        ],
        stores=[scope.at("at_grad_", _r, _d, _k, _i)],
        scalars=[spatial_scale],
    )

    # the gradient through side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0
    #     else Q)
    # the gradient through extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift
    #     - low[r, d]
    # the gradient through low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
    scope.temporary("extent_grad_", ["real"], "R", "D")
    scope.temporary("low_grad_", ["real"], "R", "D")
    _r, _d, _k, _i = scope.index("R"), scope.index("D"), scope.index("K"), scope.index("I")
    scope.compute(
        _STAGES[42],
        types=[["real"]],
        outer=[_r, _d],
        inner=[_k, _i],
        loads=[
            scope.at("at_grad_", _r, _d, _k, _i),
            scope.position(_k),
            scope.at("points", _r, _d),
            scope.at("skipped", _r, _d, _k),
            scope.position(_i),
            scope.position(_d),
            scope.at("regions", _r, 3) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 2) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 1) if not aligned else scope.unused("regions"),
            scope.at("regions", _r, 0) if not aligned else scope.unused("regions"),
        ],
        stores=[scope.at("extent_grad_", _r, _d), scope.at("low_grad_", _r, _d)],
        scalars=[P, Q, spatial_scale if not aligned else 0, shift if not aligned else 0],
        flags=[aligned],
    )

    # the gradient of x
    scope.temporary("x_grad_part__", ["real"], "N", "C", "H", "W")
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[43],
        types=[["real"], ["uint8"]],
        outer=[_n, _c, _h, _w],
        stores=[scope.at("x_grad_part__", _n, _c, _h, _w)],
    )

    # the gradient of x
    _r, _k, _k_2, _c, _u, _u_2, _i, _i_2 = (
        scope.index("R"), scope.index("K"), scope.index("K"), scope.index("C"), scope.index("U"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[44],
        types=[["real"]],
        outer=[_r, _k, _k_2, _c],
        inner=[_u, _u_2, _i, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_2, _u, depends=(0, 1, 2, 3)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_2, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("total_grad_part", _r, _c, _k_2, _k),
            scope.at("share_grad_grad", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("share", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("x_grad_part__", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 6, 7, 8))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("x", 0), scope.extent("x_grad_part__", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.extent("x_grad_part__", 2), scope.stride("cell", 1),
            scope.extent("x", 3), scope.extent("x_grad_part__", 3), scope.stride("x_grad_part__", 0),
            scope.stride("x_grad_part__", 2), scope.stride("x_grad_part__", 3),
            scope.stride("share_grad_grad", 1), scope.stride("share_grad_grad", 3), scope.stride("share", 1),
        ],
    )

    # the gradient of x
    scope.temporary("x_grad_part___", ["real"], "N", "C", "H", "W")
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[45],
        types=[["real"], ["uint8"]],
        outer=[_n, _c, _h, _w],
        stores=[scope.at("x_grad_part___", _n, _c, _h, _w)],
    )

    # the gradient of x
    _r, _k, _k_2, _c, _i, _u, _u_2, _i_2 = (
        scope.index("R"), scope.index("K"), scope.index("K"), scope.index("C"), scope.index("I"),
        scope.index("U"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[46],
        types=[["real"]],
        outer=[_r, _k, _k_2, _c],
        inner=[_i, _u, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("total_grad_part", _r, _c, _k, _k_2),
            scope.at("share_grad_grad", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("x_grad_part___", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 6, 7, 8))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("x", 0), scope.extent("x_grad_part___", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.extent("x_grad_part___", 2), scope.stride("cell", 1),
            scope.extent("x", 3), scope.extent("x_grad_part___", 3), scope.stride("x_grad_part___", 0),
            scope.stride("x_grad_part___", 2), scope.stride("x_grad_part___", 3),
            scope.stride("share_grad_grad", 1), scope.stride("share", 1),
        ],
    )

    # the gradient of x
    scope.temporary("x_grad_part____", ["real"], "N", "C", "H", "W")
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[47],
        types=[["real"], ["uint8"]],
        outer=[_n, _c, _h, _w],
        stores=[scope.at("x_grad_part____", _n, _c, _h, _w)],
    )

    # the gradient of x
    _r, _k, _k_2, _c, _u, _u_2, _i, _i_2 = (
        scope.index("R"), scope.index("K"), scope.index("K"), scope.index("C"), scope.index("U"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[48],
        types=[["real"]],
        outer=[_r, _k, _k_2, _c],
        inner=[_u, _u_2, _i, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k_2),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k, depends=(1,)),
            scope.at("share", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k, _i_2, _u, depends=(0, 1, 2, 3)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k, _i_2, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("largest_grad_part", _r, _c, _k_2, _k),
            scope.position(_i, _i_2, _u_2, _u),
            scope.at("largest_winner", _r, _c, _k_2, _k),
            scope.at("share_grad_grad", _r, None, _k, None, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("share", _r, None, _k_2, _i, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("x_grad_part____", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 6, 7, 8))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("x", 0), scope.extent("x_grad_part____", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.extent("x_grad_part____", 2), scope.stride("cell", 1),
            scope.extent("x", 3), scope.extent("x_grad_part____", 3), scope.stride("x_grad_part____", 0),
            scope.stride("x_grad_part____", 2), scope.stride("x_grad_part____", 3),
            scope.stride("share_grad_grad", 1), scope.stride("share_grad_grad", 3), scope.stride("share", 1),
        ],
    )

    # the gradient of x
    scope.temporary("x_grad_part_____", ["real"], "N", "C", "H", "W")
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[49],
        types=[["real"], ["uint8"]],
        outer=[_n, _c, _h, _w],
        stores=[scope.at("x_grad_part_____", _n, _c, _h, _w)],
    )

    # the gradient of x
    _r, _k, _k_2, _c, _i, _u, _u_2, _i_2 = (
        scope.index("R"), scope.index("K"), scope.index("K"), scope.index("C"), scope.index("I"),
        scope.index("U"), scope.index("U"), scope.index("I"),
    )
    scope.compute(
        _STAGES[50],
        types=[["real"]],
        outer=[_r, _k, _k_2, _c],
        inner=[_i, _u, _u_2, _i_2],
        loads=[
            scope.position(_i),
            scope.at("visited", _r, 0, _k),
            scope.position(_i_2),
            scope.at("visited", _r, None, _k_2, depends=(1,)),
            scope.at("share", _r, None, _k, _i, _u, depends=(0, 1, 2, 3)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3)),
            scope.at("images", _r),
            scope.at("cell", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("cell", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("largest_grad_part", _r, _c, _k, _k_2),
            scope.position(_i, _i_2, _u, _u_2),
            scope.at("largest_winner", _r, _c, _k, _k_2),
            scope.at("share_grad_grad", _r, None, _k, _i, _u, depends=(0, 1, 2, 3, 4, 5)),
            scope.at("share", _r, None, _k_2, _i_2, _u_2, depends=(0, 1, 2, 3, 4, 5)),
        ],
        stores=[scope.at("x_grad_part_____", None, _c, None, None, depends=(0, 1, 2, 3, 4, 5, 6, 7, 8))],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.extent("x", 0), scope.extent("x_grad_part_____", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.extent("x_grad_part_____", 2), scope.stride("cell", 1),
            scope.extent("x", 3), scope.extent("x_grad_part_____", 3), scope.stride("x_grad_part_____", 0),
            scope.stride("x_grad_part_____", 2), scope.stride("x_grad_part_____", 3),
            scope.stride("share_grad_grad", 1), scope.stride("share", 1),
        ],
    )

    # the gradient of x
    _n, _c, _h, _w = scope.index("N"), scope.index("C"), scope.index("H"), scope.index("W")
    scope.compute(
        _STAGES[51],
        types=[["real"]],
        outer=[_n, _c, _h, _w],
        loads=[
            scope.at("x_grad_part__", _n, _c, _h, _w),
            scope.at("x_grad_part___", _n, _c, _h, _w),
            scope.at("x_grad_part____", _n, _c, _h, _w),
            scope.at("x_grad_part_____", _n, _c, _h, _w),
        ],
        stores=[scope.at("x_grad_", _n, _c, _h, _w)],
    )

    # the gradient of regions
    _r, _of4, _d = scope.index("R"), scope.index(4), scope.index("D")
    scope.compute(
        _STAGES[52],
        types=[["real"]],
        outer=[_r, _of4],
        inner=[_d],
        loads=[
            scope.position(_of4), scope.at("extent_grad_", _r, _d), scope.position(_d),
            scope.at("low_grad_", _r, _d),
        ],
        stores=[scope.at("regions_grad_", _r, _of4)],
        scalars=[spatial_scale],
    )

    # the gradient of y_grad
    _r, _c, _p, _q = scope.index("R"), scope.index("C"), scope.index("P"), scope.index("Q")
    scope.compute(
        _STAGES[53],
        types=[["real"]],
        outer=[_r, _c, _p, _q],
        loads=[
            scope.at("count", _r),
            scope.position(_p),
            scope.position(_q),
            scope.at("total_grad_part_grad", _r, _c, None, None, depends=(0, 1, 2))
            if mode == "avg"
            else scope.unused("total_grad_part_grad", depends=(0, 1, 2)),
            scope.at("largest_grad_part_grad", _r, _c, None, None, depends=(0, 1, 2))
            if mode != "avg"
            else scope.unused("largest_grad_part_grad", depends=(0, 1, 2)),
        ],
        stores=[scope.at("y_grad_grad", _r, _c, _p, _q)],
        scalars=[
            bool(mode == "avg"),
            K,
            scope.stride("total_grad_part_grad", 2) if mode == "avg" else 0,
            scope.stride("total_grad_part_grad", 3) if mode == "avg" else 0,
            scope.stride("largest_grad_part_grad", 2) if mode != "avg" else 0,
            scope.stride("largest_grad_part_grad", 3) if mode != "avg" else 0,
        ],
        flags=[mode == "avg"],
    )
    return scope.result("x_grad_"), scope.result("regions_grad_"), scope.result("y_grad_grad")
