# Generated from contraction/gru.yaml by templates/op.py.j2. Do not edit.
"""GRUBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GRUBackward",
    function="_gru_backward",
    family="contraction",
    doc="The gradients of GRU's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, 3, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h_grad", "Grad1", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r_grad", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias_grad", "T", dims=(Dim(("D",)), Dim((2, 3, "H")))),
        Tensor("h0_grad", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="direction",
            type="string",
            default="forward",
            choices=("forward", "reverse", "bidirectional"),
            doc="Only the last has D = 2.",
        ),
        Attr(
            name="gate_clip",
            type="float",
            default=None,
            above=0,
            doc="The bound on what goes into each activation.",
        ),
        Attr(
            name="resets_product",
            type="bool",
            default=False,
            doc="The reset gate scales the product with `r`, as in PyTorch, and not the state.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "h_grad": "h", "x_grad": "x", "w_grad": "w", "r_grad": "r", "bias_grad": "bias",
        "h0_grad": "h0",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_time",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("direction_is_reverse", "int64"), Scalar("L", "int64")),
        cost=6,
        body=Body(
            (
                Let("d", Load(0), "int64"),
                Let("l", Load(1), "int64"),
                Let(
                    "time",
                    Call("select", (
                        Call("either", (
                            Call("not_equal", (Local("direction_is_reverse"), Number(0, "int64"))),
                            Call("equal", (Local("d"), Number(1, "int64"))),
                        )),
                        Call("subtract", (Call("subtract", (Local("L"), Number(1, "int64"))), Local("l"))),
                        Local("l"),
                    )),
                    "int64",
                ),
            ),
            (Local("time"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_hidden_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_hidden_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("lengths_is_None", "int64"),
            Scalar("L", "int64"),
            Scalar("hidden_grad_part_length", "int64"),
            Scalar("hidden_grad_part_stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(3,),
        checks=(
            "an axis (indexed by lengths)",
            "hidden (indexed by time)",
            "hidden_grad_part (indexed by time and lengths)",
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_r_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("r", Load(0), "real"),
                Let(
                    "r_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("r"),)), Number(float("inf"), "real"))),
                        Local("r"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("r_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_w_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("w", Load(0), "real"),
                Let(
                    "w_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("w"),)), Number(float("inf"), "real"))),
                        Local("w"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("w_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_x_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let(
                    "x_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("x"),)), Number(float("inf"), "real"))),
                        Local("x"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("x_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_old",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("hidden", Load(1), "real"),
                Let("h0", Load(2), "real"),
                Let(
                    "old",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("hidden"),
                        Local("h0"),
                    )),
                    "real",
                ),
            ),
            (Local("old"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_h",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_kept",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"), Scalar("most", "real")),
        cost=30,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_hidden",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"), Scalar("most", "real"),
            Scalar("of_x_stride_2", "int64"), Scalar("lengths_is_None", "int64"),
        ),
        cost=91,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_old_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("old", Load(0), "real"),
                Let(
                    "old_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("old"),)), Number(float("inf"), "real"))),
                        Local("old"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("old_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_past_sum_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("L", "int64"), Scalar("shift", "int64"), Scalar("lengths_is_None", "int64"),
            Scalar("most", "real"), Scalar("of_x_stride", "int64"),
        ),
        cost=115,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_kept_grad_sum",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(), is_product=False, tail=NestHints(),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_reset_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
        body=Body(
            (
                Let("past_grad", Load(0), "real"),
                Let("of_h", Load(1), "real"),
                Let("kept_grad_sum", Load(2), "real"),
                Let("old", Load(3), "real"),
                Let(
                    "reset_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("past_grad"), Number(0.0, "real"))),
                            Choose(
                                "resets_product",
                                Call("multiply", (Local("past_grad"), Local("of_h"))),
                                Number(0.0, "real"),
                            ),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("kept_grad_sum"), Number(0.0, "real"))),
                            Call("multiply", (Local("kept_grad_sum"), Local("old"))),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("reset_grad"),),
            flags=("resets_product",),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_h_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("most", "real"), Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"),
            Scalar("of_x_stride_2", "int64"),
        ),
        cost=64,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_old_grad_sum",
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
        module="_gru_backward",
        name="gru_backward_hidden_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lengths_is_None", "int64"), Scalar("L", "int64")),
        cost=42,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part_length", "int64"),
            Scalar("of_x_grad_part_stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=42,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part__length", "int64"),
            Scalar("of_x_grad_part__stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part_ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part___length", "int64"),
            Scalar("of_x_grad_part___stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=41,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part__ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_of_x_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_x_grad",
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
        module="_gru_backward",
        name="gru_backward_w_grad",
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
        module="_gru_backward",
        name="gru_backward_r_grad_sum",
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
        module="_gru_backward",
        name="gru_backward_r_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=12,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_gru_backward",
        name="gru_backward_h0_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("L", "int64"),),
        cost=7,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, y_grad: Any, h_grad: Any,
    direction: Any, gate_clip: Any, resets_product: Any, out_quant: Any,
) -> Any:
    [L, N, I] = scope.bind("x", x)
    D = scope.define_axis("D", 2 if direction == "bidirectional" else 1)
    [D, H, I] = scope.bind("w", w)
    [D, H] = scope.bind("r", r)
    most = float("inf") if gate_clip is None else gate_clip
    [D, H] = scope.bind("bias", bias)
    [D, N, H] = scope.bind("h0", h0)
    [N] = scope.bind("lengths", lengths)
    scope.bind("y_grad", y_grad)
    scope.bind("h_grad", h_grad)
    scope.output("x_grad", out_quant)
    scope.output("w_grad", out_quant)
    scope.output("r_grad", out_quant)
    scope.output("bias_grad", out_quant)
    scope.output("h0_grad", out_quant)

    # time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
    scope.temporary("time", ["int64"], "L", "D")
    _l, _d = scope.index("L"), scope.index("D")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_l, _d],
        loads=[scope.position(_d), scope.position(_l)],
        stores=[scope.at("time", _l, _d)],
        scalars=[bool(direction == "reverse"), L],
    )

    # of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_sum", ["T"], "L", "N", "D", 3, "H")
    scope.temporary("of_x", ["T"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        inner=[_i],
        loads=[scope.at("x", _l, _n, _i), scope.at("w", _d, _of3, _h, _i), scope.at("bias", _d, 0, _of3, _h)],
        stores=[scope.at("of_x_sum", _l, _n, _d, _of3, _h), scope.at("of_x", _l, _n, _d, _of3, _h)],
    )

    # the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else old[s, d, n, j]
    scope.temporary("hidden_grad_part", ["real"], "L", "D", "N", "H")
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["uint8"]],
        outer=[_l, _d, _n, _h],
        stores=[scope.at("hidden_grad_part", _l, _d, _n, _h)],
    )

    # the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else old[s, d, n, j]
    _d, _n, _h, _l_2 = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_d, _n, _h],
        inner=[_l_2],
        loads=[
            scope.position(_l_2), scope.at("lengths", _n), scope.at("time", _l_2, _d),
            scope.at("y_grad", _l_2, _d, _n, _h),
        ],
        stores=[scope.at("hidden_grad_part", None, _d, _n, _h, depends=(0, 1, 2))],
        scalars=[
            bool(lengths is None), L, scope.extent("hidden_grad_part", 0),
            scope.stride("hidden_grad_part", 0),
        ],
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    scope.temporary("r_finite", ["T"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2 = scope.index("D"), scope.index(3), scope.index("H"), scope.index("H")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        loads=[scope.at("r", _d, _of3, _h, _h_2)],
        stores=[scope.at("r_finite", _d, _of3, _h, _h_2)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("w_finite", ["T"], "D", 3, "H", "I")
    _d, _of3, _h, _i = scope.index("D"), scope.index(3), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        loads=[scope.at("w", _d, _of3, _h, _i)],
        stores=[scope.at("w_finite", _d, _of3, _h, _i)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("x_finite", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite", _l, _n, _i)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_sum", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("of_h", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("reset", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_update", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("candidate", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("old_finite", ["real"], "L", "D", "N", "H", along=0, keeps="all")

    # old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[scope.position(_l), scope.at("hidden", _l, _d, _n, _h, lag=1), scope.at("h0", _d, _n, _h)],
        stores=[scope.at("old", _l, _d, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]
    _l, _d, _n, _of3, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_h_2],
        loads=[
            scope.at("old", _l, _d, _n, _h_2), scope.at("r", _d, _of3, _h, _h_2),
            scope.at("bias", _d, 1, _of3, _h),
        ],
        stores=[scope.at("of_h_sum", _l, _d, _n, _of3, _h), scope.at("of_h", _l, _d, _n, _of3, _h)],
        step=_l,
    )

    # reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
    # kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("old", _l, _d, _n, _h),
        ],
        stores=[scope.at("reset", _l, _d, _n, _h), scope.at("kept", _l, _d, _n, _h)],
        scalars=[L, scope.stride("of_x", 0), most],
        step=_l,
    )

    # past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, k] *
    #     r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    # to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)
    # candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))
    # new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, n,
    #     j]) * old[s, d, n, j]
    # hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
    _l, _d, _n, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index("H"),
    )
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_h_2],
        loads=[
            scope.at("kept", _l, _d, _n, _h_2) if not resets_product else scope.unused("kept"),
            scope.at("r", _d, 2, _h, _h_2) if not resets_product else scope.unused("r"),
            scope.at("reset", _l, _d, _n, _h) if resets_product else scope.unused("reset"),
            scope.at("of_h", _l, _d, _n, 2, _h) if resets_product else scope.unused("of_h"),
            scope.at("bias", _d, 1, 2, _h) if not resets_product else scope.unused("bias"),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(5,)),
            scope.at("of_h", _l, _d, _n, 0, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(5,)),
            scope.at("old", _l, _d, _n, _h),
            scope.at("lengths", _n),
        ],
        stores=[
            scope.at("past", _l, _d, _n, _h),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("hidden", _l, _d, _n, _h),
        ],
        scalars=[L, scope.stride("of_x", 0), most, scope.stride("of_x", 0), bool(lengths is None)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    _l, _d, _n, _h_2 = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        loads=[scope.at("old", _l, _d, _n, _h_2)],
        stores=[scope.at("old_finite", _l, _d, _n, _h_2)],
        step=_l,
    )
    scope.end_recurrence()

    scope.begin_recurrence("L", lags=[-1])
    scope.state("hidden_grad", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("new_grad", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("candidate_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_update_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_sum_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("reset_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("of_h_sum_grad_checked", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("old_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("old_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden_grad_carry", ["real"], "L", "D", "N", "H", along=0, keeps="lags")

    # the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else old[s, d, n, j]
    # the gradient through new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] +
    #     sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
    # the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j],
    #     -most, most))
    # the gradient through to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j],
    #     -most, most)
    # the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
    #     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("hidden_grad_carry", _l, _d, _n, _h, lag=-1),
            scope.at("h_grad", _d, _n, _h) if 0 <= L - 1 < L else scope.unused("h_grad"),
            scope.at("hidden_grad_part", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("old", _l, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(4,)),
            scope.at("past", _l, _d, _n, _h),
        ],
        stores=[
            scope.at("hidden_grad", _l, _d, _n, _h),
            scope.at("new_grad", _l, _d, _n, _h),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("to_update_grad", _l, _d, _n, _h),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("past_sum_grad", _l, _d, _n, _h),
        ],
        scalars=[L, L - 1, bool(lengths is None), most, scope.stride("of_x", 0)],
        flags=[0 <= L - 1 < L, resets_product],
        step=_l,
    )

    # the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h_2, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index("H"),
    )
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_h],
        loads=[scope.at("past_sum_grad", _l, _d, _n, _h), scope.at("r", _d, 2, _h, _h_2)],
        stores=[scope.at("kept_grad_sum", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1,
    #     j], -most, most))
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("of_h", _l, _d, _n, 2, _h) if resets_product else scope.unused("of_h"),
            scope.at("kept_grad_sum", _l, _d, _n, _h),
            scope.at("old", _l, _d, _n, _h),
        ],
        stores=[scope.at("reset_grad", _l, _d, _n, _h)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    _l, _d, _n, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        loads=[
            scope.position(_of3),
            scope.at("to_update_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(2,)),
            scope.at("of_h", _l, _d, _n, 0, _h),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("reset", _l, _d, _n, _h) if resets_product else scope.unused("reset"),
            scope.at("reset_grad", _l, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(2,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("of_h_sum", _l, _d, _n, _of3, _h),
        ],
        stores=[
            scope.at("of_h_grad", _l, _d, _n, _of3, _h),
            scope.at("of_h_sum_grad_checked", _l, _d, _n, _of3, _h),
        ],
        scalars=[most, L, scope.stride("of_x", 0), scope.stride("of_x", 0)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h_2, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[16],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_of3, _h],
        loads=[
            scope.at("of_h_sum_grad_checked", _l, _d, _n, _of3, _h), scope.at("r_finite", _d, _of3, _h, _h_2),
        ],
        stores=[scope.at("old_grad_sum", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    # the gradient that hidden has from later steps
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[17],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("old_grad_sum", _l, _d, _n, _h),
            scope.at("hidden_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.at("new_grad", _l, _d, _n, _h),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("kept_grad_sum", _l, _d, _n, _h),
            scope.at("reset", _l, _d, _n, _h),
            scope.position(_l),
        ],
        stores=[scope.at("old_grad", _l, _d, _n, _h), scope.at("hidden_grad_carry", _l, _d, _n, _h)],
        scalars=[bool(lengths is None), L],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[18],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("candidate_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(0,)),
            scope.at("past", _l_2, _d, _n, _h),
        ],
        stores=[scope.at("of_x_grad_part", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L, scope.extent("of_x_grad_part", 0), scope.stride("of_x_grad_part", 0), most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part_", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[20],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part_", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("to_update_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 0, _h),
        ],
        stores=[scope.at("of_x_grad_part_", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L, scope.extent("of_x_grad_part_", 0), scope.stride("of_x_grad_part_", 0), most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part__", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[22],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part__", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("reset_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 1, _h),
        ],
        stores=[scope.at("of_x_grad_part__", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L, scope.extent("of_x_grad_part__", 0), scope.stride("of_x_grad_part__", 0), most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad", ["real"], "L", "N", "D", 3, "H")
    scope.temporary("of_x_sum_grad_checked", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        loads=[
            scope.at("of_x_grad_part", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part_", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part__", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum", _l, _n, _d, _of3, _h),
        ],
        stores=[
            scope.at("of_x_grad", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum_grad_checked", _l, _n, _d, _of3, _h),
        ],
    )

    # the gradient of x
    _l, _n, _i, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index("D"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_d, _of3, _h],
        loads=[
            scope.at("of_x_sum_grad_checked", _l, _n, _d, _of3, _h), scope.at("w_finite", _d, _of3, _h, _i),
        ],
        stores=[scope.at("x_grad", _l, _n, _i)],
    )

    # the gradient of w
    _d, _of3, _h, _i, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("I"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        inner=[_l, _n],
        loads=[scope.at("of_x_sum_grad_checked", _l, _n, _d, _of3, _h), scope.at("x_finite", _l, _n, _i)],
        stores=[scope.at("w_grad", _d, _of3, _h, _i)],
    )

    # the gradient of r
    scope.temporary("r_grad_sum", ["real"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[27],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        inner=[_l, _n],
        loads=[
            scope.at("of_h_sum_grad_checked", _l, _d, _n, _of3, _h), scope.at("old_finite", _l, _d, _n, _h_2),
        ],
        stores=[scope.at("r_grad_sum", _d, _of3, _h, _h_2)],
    )

    # the gradient of r
    _d, _of3, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.at("past_sum_grad", _l, _d, _n, _h),
            scope.at("kept", _l, _d, _n, _h_2),
            scope.at("r_grad_sum", _d, _of3, _h, _h_2),
        ],
        stores=[scope.at("r_grad", _d, _of3, _h, _h_2)],
    )

    # the gradient of bias
    _d, _of2, _of3, _h, _l, _n = (
        scope.index("D"), scope.index(2), scope.index(3), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[29],
        types=[["real"]],
        outer=[_d, _of2, _of3, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.position(_of2),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("of_h_grad", _l, _d, _n, _of3, _h),
            scope.at("of_x_grad", _l, _n, _d, _of3, _h),
        ],
        stores=[scope.at("bias_grad", _d, _of2, _of3, _h)],
        flags=[resets_product],
    )

    # the gradient of h0
    _d, _n, _h, _l = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[30],
        types=[["real"]],
        outer=[_d, _n, _h],
        inner=[_l],
        loads=[
            scope.position(_l),
            scope.at("old_grad", _l, _d, _n, _h),
            scope.at("h_grad", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("h_grad"),
        ],
        stores=[scope.at("h0_grad", _d, _n, _h)],
        scalars=[L],
        flags=[0 <= L - 1 < L],
    )
    return (
        scope.result("x_grad"), scope.result("w_grad"), scope.result("r_grad"), scope.result("bias_grad"),
        scope.result("h0_grad"),
    )
