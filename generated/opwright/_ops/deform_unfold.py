# Generated from resize/deform_unfold.yaml by templates/op.py.j2. Do not edit.
"""DeformUnfold: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DeformUnfold",
    function="deform_unfold",
    family="resize",
    doc=(
        "The taps of each window as channels, where `offsets` moves each tap by rows and columns and `mask` "
        "scales it. Images are interpolated linearly, with zeros around them. The channels form `G` groups, "
        "each with its own offsets and mask."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("offsets", "T", dims=(Dim(("N",)), Dim(("G", "I", "J", 2)), Dim(("P",)), Dim(("Q",)))),
        Tensor(
            "mask",
            "T",
            dims=(Dim(("N",)), Dim(("G", "I", "J")), Dim(("P",)), Dim(("Q",))),
            optional=True,
            fill=1,
        ),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("N",)), Dim(("G", "C", "I", "J")), Dim(("P",)), Dim(("Q",)))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="ksize", type="int_list", min=1, doc="The window: one number, or its height and width."),
        Attr(name="strides", type="int_list", default=(1,), min=1, doc="One number, or down and across."),
        Attr(name="dilations", type="int_list", default=(1,), min=1, doc="One number, or down and across."),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="One number, one for each axis, or top, bottom, left and right.",
        ),
    ),
    formula=(
        "moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)\n"
        "part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])\n"
        "row[n, g, i, j, p, q] = p * down + i * rows_apart - top + int(floor(moved[n, g, i, j, 0, p, q]))\n"
        "column[n, g, i, j, p, q] = q * across + j * columns_apart - left + int(floor(moved[n, g, i, j, 1, "
        "p, q]))\n"
        "share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i, j, 0, p, q]) "
        "* (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])\n"
        "cell[n, g, i, j, u, v, p, q] = (row[n, g, i, j, p, q] + u) * W + column[n, g, i, j, p, q] + v if 0 "
        "<= row[n, g, i, j, p, q] + u < H and 0 <= column[n, g, i, j, p, q] + v < W else -1\n"
        "y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] * x[n, g, c, "
        "cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[[1, 3], [5, 7]]]],
            "offsets": [[[[0.5], [0]], [[0.5], [-0.25]], [[0], [0]], [[0], [2]]]],
            "ksize": (1, 2),
            "y": [[[[4], [3.75]], [[3], [0]]]],
        },
        {
            "x": [[[[2]], [[4]]]],
            "offsets": [[[[0, 0]], [[1, 0]], [[0, 0.5]], [[0, 0]]]],
            "mask": [[[[1, 2]], [[3, 4]]]],
            "ksize": (1, 1),
            "pads": (0, 0, 1, 0),
            "y": [[[[2, 4]], [[0, 8]]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="deform_unfold",
        name="deform_unfold_part",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("reach", "int64"),),
        cost=7,
        body=Body(
            (
                Let("offsets", Load(0), "real"),
                Let(
                    "moved",
                    Call("minimum", (
                        Call("maximum", (
                            Local("offsets"), Convert(Call("negative", (Local("reach"),)), "real"),
                        )),
                        Convert(Local("reach"), "real"),
                    )),
                    "real",
                ),
                Let("part", Call("subtract", (Local("moved"), Call("floor", (Local("moved"),)))), "real"),
            ),
            (Local("moved"), Local("part")),
        ),
    ),
    Stage(
        package="opwright",
        module="deform_unfold",
        name="deform_unfold_column",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("down", "int64"), Scalar("rows_apart", "int64"), Scalar("top", "int64"),
            Scalar("across", "int64"), Scalar("columns_apart", "int64"), Scalar("left", "int64"),
        ),
        cost=12,
        body=Body(
            (
                Let("p", Load(0), "int64"),
                Let("i", Load(1), "int64"),
                Let("moved", Load(2), "real"),
                Let(
                    "row",
                    Call("add", (
                        Call("subtract", (
                            Call("add", (
                                Call("multiply", (Local("p"), Local("down"))),
                                Call("multiply", (Local("i"), Local("rows_apart"))),
                            )),
                            Local("top"),
                        )),
                        Convert(Call("floor", (Local("moved"),)), "int64"),
                    )),
                    "int64",
                ),
                Let("q", Load(3), "int64"),
                Let("j", Load(4), "int64"),
                Let("moved_2", Load(5), "real"),
                Let(
                    "column",
                    Call("add", (
                        Call("subtract", (
                            Call("add", (
                                Call("multiply", (Local("q"), Local("across"))),
                                Call("multiply", (Local("j"), Local("columns_apart"))),
                            )),
                            Local("left"),
                        )),
                        Convert(Call("floor", (Local("moved_2"),)), "int64"),
                    )),
                    "int64",
                ),
            ),
            (Local("row"), Local("column")),
        ),
    ),
    Stage(
        package="opwright",
        module="deform_unfold",
        name="deform_unfold_cell",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=20,
        body=Body(
            (
                Let("u", Load(0), "int64"),
                Let("part", Load(1), "real"),
                Let("v", Load(2), "int64"),
                Let("part_2", Load(3), "real"),
                Let(
                    "share",
                    Call("multiply", (
                        Call("select", (
                            Call("not_equal", (Local("u"), Number(0, "int64"))),
                            Local("part"),
                            Call("subtract", (Number(1.0, "real"), Local("part"))),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("v"), Number(0, "int64"))),
                            Local("part_2"),
                            Call("subtract", (Number(1.0, "real"), Local("part_2"))),
                        )),
                    )),
                    "real",
                ),
                Let("row", Load(4), "int64"),
                Let("part_3", Call("add", (Local("row"), Local("u"))), "int64"),
                Let("column", Load(5), "int64"),
                Let("part_4", Call("add", (Local("column"), Local("v"))), "int64"),
                Let(
                    "cell_2",
                    Call("select", (
                        Call("both", (
                            Call("both", (
                                Call("less_equal", (Number(0, "int64"), Local("part_3"))),
                                Call("less", (Local("part_3"), Local("H"))),
                            )),
                            Call("both", (
                                Call("less_equal", (Number(0, "int64"), Local("part_4"))),
                                Call("less", (Local("part_4"), Local("W"))),
                            )),
                        )),
                        Call("add", (
                            Call("add", (Call("multiply", (Local("part_3"), Local("W"))), Local("column"))),
                            Local("v"),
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
        module="deform_unfold",
        name="deform_unfold_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=6,
        checks=("x (indexed by cell)",),
        body=Body(
            (
                Let("mask_2", Load(3), "real"),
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
            (Call("multiply", (Local("mask_2"), Local("y_sum"))),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, offsets: Any, mask: Any, ksize: Any, strides: Any, dilations: Any, pads: Any,
    out_quant: Any,
) -> Any:
    if not (x.ndim == 4 and x.shape[2] * x.shape[3] > 0):
        helpers.fail(f"x has shape {x.shape}, but must have 4 axes, and cells")
    if not all(len(each) in [1, 2] for each in [ksize, strides, dilations]):
        helpers.fail("ksize, strides and dilations each need 1 or 2 numbers")
    if len(pads) not in [1, 2, 4]:
        helpers.fail(f"pads is {pads}, but needs 1, 2 or 4 numbers")
    down, across = [strides[0], strides[-1]]
    rows_apart, columns_apart = [dilations[0], dilations[-1]]
    top, bottom, left, right = [pads[0], pads[len(pads) // 4], pads[len(pads) // 2], pads[-1]]
    H = scope.define_axis("H", x.shape[2])
    W = scope.define_axis("W", x.shape[3])
    I = scope.define_axis("I", ksize[0])
    J = scope.define_axis("J", ksize[-1])
    P = scope.define_axis("P", (H + top + bottom - rows_apart * (I - 1) - 1) // down + 1)
    Q = scope.define_axis("Q", (W + left + right - columns_apart * (J - 1) - 1) // across + 1)
    [N, G, I, J, P, Q] = scope.bind("offsets", offsets)
    [N, G, C, S] = scope.bind("x", x)
    U = scope.define_axis("U", 2)
    V = scope.define_axis("V", 2)
    reach = H + W + top + bottom + left + right + 2
    [N, G, I, J, P, Q] = scope.bind("mask", mask)
    scope.output("y", out_quant)

    # moved[n, g, i, j, d, p, q] = clip(offsets[n, g, i, j, d, p, q], -reach, reach)
    # part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d, p, q])
    scope.temporary("moved", ["T", "int64"], "N", "G", "I", "J", 2, "P", "Q")
    scope.temporary("part", ["T", "int64"], "N", "G", "I", "J", 2, "P", "Q")
    _n, _g, _i, _j, _of2, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        loads=[scope.at("offsets", _n, _g, _i, _j, _of2, _p, _q)],
        stores=[
            scope.at("moved", _n, _g, _i, _j, _of2, _p, _q), scope.at("part", _n, _g, _i, _j, _of2, _p, _q),
        ],
        scalars=[reach],
    )

    # row[n, g, i, j, p, q] = p * down + i * rows_apart - top + int(floor(moved[n, g, i, j, 0, p, q]))
    # column[n, g, i, j, p, q] = q * across + j * columns_apart - left + int(floor(moved[n, g, i, j, 1, p,
    #     q]))
    scope.temporary("row", ["int64"], "N", "G", "I", "J", "P", "Q")
    scope.temporary("column", ["int64"], "N", "G", "I", "J", "P", "Q")
    _n, _g, _i, _j, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("P"),
        scope.index("Q"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _p, _q],
        loads=[
            scope.position(_p),
            scope.position(_i),
            scope.at("moved", _n, _g, _i, _j, 0, _p, _q),
            scope.position(_q),
            scope.position(_j),
            scope.at("moved", _n, _g, _i, _j, 1, _p, _q),
        ],
        stores=[scope.at("row", _n, _g, _i, _j, _p, _q), scope.at("column", _n, _g, _i, _j, _p, _q)],
        scalars=[down, rows_apart, top, across, columns_apart, left],
    )

    # share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g, i, j, 0, p, q]) *
    #     (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
    # cell[n, g, i, j, u, v, p, q] = (row[n, g, i, j, p, q] + u) * W + column[n, g, i, j, p, q] + v if 0 <=
    #     row[n, g, i, j, p, q] + u < H and 0 <= column[n, g, i, j, p, q] + v < W else -1
    scope.temporary("share", ["T", "int64"], "N", "G", "I", "J", "U", "V", "P", "Q")
    scope.temporary("cell", ["int64"], "N", "G", "I", "J", "U", "V", "P", "Q")
    _n, _g, _i, _j, _u, _v, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("U"),
        scope.index("V"), scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _u, _v, _p, _q],
        loads=[
            scope.position(_u),
            scope.at("part", _n, _g, _i, _j, 0, _p, _q),
            scope.position(_v),
            scope.at("part", _n, _g, _i, _j, 1, _p, _q),
            scope.at("row", _n, _g, _i, _j, _p, _q),
            scope.at("column", _n, _g, _i, _j, _p, _q),
        ],
        stores=[
            scope.at("share", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
        ],
        scalars=[H, W],
    )

    # y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q] * x[n, g, c, cell[n,
    #     g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >= 0)
    _n, _g, _c, _i, _j, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _g, _c, _i, _j, _p, _q],
        inner=[_u, _v],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("share", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("x", _n, _g, _c, None, depends=(0,)),
            scope.at("mask", _n, _g, _i, _j, _p, _q),
        ],
        stores=[scope.at("y", _n, _g, _c, _i, _j, _p, _q)],
        scalars=[scope.extent("x", 3), scope.stride("x", 3)],
    )
    return scope.result("y")


def reference(x: Any, offsets: Any, mask: Any, ksize: Any, strides: Any, dilations: Any, pads: Any) -> Any:
    from .._references.grids import moved_taps

    return moved_taps(x, offsets, mask, ksize, strides, dilations, pads)
