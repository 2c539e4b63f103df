# Generated from resize/crop_transform.yaml by templates/op.py.j2. Do not edit.
"""CropTransformBackward: what it declares, and how a call is planned."""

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
    name="CropTransformBackward",
    function="_crop_transform_backward",
    family="resize",
    doc="The gradients of CropTransform's inputs, derived from its equations.",
    inputs=(
        Tensor("points", "T", dims=(Dim(("B",)), Dim(("N",)), Dim((2,))), domain=Domain(min=-100, max=100)),
        Tensor("direction", "T", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size", "T", dims=(Dim((2,)),), domain=Domain(min=1)),
        Tensor("scale", "T", dims=(Dim((2,)),), domain=Domain(min=0.5, max=2)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",)), Dim((2,)), Dim((3,)))),
    ),
    outputs=(
        Tensor("points_grad", "T", dims=(Dim(("B",)), Dim(("N",)), Dim((2,)))),
        Tensor("direction_grad", "T", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size_grad", "T", dims=(Dim((2,)),)),
        Tensor("scale_grad", "T", dims=(Dim((2,)),)),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="angle", type="float", default=0.0, min=-7, max=7, doc="In radians."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "points_grad": "points", "direction_grad": "direction", "size_grad": "size",
        "scale_grad": "scale",
    },
    saved=("turned", "low", "high"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_by",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turned",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_low",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("min", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_high",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("max", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_y_2_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_side_grad_terms",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_y_0_grad_sum",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_low_grad_terms",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=30,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_high_grad",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_high_winner",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_low_grad",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_low_winner",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_points_grad_terms",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_sum_spoilt",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_sum_rows",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_sum_columns",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_sum",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_part",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_turn_grad_part_2",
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
        module="_crop_transform_backward",
        name="crop_transform_backward_by_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=59,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_points_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_direction_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=31,
        body=Body(
            (
                Let("of2", Load(0), "int64"),
                Let("by_grad_sum", Load(1), "real"),
                Let("part", Call("not_equal", (Local("by_grad_sum"), Number(0.0, "real"))), "mask"),
                Let("part_2", Call("negative", (Local("by_grad_sum"),)), "real"),
                Let("direction", Load(2), "real"),
                Let("direction_2", Load(3), "real"),
                Let(
                    "part_3",
                    Call("add", (
                        Call("multiply", (Local("direction_2"), Local("direction_2"))),
                        Call("multiply", (Local("direction"), Local("direction"))),
                    )),
                    "real",
                ),
            ),
            (
                Call("add", (
                    Call("select", (
                        Call("equal", (Local("of2"), Number(1, "int64"))),
                        Call("select", (
                            Local("part"),
                            Call("multiply", (
                                Local("part_2"),
                                Call("select", (
                                    Call("not_equal", (Local("direction"), Number(0.0, "real"))),
                                    Call("divide", (Local("direction"), Local("part_3"))),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Call("equal", (Local("of2"), Number(0, "int64"))),
                        Call("select", (
                            Local("part"),
                            Call("negative", (
                                Call("multiply", (
                                    Local("part_2"),
                                    Call("select", (
                                        Call("not_equal", (Local("direction_2"), Number(0.0, "real"))),
                                        Call("divide", (Local("direction_2"), Local("part_3"))),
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
        ),
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_size_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=40,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_crop_transform_backward",
        name="crop_transform_backward_scale_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, points: Any, direction: Any, size: Any, scale: Any, y_grad: Any, angle: Any, out_quant: Any,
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
    scope.output("points_grad", out_quant)
    scope.output("direction_grad", out_quant)
    scope.output("size_grad", out_quant)
    scope.output("scale_grad", out_quant)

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
    scope.temporary("turned", ["real"], "B", "N", "I", in_order=True)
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
    scope.temporary("low", ["real"], "B", "I", in_order=True)
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i)],
        stores=[scope.at("low", _b, _i)],
    )

    # high[b, i] = max(turned[b, n, i] for n in N)
    scope.temporary("high", ["real"], "B", "I", in_order=True)
    _b, _i, _n = scope.index("B"), scope.index("I"), scope.index("N")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i)],
        stores=[scope.at("high", _b, _i)],
    )

    # side[b, i] = (high[b, i] - low[b, i]) * scale[i]
    # the gradient through y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in
    #     I)
    scope.temporary("side", ["real"], "B", 2)
    scope.temporary("y_2_grad_sum", ["real"], "B", 2)
    _b, _of2, _of3 = scope.index("B"), scope.index(2), scope.index(3)
    scope.compute(
        _STAGES[5],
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
        _STAGES[6],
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
        _STAGES[7],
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
        _STAGES[8],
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
        _STAGES[9],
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
        _STAGES[10],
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
        _STAGES[11],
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
        _STAGES[12],
        types=[["real"]],
        outer=[_b, _i],
        inner=[_n],
        loads=[scope.at("turned", _b, _n, _i), scope.position(_n)],
        stores=[scope.at("low_winner", _b, _i)],
    )

    # the gradient through turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)
    scope.temporary("points_grad_terms", ["real"], "B", "N", "I", "J")
    _b, _n, _i, _j = scope.index("B"), scope.index("N"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_b, _n, _i, _j],
        loads=[
            scope.at("high_grad", _b, _i), scope.position(_n), scope.at("high_winner", _b, _i),
            scope.at("low_grad", _b, _i), scope.at("low_winner", _b, _i), scope.at("turn", _b, _i, _j),
        ],
        stores=[scope.at("points_grad_terms", _b, _n, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum_spoilt", ["real"], "B", "N")
    _b, _n, _j = scope.index("B"), scope.index("N"), scope.index("J")
    scope.compute(
        _STAGES[14],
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
        _STAGES[15],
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
        _STAGES[16],
        types=[["real"]],
        outer=[_b, _j, _n],
        loads=[scope.at("points", _b, _n, _j)],
        stores=[scope.at("turn_grad_sum_columns", _b, _j, _n)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    scope.temporary("turn_grad_sum", ["real"], "B", "I", "J")
    _b, _i, _j, _n = scope.index("B"), scope.index("I"), scope.index("J"), scope.index("N")
    scope.compute(
        _STAGES[17],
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
        _STAGES[18],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[19],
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
        _STAGES[20],
        types=[["real"], ["uint8"]],
        outer=[_b, _i, _j],
        stores=[scope.at("turn_grad_part_", _b, _i, _j)],
    )

    # the gradient through turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])
    _b, _i, _of2 = scope.index("B"), scope.index("I"), scope.index(2)
    scope.compute(
        _STAGES[21],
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
    scope.temporary("by_grad_sum", ["real"], "B")
    _b, _i, _j = scope.index("B"), scope.index("I"), scope.index("J")
    scope.compute(
        _STAGES[22],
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
        stores=[scope.at("by_grad_sum", _b)],
    )

    # the gradient of points
    _b, _n, _of2, _i = scope.index("B"), scope.index("N"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_b, _n, _of2],
        inner=[_i],
        loads=[scope.at_copy("points_grad_terms", _b, _n, _i, _of2, outside=0)],
        stores=[scope.at("points_grad", _b, _n, _of2)],
    )

    # the gradient of direction
    _b, _of2 = scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_b, _of2],
        loads=[
            scope.position(_of2), scope.at("by_grad_sum", _b), scope.at("direction", _b, 0),
            scope.at("direction", _b, 1),
        ],
        stores=[scope.at("direction_grad", _b, _of2)],
    )

    # the gradient of size
    _of2, _b, _of2_2 = scope.index(2), scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_of2],
        inner=[_b, _of2_2],
        loads=[
            scope.position(_of2), scope.at("y_1_grad_sum", _b, _of2_2), scope.at("turn", _b, 1, _of2_2),
            scope.at("side", _b, 1), scope.at("size", 1), scope.at("y_0_grad_sum", _b, _of2_2),
            scope.at("turn", _b, 0, _of2_2), scope.at("side", _b, 0), scope.at("size", 0),
        ],
        stores=[scope.at("size_grad", _of2)],
    )

    # the gradient of scale
    _of2, _b = scope.index(2), scope.index("B")
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_of2],
        inner=[_b],
        loads=[scope.at("side_grad_sum", _b, _of2), scope.at("high", _b, _of2), scope.at("low", _b, _of2)],
        stores=[scope.at("scale_grad", _of2)],
    )
    return (
        scope.result("points_grad"), scope.result("direction_grad"), scope.result("size_grad"),
        scope.result("scale_grad"),
    )
