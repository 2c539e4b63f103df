# Generated from contraction/rnn.yaml by templates/op.py.j2. Do not edit.
"""RNN: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RNN",
    function="rnn",
    family="contraction",
    doc=(
        "A plain recurrent layer over `L` steps, in which the two halves of `bias` are added. It gives every "
        "step's state, then the last. Past its entry in `lengths`, a sequence gives zeros and keeps its "
        "state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim(("H",)), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim(("H",)), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, "H"))), optional=True),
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
            name="activation",
            type="string",
            default="tanh",
            choices=("tanh", "relu"),
            doc="The function that gives each new state.",
        ),
    ),
    formula=(
        'time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s\n'
        'of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])\n'
        'old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])\n'
        'total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s, d], n, d, j], '
        '-most, most)\n'
        'new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d, n, j], 0)\n'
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
            "x": [[[1]], [[-9]], [[2]]], "w": [[[1]]], "r": [[[2]]], "h0": [[[1]]], "activation": "relu",
            "y": [[[[3]]], [[[0]]], [[[2]]]], "h": [[[2]]],
        },
    ),
    tolerance=Tolerance("Each step sums the products of the step before.", absolute=2e-05),
)

_STAGES = [
    Stage(
        package="opwright",
        module="rnn",
        name="rnn_time",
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
        module="rnn",
        name="rnn_of_x",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        body=Body(
            (
                Let("bias", Load(2), "real"),
                Let("bias_2", Load(3), "real"),
                Let("x", Load(0), "real"),
                Let("w", Load(1), "real"),
                Let(
                    "of_x",
                    Call("add", (Local("of_x_sum"), Call("add", (Local("bias"), Local("bias_2"))))),
                    "real",
                ),
                Let("of_x_sum", Reduced("sum", Call("multiply", (Local("x"), Local("w")))), "real"),
            ),
            (Local("of_x"),),
        ),
    ),
    Stage(
        package="opwright",
        module="rnn",
        name="rnn_old",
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
        module="rnn",
        name="rnn_hidden",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"), Scalar("most", "real"),
            Scalar("lengths_is_None", "int64"),
        ),
        cost=37,
        checks=("of_x (indexed by time)",),
        body=Body(
            (
                Let("time", Load(2), "int64"),
                Let(
                    "of_x",
                    Load(
                        3,
                        offset=Call("multiply", (
                            Inside(0, Local("time"), Local("of_x_length")), Local("of_x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("lengths", Load(4), "int64"),
                Let("old_2", Load(5), "real"),
                Let("old", Load(0), "real"),
                Let("r", Load(1), "real"),
                Let(
                    "total",
                    Call("minimum", (
                        Call("maximum", (
                            Call("add", (Local("total_sum"), Local("of_x"))),
                            Call("negative", (Local("most"),)),
                        )),
                        Local("most"),
                    )),
                    "real",
                ),
                Let(
                    "new",
                    Choose(
                        "activation_is_tanh",
                        Call("tanh", (Local("total"),)),
                        Call("maximum", (Local("total"), Number(0.0, "real"))),
                    ),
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
                        Local("old_2"),
                    )),
                    "real",
                ),
                Let("total_sum", Reduced("sum", Call("multiply", (Local("old"), Local("r")))), "real"),
            ),
            (Local("hidden"),),
            flags=("activation_is_tanh",),
        ),
    ),
    Stage(
        package="opwright",
        module="rnn",
        name="rnn_y",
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
        module="rnn",
        name="rnn_h",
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
    activation: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [L, N, I] = scope.bind("x", x)
    D = scope.define_axis("D", 2 if direction == "bidirectional" else 1)
    [D, H, I] = scope.bind("w", w)
    most = float("inf") if gate_clip is None else gate_clip
    r = planner.call("Cast", r, to="float64") if activation == "relu" else r
    [D, H] = scope.bind("r", r)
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

    # of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
    scope.temporary("of_x", ["T"], "L", "N", "D", "H")
    _l, _n, _d, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index("H"), scope.index("I"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_l, _n, _d, _h],
        inner=[_i],
        loads=[
            scope.at("x", _l, _n, _i), scope.at("w", _d, _h, _i), scope.at("bias", _d, 0, _h),
            scope.at("bias", _d, 1, _h),
        ],
        stores=[scope.at("of_x", _l, _n, _d, _h)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "D", "N", "H", along=0, keeps="one")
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

    # total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s, d], n, d, j],
    #     -most, most)
    # new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d, n, j], 0)
    # hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
    _l, _d, _n, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index("H"),
    )
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_h_2],
        loads=[
            scope.at("old", _l, _d, _n, _h_2),
            scope.at("r", _d, _h, _h_2),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, _h, depends=(2,)),
            scope.at("lengths", _n),
            scope.at("old", _l, _d, _n, _h),
        ],
        stores=[scope.at("hidden", _l, _d, _n, _h)],
        scalars=[L, scope.stride("of_x", 0), most, bool(lengths is None)],
        flags=[activation == "tanh"],
        step=_l,
    )
    scope.end_recurrence()

    # y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[4],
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
        _STAGES[5],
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
    x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, direction: Any, gate_clip: Any, activation: Any,
) -> Any:
    from .._references.products import rnn_states

    return rnn_states(x, w, r, bias, h0, lengths, direction, gate_clip, activation)
