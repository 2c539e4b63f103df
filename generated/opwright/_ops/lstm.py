# Generated from contraction/lstm.yaml by templates/op.py.j2. Do not edit.
"""LSTM: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LSTM",
    function="lstm",
    family="contraction",
    doc=(
        "A long short-term memory layer over `L` steps. The gates are in the order input, output, forget, "
        "cell, and the two halves of `bias` are added. It gives every step's hidden state `[L, D, N, H]`, "
        "then the last hidden and cell states. Past its entry in `lengths`, a sequence gives zeros and keeps "
        "its state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, 4, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("c0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
        Tensor("peepholes", "T", dims=(Dim(("D",)), Dim((3, "H"))), optional=True),
    ),
    outputs=(
        Tensor("y", "T", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("c", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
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
            doc="The bound on what goes into each gate.",
        ),
        Attr(name="cell_clip", type="float", default=None, above=0, doc="The bound on the cell state."),
        Attr(name="coupled", type="bool", default=False, doc="The forget gate is 1 less the input gate."),
    ),
    formula=(
        'time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s\n'
        'both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]\n'
        'of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]\n'
        'old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])\n'
        'of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)\n'
        'held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])\n'
        'to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] + (peepholes[d, 0, j] * '
        'held[s, d, n, j] if peeps else 0)\n'
        'to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] + (peepholes[d, 2, j] * '
        'held[s, d, n, j] if peeps else 0)\n'
        'admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))\n'
        'forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d, n, j], '
        '-most, most))\n'
        'candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j], -most, '
        'most))\n'
        'new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] * candidate[s, d, '
        'n, j], -most_cell, most_cell)\n'
        'to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] + (peepholes[d, 1, j] * '
        'new[s, d, n, j] if peeps else 0)\n'
        'emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d, n, j])\n'
        'cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else held[s, d, n, '
        'j]\n'
        'hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, '
        'd, n, j]\n'
        'y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) '
        'else 0\n'
        'h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])\n'
        'c[d, n, j] = padded(cell[L - 1, d, n, j], c0[d, n, j])'
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[0]], [[1]]],
            "w": [[[0], [0], [0], [100]]],
            "r": [[[0], [0], [0], [0]]],
            "c0": [[[2]]],
            "y": [[[[0.3807970779778824]]], [[[0.3807970779778824]]]],
            "h": [[[0.3807970779778824]]],
            "c": [[[1]]],
        },
    ),
    tolerance=Tolerance("Each step sums the products of the step before.", absolute=2e-05),
)

_STAGES = [
    Stage(
        package="opwright",
        module="lstm",
        name="lstm_time",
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
        module="lstm",
        name="lstm_both",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("bias", Load(0), "real"),
                Let("bias_2", Load(1), "real"),
                Let("both_2", Call("add", (Local("bias"), Local("bias_2"))), "real"),
            ),
            (Local("both_2"),),
        ),
    ),
    Stage(
        package="opwright",
        module="lstm",
        name="lstm_of_x",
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
                Let("both_2", Load(2), "real"),
                Let("x", Load(0), "real"),
                Let("w", Load(1), "real"),
                Let("of_x", Call("add", (Local("of_x_sum"), Local("both_2"))), "real"),
                Let("of_x_sum", Reduced("sum", Call("multiply", (Local("x"), Local("w")))), "real"),
            ),
            (Local("of_x"),),
        ),
    ),
    Stage(
        package="opwright",
        module="lstm",
        name="lstm_old",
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
        module="lstm",
        name="lstm_of_h",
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
                Let("old", Load(0), "real"),
                Let("r", Load(1), "real"),
                Let("of_h", Reduced("sum", Call("multiply", (Local("old"), Local("r")))), "real"),
            ),
            (Local("of_h"),),
        ),
    ),
    Stage(
        package="opwright",
        module="lstm",
        name="lstm_hidden",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("L", "int64"), Scalar("of_x_stride", "int64"), Scalar("of_x_stride_2", "int64"),
            Scalar("most", "real"), Scalar("of_x_stride_3", "int64"), Scalar("most_cell", "real"),
            Scalar("of_x_stride_4", "int64"), Scalar("lengths_is_None", "int64"),
        ),
        cost=161,
        checks=("of_x (indexed by time)",),
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("cell_2", Load(1), "real"),
                Let("c0", Load(2), "real"),
                Let(
                    "held",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("cell_2"),
                        Local("c0"),
                    )),
                    "real",
                ),
                Let("of_h", Load(3), "real"),
                Let("time", Load(4), "int64"),
                Let("checked_index", Inside(0, Local("time"), Local("L")), "int64"),
                Let(
                    "of_x",
                    Load(5, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride")))),
                    "real",
                ),
                Let("peepholes", Load(6), "real"),
                Let(
                    "to_admit",
                    Call("add", (
                        Call("add", (Local("of_h"), Local("of_x"))),
                        Choose(
                            "peeps",
                            Call("multiply", (Local("peepholes"), Local("held"))),
                            Number(0.0, "real"),
                        ),
                    )),
                    "real",
                ),
                Let("of_h_2", Load(7), "real"),
                Let(
                    "of_x_2",
                    Load(8, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride_2")))),
                    "real",
                ),
                Let("peepholes_2", Load(9), "real"),
                Let(
                    "to_forget",
                    Call("add", (
                        Call("add", (Local("of_h_2"), Local("of_x_2"))),
                        Choose(
                            "peeps",
                            Call("multiply", (Local("peepholes_2"), Local("held"))),
                            Number(0.0, "real"),
                        ),
                    )),
                    "real",
                ),
                Let("part_2", Call("negative", (Local("most"),)), "real"),
                Let(
                    "admit",
                    Call("sigmoid", (
                        Call("minimum", (
                            Call("maximum", (Local("to_admit"), Local("part_2"))), Local("most"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "forget",
                    Choose(
                        "coupled",
                        Call("subtract", (Number(1.0, "real"), Local("admit"))),
                        Call("sigmoid", (
                            Call("minimum", (
                                Call("maximum", (Local("to_forget"), Local("part_2"))), Local("most"),
                            )),
                        )),
                    ),
                    "real",
                ),
                Let("of_h_3", Load(10), "real"),
                Let(
                    "of_x_3",
                    Load(11, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride_3")))),
                    "real",
                ),
                Let(
                    "candidate",
                    Call("tanh", (
                        Call("minimum", (
                            Call("maximum", (
                                Call("add", (Local("of_h_3"), Local("of_x_3"))), Local("part_2"),
                            )),
                            Local("most"),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "new",
                    Call("minimum", (
                        Call("maximum", (
                            Call("add", (
                                Call("multiply", (Local("forget"), Local("held"))),
                                Call("multiply", (Local("admit"), Local("candidate"))),
                            )),
                            Call("negative", (Local("most_cell"),)),
                        )),
                        Local("most_cell"),
                    )),
                    "real",
                ),
                Let("of_h_4", Load(12), "real"),
                Let(
                    "of_x_4",
                    Load(13, offset=Call("multiply", (Local("checked_index"), Local("of_x_stride_4")))),
                    "real",
                ),
                Let("peepholes_3", Load(14), "real"),
                Let(
                    "to_emit",
                    Call("add", (
                        Call("add", (Local("of_h_4"), Local("of_x_4"))),
                        Choose(
                            "peeps",
                            Call("multiply", (Local("peepholes_3"), Local("new"))),
                            Number(0.0, "real"),
                        ),
                    )),
                    "real",
                ),
                Let(
                    "emitted",
                    Call("multiply", (
                        Call("sigmoid", (
                            Call("minimum", (
                                Call("maximum", (Local("to_emit"), Local("part_2"))), Local("most"),
                            )),
                        )),
                        Call("tanh", (Local("new"),)),
                    )),
                    "real",
                ),
                Let("lengths", Load(15), "int64"),
                Let(
                    "part_3",
                    Call("either", (
                        Call("not_equal", (Local("lengths_is_None"), Number(0, "int64"))),
                        Call("less", (Local("time"), Local("lengths"))),
                    )),
                    "mask",
                ),
                Let("cell_3", Call("select", (Local("part_3"), Local("new"), Local("held"))), "real"),
                Let("old", Load(16), "real"),
                Let("hidden", Call("select", (Local("part_3"), Local("emitted"), Local("old"))), "real"),
            ),
            (Local("cell_3"), Local("hidden")),
            flags=("peeps", "coupled"),
        ),
    ),
    Stage(
        package="opwright",
        module="lstm",
        name="lstm_y",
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
        module="lstm",
        name="lstm_c",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("hidden", Load(0), "real"), Let("h0", Load(1), "real"), Let("cell_2", Load(2), "real"),
                Let("c0", Load(3), "real"),
            ),
            (
                Choose("is_in_hidden", Local("hidden"), Local("h0")),
                Choose("is_in_hidden", Local("cell_2"), Local("c0")),
            ),
            flags=("is_in_hidden",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, lengths: Any, peepholes: Any,
    direction: Any, gate_clip: Any, cell_clip: Any, coupled: Any, out_quant: Any,
) -> Any:
    [L, N, I] = scope.bind("x", x)
    D = scope.define_axis("D", 2 if direction == "bidirectional" else 1)
    [D, H, I] = scope.bind("w", w)
    [D, H] = scope.bind("r", r)
    most, most_cell = [float("inf") if bound is None else bound for bound in [gate_clip, cell_clip]]
    peeps = peepholes is not None
    [D, H] = scope.bind("bias", bias)
    [D, N, H] = scope.bind("h0", h0)
    [D, N, H] = scope.bind("c0", c0)
    [N] = scope.bind("lengths", lengths)
    [D, H] = scope.bind("peepholes", peepholes)
    scope.output("y", out_quant)
    scope.output("h", out_quant)
    scope.output("c", out_quant)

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

    # both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
    scope.temporary("both", ["T"], "D", 4, "H")
    _d, _of4, _h = scope.index("D"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_d, _of4, _h],
        loads=[scope.at("bias", _d, 0, _of4, _h), scope.at("bias", _d, 1, _of4, _h)],
        stores=[scope.at("both", _d, _of4, _h)],
    )

    # of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("of_x", ["T"], "L", "N", "D", 4, "H")
    _l, _n, _d, _of4, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_l, _n, _d, _of4, _h],
        inner=[_i],
        loads=[scope.at("x", _l, _n, _i), scope.at("w", _d, _of4, _h, _i), scope.at("both", _d, _of4, _h)],
        stores=[scope.at("of_x", _l, _n, _d, _of4, _h)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("of_h", ["real"], "L", "D", "N", 4, "H", along=0, keeps="one")
    scope.state("cell", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("hidden", ["real"], "L", "D", "N", "H", along=0, keeps="all")

    # old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[scope.position(_l), scope.at("hidden", _l, _d, _n, _h, lag=1), scope.at("h0", _d, _n, _h)],
        stores=[scope.at("old", _l, _d, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
    _l, _d, _n, _of4, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(4), scope.index("H"),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_l, _d, _n, _of4, _h],
        inner=[_h_2],
        loads=[scope.at("old", _l, _d, _n, _h_2), scope.at("r", _d, _of4, _h, _h_2)],
        stores=[scope.at("of_h", _l, _d, _n, _of4, _h)],
        step=_l,
    )

    # held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
    # to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] + (peepholes[d, 0, j] *
    #     held[s, d, n, j] if peeps else 0)
    # to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] + (peepholes[d, 2, j] *
    #     held[s, d, n, j] if peeps else 0)
    # admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
    # forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d, n, j], -most,
    #     most))
    # candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j], -most, most))
    # new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] * candidate[s, d, n,
    #     j], -most_cell, most_cell)
    # to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] + (peepholes[d, 1, j] * new[s,
    #     d, n, j] if peeps else 0)
    # emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d, n, j])
    # cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else held[s, d, n, j]
    # hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n,
    #     j]
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("cell", _l, _d, _n, _h, lag=1),
            scope.at("c0", _d, _n, _h),
            scope.at("of_h", _l, _d, _n, 0, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(4,)),
            scope.at("peepholes", _d, 0, _h) if peeps else scope.unused("peepholes"),
            scope.at("of_h", _l, _d, _n, 2, _h) if not coupled else scope.unused("of_h"),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(4,))
            if not coupled
            else scope.unused("of_x", depends=(4,)),
            scope.at("peepholes", _d, 2, _h) if not coupled and peeps else scope.unused("peepholes"),
            scope.at("of_h", _l, _d, _n, 3, _h),
            scope.at("of_x", None, _n, _d, 3, _h, depends=(4,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(4,)),
            scope.at("peepholes", _d, 1, _h) if peeps else scope.unused("peepholes"),
            scope.at("lengths", _n),
            scope.at("old", _l, _d, _n, _h),
        ],
        stores=[scope.at("cell", _l, _d, _n, _h), scope.at("hidden", _l, _d, _n, _h)],
        scalars=[
            L,
            scope.stride("of_x", 0),
            scope.stride("of_x", 0) if not coupled else 0,
            most,
            scope.stride("of_x", 0),
            most_cell,
            scope.stride("of_x", 0),
            bool(lengths is None),
        ],
        flags=[peeps, coupled],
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
    # c[d, n, j] = padded(cell[L - 1, d, n, j], c0[d, n, j])
    _d, _n, _h = scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_d, _n, _h],
        loads=[
            scope.at("hidden", L - 1, _d, _n, _h) if 0 <= L - 1 < L else scope.unused("hidden"),
            scope.at("h0", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("h0"),
            scope.at("cell", L - 1, _d, _n, _h) if 0 <= L - 1 < L else scope.unused("cell"),
            scope.at("c0", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("c0"),
        ],
        stores=[scope.at("h", _d, _n, _h), scope.at("c", _d, _n, _h)],
        flags=[0 <= L - 1 < L],
    )
    return scope.result("y"), scope.result("h"), scope.result("c")


def reference(
    x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, lengths: Any, peepholes: Any, direction: Any,
    gate_clip: Any, cell_clip: Any, coupled: Any,
) -> Any:
    from .._references.products import lstm_states

    return lstm_states(x, w, r, bias, h0, c0, lengths, peepholes, direction, gate_clip, cell_clip, coupled)
