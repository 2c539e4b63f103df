# Generated from contraction/gru.yaml by templates/op.py.j2. Do not edit.
"""GRU: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GRU",
    function="gru",
    family="contraction",
    doc=(
        "A gated recurrent layer over `L` steps. The gates are in the order update, reset, candidate, and "
        "`bias` holds those of `w` and then those of `r`. It gives every step's state, then the last. Past "
        "its entry in `lengths`, a sequence gives zeros and keeps its state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, 3, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
    ),
    outputs=(
        Tensor("y", "T", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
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
    formula=(
        'time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s\n'
        'of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]\n'
        'old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])\n'
        'of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]\n'
        'reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))\n'
        'kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]\n'
        'past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, '
        'k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]\n'
        'to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)\n'
        'candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))\n'
        'new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, '
        'n, j]) * old[s, d, n, j]\n'
        'hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, '
        'n, j]\n'
        'y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) '
        'else 0\n'
        'h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[0]], [[1]]], "w": [[[0], [0], [100]]], "r": [[[0], [0], [0]]], "h0": [[[4]]],
            "y": [[[[2]]], [[[1.5]]]], "h": [[[1.5]]],
        },
    ),
    tolerance=Tolerance("Each step sums the products of the step before.", absolute=2e-05),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gru",
        name="gru_time",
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
        module="gru",
        name="gru_of_x",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        body=Body(
            (
                Let("bias", Load(2), "real"),
                Let("x", Load(0), "real"),
                Let("w", Load(1), "real"),
                Let("of_x", Call("add", (Local("of_x_sum"), Local("bias"))), "real"),
                Let("of_x_sum", Reduced("sum", Call("multiply", (Local("x"), Local("w")))), "real"),
            ),
            (Local("of_x"),),
        ),
    ),
    Stage(
        package="opwright",
        module="gru",
        name="gru_old",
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
        module="gru",
        name="gru_of_h",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        body=Body(
            (
                Let("bias", Load(2), "real"),
                Let("old", Load(0), "real"),
                Let("r", Load(1), "real"),
                Let("of_h", Call("add", (Local("of_h_sum"), Local("bias"))), "real"),
                Let("of_h_sum", Reduced("sum", Call("multiply", (Local("old"), Local("r")))), "real"),
            ),
            (Local("of_h"),),
        ),
    ),
    Stage(
        package="opwright",
        module="gru",
        name="gru_kept",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"), Scalar("most", "real")),
        cost=30,
        checks=("of_x (indexed by time)",),
        body=Body(
            (
                Let("time", Load(0), "int64"),
                Let(
                    "of_x",
                    Load(
                        1,
                        offset=Call("multiply", (
                            Inside(0, Local("time"), Local("of_x_length")), Local("of_x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("of_h", Load(2), "real"),
                Let(
                    "reset",
                    Call("sigmoid", (
                        Call("minimum", (
                            Call("maximum", (
                                Call("add", (Local("of_x"), Local("of_h"))),
                                Call("negative", (Local("most"),)),
                            )),
                            Local("most"),
                        )),
                    )),
                    "real",
                ),
                Let("old", Load(3), "real"),
                Let("kept_2", Call("multiply", (Local("reset"), Local("old"))), "real"),
            ),
            (Local("reset"), Local("kept_2")),
        ),
    ),
    Stage(
        package="opwright",
        module="gru",
        name="gru_hidden",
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
        body=Body(
            (
                Let("reset", Load(2), "real"),
                Let("of_h", Load(3), "real"),
                Let("bias", Load(4), "real"),
                Let("time", Load(5), "int64"),
                Let("checked_index", Inside(0, Local("time"), Local("of_x_length")), "int64"),
                Let(
                    "of_x",
                    Load(6, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride")))),
                    "real",
                ),
                Let("of_h_2", Load(7), "real"),
                Let("part", Call("negative", (Local("most"),)), "real"),
                Let(
                    "to_update",
                    Call("minimum", (
                        Call("maximum", (Call("add", (Local("of_x"), Local("of_h_2"))), Local("part"))),
                        Local("most"),
                    )),
                    "real",
                ),
                Let(
                    "of_x_2",
                    Load(8, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride_2")))),
                    "real",
                ),
                Let("old", Load(9), "real"),
                Let("lengths", Load(10), "int64"),
                Let("kept_2", Load(0), "real"),
                Let("r", Load(1), "real"),
                Let(
                    "past",
                    Choose(
                        "resets_product",
                        Call("multiply", (Local("reset"), Local("of_h"))),
                        Call("add", (Local("past_sum"), Local("bias"))),
                    ),
                    "real",
                ),
                Let(
                    "candidate",
                    Call("tanh", (
                        Call("minimum", (
                            Call("maximum", (Call("add", (Local("of_x_2"), Local("past"))), Local("part"))),
                            Local("most"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "new",
                    Call("add", (
                        Call("multiply", (
                            Call("sigmoid", (Call("negative", (Local("to_update"),)),)), Local("candidate"),
                        )),
                        Call("multiply", (Call("sigmoid", (Local("to_update"),)), Local("old"))),
                    )),
                    "real",
                ),
                Let(
                    "hidden",
                    Call("select", (
                        Call("either", (
                            Call("not_equal", (Local("lengths_is_None"), Number(0, "int64"))),
                            Call("less", (Local("time"), Local("lengths"))),
                        )),
                        Local("new"),
                        Local("old"),
                    )),
                    "real",
                ),
                Let("past_sum", Reduced("sum", Call("multiply", (Local("kept_2"), Local("r")))), "real"),
            ),
            (Local("hidden"),),
            flags=("resets_product",),
        ),
    ),
    Stage(
        package="opwright",
        module="gru",
        name="gru_y",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lengths_is_None", "int64"), Scalar("L", "int64"), Scalar("hidden_stride", "int64")),
        cost=7,
        checks=("an axis (indexed by lengths)", "hidden (indexed by time)"),
        body=Body(
            (
                Let("part", Call("not_equal", (Local("lengths_is_None"), Number(0, "int64"))), "mask"),
                Let("l", Load(0), "int64"),
                Let("lengths", Load(1), "int64"),
                Let(
                    "part_2",
                    Call("either", (
                        Local("part"),
                        Call("less", (
                            Local("l"),
                            Inside(
                                0,
                                Local("lengths"),
                                Call("add", (Local("L"), Number(1, "int64"))),
                                guard=Call("logical_not", (Local("part"),)),
                            ),
                        )),
                    )),
                    "mask",
                ),
                Let("time", Load(2), "int64"),
                Let(
                    "hidden",
                    Load(
                        3,
                        offset=Call("multiply", (
                            Inside(1, Local("time"), Local("L"), guard=Local("part_2")),
                            Local("hidden_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Call("select", (Local("part_2"), Local("hidden"), Number(0.0, "real"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="gru",
        name="gru_h",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("hidden", Load(0), "real"), Let("h0", Load(1), "real")),
            (Choose("is_in_hidden", Local("hidden"), Local("h0")),),
            flags=("is_in_hidden",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, direction: Any, gate_clip: Any,
    resets_product: Any, out_quant: Any,
) -> Any:
    [L, N, I] = scope.bind("x", x)
    D = scope.define_axis("D", 2 if direction == "bidirectional" else 1)
    [D, H, I] = scope.bind("w", w)
    [D, H] = scope.bind("r", r)
    most = float("inf") if gate_clip is None else gate_clip
    [D, H] = scope.bind("bias", bias)
    [D, N, H] = scope.bind("h0", h0)
    [N] = scope.bind("lengths", lengths)
    scope.output("y", out_quant)
    scope.output("h", out_quant)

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
        stores=[scope.at("of_x", _l, _n, _d, _of3, _h)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("of_h", ["real"], "L", "D", "N", 3, "H", along=0, keeps="one")
    scope.state("reset", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("kept", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("hidden", ["real"], "L", "D", "N", "H", along=0, keeps="all")

    # old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[2],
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
        _STAGES[3],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_h_2],
        loads=[
            scope.at("old", _l, _d, _n, _h_2), scope.at("r", _d, _of3, _h, _h_2),
            scope.at("bias", _d, 1, _of3, _h),
        ],
        stores=[scope.at("of_h", _l, _d, _n, _of3, _h)],
        step=_l,
    )

    # reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
    # kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("old", _l, _d, _n, _h) if not resets_product else scope.unused("old"),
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
        _STAGES[5],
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
        stores=[scope.at("hidden", _l, _d, _n, _h)],
        scalars=[L, scope.stride("of_x", 0), most, scope.stride("of_x", 0), bool(lengths is None)],
        flags=[resets_product],
        step=_l,
    )
    scope.end_recurrence()

    # y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("lengths", _n),
            scope.at("time", _l, _d),
            scope.at("hidden", None, _d, _n, _h, depends=(0, 1, 2)),
        ],
        stores=[scope.at("y", _l, _d, _n, _h)],
        scalars=[bool(lengths is None), L, scope.stride("hidden", 0)],
    )

    # h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
    _d, _n, _h = scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_d, _n, _h],
        loads=[
            scope.at("hidden", L - 1, _d, _n, _h) if 0 <= L - 1 < L else scope.unused("hidden"),
            scope.at("h0", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("h0"),
        ],
        stores=[scope.at("h", _d, _n, _h)],
        flags=[0 <= L - 1 < L],
    )
    return scope.result("y"), scope.result("h")


def reference(
    x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, direction: Any, gate_clip: Any,
    resets_product: Any,
) -> Any:
    from .._references.products import gru_states

    return gru_states(x, w, r, bias, h0, lengths, direction, gate_clip, resets_product)
