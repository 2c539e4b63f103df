# Generated from resize/crop_transform.yaml by templates/op.py.j2. Do not edit.
"""CropTransform: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CropTransform",
    function="crop_transform",
    family="resize",
    doc=(
        "The affine map from the columns and rows of a crop, `size` wide and high, to the plane of `points`. "
        "The crop is their bounding box, times `scale`, once the plane is turned so that `direction` lies at "
        "`angle`."
    ),
    inputs=(
        Tensor("points", "T", dims=(Dim(("B",)), Dim(("N",)), Dim((2,))), domain=Domain(min=-100, max=100)),
        Tensor("direction", "T", dims=(Dim(("B",)), Dim((2,)))),
        Tensor("size", "T", dims=(Dim((2,)),), domain=Domain(min=1)),
        Tensor("scale", "T", dims=(Dim((2,)),), domain=Domain(min=0.5, max=2)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("B",)), Dim((2,)), Dim((3,)))),),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="angle", type="float", default=0.0, min=-7, max=7, doc="In radians."),),
    formula=(
        "by[b] = angle - atan2(direction[b, 1], direction[b, 0])\n"
        "turn[b, i, j] = cos(by[b]) if i == j else (i - j) * sin(by[b])\n"
        "turned[b, n, i] = sum(turn[b, i, j] * points[b, n, j] for j in J)\n"
        "low[b, i] = min(turned[b, n, i] for n in N)\n"
        "high[b, i] = max(turned[b, n, i] for n in N)\n"
        "side[b, i] = (high[b, i] - low[b, i]) * scale[i]\n"
        "y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]\n"
        "y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]\n"
        "y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "points": [[[1, 2], [5, 4]]], "direction": [[3, 0]], "size": [8, 2], "scale": [2, 1],
            "y": [[[1, 0, -1], [0, 1, 2]]],
        },
        {
            "points": [[[1, 2], [5, 4]]], "direction": [[0, 1]], "size": [1, 2], "scale": [1, 1],
            "y": [[[0, -2, 5], [2, 0, 2]]],
        },
    ),
    tolerance=Tolerance(
        "The angle and the turned points are rounded to float32, and a side is a difference of those.",
        absolute=0.0002,
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="crop_transform",
        name="crop_transform_by",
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
        module="crop_transform",
        name="crop_transform_turn",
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
        module="crop_transform",
        name="crop_transform_turned",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        body=Body(
            (
                Let("turn", Load(0), "real"),
                Let("points", Load(1), "real"),
                Let("turned", Reduced("sum", Call("multiply", (Local("turn"), Local("points")))), "real"),
            ),
            (Local("turned"),),
        ),
    ),
    Stage(
        package="opwright",
        module="crop_transform",
        name="crop_transform_high",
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
        module="crop_transform",
        name="crop_transform_side",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("high", Load(0), "real"),
                Let("low", Load(1), "real"),
                Let("scale", Load(2), "real"),
                Let(
                    "side",
                    Call("multiply", (Call("subtract", (Local("high"), Local("low"))), Local("scale"))),
                    "real",
                ),
            ),
            (Local("side"),),
        ),
    ),
    Stage(
        package="opwright",
        module="crop_transform",
        name="crop_transform_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=24,
        body=Body(
            (
                Let("turn", Load(0), "real"),
                Let("side", Load(1), "real"),
                Let("size", Load(2), "real"),
                Let(
                    "y_0",
                    Call("divide", (Call("multiply", (Local("turn"), Local("side"))), Local("size"))),
                    "real",
                ),
                Let("turn_2", Load(3), "real"),
                Let("side_2", Load(4), "real"),
                Let("size_2", Load(5), "real"),
                Let(
                    "y_1",
                    Call("divide", (Call("multiply", (Local("turn_2"), Local("side_2"))), Local("size_2"))),
                    "real",
                ),
                Let("turn_3", Load(6), "real"),
                Let("low", Load(7), "real"),
                Let("high", Load(8), "real"),
                Let("side_3", Load(9), "real"),
                Let(
                    "y_2",
                    Reduced(
                        "sum",
                        Call("divide", (
                            Call("multiply", (
                                Local("turn_3"),
                                Call("subtract", (
                                    Call("add", (Local("low"), Local("high"))), Local("side_3"),
                                )),
                            )),
                            Number(2.0, "real"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("y_0"), Local("y_1"), Local("y_2")),
        ),
    ),
]


def plan(scope: Scope, points: Any, direction: Any, size: Any, scale: Any, angle: Any, out_quant: Any) -> Any:
    [B, N] = scope.bind("points", points)
    [B] = scope.bind("direction", direction)
    scope.bind("size", size)
    scope.bind("scale", scale)
    if not N > 0:
        helpers.fail(f"points has shape {points.shape}, but a box needs at least one")
    I = scope.define_axis("I", 2)
    J = scope.define_axis("J", 2)
    scope.output("y", out_quant)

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
    scope.temporary("side", ["real"], "B", 2)
    _b, _of2 = scope.index("B"), scope.index(2)
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_b, _of2],
        loads=[scope.at("high", _b, _of2), scope.at("low", _b, _of2), scope.at("scale", _of2)],
        stores=[scope.at("side", _b, _of2)],
    )

    # y[b, j, 0] = turn[b, 0, j] * side[b, 0] / size[0]
    # y[b, j, 1] = turn[b, 1, j] * side[b, 1] / size[1]
    # y[b, j, 2] = sum(turn[b, i, j] * (low[b, i] + high[b, i] - side[b, i]) / 2 for i in I)
    _b, _of2, _i = scope.index("B"), scope.index(2), scope.index("I")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_b, _of2],
        inner=[_i],
        loads=[
            scope.at("turn", _b, 0, _of2), scope.at("side", _b, 0), scope.at("size", 0),
            scope.at("turn", _b, 1, _of2), scope.at("side", _b, 1), scope.at("size", 1),
            scope.at("turn", _b, _i, _of2), scope.at("low", _b, _i), scope.at("high", _b, _i),
            scope.at("side", _b, _i),
        ],
        stores=[scope.at("y", _b, _of2, 0), scope.at("y", _b, _of2, 1), scope.at("y", _b, _of2, 2)],
    )
    return scope.result("y")


def reference(points: Any, direction: Any, size: Any, scale: Any, angle: Any) -> Any:
    from .._references.grids import crop_maps

    return crop_maps(points, direction, size, scale, angle)
