# Generated from detection/roi_align.yaml by templates/op.py.j2. Do not edit.
"""RoiAlign: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, SpanHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RoiAlign",
    function="roi_align",
    family="detection",
    doc=(
        "Pool regions of images into a grid of bins, from points that are interpolated linearly. A region is "
        "its left, top, right and bottom in image `images[r]`. A point more than one cell outside the image "
        "counts as 0."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),
        Tensor("regions", "T", dims=(Dim(("R",)), Dim((4,)))),
        Tensor("images", "index", dims=(Dim(("R",)),)),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("R",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),),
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
    formula=(
        'size[d] = H if d == 0 else W\n'
        'low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift\n'
        'extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift - low[r, d]\n'
        'side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)\n'
        'points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)\n'
        '# However large a region is, only its points in the image and a few on either side are visited.\n'
        'skipped[r, d, k] = 0 if sampling_ratio > 0 or points[r, d] < 2 else clip(floor((-1 - low[r, d] - k '
        '* side[r, d]) / side[r, d] * points[r, d]) - 1, 0, points[r, d] - 1)\n'
        'visited[r, d, k] = int(min(points[r, d] - skipped[r, d, k], I))\n'
        'at[r, d, k, i] = low[r, d] + k * side[r, d] + (skipped[r, d, k] + i + 0.5) * side[r, d] / '
        'max(points[r, d], 1)\n'
        'held[r, d, k, i] = clip(at[r, d, k, i], 0, size[d] - 1)\n'
        'cell[r, d, k, i, u] = min(int(held[r, d, k, i]) + u, size[d] - 1)\n'
        'share[r, d, k, i, u] = 1 - abs(held[r, d, k, i] - floor(held[r, d, k, i]) - u) if -1 <= at[r, d, k, '
        'i] <= size[d] else 0\n'
        'total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, '
        'i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in '
        'range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)\n'
        'largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, '
        'p, i, u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in '
        'range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)\n'
        'count[r] = points[r, 0] * points[r, 1]\n'
        'y[r, c, p, q] = 0 if count[r] == 0 else total[r, c, p, q] / count[r] if mode == "avg" else '
        'largest[r, c, p, q]'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[[1, 3], [5, 7]]]],
            "regions": [[0, 0, 2, 2], [1, 1, 1, 2], [-6, 0, 2, 1]],
            "images": [0, 0, 0],
            "y": [[[[4]]], [[[0]]], [[[0.625]]]],
        },
        {
            "x": [[[[0, 0], [0, 0]]], [[[1, 3], [5, 7]]]],
            "regions": [[0, 0, 1, 1]],
            "images": [1],
            "width": 2,
            "aligned": False,
            "y": [[[[3.5, 4.5]]]],
        },
        {
            "x": [[[[1, 3], [5, 7]]]], "regions": [[0, 0, 4, 4]], "images": [0], "mode": "max",
            "sampling_ratio": 1, "spatial_scale": 0.5, "y": [[[[1.75]]]],
        },
    ),
    tolerance=Tolerance("A point's position is rounded to float32.", absolute=0.0001),
)

_STAGES = [
    Stage(
        package="opwright",
        module="roi_align",
        name="roi_align_size",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=2,
        exact=True,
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
        module="roi_align",
        name="roi_align_points",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("spatial_scale", "real"), Scalar("shift", "real"), Scalar("P", "int64"),
            Scalar("Q", "int64"), Scalar("sampling_ratio", "int64"),
        ),
        cost=20,
        exact=True,
    ),
    Stage(
        package="opwright",
        module="roi_align",
        name="roi_align_visited",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("sampling_ratio_0", "int64"), Scalar("I", "int64")),
        cost=24,
        exact=True,
    ),
    Stage(
        package="opwright",
        module="roi_align",
        name="roi_align_held",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=19,
        exact=True,
    ),
    Stage(
        package="opwright",
        module="roi_align",
        name="roi_align_share",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=13,
        exact=True,
    ),
    Stage(
        package="opwright",
        module="roi_align",
        name="roi_align_largest",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("max", type=0)),
                    spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
                ),
            },
            "cuda": {
                "nest": CudaNestHints(
                    reductions=(2,), spans=SpanHints(axes=2, loads=(1, 3), are_optional=False),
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
        cost=37,
        exact=True,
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
        module="roi_align",
        name="roi_align_count",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        exact=True,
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
        module="roi_align",
        name="roi_align_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("mode_is_avg", "int64"), Scalar("total_length", "int64"), Scalar("total_stride", "int64"),
            Scalar("total_stride_2", "int64"), Scalar("largest_stride", "int64"),
            Scalar("largest_stride_2", "int64"),
        ),
        cost=19,
        exact=True,
        checks=("total", "total", "largest", "largest"),
        body=Body(
            (
                Let("count", Load(0), "real"),
                Let("part", Call("equal", (Local("count"), Number(0.0, "real"))), "mask"),
                Let("part_2", Call("logical_not", (Local("part"),)), "mask"),
                Let("part_3", Call("not_equal", (Local("mode_is_avg"), Number(0, "int64"))), "mask"),
                Let("part_4", Call("both", (Local("part_2"), Local("part_3"))), "mask"),
                Let("p", Load(1), "int64"),
                Let("q", Load(2), "int64"),
                Let(
                    "total",
                    Load(
                        3,
                        offset=Call("add", (
                            Call("multiply", (
                                Inside(0, Local("p"), Local("total_length"), guard=Local("part_4")),
                                Local("total_stride"),
                            )),
                            Call("multiply", (
                                Inside(1, Local("q"), Local("total_length"), guard=Local("part_4")),
                                Local("total_stride_2"),
                            )),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "part_5",
                    Call("both", (Local("part_2"), Call("logical_not", (Local("part_3"),)))),
                    "mask",
                ),
                Let(
                    "largest",
                    Load(
                        4,
                        offset=Call("add", (
                            Call("multiply", (
                                Inside(2, Local("p"), Local("total_length"), guard=Local("part_5")),
                                Local("largest_stride"),
                            )),
                            Call("multiply", (
                                Inside(3, Local("q"), Local("total_length"), guard=Local("part_5")),
                                Local("largest_stride_2"),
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
                    Choose(
                        "mode_is_avg_2", Call("divide", (Local("total"), Local("count"))), Local("largest"),
                    ),
                )),
            ),
            flags=("mode_is_avg_2",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, regions: Any, images: Any, height: Any, width: Any, mode: Any, sampling_ratio: Any,
    spatial_scale: Any, aligned: Any, out_quant: Any,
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
    scope.output("y", out_quant)

    # size[d] = H if d == 0 else W
    scope.temporary("size", ["int64"], "D")
    _d = scope.index("D")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_d], loads=[scope.position(_d)], stores=[scope.at("size", _d)],
        scalars=[H, W],
    )

    # low[r, d] = (regions[r, 1] if d == 0 else regions[r, 0]) * spatial_scale - shift
    # extent[r, d] = (regions[r, 3] if d == 0 else regions[r, 2]) * spatial_scale - shift - low[r, d]
    # side[r, d] = (extent[r, d] if aligned else max(extent[r, d], 1)) / (P if d == 0 else Q)
    # points[r, d] = sampling_ratio if sampling_ratio > 0 else max(ceil(side[r, d]), 0)
    scope.temporary("low", ["real"], "R", "D")
    scope.temporary("side", ["real"], "R", "D")
    scope.temporary("points", ["real"], "R", "D")
    _r, _d = scope.index("R"), scope.index("D")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_r, _d],
        loads=[
            scope.position(_d), scope.at("regions", _r, 1), scope.at("regions", _r, 0),
            scope.at("regions", _r, 3), scope.at("regions", _r, 2),
        ],
        stores=[scope.at("low", _r, _d), scope.at("side", _r, _d), scope.at("points", _r, _d)],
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
            scope.at("points", _r, _d), scope.at("low", _r, _d), scope.position(_k), scope.at("side", _r, _d),
        ],
        stores=[scope.at("skipped", _r, _d, _k), scope.at("visited", _r, _d, _k)],
        scalars=[bool(sampling_ratio > 0), I],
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
            scope.at("low", _r, _d), scope.position(_k), scope.at("side", _r, _d),
            scope.at("skipped", _r, _d, _k), scope.position(_i), scope.at("points", _r, _d),
            scope.at("size", _d),
        ],
        stores=[scope.at("at", _r, _d, _k, _i), scope.at("held", _r, _d, _k, _i)],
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

    # total[r, c, p, q] = sum(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i,
    #     u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
    #     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
    # largest[r, c, p, q] = max(share[r, 0, p, i, u] * share[r, 1, q, j, v] * x[images[r], c, cell[r, 0, p, i,
    #     u], cell[r, 1, q, j, v]] if share[r, 0, p, i, u] * share[r, 1, q, j, v] != 0 else 0 for i in
    #     range(visited[r, 0, p]) for j in range(visited[r, 1, q]) for u in U for v in U)
    scope.temporary("total", ["real"], "R", "C", "K", "K")
    scope.temporary("largest", ["real"], "R", "C", "K", "K")
    _r, _c, _k, _k_2, _u, _u_2, _i, _i_2 = (
        scope.index("R"), scope.index("C"), scope.index("K"), scope.index("K"), scope.index("U"),
        scope.index("U"), scope.index("I"), scope.index("I"),
    )
    scope.compute(
        _STAGES[5],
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
        ],
        stores=[scope.at("total", _r, _c, _k, _k_2), scope.at("largest", _r, _c, _k, _k_2)],
        scalars=[
            I, D, scope.stride("visited", 1), scope.stride("share", 1), scope.stride("share", 1),
            scope.stride("share", 1), scope.stride("share", 1), scope.extent("x", 0), scope.stride("cell", 1),
            scope.extent("x", 2), scope.stride("cell", 1), scope.extent("x", 3), scope.stride("x", 0),
            scope.stride("x", 2), scope.stride("x", 3),
        ],
    )

    # count[r] = points[r, 0] * points[r, 1]
    scope.temporary("count", ["real"], "R")
    _r = scope.index("R")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_r],
        loads=[scope.at("points", _r, 0), scope.at("points", _r, 1)],
        stores=[scope.at("count", _r)],
    )

    # y[r, c, p, q] = 0 if count[r] == 0 else total[r, c, p, q] / count[r] if mode == "avg" else largest[r, c,
    #     p, q]
    _r, _c, _p, _q = scope.index("R"), scope.index("C"), scope.index("P"), scope.index("Q")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_r, _c, _p, _q],
        loads=[
            scope.at("count", _r),
            scope.position(_p),
            scope.position(_q),
            scope.at("total", _r, _c, None, None, depends=(0, 1, 2))
            if mode == "avg"
            else scope.unused("total", depends=(0, 1, 2)),
            scope.at("largest", _r, _c, None, None, depends=(0, 1, 2))
            if mode != "avg"
            else scope.unused("largest", depends=(0, 1, 2)),
        ],
        stores=[scope.at("y", _r, _c, _p, _q)],
        scalars=[
            bool(mode == "avg"),
            K,
            scope.stride("total", 2) if mode == "avg" else 0,
            scope.stride("total", 3) if mode == "avg" else 0,
            scope.stride("largest", 2) if mode != "avg" else 0,
            scope.stride("largest", 3) if mode != "avg" else 0,
        ],
        flags=[mode == "avg"],
    )
    return scope.result("y")


def reference(
    x: Any, regions: Any, images: Any, height: Any, width: Any, mode: Any, sampling_ratio: Any,
    spatial_scale: Any, aligned: Any,
) -> Any:
    from .._references.regions import pooled_regions

    return pooled_regions(x, regions * spatial_scale, images, height, width, mode, sampling_ratio, aligned)
