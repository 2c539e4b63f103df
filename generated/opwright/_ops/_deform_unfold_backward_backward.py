# Generated from resize/deform_unfold.yaml by templates/op.py.j2. Do not edit.
"""DeformUnfoldBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DeformUnfoldBackwardBackward",
    function="_deform_unfold_backward_backward",
    family="resize",
    doc="The gradients of DeformUnfoldBackward's inputs, derived from its equations.",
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
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor(
            "offsets_grad_grad",
            "Grad1",
            dims=(Dim(("N",)), Dim(("G", "I", "J", 2)), Dim(("P",)), Dim(("Q",))),
        ),
        Tensor("mask_grad_grad", "Grad2", dims=(Dim(("N",)), Dim(("G", "I", "J")), Dim(("P",)), Dim(("Q",)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("G", "C")), Dim(("S",), group=True))),
        Tensor("offsets_grad_", "T", dims=(Dim(("N",)), Dim(("G", "I", "J", 2)), Dim(("P",)), Dim(("Q",)))),
        Tensor("mask_grad_", "T", dims=(Dim(("N",)), Dim(("G", "I", "J")), Dim(("P",)), Dim(("Q",)))),
        Tensor(
            "y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("G", "C", "I", "J")), Dim(("P",)), Dim(("Q",))),
        ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "offsets_grad": "offsets", "mask_grad": "mask", "x_grad_grad": "x_grad",
        "offsets_grad_grad": "offsets_grad", "mask_grad_grad": "mask_grad", "x_grad_": "x",
        "offsets_grad_": "offsets", "mask_grad_": "mask", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_part",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("reach", "int64"),),
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_column",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("down", "int64"), Scalar("rows_apart", "int64"), Scalar("top", "int64"),
            Scalar("across", "int64"), Scalar("columns_apart", "int64"), Scalar("left", "int64"),
        ),
        cost=12,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_cell",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("H", "int64"), Scalar("W", "int64")),
        cost=20,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_y_sum_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("x_stride", "int64")),
        cost=6,
        checks=("x (indexed by cell)",),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_share_grad_sum",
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
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_part_grad_sum_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("reach", "int64"),),
        cost=34,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_share_grad_sum_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=30,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_y_sum_grad_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("x_length", "int64"),
            Scalar("S", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_stride", "int64"),
        ),
        cost=12,
        checks=("x (indexed by cell)", "x_grad (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_share_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("x_length", "int64"),
            Scalar("S", "int64"),
            Scalar("x_grad_grad_stride", "int64"),
            Scalar("x_stride", "int64"),
        ),
        cost=8,
        sums_in_parts=True,
        checks=("x (indexed by cell)", "x_grad (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_part_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=39,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_part_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=26,
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("x_length", "int64"),
            Scalar("x_grad_part_length", "int64"),
            Scalar("x_grad_part_stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("x (indexed by cell)", "x_grad_part (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_x_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("x_length", "int64"),
            Scalar("x_grad_part__length", "int64"),
            Scalar("x_grad_part__stride", "int64"),
        ),
        cost=4,
        scatters=True,
        target_strides=(2,),
        checks=("x (indexed by cell)", "x_grad_part_ (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("x_grad_part", Load(0), "real"), Let("x_grad_part_2", Load(1), "real")),
            (Call("add", (Local("x_grad_part"), Local("x_grad_part_2"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_offsets_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("reach", "int64"),),
        cost=9,
        body=Body(
            (
                Let("part_grad", Load(0), "real"),
                Let("offsets", Load(1), "real"),
                Let("part", Convert(Call("negative", (Local("reach"),)), "real"), "real"),
            ),
            (
                Call("select", (
                    Call("not_equal", (Local("part_grad"), Number(0.0, "real"))),
                    Call("select", (
                        Call("greater_equal", (
                            Convert(Local("reach"), "real"),
                            Call("maximum", (Local("offsets"), Local("part"))),
                        )),
                        Call("select", (
                            Call("greater", (Local("offsets"), Local("part"))),
                            Local("part_grad"),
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
        module="_deform_unfold_backward_backward",
        name="deform_unfold_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
    ),
]


def plan(
    scope: Scope, x: Any, offsets: Any, mask: Any, y_grad: Any, x_grad_grad: Any, offsets_grad_grad: Any,
    mask_grad_grad: Any, ksize: Any, strides: Any, dilations: Any, pads: Any, out_quant: Any,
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
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("offsets_grad_grad", offsets_grad_grad)
    scope.bind("mask_grad_grad", mask_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("offsets_grad_", out_quant)
    scope.output("mask_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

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
    # the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q]
    #     * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >=
    #     0)
    scope.temporary("y_sum", ["T", "int64"], "N", "G", "C", "I", "J", "P", "Q")
    scope.temporary("y_sum_grad", ["real"], "N", "G", "C", "I", "J", "P", "Q")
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
            scope.at("y_grad", _n, _g, _c, _i, _j, _p, _q),
            scope.at("mask", _n, _g, _i, _j, _p, _q),
        ],
        stores=[
            scope.at("y_sum", _n, _g, _c, _i, _j, _p, _q), scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q),
        ],
        scalars=[scope.extent("x", 3), scope.stride("x", 3)],
    )

    # the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g,
    #     i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
    scope.temporary("share_grad_sum", ["real"], "N", "G", "I", "J", "U", "V", "P", "Q")
    _n, _g, _i, _j, _u, _v, _p, _q, _c = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("U"),
        scope.index("V"), scope.index("P"), scope.index("Q"), scope.index("C"),
    )
    scope.compute(
        _STAGES[4],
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
    # the gradient through the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] -
    #     floor(moved[n, g, i, j, d, p, q])
    scope.temporary("part_grad_sum_grad", ["real"], "N", "G", "I", "J", 2, "P", "Q")
    _n, _g, _i, _j, _of2, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[5],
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
            scope.at("offsets", _n, _g, _i, _j, _of2, _p, _q),
            scope.at("offsets_grad_grad", _n, _g, _i, _j, _of2, _p, _q),
        ],
        stores=[scope.at("part_grad_sum_grad", _n, _g, _i, _j, _of2, _p, _q)],
        scalars=[reach],
    )

    # the gradient through the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if
    #     u else 1 - part[n, g, i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1,
    #     p, q])
    scope.temporary("share_grad_sum_grad_sum", ["real"], "N", "G", "I", "J", "U", "V", "P", "Q")
    _n, _g, _i, _j, _u, _v, _p, _q, _of2 = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("U"),
        scope.index("V"), scope.index("P"), scope.index("Q"), scope.index(2),
    )
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _u, _v, _p, _q],
        inner=[_of2],
        loads=[
            scope.at("part_grad_sum_grad", _n, _g, _i, _j, _of2, _p, _q),
            scope.position(_of2),
            scope.at("share_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.position(_u),
            scope.position(_v),
            scope.at("part", _n, _g, _i, _j, 1, _p, _q),
            scope.at("part", _n, _g, _i, _j, 0, _p, _q),
        ],
        stores=[scope.at("share_grad_sum_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q)],
    )

    # the gradient through the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n,
    #     g, i, j, u, v, p, q] * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g,
    #     i, j, u, v, p, q] >= 0)
    # the gradient through y[n, g, c, i, j, p, q] = mask[n, g, i, j, p, q] * sum(share[n, g, i, j, u, v, p, q]
    #     * x[n, g, c, cell[n, g, i, j, u, v, p, q]] for u in U for v in V if cell[n, g, i, j, u, v, p, q] >=
    #     0)
    scope.temporary("y_sum_grad_grad_sum", ["real"], "N", "G", "C", "I", "J", "P", "Q")
    scope.temporary("y_sum_grad_", ["real"], "N", "G", "C", "I", "J", "P", "Q")
    _n, _g, _c, _i, _j, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_n, _g, _c, _i, _j, _p, _q],
        inner=[_u, _v],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("x_grad_grad", _n, _g, _c, None, depends=(0,)),
            scope.at("share", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("share_grad_sum_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("x", _n, _g, _c, None, depends=(0,)),
            scope.at("mask_grad_grad", _n, _g, _i, _j, _p, _q),
            scope.at("y_grad", _n, _g, _c, _i, _j, _p, _q),
        ],
        stores=[
            scope.at("y_sum_grad_grad_sum", _n, _g, _c, _i, _j, _p, _q),
            scope.at("y_sum_grad_", _n, _g, _c, _i, _j, _p, _q),
        ],
        scalars=[scope.extent("x", 3), helpers.prod(S), scope.stride("x_grad_grad", 3), scope.stride("x", 3)],
    )

    # the gradient through share[n, g, i, j, u, v, p, q] = (part[n, g, i, j, 0, p, q] if u else 1 - part[n, g,
    #     i, j, 0, p, q]) * (part[n, g, i, j, 1, p, q] if v else 1 - part[n, g, i, j, 1, p, q])
    scope.temporary("share_grad_sum_", ["real"], "N", "G", "I", "J", "U", "V", "P", "Q")
    _n, _g, _i, _j, _u, _v, _p, _q, _c = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("U"),
        scope.index("V"), scope.index("P"), scope.index("Q"), scope.index("C"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _u, _v, _p, _q],
        inner=[_c],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("x_grad_grad", _n, _g, _c, None, depends=(0,)),
            scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q),
            scope.at("y_sum_grad_", _n, _g, _c, _i, _j, _p, _q),
            scope.at("x", _n, _g, _c, None, depends=(0,)),
        ],
        stores=[scope.at("share_grad_sum_", _n, _g, _i, _j, _u, _v, _p, _q)],
        scalars=[scope.extent("x", 3), helpers.prod(S), scope.stride("x_grad_grad", 3), scope.stride("x", 3)],
    )

    # the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d,
    #     p, q])
    scope.temporary("part_grad_sum_", ["real"], "N", "G", "I", "J", 2, "P", "Q")
    _n, _g, _i, _j, _of2, _p, _q, _of2_2, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"), scope.index(2), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        inner=[_of2_2, _u, _v],
        loads=[
            scope.position(_of2),
            scope.at("part_grad_sum_grad", _n, _g, _i, _j, _of2_2, _p, _q),
            scope.position(_of2_2),
            scope.at("share_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.position(_u),
            scope.position(_v),
        ],
        stores=[scope.at("part_grad_sum_", _n, _g, _i, _j, _of2, _p, _q)],
    )

    # the gradient through part[n, g, i, j, d, p, q] = moved[n, g, i, j, d, p, q] - floor(moved[n, g, i, j, d,
    #     p, q])
    scope.temporary("part_grad", ["real"], "N", "G", "I", "J", 2, "P", "Q")
    _n, _g, _i, _j, _of2, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        inner=[_u, _v],
        loads=[
            scope.position(_of2),
            scope.at("share_grad_sum_", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.position(_u),
            scope.position(_v),
            scope.at("part", _n, _g, _i, _j, 1, _p, _q),
            scope.at("part", _n, _g, _i, _j, 0, _p, _q),
            scope.at("part_grad_sum_", _n, _g, _i, _j, _of2, _p, _q),
        ],
        stores=[scope.at("part_grad", _n, _g, _i, _j, _of2, _p, _q)],
    )

    # the gradient of x
    scope.temporary("x_grad_part", ["real"], "N", "G", "C", "S")
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[11],
        types=[["real"], ["uint8"]],
        outer=[_n, _g, _c, _s],
        stores=[scope.at("x_grad_part", _n, _g, _c, _s)],
    )

    # the gradient of x
    _n, _g, _c, _i, _j, _u, _v, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("U"), scope.index("V"), scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_n, _g, _c],
        inner=[_i, _j, _u, _v, _p, _q],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("share_grad_sum_grad_sum", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("y_sum_grad", _n, _g, _c, _i, _j, _p, _q),
        ],
        stores=[scope.at("x_grad_part", _n, _g, _c, None, depends=(0,))],
        scalars=[scope.extent("x", 3), scope.extent("x_grad_part", 3), scope.stride("x_grad_part", 3)],
    )

    # the gradient of x
    scope.temporary("x_grad_part_", ["real"], "N", "G", "C", "S")
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[13],
        types=[["real"], ["uint8"]],
        outer=[_n, _g, _c, _s],
        stores=[scope.at("x_grad_part_", _n, _g, _c, _s)],
    )

    # the gradient of x
    _n, _g, _c, _i, _j, _p, _q, _u, _v = (
        scope.index("N"), scope.index("G"), scope.index("C"), scope.index("I"), scope.index("J"),
        scope.index("P"), scope.index("Q"), scope.index("U"), scope.index("V"),
    )
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_n, _g, _c],
        inner=[_i, _j, _p, _q, _u, _v],
        loads=[
            scope.at("cell", _n, _g, _i, _j, _u, _v, _p, _q),
            scope.at("y_sum_grad_", _n, _g, _c, _i, _j, _p, _q),
            scope.at("share", _n, _g, _i, _j, _u, _v, _p, _q),
        ],
        stores=[scope.at("x_grad_part_", _n, _g, _c, None, depends=(0,))],
        scalars=[scope.extent("x", 3), scope.extent("x_grad_part_", 3), scope.stride("x_grad_part_", 3)],
    )

    # the gradient of x
    _n, _g, _c, _s = scope.index("N"), scope.index("G"), scope.index("C"), scope.indices("S")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_n, _g, _c, _s],
        loads=[scope.at("x_grad_part", _n, _g, _c, _s), scope.at("x_grad_part_", _n, _g, _c, _s)],
        stores=[scope.at("x_grad_", _n, _g, _c, _s)],
    )

    # the gradient of offsets
    _n, _g, _i, _j, _of2, _p, _q = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index(2),
        scope.index("P"), scope.index("Q"),
    )
    scope.compute(
        _STAGES[16],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _of2, _p, _q],
        loads=[
            scope.at("part_grad", _n, _g, _i, _j, _of2, _p, _q),
            scope.at("offsets", _n, _g, _i, _j, _of2, _p, _q),
        ],
        stores=[scope.at("offsets_grad_", _n, _g, _i, _j, _of2, _p, _q)],
        scalars=[reach],
    )

    # the gradient of mask
    # the gradient of y_grad
    _n, _g, _i, _j, _p, _q, _c = (
        scope.index("N"), scope.index("G"), scope.index("I"), scope.index("J"), scope.index("P"),
        scope.index("Q"), scope.index("C"),
    )
    scope.compute(
        _STAGES[17],
        types=[["real"]],
        outer=[_n, _g, _i, _j, _p, _q],
        inner=[_c],
        loads=[
            scope.at("y_sum_grad_grad_sum", _n, _g, _c, _i, _j, _p, _q),
            scope.at("y_grad", _n, _g, _c, _i, _j, _p, _q),
            scope.at("mask_grad_grad", _n, _g, _i, _j, _p, _q),
            scope.at("y_sum", _n, _g, _c, _i, _j, _p, _q),
            scope.at("mask", _n, _g, _i, _j, _p, _q),
        ],
        stores=[
            scope.at("mask_grad_", _n, _g, _i, _j, _p, _q),
            scope.at("y_grad_grad", _n, _g, _c, _i, _j, _p, _q),
        ],
    )
    return (
        scope.result("x_grad_"), scope.result("offsets_grad_"), scope.result("mask_grad_"),
        scope.result("y_grad_grad"),
    )
