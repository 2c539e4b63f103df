# Generated from resize/deform_unfold.yaml by templates/op.py.j2. Do not edit.
"""DeformUnfoldBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DeformUnfoldBackward",
    function="_deform_unfold_backward",
    family="resize",
    doc="The gradients of DeformUnfold's inputs, derived from its equations.",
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
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "C", "I", "J")), Dim(("P",)), Dim(("Q",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("offsets_grad", "T", dims=(Dim(("N",)), Dim(("G", "I", "J", 2)), Dim(("P",)), Dim(("Q",)))),
        Tensor("mask_grad", "T", dims=(Dim(("N",)), Dim(("G", "I", "J")), Dim(("P",)), Dim(("Q",)))),
    ),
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
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "offsets_grad": "offsets", "mask_grad": "mask"},
    saved=("y_sum",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_part",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("reach", "int64"),),
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_column",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("down", "int64"), Scalar("rows_apart", "int64"), Scalar("top", "int64"),
            Scalar("across", "int64"), Scalar("columns_apart", "int64"), Scalar("left", "int64"),
        ),
        cost=12,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_cell",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=20,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_y_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=5,
        sums_in_parts=True,
        checks=("x (indexed by cell)",),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_y_sum_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("y_grad", Load(0), "real"),
                Let("mask_2", Load(1), "real"),
                Let("y_sum_grad", Call("multiply", (Local("y_grad"), Local("mask_2"))), "real"),
            ),
            (Local("y_sum_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_share_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=5,
        sums_in_parts=True,
        checks=("x (indexed by cell)",),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_part_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=25,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_x_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("x_length", "int64"), Scalar("x_grad_length", "int64"), Scalar("x_grad_stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(2,),
        checks=("x (indexed by cell)", "x_grad (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_offsets_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("reach", "int64"),),
        cost=9,
        body=Body(
            (
                Let("part_grad_sum", Load(0), "real"),
                Let("offsets", Load(1), "real"),
                Let("part", Convert(Call("negative", (Local("reach"),)), "real"), "real"),
            ),
            (
                Call("select", (
                    Call("not_equal", (Local("part_grad_sum"), Number(0.0, "real"))),
                    Call("select", (
                        Call("greater_equal", (
                            Convert(Local("reach"), "real"),
                            Call("maximum", (Local("offsets"), Local("part"))),
                        )),
                        Call("select", (
                            Call("greater", (Local("offsets"), Local("part"))),
                            Local("part_grad_sum"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    Number(0.0, "real"),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward",
        name="deform_unfold_backward_mask_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, offsets: Any, mask: Any, y_grad: Any, ksize: Any, strides: Any, dilations: Any,
    pads: Any, out_quant: Any,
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
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("offsets_grad", out_quant)
    scope.output("mask_grad", out_quant)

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
    scope.temporary("y_sum", ["T", "int64"], "N", "G", "C", "I", "J", "P", "Q", in_order=True)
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
        ],
        stores=[scope.at("y_sum", _n, _g, _c, _i, _j, _p, _q)],
        scalars=[scope.extent("x", 3), scope.stride("x", 3)],
    )

    # the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q]
    #     * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >=
    #     0)
    scope.temporary("y_sum_grad", ["real"], "N", "G", "C", "I", "J", "P", "Q")
    _n, _g, _c, _i, _j, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _g, _c, _i, _j, _p, _q],
        loads=[scope.at("y_grad", _n, _g, _c, _i, _j, _p, _q), scope.at("mask", _n, _g, _i, _j, _p, _q)],
        stores=[scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q)],
    )

    # the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g,
    #     i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
    scope.temporary("share_grad_sum", ["real"], "N", "G", "I", "J", "U", "V", "P", "Q")
    _n, _g, _i, _j, _u, _v, _p, _q, _c = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("U"),
        scope.index("V"), scope.index("P"), scope.index("Q"), scope.index("C"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _u, _v, _p, _q],
        inner=[_c],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q),
            scope.at("x", _n, _g, _c, None, depends=(0,)),
        ],
        stores=[scope.at("share_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q)],
        scalars=[scope.extent("x", 3), scope.stride("x", 3)],
    )

    # the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d,
    #     p, q])
    scope.temporary("part_grad_sum", ["real"], "N", "G", "I", "J", 2, "P", "Q")
    _n, _g, _i, _j, _of2, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        inner=[_u, _v],
        loads=[
            scope.position(_of2),
            scope.at("share_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.position(_u),
            scope.position(_v),
            scope.at("part", _n, _g, _i, _j, 1, _p, _q),
            scope.at("part", _n, _g, _i, _j, 0, _p, _q),
        ],
        stores=[scope.at("part_grad_sum", _n, _g, _i, _j, _of2, _p, _q)],
    )

    # the gradient of x
    scope.accumulator("x_grad", ["real"], folds=True)
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[7], types=[["real"]], outer=[_n, _g, _c, _s], stores=[scope.at("x_grad", _n, _g, _c, _s)],
    )

    # the gradient of x
    _n, _g, _c, _i, _j, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_n, _g, _c],
        inner=[_i, _j, _p, _q, _u, _v],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q),
            scope.at("share", _n, _g, _i, _j, _u, _v, _p, _q),
        ],
        stores=[scope.at("x_grad", _n, _g, _c, None, depends=(0,))],
        scalars=[scope.extent("x", 3), scope.extent("x_grad", 3), scope.stride("x_grad", 3)],
    )
    scope.settle("x_grad")

    # the gradient of offsets
    _n, _g, _i, _j, _of2, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        loads=[
            scope.at("part_grad_sum", _n, _g, _i, _j, _of2, _p, _q),
            scope.at("offsets", _n, _g, _i, _j, _of2, _p, _q),
        ],
        stores=[scope.at("offsets_grad", _n, _g, _i, _j, _of2, _p, _q)],
        scalars=[reach],
    )

    # the gradient of mask
    _n, _g, _i, _j, _p, _q, _c = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("P"),
        scope.index("Q"), scope.index("C"),
    )
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _p, _q],
        inner=[_c],
        loads=[scope.at("y_grad", _n, _g, _c, _i, _j, _p, _q), scope.at("y_sum", _n, _g, _c, _i, _j, _p, _q)],
        stores=[scope.at("mask_grad", _n, _g, _i, _j, _p, _q)],
    )
    return scope.result("x_grad"), scope.result("offsets_grad"), scope.result("mask_grad")
