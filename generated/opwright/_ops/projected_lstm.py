# Generated from contraction/projected_lstm.yaml by templates/op.py.j2. Do not edit.
"""ProjectedLSTM: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
)
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor, Tolerance
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ProjectedLSTM",
    function="projected_lstm",
    family="contraction",
    doc=(
        "A long short-term memory layer over `L` steps, with the gates in the order input, output, forget, "
        "cell. With `gains`, each gate is normalised over its `H` cells before its bias is added. With a "
        "`projection`, the hidden state is a dense layer of what the cells emit. It gives every step's "
        "hidden state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim((4, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim((4, "H")), Dim(("P",))), domain=Domain(min=-1, max=1)),
        Tensor("bias", "T", dims=(Dim((4, "H")),), optional=True),
        Tensor("h0", "T", dims=(Dim(("N",)), Dim(("P",))), optional=True),
        Tensor("c0", "T", dims=(Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("peepholes", "T", dims=(Dim((3, "H")),), optional=True),
        Tensor("gains", "T", dims=(Dim((4, "H")),), optional=True),
        Tensor(
            "projection", "T", dims=(Dim(("P",)), Dim(("H",))), optional=True, domain=Domain(min=-1, max=1),
        ),
        Tensor("projection_bias", "T", dims=(Dim(("P",)),), optional=True),
    ),
    outputs=(Tensor("y", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("P",)))),),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(
        Attr(name="cell_clip", type="float", default=None, above=0, doc="The bound on the cell state."),
        Attr(name="projection_clip", type="float", default=None, above=0, doc="The bound on the projection."),
        Attr(name="epsilon", type="float", default=1e-08, above=0, doc="Added to each gate's variance."),
    ),
    formula=(
        "of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)\n"
        "old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])\n"
        "held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])\n"
        "total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]\n"
        "early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if peeps and (g == "
        "0 or g == 2) else 0)\n"
        "centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0\n"
        "spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0\n"
        "gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * "
        "gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]\n"
        "cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) * "
        "tanh(gate[t, n, 3, j]), -most_cell, most_cell)\n"
        "late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)\n"
        "late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0\n"
        "late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0\n"
        "to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * "
        "gains[1, j] if norms else late[t, n, j]) + bias[1, j]\n"
        "emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])\n"
        "y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, "
        "most) if projects else padded(emitted[t, n, p], 0)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[[1]]],
            "w": [[0], [0], [0], [100]],
            "r": [[0, 0], [0, 0], [0, 0], [0, 0]],
            "c0": [[1]],
            "projection": [[1], [-1]],
            "projection_bias": [0, -8],
            "projection_clip": 3.0,
            "y": [[[0.3807970779778824, -3]]],
        },
        {
            "x": [[[5]]], "w": [[1], [2], [3], [4]], "r": [[0], [0], [0], [0]], "bias": [0, 0, 0, 100],
            "c0": [[1]], "gains": [1, 1, 1, 1], "y": [[[0.3807970779778824]]],
        },
    ),
    tolerance=Tolerance("Each step sums the products of the step before.", absolute=2e-05),
)

_STAGES = [
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_of_x",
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
                Let("x", Load(0), "real"),
                Let("w", Load(1), "real"),
                Let("of_x", Reduced("sum", Call("multiply", (Local("x"), Local("w")))), "real"),
            ),
            (Local("of_x"),),
        ),
    ),
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_old",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("y", Load(1), "real"),
                Let("h0", Load(2), "real"),
                Let(
                    "old",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("y"),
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
        module="projected_lstm",
        name="projected_lstm_held",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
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
            ),
            (Local("held"),),
        ),
    ),
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_early",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("peeps", "int64"), Scalar("peepholes_length", "int64"),
            Scalar("peepholes_stride", "int64"),
        ),
        cost=14,
        checks=("peepholes",),
        body=Body(
            (
                Let("of_x", Load(2), "real"),
                Let("of4", Load(3), "int64"),
                Let(
                    "part",
                    Call("both", (
                        Call("not_equal", (Local("peeps"), Number(0, "int64"))),
                        Call("either", (
                            Call("equal", (Local("of4"), Number(0, "int64"))),
                            Call("equal", (Local("of4"), Number(2, "int64"))),
                        )),
                    )),
                    "mask",
                ),
                Let(
                    "peepholes",
                    Load(
                        4,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Call("minimum", (Local("of4"), Number(2, "int64"))),
                                Local("peepholes_length"),
                                guard=Local("part"),
                            ),
                            Local("peepholes_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("held", Load(5), "real"),
                Let("old", Load(0), "real"),
                Let("r", Load(1), "real"),
                Let("total", Call("add", (Local("total_sum"), Local("of_x"))), "real"),
                Let(
                    "early",
                    Call("add", (
                        Local("total"),
                        Call("select", (
                            Local("part"),
                            Call("multiply", (Local("peepholes"), Local("held"))),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("total_sum", Reduced("sum", Call("multiply", (Local("old"), Local("r")))), "real"),
            ),
            (Local("total"), Local("early")),
        ),
    ),
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_gate",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("mean", type=0), ReductionHints("mean", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=22,
    ),
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_emitted",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(ReductionHints("mean", type=0), ReductionHints("mean", type=0)),
                    kept=3,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("most_cell", "real"), Scalar("epsilon", "real")),
        cost=143,
    ),
    Stage(
        package="opwright",
        module="projected_lstm",
        name="projected_lstm_y",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("most", "real"), Scalar("emitted_length", "int64"), Scalar("is_used", "int64"),
            Scalar("emitted_stride", "int64"),
        ),
        cost=15,
        checks=("emitted",),
        body=Body(
            (
                Let("projection_bias", Load(2), "real"),
                Let("p", Load(3), "int64"),
                Let(
                    "part",
                    Call("both", (
                        Call("greater_equal", (Local("p"), Number(0, "int64"))),
                        Call("less", (Local("p"), Local("emitted_length"))),
                    )),
                    "mask",
                ),
                Let(
                    "emitted_2",
                    Load(
                        4,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Local("p"),
                                Local("emitted_length"),
                                guard=Call("both", (
                                    Call("not_equal", (Local("is_used"), Number(0, "int64"))), Local("part"),
                                )),
                            ),
                            Local("emitted_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("emitted", Load(0), "real"),
                Let("projection", Load(1), "real"),
                Let(
                    "y",
                    Choose(
                        "projects",
                        Call("minimum", (
                            Call("maximum", (
                                Call("add", (Local("y_sum"), Local("projection_bias"))),
                                Call("negative", (Local("most"),)),
                            )),
                            Local("most"),
                        )),
                        Call("select", (Local("part"), Local("emitted_2"), Number(0.0, "real"))),
                    ),
                    "real",
                ),
                Let(
                    "y_sum",
                    Reduced("sum", Call("multiply", (Local("emitted"), Local("projection")))),
                    "real",
                ),
            ),
            (Local("y"), Local("y")),
            flags=("projects",),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, peepholes: Any, gains: Any,
    projection: Any, projection_bias: Any, cell_clip: Any, projection_clip: Any, epsilon: Any, out_quant: Any,
) -> Any:
    [L, N, I] = scope.bind("x", x)
    [H, I] = scope.bind("w", w)
    [H, P] = scope.bind("r", r)
    if projection is None and P != H:
        helpers.fail(f"r has {P} columns, but without a projection needs {H}")
    most_cell, most = [float("inf") if bound is None else bound for bound in [cell_clip, projection_clip]]
    peeps = peepholes is not None
    norms = gains is not None
    projects = projection is not None
    [H] = scope.bind("bias", bias)
    [N, P] = scope.bind("h0", h0)
    [N, H] = scope.bind("c0", c0)
    [H] = scope.bind("peepholes", peepholes)
    [H] = scope.bind("gains", gains)
    [P, H] = scope.bind("projection", projection)
    [P] = scope.bind("projection_bias", projection_bias)
    scope.output("y", out_quant)

    # of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("of_x", ["T"], "L", "N", 4, "H")
    _l, _n, _of4, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("I"),
    )
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_i],
        loads=[scope.at("x", _l, _n, _i), scope.at("w", _of4, _h, _i)],
        stores=[scope.at("of_x", _l, _n, _of4, _h)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("held", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("total", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("early", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("gate", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("cell", ["real"], "L", "N", "H", along=0, keeps="lags")
    scope.state("emitted", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("y'", ["real"], "L", "N", "P", along=0, keeps="lags")

    # old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.position(_l), scope.at("y'", _l, _n, _p, lag=1), scope.at("h0", _n, _p)],
        stores=[scope.at("old", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.position(_l), scope.at("cell", _l, _n, _h, lag=1), scope.at("c0", _n, _h)],
        stores=[scope.at("held", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    # early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if peeps and (g == 0 or
    #     g == 2) else 0)
    _l, _n, _of4, _h, _p = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("P"),
    )
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_p],
        loads=[
            scope.at("old", _l, _n, _p),
            scope.at("r", _of4, _h, _p),
            scope.at("of_x", _l, _n, _of4, _h),
            scope.position(_of4),
            scope.at("peepholes", None, _h, depends=(3,)),
            scope.at("held", _l, _n, _h),
        ],
        stores=[scope.at("total", _l, _n, _of4, _h), scope.at("early", _l, _n, _of4, _h)],
        scalars=[bool(peeps), scope.extent("peepholes", 0), scope.stride("peepholes", 0)],
        step=_l,
    )

    # centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
    # spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
    # gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g,
    #     j] if norms else early[t, n, g, j]) + bias[g, j]
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_l, _n, _of4],
        inner=[_h],
        loads=[
            scope.at("early", _l, _n, _of4, _h),
            scope.at("gains", _of4, _h) if norms else scope.unused("gains"),
            scope.at("bias", _of4, _h),
        ],
        stores=[scope.at("gate", _l, _n, _of4, _h)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) *
    #     tanh(gate[t, n, 3, j]), -most_cell, most_cell)
    # late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
    # late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
    # late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0
    # to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * gains[1,
    #     j] if norms else late[t, n, j]) + bias[1, j]
    # emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_h],
        loads=[
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.at("total", _l, _n, 1, _h),
            scope.at("peepholes", 1, _h) if peeps else scope.unused("peepholes"),
            scope.at("gains", 1, _h) if norms else scope.unused("gains"),
            scope.at("bias", 1, _h),
        ],
        stores=[scope.at("cell", _l, _n, _h), scope.at("emitted", _l, _n, _h)],
        scalars=[most_cell, epsilon if norms else 0],
        flags=[peeps, norms],
        step=_l,
    )

    # y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most)
    #     if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p, _h = scope.index("L"), scope.index("N"), scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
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
        stores=[scope.at("y'", _l, _n, _p), scope.at("y", _l, _n, _p)],
        scalars=[
            most if projects else 0,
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
    projection_bias: Any, cell_clip: Any, projection_clip: Any, epsilon: Any,
) -> Any:
    from .._references.cells import projected_states

    return projected_states(
        x, w, r, bias, h0, c0, peepholes, gains, projection, projection_bias, cell_clip, projection_clip,
        epsilon,
    )
