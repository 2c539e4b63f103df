# Generated from resize/grid_sample.yaml by templates/op.py.j2. Do not edit.
"""GridSampleBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GridSampleBackwardBackward",
    function="_grid_sample_backward_backward",
    family="resize",
    doc="The gradients of GridSampleBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("grid", "T", dims=(Dim(("N",)), Dim(("P",)), Dim(("Q",)), Dim((2,)))),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("grid_grad_grad", "Grad1", dims=(Dim(("N",)), Dim(("P",)), Dim(("Q",)), Dim((2,)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("grid_grad_", "T", dims=(Dim(("N",)), Dim(("P",)), Dim(("Q",)), Dim((2,)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",)), Dim(("Q",)))),
    ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "grid_grad": "grid", "x_grad_grad": "x_grad",
        "grid_grad_grad": "grid_grad", "x_grad_": "x", "grid_grad_": "grid", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_size",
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
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_given",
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
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_at",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=20,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_row",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_share_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("H", "int64"), Scalar("W", "int64"), Scalar("x_length", "int64"),
            Scalar("x_stride", "int64"),
        ),
        cost=29,
        checks=("x (indexed by cell)",),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_given_grad_terms",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=82,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_given_grad_terms_grad_terms",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=30,
        body=Body(
            (
                Let("given_grad_terms", Load(0), "real"),
                Let("grid", Load(1), "real"),
                Let(
                    "part",
                    Call("greater", (
                        Call("subtract", (
                            Call("remainder", (
                                Call("add", (Local("grid"), Number(1.0, "real"))), Number(4.0, "real"),
                            )),
                            Number(2.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "mask",
                ),
                Let("grid_grad_grad", Load(2), "real"),
                Let(
                    "given_grad_terms_grad_terms",
                    Call("select", (
                        Call("not_equal", (Local("given_grad_terms"), Number(0.0, "real"))),
                        Call("add", (
                            Call("add", (
                                Choose(
                                    "padding_mode_is_reflection",
                                    Call("select", (
                                        Local("part"), Number(0.0, "real"), Local("grid_grad_grad"),
                                    )),
                                    Number(0.0, "real"),
                                ),
                                Choose(
                                    "padding_mode_is_reflection",
                                    Call("select", (
                                        Local("part"),
                                        Call("negative", (Local("grid_grad_grad"),)),
                                        Number(0.0, "real"),
                                    )),
                                    Number(0.0, "real"),
                                ),
                            )),
                            Choose(
                                "padding_mode_is_reflection", Number(0.0, "real"), Local("grid_grad_grad"),
                            ),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("given_grad_terms_grad_terms"),),
            flags=("padding_mode_is_reflection",),
        ),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_at_grad_sum_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=61,
        body=Body(
            (
                Let("given_grad_terms_grad_terms", Load(0), "real"),
                Let("free_grad", Load(1), "real"),
                Let("size", Load(2), "int64"),
                Let("part", Call("subtract", (Local("size"), Number(1, "int64"))), "int64"),
                Let(
                    "free_grad_grad",
                    Call("select", (
                        Call("not_equal", (Local("given_grad_terms_grad_terms"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("free_grad"), Number(0.0, "real"))),
                            Call("divide", (
                                Call("multiply", (
                                    Local("given_grad_terms_grad_terms"),
                                    Convert(Choose("align_corners", Local("part"), Local("size")), "real"),
                                )),
                                Number(2.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("held_grad", Load(3), "real"),
                Let("part_2", Convert(Call("add", (Local("size"), Number(1, "int64"))), "real"), "real"),
                Let("free", Load(4), "real"),
                Let("part_3", Call("maximum", (Local("free"), Number(-2.0, "real"))), "real"),
                Let("given", Load(5), "real"),
                Let(
                    "part_4",
                    Call("divide", (
                        Call("add", (
                            Call("multiply", (
                                Choose("align_corners", Number(1.0, "real"), Number(1.0, "real")),
                                Local("given"),
                            )),
                            Number(1.0, "real"),
                        )),
                        Number(2.0, "real"),
                    )),
                    "real",
                ),
                Let("part_5", Call("less", (Local("part_4"), Number(0.0, "real"))), "mask"),
                Let(
                    "part_6",
                    Call("either", (
                        Call("greater", (Local("free"), Number(-2.0, "real"))),
                        Call("both", (Call("equal", (Local("free"), Number(-2.0, "real"))), Local("part_5"))),
                    )),
                    "mask",
                ),
                Let("part_as_real", Convert(Local("part"), "real"), "real"),
                Let("part_7", Call("maximum", (Local("free"), Number(0.0, "real"))), "real"),
                Let(
                    "part_8",
                    Call("either", (
                        Call("greater", (Local("free"), Number(0.0, "real"))),
                        Call("both", (Call("equal", (Local("free"), Number(0.0, "real"))), Local("part_5"))),
                    )),
                    "mask",
                ),
                Let(
                    "held_grad_grad",
                    Call("select", (
                        Call("not_equal", (Local("free_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("held_grad"), Number(0.0, "real"))),
                            Call("add", (
                                Choose(
                                    "padding_mode_is_zeros",
                                    Call("select", (
                                        Call("either", (
                                            Call("greater", (Local("part_2"), Local("part_3"))),
                                            Call("both", (
                                                Call("equal", (Local("part_2"), Local("part_3"))),
                                                Call("less", (
                                                    Call("subtract", (
                                                        Number(1.0, "real"),
                                                        Call("select", (
                                                            Local("part_6"), Local("part_4"),
                                                            Number(0.0, "real"),
                                                        )),
                                                    )),
                                                    Number(0.0, "real"),
                                                )),
                                            )),
                                        )),
                                        Call("select", (
                                            Local("part_6"), Local("free_grad_grad"), Number(0.0, "real"),
                                        )),
                                        Number(0.0, "real"),
                                    )),
                                    Number(0.0, "real"),
                                ),
                                Choose(
                                    "padding_mode_is_zeros",
                                    Number(0.0, "real"),
                                    Call("select", (
                                        Call("either", (
                                            Call("greater", (Local("part_as_real"), Local("part_7"))),
                                            Call("both", (
                                                Call("equal", (Local("part_as_real"), Local("part_7"))),
                                                Call("less", (
                                                    Call("subtract", (
                                                        Number(1.0, "real"),
                                                        Call("select", (
                                                            Local("part_8"), Local("part_4"),
                                                            Number(0.0, "real"),
                                                        )),
                                                    )),
                                                    Number(0.0, "real"),
                                                )),
                                            )),
                                        )),
                                        Call("select", (
                                            Local("part_8"), Local("free_grad_grad"), Number(0.0, "real"),
                                        )),
                                        Number(0.0, "real"),
                                    )),
                                ),
                            )),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("at_grad_sum", Load(6), "real"),
                Let(
                    "at_grad_sum_grad",
                    Call("select", (
                        Call("not_equal", (Local("held_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("not_equal", (Local("at_grad_sum"), Number(0.0, "real"))),
                            Choose("mode_is_linear", Local("held_grad_grad"), Number(0.0, "real")),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("at_grad_sum_grad"),),
            flags=("align_corners", "padding_mode_is_zeros", "mode_is_linear"),
        ),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_share_grad_sum_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=36,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_share_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("x_length", "int64"), Scalar("S", "int64"), Scalar("x_grad_grad_stride", "int64")),
        cost=5,
        sums_in_parts=True,
        checks=("x (indexed by cell)", "x_grad (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_at_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=41,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_given_grad_terms_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=83,
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_x_grad__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("x_length", "int64"), Scalar("x_grad__length", "int64"), Scalar("x_grad__stride", "int64"),
        ),
        cost=6,
        scatters=True,
        target_strides=(2,),
        checks=("x (indexed by cell)", "x_grad_ (indexed by cell)"),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_grid_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=28,
        body=Body(
            (Let("given_grad_terms", Load(0), "real"), Let("grid", Load(1), "real")),
            (
                Call("select", (
                    Call("not_equal", (Local("given_grad_terms"), Number(0.0, "real"))),
                    Call("add", (
                        Choose(
                            "padding_mode_is_reflection",
                            Call("select", (
                                Call("greater", (
                                    Call("subtract", (
                                        Call("remainder", (
                                            Call("add", (Local("grid"), Number(1.0, "real"))),
                                            Number(4.0, "real"),
                                        )),
                                        Number(2.0, "real"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Call("negative", (Local("given_grad_terms"),)),
                                Local("given_grad_terms"),
                            )),
                            Number(0.0, "real"),
                        ),
                        Choose("padding_mode_is_reflection", Number(0.0, "real"), Local("given_grad_terms")),
                    )),
                    Number(0.0, "real"),
                )),
            ),
            flags=("padding_mode_is_reflection",),
        ),
    ),
    Stage(
        package="opwright",
        module="_grid_sample_backward_backward",
        name="grid_sample_backward_backward_y_grad_grad",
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
        cost=11,
        sums_in_parts=True,
        checks=("x (indexed by cell)", "x_grad (indexed by cell)"),
    ),
]


def plan(
    scope: Scope, x: Any, grid: Any, y_grad: Any, x_grad_grad: Any, grid_grad_grad: Any, mode: Any,
    padding_mode: Any, align_corners: Any, out_quant: Any,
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
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("grid_grad_grad", grid_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("grid_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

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
    scope.temporary("free", ["real"], "N", "P", "Q", "D")
    scope.temporary("at", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        loads=[scope.at("given", _n, _p, _q, _d), scope.at("size", _d)],
        stores=[scope.at("free", _n, _p, _q, _d), scope.at("at", _n, _p, _q, _d)],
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
    # the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 -
    #     abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
    scope.temporary("share", ["real"], "N", "I", "J", "P", "Q")
    scope.temporary("cell", ["int64"], "N", "I", "J", "P", "Q")
    scope.temporary("share_grad_sum", ["real"], "N", "I", "J", "P", "Q")
    _n, _i, _j, _p, _q, _c = (
        scope.index("N"), scope.index("I"), scope.index("J"), scope.index("P"), scope.index("Q"),
        scope.index("C"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _i, _j, _p, _q],
        inner=[_c],
        loads=[
            scope.at("at", _n, _p, _q, 1),
            scope.position(_i),
            scope.at("at", _n, _p, _q, 0),
            scope.position(_j),
            scope.at("row", _n, _p, _q),
            scope.at("column", _n, _p, _q),
            scope.at("y_grad", _n, _c, _p, _q),
            scope.at("x", _n, _c, None, depends=(1, 3, 4, 5)),
        ],
        stores=[
            scope.at("share", _n, _i, _j, _p, _q),
            scope.at("cell", _n, _i, _j, _p, _q),
            scope.at("share_grad_sum", _n, _i, _j, _p, _q),
        ],
        scalars=[H, W, scope.extent("x", 2), scope.stride("x", 2)],
    )

    # the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
    # the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode ==
    #     "zeros" else clip(free[n, p, q, d], 0, size[d] - 1)
    # the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d])
    #     + size[d] - 1) / 2
    scope.temporary("at_grad_sum", ["real"], "N", "P", "Q", "D")
    scope.temporary("held_grad", ["real"], "N", "P", "Q", "D")
    scope.temporary("free_grad", ["real"], "N", "P", "Q", "D")
    scope.temporary("given_grad_terms", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d, _i, _j = (
        scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D"), scope.index("I"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        inner=[_i, _j],
        loads=[
            scope.position(_d),
            scope.at("share_grad_sum", _n, _i, _j, _p, _q),
            scope.at("at", _n, _p, _q, 1),
            scope.position(_i),
            scope.at("at", _n, _p, _q, 0),
            scope.position(_j),
            scope.at("size", _d),
            scope.at("free", _n, _p, _q, _d),
            scope.at("given", _n, _p, _q, _d),
        ],
        stores=[
            scope.at("at_grad_sum", _n, _p, _q, _d),
            scope.at("held_grad", _n, _p, _q, _d),
            scope.at("free_grad", _n, _p, _q, _d),
            scope.at("given_grad_terms", _n, _p, _q, _d),
        ],
        flags=[mode == "linear", align_corners, padding_mode == "zeros"],
    )

    # the gradient through the gradient of grid
    scope.temporary("given_grad_terms_grad_terms", ["real"], "N", "P", "Q", 2)
    _n, _p, _q, _of2 = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index(2)
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_n, _p, _q, _of2],
        loads=[
            scope.at_copy("given_grad_terms", _n, _p, _q, _of2, outside=0),
            scope.at("grid", _n, _p, _q, _of2) if padding_mode == "reflection" else scope.unused("grid"),
            scope.at("grid_grad_grad", _n, _p, _q, _of2),
        ],
        stores=[scope.at("given_grad_terms_grad_terms", _n, _p, _q, _of2)],
        flags=[padding_mode == "reflection"],
    )

    # the gradient through the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if
    #     align_corners else size[d]) + size[d] - 1) / 2
    # the gradient through the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if
    #     padding_mode == "zeros" else clip(free[n, p, q, d], 0, size[d] - 1)
    # the gradient through the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else
    #     round(held[n, p, q, d])
    scope.temporary("at_grad_sum_grad", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        loads=[
            scope.at_copy("given_grad_terms_grad_terms", _n, _p, _q, _d, outside=0),
            scope.at("free_grad", _n, _p, _q, _d),
            scope.at("size", _d),
            scope.at("held_grad", _n, _p, _q, _d),
            scope.at("free", _n, _p, _q, _d),
            scope.at("given", _n, _p, _q, _d),
            scope.at("at_grad_sum", _n, _p, _q, _d),
        ],
        stores=[scope.at("at_grad_sum_grad", _n, _p, _q, _d)],
        flags=[align_corners, padding_mode == "zeros", mode == "linear"],
    )

    # the gradient through the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n,
    #     p, q, 1]) - i)) * (1 - abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
    scope.temporary("share_grad_sum_grad_sum", ["real"], "N", "I", "J", "P", "Q")
    _n, _i, _j, _p, _q, _d = (
        scope.index("N"), scope.index("I"), scope.index("J"), scope.index("P"), scope.index("Q"),
        scope.index("D"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_n, _i, _j, _p, _q],
        inner=[_d],
        loads=[
            scope.at("at_grad_sum_grad", _n, _p, _q, _d),
            scope.position(_d),
            scope.at("share_grad_sum", _n, _i, _j, _p, _q),
            scope.at("at", _n, _p, _q, 1),
            scope.position(_i),
            scope.at("at", _n, _p, _q, 0),
            scope.position(_j),
        ],
        stores=[scope.at("share_grad_sum_grad_sum", _n, _i, _j, _p, _q)],
    )

    # the gradient through share[n, i, j, p, q] = (1 - abs(at[n, p, q, 1] - floor(at[n, p, q, 1]) - i)) * (1 -
    #     abs(at[n, p, q, 0] - floor(at[n, p, q, 0]) - j))
    scope.temporary("share_grad_sum_", ["real"], "N", "I", "J", "P", "Q")
    _n, _i, _j, _p, _q, _c = (
        scope.index("N"), scope.index("I"), scope.index("J"), scope.index("P"), scope.index("Q"),
        scope.index("C"),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_n, _i, _j, _p, _q],
        inner=[_c],
        loads=[
            scope.at("cell", _n, _i, _j, _p, _q),
            scope.at("x_grad_grad", _n, _c, None, depends=(0,)),
            scope.at("y_grad", _n, _c, _p, _q),
        ],
        stores=[scope.at("share_grad_sum_", _n, _i, _j, _p, _q)],
        scalars=[scope.extent("x", 2), helpers.prod(S), scope.stride("x_grad_grad", 2)],
    )

    # the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
    scope.temporary("at_grad_sum_", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d, _d_2, _i, _j = (
        scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D"), scope.index("D"),
        scope.index("I"), scope.index("J"),
    )
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        inner=[_d_2, _i, _j],
        loads=[
            scope.position(_d),
            scope.at("at_grad_sum_grad", _n, _p, _q, _d_2),
            scope.position(_d_2),
            scope.at("share_grad_sum", _n, _i, _j, _p, _q),
            scope.at("at", _n, _p, _q, 1),
            scope.position(_i),
            scope.at("at", _n, _p, _q, 0),
            scope.position(_j),
        ],
        stores=[scope.at("at_grad_sum_", _n, _p, _q, _d)],
    )

    # the gradient through at[n, p, q, d] = held[n, p, q, d] if mode == "linear" else round(held[n, p, q, d])
    # the gradient through held[n, p, q, d] = clip(free[n, p, q, d], -2, size[d] + 1) if padding_mode ==
    #     "zeros" else clip(free[n, p, q, d], 0, size[d] - 1)
    # the gradient through free[n, p, q, d] = (given[n, p, q, d] * (size[d] - 1 if align_corners else size[d])
    #     + size[d] - 1) / 2
    scope.temporary("given_grad_terms_", ["real"], "N", "P", "Q", "D")
    _n, _p, _q, _d, _i, _j = (
        scope.index("N"), scope.index("P"), scope.index("Q"), scope.index("D"), scope.index("I"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_n, _p, _q, _d],
        inner=[_i, _j],
        loads=[
            scope.position(_d),
            scope.at("share_grad_sum_", _n, _i, _j, _p, _q),
            scope.at("at", _n, _p, _q, 1),
            scope.position(_i),
            scope.at("at", _n, _p, _q, 0),
            scope.position(_j),
            scope.at("at_grad_sum_", _n, _p, _q, _d),
            scope.at("size", _d),
            scope.at("free", _n, _p, _q, _d),
            scope.at("given", _n, _p, _q, _d),
        ],
        stores=[scope.at("given_grad_terms_", _n, _p, _q, _d)],
        flags=[mode == "linear", align_corners, padding_mode == "zeros"],
    )

    # the gradient of x
    scope.accumulator("x_grad_", ["real"], folds=True)
    _n, _c, _s = scope.index("N"), scope.index("C"), scope.indices("S")
    scope.compute(_STAGES[12], types=[["real"]], outer=[_n, _c, _s], stores=[scope.at("x_grad_", _n, _c, _s)])

    # the gradient of x
    _n, _c, _i, _j, _p, _q = (
        scope.index("N"), scope.index("C"), scope.index("I"), scope.index("J"), scope.index("P"),
        scope.index("Q"),
    )
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_n, _c],
        inner=[_i, _j, _p, _q],
        loads=[
            scope.at("cell", _n, _i, _j, _p, _q),
            scope.at("share_grad_sum_grad_sum", _n, _i, _j, _p, _q),
            scope.at("y_grad", _n, _c, _p, _q),
        ],
        stores=[scope.at("x_grad_", _n, _c, None, depends=(0,))],
        scalars=[scope.extent("x", 2), scope.extent("x_grad_", 2), scope.stride("x_grad_", 2)],
    )
    scope.settle("x_grad_")

    # the gradient of grid
    _n, _p, _q, _of2 = scope.index("N"), scope.index("P"), scope.index("Q"), scope.index(2)
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_n, _p, _q, _of2],
        loads=[
            scope.at_copy("given_grad_terms_", _n, _p, _q, _of2, outside=0),
            scope.at("grid", _n, _p, _q, _of2) if padding_mode == "reflection" else scope.unused("grid"),
        ],
        stores=[scope.at("grid_grad_", _n, _p, _q, _of2)],
        flags=[padding_mode == "reflection"],
    )

    # the gradient of y_grad
    _n, _c, _p, _q, _i, _j = (
        scope.index("N"), scope.index("C"), scope.index("P"), scope.index("Q"), scope.index("I"),
        scope.index("J"),
    )
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_n, _c, _p, _q],
        inner=[_i, _j],
        loads=[
            scope.at("cell", _n, _i, _j, _p, _q),
            scope.at("x_grad_grad", _n, _c, None, depends=(0,)),
            scope.at("share", _n, _i, _j, _p, _q),
            scope.at("share_grad_sum_grad_sum", _n, _i, _j, _p, _q),
            scope.at("x", _n, _c, None, depends=(0,)),
        ],
        stores=[scope.at("y_grad_grad", _n, _c, _p, _q)],
        scalars=[scope.extent("x", 2), helpers.prod(S), scope.stride("x_grad_grad", 2), scope.stride("x", 2)],
    )
    return scope.result("x_grad_"), scope.result("grid_grad_"), scope.result("y_grad_grad")
