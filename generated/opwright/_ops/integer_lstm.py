# Generated from contraction/integer_lstm.yaml by templates/op.py.j2. Do not edit.
"""IntegerLSTM: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="IntegerLSTM",
    function="integer_lstm",
    family="contraction",
    doc=(
        "`ProjectedLSTM` on plain integers: bytes for the data and the weights, and 16 bits for the gates "
        "and the cell state. Each product is multiplied by its factor, rounded and saturated. What goes into "
        "an activation counts steps of 2^-12, and what comes out steps of 2^-15. `bias` is added to the "
        "product of `x`, or else to that of `gains` with a normalised gate in steps of 2^-10."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim((4, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim((4, "H")), Dim(("P",)))),
        Tensor("bias", "int32", dims=(Dim((4, "H")),)),
        Tensor("h0", "T", dims=(Dim(("N",)), Dim(("P",)))),
        Tensor("c0", "int16", dims=(Dim(("N",)), Dim(("H",)))),
        Tensor("peepholes", "int16", dims=(Dim((3, "H")),), optional=True),
        Tensor("gains", "int16", dims=(Dim((4, "H")),), optional=True),
        Tensor("projection", "T", dims=(Dim(("P",)), Dim(("H",))), optional=True),
        Tensor("projection_bias", "int32", dims=(Dim(("P",)),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("P",)))),),
    dtypes={"cpu": ("int8",)},
    attrs=(
        Attr(
            name="x_factors",
            type="float_list",
            default=(1.0, 1.0, 1.0, 1.0),
            min=0,
            doc="For each gate, from the product of `x` to its steps.",
        ),
        Attr(
            name="h_factors", type="float_list", default=(1.0, 1.0, 1.0, 1.0), min=0,
            doc="Likewise for the hidden state.",
        ),
        Attr(
            name="peephole_factors", type="float_list", default=(1.0, 1.0, 1.0), min=0,
            doc="Likewise for the cell state.",
        ),
        Attr(
            name="gain_scales",
            type="float_list",
            default=(1.0, 1.0, 1.0, 1.0),
            min=0,
            doc="The scale of each gate's `gains`.",
        ),
        Attr(
            name="cell_scale", type="float", default=0.00048828125, above=0,
            doc="The scale of the cell state.",
        ),
        Attr(
            name="emitted_scale",
            type="float",
            default=0.0078125,
            above=0,
            doc="The scale of what the cells emit.",
        ),
        Attr(
            name="projection_factor",
            type="float",
            default=1.0,
            min=0,
            doc="From the projection to steps of the hidden state.",
        ),
        Attr(name="x_zero_point", type="int", default=0, min=-128, max=127, doc="That of `x`."),
        Attr(name="h_zero_point", type="int", default=0, min=-128, max=127, doc="That of the hidden state."),
        Attr(
            name="emitted_zero_point", type="int", default=0, min=-128, max=127,
            doc="That of what the cells emit.",
        ),
        Attr(
            name="cell_clip",
            type="int",
            default=None,
            min=1,
            max=32767,
            doc="The bound on the stored cell state.",
        ),
        Attr(
            name="projection_clip",
            type="int",
            default=None,
            min=1,
            max=127,
            doc="The bound on the stored projection.",
        ),
        Attr(name="coupled", type="bool", default=False, doc="The input gate is 1 less the forget gate."),
    ),
    tables=(
        Tensor("x_factor", "real", dims=(Dim(("G",)),)),
        Tensor("h_factor", "real", dims=(Dim(("G",)),)),
        Tensor("peep_factor", "real", dims=(Dim(("G",)),)),
        Tensor("gain_scale", "real", dims=(Dim(("G",)),)),
        Tensor("least_variance", "real", dims=(Dim(("G",)),)),
    ),
    formula=(
        "of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 "
        "if norms else bias[g, j])) * x_factor[g]), -32768, 32767)\n"
        "old[t, n, p] = padded(hidden[t - 1, n, p], float(h0[n, p])) - h_zero_point\n"
        "held[t, n, j] = padded(cell[t - 1, n, j], float(c0[n, j]))\n"
        "total[t, n, g, j] = clip(round(sum(old[t, n, p] * r[g, j, p] for p in P) * h_factor[g]) + of_x[t, "
        "n, g, j], -32768, 32767)\n"
        "early[t, n, g, j] = clip(total[t, n, g, j] + (round(peepholes[min(g, 2), j] * held[t, n, j] * "
        "peep_factor[g]) if peeps and (g == 0 or g == 2) else 0), -32768, 32767)\n"
        "centre[t, n, g] = trunc(sum(early[t, n, g, j] for j in H) * 1024 / H) if norms else 0\n"
        "spread[t, n, g] = trunc((sum(early[t, n, g, j] ** 2 for j in H) * share - centre[t, n, g] ** 2) / "
        "1048576) if norms else 0\n"
        "normal[t, n, g, j] = round((1024 * early[t, n, g, j] - centre[t, n, g]) / sqrt(spread[t, n, g] if "
        "spread[t, n, g] >= 1 else least_variance[g])) if norms else 0\n"
        "gate[t, n, g, j] = clip(round(round((normal[t, n, g, j] * gains[g, j] + bias[g, j]) / 1024) * "
        "gain_scale[g] * 4096), -32768, 32767) if norms else early[t, n, g, j]\n"
        "forget[t, n, j] = round(32768 * sigmoid(gate[t, n, 2, j] / 4096))\n"
        "admit[t, n, j] = 32767 - forget[t, n, j] if coupled else round(32768 * sigmoid(gate[t, n, 0, j] / "
        "4096))\n"
        "candidate[t, n, j] = min(round(32768 * tanh(gate[t, n, 3, j] / 4096)), 32767)\n"
        "cell[t, n, j] = clip(round(forget[t, n, j] * held[t, n, j] / 32768) + round(admit[t, n, j] * "
        "candidate[t, n, j] / 1073741824 / cell_scale), low_cell, high_cell)\n"
        "late[t, n, j] = clip(total[t, n, 1, j] + (round(peepholes[1, j] * cell[t, n, j] * peep_factor[1]) "
        "if peeps else 0), -32768, 32767)\n"
        "late_centre[t, n] = trunc(sum(late[t, n, j] for j in H) * 1024 / H) if norms else 0\n"
        "late_spread[t, n] = trunc((sum(late[t, n, j] ** 2 for j in H) * share - late_centre[t, n] ** 2) / "
        "1048576) if norms else 0\n"
        "late_normal[t, n, j] = round((1024 * late[t, n, j] - late_centre[t, n]) / sqrt(late_spread[t, n] if "
        "late_spread[t, n] >= 1 else least_variance[1])) if norms else 0\n"
        "to_emit[t, n, j] = clip(round(round((late_normal[t, n, j] * gains[1, j] + bias[1, j]) / 1024) * "
        "gain_scale[1] * 4096), -32768, 32767) if norms else late[t, n, j]\n"
        "squashed[t, n, j] = min(round(32768 * tanh(cell[t, n, j] * cell_scale)), 32767)\n"
        "emitted[t, n, j] = clip(round(round(32768 * sigmoid(to_emit[t, n, j] / 4096)) * squashed[t, n, j] / "
        "1073741824 / emitted_scale) + emitted_zero_point, -128, 127)\n"
        "projected[t, n, p] = sum((emitted[t, n, j] - emitted_zero_point) * projection[p, j] for j in H) + "
        "projection_bias[p] if projects else 0\n"
        "hidden[t, n, p] = clip(round(projected[t, n, p] * projection_factor) + h_zero_point, low, high) if "
        "projects else padded(emitted[t, n, p], 0)\n"
        "y[t, n, p] = hidden[t, n, p]"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[100]]], "w": [[0], [0], [0], [100]], "r": [[0], [0], [0], [0]], "bias": [0, 0, 0, 30000],
            "h0": [[0]], "c0": [[2048]], "y": [[[49]]],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_of_x_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
        },
        scalars=(Scalar("x_zero_point", "int64"),),
        cost=3,
        exact=True,
        remarks=("no register tiles: the spec is `exact`",),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_of_x",
        schedules={"cpu": {"nest": NestHints()}},
        scalars=(Scalar("norms", "int64"), Scalar("bias_length", "int64"), Scalar("bias_stride", "int64")),
        cost=10,
        exact=True,
        checks=("bias",),
        body=Body(
            (
                Let("of_x_sum", Load(0), "real"),
                Let("g", Load(1), "int64"),
                Let(
                    "bias",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Local("g"),
                                Local("bias_length"),
                                guard=Call("logical_not", (
                                    Call("not_equal", (Local("norms"), Number(0, "int64"))),
                                )),
                            ),
                            Local("bias_stride"),
                        )),
                    ),
                    "int32",
                ),
                Let("x_factor", Load(3), "real"),
                Let(
                    "of_x",
                    Call("minimum", (
                        Call("maximum", (
                            Call("rint", (
                                Call("multiply", (
                                    Call("add", (
                                        Local("of_x_sum"),
                                        Convert(Choose("norms_2", Number(0, "int32"), Local("bias")), "real"),
                                    )),
                                    Local("x_factor"),
                                )),
                            )),
                            Number(-32768.0, "real"),
                        )),
                        Number(32767.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("of_x"),),
            types=("real", "int32"),
            flags=("norms_2",),
        ),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_old",
        schedules={"cpu": {"nest": NestHints()}},
        scalars=(Scalar("L", "int64"), Scalar("h_zero_point", "int64")),
        cost=6,
        exact=True,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("hidden", Load(1), "real"),
                Let("h0", Load(2), "T"),
                Let(
                    "old",
                    Call("subtract", (
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("L"))),
                            )),
                            Local("hidden"),
                            Convert(Local("h0"), "real"),
                        )),
                        Convert(Local("h_zero_point"), "real"),
                    )),
                    "real",
                ),
            ),
            (Local("old"),),
            types=("real", "T"),
        ),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_held",
        schedules={"cpu": {"nest": NestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        exact=True,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("cell_2", Load(1), "real"),
                Let("c0", Load(2), "int16"),
                Let(
                    "held",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("cell_2"),
                        Convert(Local("c0"), "real"),
                    )),
                    "real",
                ),
            ),
            (Local("held"),),
            types=("real", "int16"),
        ),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_early",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
        },
        scalars=(
            Scalar("peeps", "int64"), Scalar("peepholes_length", "int64"),
            Scalar("peepholes_stride", "int64"),
        ),
        cost=26,
        exact=True,
        checks=("peepholes",),
        remarks=("no register tiles: the spec is `exact`",),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_gate",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
        },
        scalars=(
            Scalar("H", "int64"), Scalar("share", "real"), Scalar("norms_2", "int64"),
            Scalar("gains_length", "int64"), Scalar("gains_stride", "int64"), Scalar("bias_length", "int64"),
            Scalar("bias_stride", "int64"),
        ),
        cost=59,
        exact=True,
        checks=("gains", "bias"),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_emitted",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    kept=2,
                ),
            },
        },
        scalars=(
            Scalar("coupled", "int64"),
            Scalar("gate_length", "int64"),
            Scalar("gate_stride", "int64"),
            Scalar("cell_scale", "real"),
            Scalar("low_cell", "int64"),
            Scalar("high_cell", "int64"),
            Scalar("peeps", "int64"),
            Scalar("peep_factor_length", "int64"),
            Scalar("peep_factor_stride", "int64"),
            Scalar("H", "int64"),
            Scalar("share", "real"),
            Scalar("least_variance_length", "int64"),
            Scalar("least_variance_stride", "int64"),
            Scalar("norms_2", "int64"),
            Scalar("gain_scale_length", "int64"),
            Scalar("gain_scale_stride", "int64"),
            Scalar("emitted_scale", "real"),
            Scalar("emitted_zero_point", "int64"),
        ),
        cost=270,
        exact=True,
        checks=("gate", "peep_factor", "least_variance", "gain_scale"),
    ),
    Stage(
        package="opwright",
        module="integer_lstm",
        name="integer_lstm_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
        },
        scalars=(
            Scalar("emitted_zero_point", "int64"),
            Scalar("projection_factor", "real"),
            Scalar("h_zero_point", "int64"),
            Scalar("low", "int64"),
            Scalar("high", "int64"),
            Scalar("emitted_length", "int64"),
            Scalar("is_used", "int64"),
            Scalar("emitted_stride", "int64"),
        ),
        cost=18,
        exact=True,
        checks=("emitted",),
        remarks=("no register tiles: the spec is `exact`",),
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, peepholes: Any, gains: Any,
    projection: Any, projection_bias: Any, x_factors: Any, h_factors: Any, peephole_factors: Any,
    gain_scales: Any, cell_scale: Any, emitted_scale: Any, projection_factor: Any, x_zero_point: Any,
    h_zero_point: Any, emitted_zero_point: Any, cell_clip: Any, projection_clip: Any, coupled: Any,
    out_quant: Any,
) -> Any:
    [L, N, I] = scope.bind("x", x)
    [H, I] = scope.bind("w", w)
    [H, P] = scope.bind("r", r)
    [H] = scope.bind("bias", bias)
    [N, P] = scope.bind("h0", h0)
    [N, H] = scope.bind("c0", c0)
    if projection is None and P != H:
        helpers.fail(f"r has {P} columns, but without a projection needs {H}")
    counts = [len(x_factors), len(h_factors), len(peephole_factors), len(gain_scales)]
    if counts != [4, 4, 3, 4]:
        helpers.fail(f"the lists of factors and scales have the lengths {counts}, but need [4, 4, 3, 4]")
    G = scope.define_axis("G", 4)
    x_factor = x_factors
    [G] = scope.bind("x_factor", x_factor)
    h_factor = h_factors
    [G] = scope.bind("h_factor", h_factor)
    peep_factor = [*peephole_factors, 0]
    [G] = scope.bind("peep_factor", peep_factor)
    gain_scale = gain_scales
    [G] = scope.bind("gain_scale", gain_scale)
    least_variance = [max(1, 10000 * scale // 1) for scale in gain_scales]
    [G] = scope.bind("least_variance", least_variance)
    share = 2 ** 20 // max(H, 1)
    low_cell, high_cell = [-32768, 32767] if cell_clip is None else [-cell_clip, cell_clip]
    low, high = [-128, 127] if projection_clip is None else [-projection_clip, projection_clip]
    peeps = peepholes is not None
    norms = gains is not None
    projects = projection is not None
    [H] = scope.bind("peepholes", peepholes)
    [H] = scope.bind("gains", gains)
    [P, H] = scope.bind("projection", projection)
    [P] = scope.bind("projection_bias", projection_bias)
    scope.output("y", out_quant)

    # of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 if
    #     norms else bias[g, j])) * x_factor[g]), -32768, 32767)
    scope.temporary("of_x_sum", ["real"], "L", "N", "G", "H")
    _l, _n, _g, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("G"), scope.index("H"), scope.index("I"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_l, _n, _g, _h],
        inner=[_i],
        loads=[scope.at("x", _l, _n, _i), scope.at("w", _g, _h, _i)],
        stores=[scope.at("of_x_sum", _l, _n, _g, _h)],
        scalars=[x_zero_point],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("of_x", ["real"], "L", "N", "G", "H", along=0, keeps="one")
    scope.state("old", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("held", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("total", ["real"], "L", "N", "G", "H", along=0, keeps="one")
    scope.state("early", ["real"], "L", "N", "G", "H", along=0, keeps="one")
    scope.state("gate", ["real"], "L", "N", "G", "H", along=0, keeps="one")
    scope.state("cell", ["real"], "L", "N", "H", along=0, keeps="lags")
    scope.state("emitted", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("hidden", ["real"], "L", "N", "P", along=0, keeps="lags")

    # of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 if
    #     norms else bias[g, j])) * x_factor[g]), -32768, 32767)
    _l, _n, _g, _h = scope.index("L"), scope.index("N"), scope.index("G"), scope.index("H")
    scope.compute(
        _STAGES[1],
        types=[["real"], ["int32"]],
        outer=[_l, _n, _g, _h],
        loads=[
            scope.at("of_x_sum", _l, _n, _g, _h),
            scope.position(_g),
            scope.at("bias", None, _h, depends=(1,)) if not norms else scope.unused("bias", depends=(1,)),
            scope.at("x_factor", _g),
        ],
        stores=[scope.at("of_x", _l, _n, _g, _h)],
        scalars=[
            bool(norms),
            scope.extent("bias", 0) if not norms else 0,
            scope.stride("bias", 0) if not norms else 0,
        ],
        flags=[norms],
        step=_l,
    )

    # old[t, n, p] = padded(hidden[t - 1, n, p], float(h0[n, p])) - h_zero_point
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[2],
        types=[["real"], ["T"]],
        outer=[_l, _n, _p],
        loads=[scope.position(_l), scope.at("hidden", _l, _n, _p, lag=1), scope.at("h0", _n, _p)],
        stores=[scope.at("old", _l, _n, _p)],
        scalars=[L, h_zero_point],
        step=_l,
    )

    # held[t, n, j] = padded(cell[t - 1, n, j], float(c0[n, j]))
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["int16"]],
        outer=[_l, _n, _h],
        loads=[scope.position(_l), scope.at("cell", _l, _n, _h, lag=1), scope.at("c0", _n, _h)],
        stores=[scope.at("held", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # total[t, n, g, j] = clip(round(sum(old[t, n, p] * r[g, j, p] for p in P) * h_factor[g]) + of_x[t, n, g,
    #     j], -32768, 32767)
    # early[t, n, g, j] = clip(total[t, n, g, j] + (round(peepholes[min(g, 2), j] * held[t, n, j] *
    #     peep_factor[g]) if peeps and (g == 0 or g == 2) else 0), -32768, 32767)
    _l, _n, _g, _h, _p = (
        scope.index("L"), scope.index("N"), scope.index("G"), scope.index("H"), scope.index("P"),
    )
    scope.compute(
        _STAGES[4],
        types=[["real"], ["T"], ["int16"]],
        outer=[_l, _n, _g, _h],
        inner=[_p],
        loads=[
            scope.at("old", _l, _n, _p),
            scope.at("r", _g, _h, _p),
            scope.at("h_factor", _g),
            scope.at("of_x", _l, _n, _g, _h),
            scope.position(_g),
            scope.at("peepholes", None, _h, depends=(4,)),
            scope.at("held", _l, _n, _h),
            scope.at("peep_factor", _g),
        ],
        stores=[scope.at("total", _l, _n, _g, _h), scope.at("early", _l, _n, _g, _h)],
        scalars=[bool(peeps), scope.extent("peepholes", 0), scope.stride("peepholes", 0)],
        step=_l,
    )

    # centre[t, n, g] = trunc(sum(early[t, n, g, j] for j in H) * 1024 / H) if norms else 0
    # spread[t, n, g] = trunc((sum(early[t, n, g, j] ** 2 for j in H) * share - centre[t, n, g] ** 2) /
    #     1048576) if norms else 0
    # normal[t, n, g, j] = round((1024 * early[t, n, g, j] - centre[t, n, g]) / sqrt(spread[t, n, g] if
    #     spread[t, n, g] >= 1 else least_variance[g])) if norms else 0
    # gate[t, n, g, j] = clip(round(round((normal[t, n, g, j] * gains[g, j] + bias[g, j]) / 1024) *
    #     gain_scale[g] * 4096), -32768, 32767) if norms else early[t, n, g, j]
    _l, _n, _g, _h = scope.index("L"), scope.index("N"), scope.index("G"), scope.index("H")
    scope.compute(
        _STAGES[5],
        types=[["real"], ["int16"], ["int32"]],
        outer=[_l, _n, _g],
        inner=[_h],
        loads=[
            scope.at("early", _l, _n, _g, _h),
            scope.at("least_variance", _g) if norms else scope.unused("least_variance"),
            scope.position(_g),
            scope.at("gains", None, _h, depends=(2,)) if norms else scope.unused("gains", depends=(2,)),
            scope.at("bias", None, _h, depends=(2,)) if norms else scope.unused("bias", depends=(2,)),
            scope.at("gain_scale", _g) if norms else scope.unused("gain_scale"),
        ],
        stores=[scope.at("gate", _l, _n, _g, _h)],
        scalars=[
            H if norms else 0,
            share if norms else 0,
            bool(norms),
            scope.extent("gains", 0) if norms else 0,
            scope.stride("gains", 0) if norms else 0,
            scope.extent("bias", 0) if norms else 0,
            scope.stride("bias", 0) if norms else 0,
        ],
        flags=[norms],
        step=_l,
    )

    # forget[t, n, j] = round(32768 * sigmoid(gate[t, n, 2, j] / 4096))
    # admit[t, n, j] = 32767 - forget[t, n, j] if coupled else round(32768 * sigmoid(gate[t, n, 0, j] / 4096))
    # candidate[t, n, j] = min(round(32768 * tanh(gate[t, n, 3, j] / 4096)), 32767)
    # cell[t, n, j] = clip(round(forget[t, n, j] * held[t, n, j] / 32768) + round(admit[t, n, j] *
    #     candidate[t, n, j] / 1073741824 / cell_scale), low_cell, high_cell)
    # late[t, n, j] = clip(total[t, n, 1, j] + (round(peepholes[1, j] * cell[t, n, j] * peep_factor[1]) if
    #     peeps else 0), -32768, 32767)
    # late_centre[t, n] = trunc(sum(late[t, n, j] for j in H) * 1024 / H) if norms else 0
    # late_spread[t, n] = trunc((sum(late[t, n, j] ** 2 for j in H) * share - late_centre[t, n] ** 2) /
    #     1048576) if norms else 0
    # late_normal[t, n, j] = round((1024 * late[t, n, j] - late_centre[t, n]) / sqrt(late_spread[t, n] if
    #     late_spread[t, n] >= 1 else least_variance[1])) if norms else 0
    # to_emit[t, n, j] = clip(round(round((late_normal[t, n, j] * gains[1, j] + bias[1, j]) / 1024) *
    #     gain_scale[1] * 4096), -32768, 32767) if norms else late[t, n, j]
    # squashed[t, n, j] = min(round(32768 * tanh(cell[t, n, j] * cell_scale)), 32767)
    # emitted[t, n, j] = clip(round(round(32768 * sigmoid(to_emit[t, n, j] / 4096)) * squashed[t, n, j] /
    #     1073741824 / emitted_scale) + emitted_zero_point, -128, 127)
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[6],
        types=[["real"], ["int16"], ["int32"]],
        outer=[_l, _n],
        inner=[_h],
        loads=[
            scope.at("gate", _l, _n, 2, _h),
            scope.at("gate", _l, _n, None, _h, depends=())
            if not coupled
            else scope.unused("gate", depends=()),
            scope.at("gate", _l, _n, 3, _h),
            scope.at("held", _l, _n, _h),
            scope.at("total", _l, _n, 1, _h),
            scope.at("peepholes", 1, _h) if peeps else scope.unused("peepholes"),
            scope.at("peep_factor", None, depends=()) if peeps else scope.unused("peep_factor", depends=()),
            scope.at("least_variance", None, depends=(0, 1, 2, 3, 4, 5, 6))
            if norms
            else scope.unused("least_variance", depends=(0, 1, 2, 3, 4, 5, 6)),
            scope.at("gains", 1, _h) if norms else scope.unused("gains"),
            scope.at("bias", 1, _h) if norms else scope.unused("bias"),
            scope.at("gain_scale", None, depends=()) if norms else scope.unused("gain_scale", depends=()),
        ],
        stores=[scope.at("cell", _l, _n, _h), scope.at("emitted", _l, _n, _h)],
        scalars=[
            bool(coupled),
            G if not coupled else 0,
            scope.stride("gate", 2) if not coupled else 0,
            cell_scale,
            low_cell,
            high_cell,
            bool(peeps),
            scope.extent("peep_factor", 0) if peeps else 0,
            scope.stride("peep_factor", 0) if peeps else 0,
            H if norms else 0,
            share if norms else 0,
            scope.extent("least_variance", 0) if norms else 0,
            scope.stride("least_variance", 0) if norms else 0,
            bool(norms),
            scope.extent("gain_scale", 0) if norms else 0,
            scope.stride("gain_scale", 0) if norms else 0,
            emitted_scale,
            emitted_zero_point,
        ],
        flags=[coupled, peeps, norms],
        step=_l,
    )

    # projected[t, n, p] = sum((emitted[t, n, j] - emitted_zero_point) * projection[p, j] for j in H) +
    #     projection_bias[p] if projects else 0
    # hidden[t, n, p] = clip(round(projected[t, n, p] * projection_factor) + h_zero_point, low, high) if
    #     projects else padded(emitted[t, n, p], 0)
    # y[t, n, p] = hidden[t, n, p]
    _l, _n, _p, _h = scope.index("L"), scope.index("N"), scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[7],
        types=[["real"], ["T"], ["int32"]],
        outer=[_l, _n, _p],
        inner=[_h],
        loads=[
            scope.at("emitted", _l, _n, _h) if projects else scope.unused("emitted"),
            scope.at("projection", _p, _h) if projects else scope.unused("projection"),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
            scope.position(_p),
            scope.at("emitted", _l, _n, None, depends=(3,))
            if not projects
            else scope.unused("emitted", depends=(3,)),
        ],
        stores=[scope.at("hidden", _l, _n, _p), scope.at("y", _l, _n, _p)],
        scalars=[
            emitted_zero_point if projects else 0,
            projection_factor if projects else 0,
            h_zero_point if projects else 0,
            low if projects else 0,
            high if projects else 0,
            H if not projects else 0,
            True if not projects else 0,
            scope.stride("emitted", 2) if not projects else 0,
        ],
        flags=[projects],
        step=_l,
    )
    scope.end_recurrence()
    return scope.result("y")


def reference(
    x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, peepholes: Any, gains: Any, projection: Any,
    projection_bias: Any, x_factors: Any, h_factors: Any, peephole_factors: Any, gain_scales: Any,
    cell_scale: Any, emitted_scale: Any, projection_factor: Any, x_zero_point: Any, h_zero_point: Any,
    emitted_zero_point: Any, cell_clip: Any, projection_clip: Any, coupled: Any,
) -> Any:
    from .._references.cells import integer_states

    gates = x_factors, h_factors, peephole_factors, gain_scales
    scales, points = (
        (cell_scale, emitted_scale, projection_factor), (x_zero_point, h_zero_point, emitted_zero_point),
    )
    options = gates, scales, points, (cell_clip, projection_clip), coupled
    return integer_states(x, w, r, bias, h0, c0, peepholes, gains, projection, projection_bias, *options)
