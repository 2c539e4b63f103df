# Generated from resize/grid_sample.yaml by templates/op.py.j2. Do not edit.
"""GridSample: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import (
    Call, Choose, Convert, Inside, Let, Load, Local, Number, Reduced, Scalar,
)
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GridSample",
    function="grid_sample",
    family="resize",
    doc="Sample images at the points of `grid`, each a column and a row from -1 to 1.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("grid", "T", dims=(Dim(("N",)), Dim(("P",)), Dim(("Q",)), Dim((2,)))),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="mode", type="string", default="linear", choices=("linear", "nearest"),
            doc="The interpolation.",
        ),
        Attr(
            name="padding_mode",
            type="string",
            default="zeros",
            choices=("zeros", "border", "reflection"),
            doc="Zeros, the nearest edge, or the image mirrored.",
        ),
        Attr(
            name="align_corners",
            type="bool",
            default=False,
            doc="-1 and 1 are the centres of the corner cells, not their edges.",
        ),
    ),
    formula=(
        'size[d] = W if d == 0 else H\n'
        'given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else '
        'grid[n, p, q, d]\n'
        'free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) + size[d] - 1) '
        '/ 2\n'
        'held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros" else '
        'clip(free[n, p, q, d], 0, size[d] - 1)\n'
        'at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])\n'
        'column[n, p, q] = int(floor(at[n, p, q, 0]))\n'
        'row[n, p, q] = int(floor(at[n, p, q, 1]))\n'
        'share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 - abs(at[n, p, q, '
        '0] - floor(at[n, p, q, 0]) - j))\n'
        'cell[n, i, j, p, q] = (row[n, p, q] + i) * W + column[n, p, q] + j if 0 <= row[n, p, q] + i < H and '
        '0 <= column[n, p, q] + j < W else -1\n'
        'y[n, c, p, q] = sum(share[n, i, j, p, q] * x[n, c, cell[n, i, j, p, q]] for i in I for j in J if '
        'cell[n, i, j, p, q] >= 0)'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {"x": [[[[1, 3], [5, 7]]]], "grid": [[[[0, 0], [1, -0.5], [3, 0]]]], "y": [[[[4, 1.5, 0]]]]},
        {
            "x": [[[[1, 3], [5, 7]]]], "grid": [[[[0.2, -1], [-3, 1]]]], "mode": "nearest",
            "padding_mode": "border", "align_corners": True, "y": [[[[3, 5]]]],
        },
    ),
    tolerance=Tolerance("A point's position is rounded to float32.", absolute=0.0001),
)

_STAGES = [
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_size",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("W", "int64"), Scalar("H", "int64")),
        cost=2,
        body=Body(
            (
                Let("d", Load(0), "int64"),
                Let(
                    "size",
                    Call("select", (Call("equal", (Local("d"), Number(0, "int64"))), Local("W"), Local("H"))),
                    "int64",
                ),
            ),
            (Local("size"),),
        ),
    ),
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_given",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=24,
        body=Body(
            (
                Let("grid", Load(0), "real"),
                Let(
                    "given",
                    Choose(
                        "padding_mode_is_reflection",
                        Call("subtract", (
                            Number(1.0, "real"),
                            Call("absolute", (
                                Call("subtract", (
                                    Call("remainder", (
                                        Call("add", (Local("grid"), Number(1.0, "real"))),
                                        Number(4.0, "real"),
                                    )),
                                    Number(2.0, "real"),
                                )),
                            )),
                        )),
                        Local("grid"),
                    ),
                    "real",
                ),
            ),
            (Local("given"),),
            flags=("padding_mode_is_reflection",),
        ),
    ),
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_at",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=20,
        body=Body(
            (
                Let("given", Load(0), "real"),
                Let("size", Load(1), "int64"),
                Let("part", Call("subtract", (Local("size"), Number(1, "int64"))), "int64"),
                Let(
                    "free",
                    Call("divide", (
                        Call("subtract", (
                            Call("add", (
                                Call("multiply", (
                                    Local("given"),
                                    Convert(Choose("align_corners", Local("part"), Local("size")), "real"),
                                )),
                                Convert(Local("size"), "real"),
                            )),
                            Number(1.0, "real"),
                        )),
                        Number(2.0, "real"),
                    )),
                    "real",
                ),
                Let(
                    "held",
                    Choose(
                        "padding_mode_is_zeros",
                        Call("minimum", (
                            Call("maximum", (Local("free"), Number(-2.0, "real"))),
                            Convert(Call("add", (Local("size"), Number(1, "int64"))), "real"),
                        )),
                        Call("minimum", (
                            Call("maximum", (Local("free"), Number(0.0, "real"))),
                            Convert(Local("part"), "real"),
                        )),
                    ),
                    "real",
                ),
                Let("at", Choose("mode_is_linear", Local("held"), Call("rint", (Local("held"),))), "real"),
            ),
            (Local("at"),),
            flags=("align_corners", "padding_mode_is_zeros", "mode_is_linear"),
        ),
    ),
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_row",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
        body=Body(
            (
                Let("at", Load(0), "real"),
                Let("column", Convert(Call("floor", (Local("at"),)), "int64"), "int64"),
                Let("at_2", Load(1), "real"),
                Let("row", Convert(Call("floor", (Local("at_2"),)), "int64"), "int64"),
            ),
            (Local("column"), Local("row")),
        ),
    ),
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_cell",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=24,
        body=Body(
            (
                Let("at", Load(0), "real"),
                Let("i", Load(1), "int64"),
                Let("at_2", Load(2), "real"),
                Let("j", Load(3), "int64"),
                Let(
                    "share",
                    Call("multiply", (
                        Call("subtract", (
                            Number(1.0, "real"),
                            Call("absolute", (
                                Call("subtract", (
                                    Call("subtract", (Local("at"), Call("floor", (Local("at"),)))),
                                    Convert(Local("i"), "real"),
                                )),
                            )),
                        )),
                        Call("subtract", (
                            Number(1.0, "real"),
                            Call("absolute", (
                                Call("subtract", (
                                    Call("subtract", (Local("at_2"), Call("floor", (Local("at_2"),)))),
                                    Convert(Local("j"), "real"),
                                )),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("row", Load(4), "int64"),
                Let("part", Call("add", (Local("row"), Local("i"))), "int64"),
                Let("column", Load(5), "int64"),
                Let("part_2", Call("add", (Local("column"), Local("j"))), "int64"),
                Let(
                    "cell_2",
                    Call("select", (
                        Call("both", (
                            Call("both", (
                                Call("less_equal", (Number(0, "int64"), Local("part"))),
                                Call("less", (Local("part"), Local("H"))),
                            )),
                            Call("both", (
                                Call("less_equal", (Number(0, "int64"), Local("part_2"))),
                                Call("less", (Local("part_2"), Local("W"))),
                            )),
                        )),
                        Call("add", (
                            Call("add", (Call("multiply", (Local("part"), Local("W"))), Local("column"))),
                            Local("j"),
                        )),
                        Number(-1, "int64"),
                    )),
                    "int64",
                ),
            ),
            (Local("share"), Local("cell_2")),
        ),
    ),
    Stage(
        package="opwright",
        module="grid_sample",
        name="grid_sample_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=5,
        checks=("x (indexed by cell)",),
        body=Body(
            (
                Let("cell_2", Load(0), "int64"),
                Let("part", Call("greater_equal", (Local("cell_2"), Number(0, "int64"))), "mask"),
                Let("share", Load(1), "real"),
                Let(
                    "x",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(0, Local("cell_2"), Local("x_length"), guard=Local("part")),
                            Local("x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "y_sum",
                    Reduced(
                        "sum",
                        Call("select", (
                            Local("part"),
                            Call("multiply", (Local("share"), Local("x"))),
                            Number(0.0, "real"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("y_sum"),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, grid: Any, mode: Any, padding_mode: Any, align_corners: Any, out_quant: Any,
) -> Any:
    [N, C, S] = scope.bind("x", x)
    [N, P, Q] = scope.bind("grid", grid)
    if x.ndim != 4:
        helpers.fail(f"x has shape {x.shape}, but must have 4 axes")
    H = scope.define_axis("H", x.shape[2])
    W = scope.define_axis("W", x.shape[3])
    if not H * W > 0:
        helpers.fail(f"x has shape {x.shape}, but an image needs at least one cell")
    D = scope.define_axis("D", 2)
    I = scope.define_axis("I", 2 if mode == "linear" else 1)
    J = scope.define_axis("J", I)
    scope.output("y", out_quant)

    # size[d] = W if d == 0 else H
    scope.temporary("size", ["int64"], "D")
    _d = scope.index("D")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_d], loads=[scope.position(_d)], stores=[scope.at("size", _d)],
        scalars=[W, H],
    )

    # given[n, p, q, d] = 1 - abs((grid[n, p, q, d] + 1) % 4 - 2) if padding_mode == "reflection" else grid[n,
    #     p, q, d]
    scope.temporary("given", ["T"], "N", "P", "Q", 2)
    _n, _p, _q, _of2 = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index(2)
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _p, _q, _of2],
        loads=[scope.at("grid", _n, _p, _q, _of2)],
        stores=[scope.at("given", _n, _p, _q, _of2)],
        flags=[padding_mode == "reflection"],
    )

    # free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d]) + size[d] - 1) / 2
    # held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode == "zeros" else clip(free[n,
    #     p, q, d], 0, size[d] - 1)
    # at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
    scope.temporary("at", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        loads=[scope.at("given", _n, _p, _q, _d), scope.at("size", _d)],
        stores=[scope.at("at", _n, _p, _q, _d)],
        flags=[align_corners, padding_mode == "zeros", mode == "linear"],
    )

    # column[n, p, q] = int(floor(at[n, p, q, 0]))
    # row[n, p, q] = int(floor(at[n, p, q, 1]))
    scope.temporary("column", ["int64"], "N", "P", "Q")
    scope.temporary("row", ["int64"], "N", "P", "Q")
    _n, _p, _q = scope.index("N"), scope.index("P"), scope.index("Q")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _p, _q],
        loads=[scope.at("at", _n, _p, _q, 0), scope.at("at", _n, _p, _q, 1)],
        stores=[scope.at("column", _n, _p, _q), scope.at("row", _n, _p, _q)],
    )

    # share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 - abs(at[n, p, q, 0] -
    #     floor(at[n, p, q, 0]) - j))
    # cell[n, i, j, p, q] = (row[n, p, q] + i) * W + column[n, p, q] + j if 0 <= row[n, p, q] + i < H and 0 <=
    #     column[n, p, q] + j < W else -1
    scope.temporary("share", ["real"], "N", "I", "J", "P", "Q")
    scope.temporary("cell", ["int64"], "N", "I", "J", "P", "Q")
    _n, _i, _j, _p, _q = (
        scope.index("N"), scope.index("I"), scope.index("J"), scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _i, _j, _p, _q],
        loads=[
            scope.at("at", _n, _p, _q, 1), scope.position(_i), scope.at("at", _n, _p, _q, 0),
            scope.position(_j), scope.at("row", _n, _p, _q), scope.at("column", _n, _p, _q),
        ],
        stores=[scope.at("share", _n, _i, _j, _p, _q), scope.at("cell", _n, _i, _j, _p, _q)],
        scalars=[H, W],
    )

    # y[n, c, p, q] = sum(share[n, i, j, p, q] * x[n, c, cell[n, i, j, p, q]] for i in I for j in J if cell[n,
    #     i, j, p, q] >= 0)
    _n, _c, _p, _q, _i, _j = (
        scope.index("N"), scope.index("C"), scope.index("P"), scope.index("Q"), scope.index("I"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_n, _c, _p, _q],
        inner=[_i, _j],
        loads=[
            scope.at("cell", _n, _i, _j, _p, _q),
            scope.at("share", _n, _i, _j, _p, _q),
            scope.at("x", _n, _c, None, depends=(0,)),
        ],
        stores=[scope.at("y", _n, _c, _p, _q)],
        scalars=[scope.extent("x", 2), scope.stride("x", 2)],
    )
    return scope.result("y")


def reference(x: Any, grid: Any, mode: Any, padding_mode: Any, align_corners: Any) -> Any:
    from .._references.grids import sampled_images

    return sampled_images(x, grid, mode, padding_mode, align_corners)
