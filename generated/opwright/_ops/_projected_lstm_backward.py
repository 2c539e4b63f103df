# Generated from contraction/projected_lstm.yaml by templates/op.py.j2. Do not edit.
"""ProjectedLSTMBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ProjectedLSTMBackward",
    function="_projected_lstm_backward",
    family="contraction",
    doc="The gradients of ProjectedLSTM's inputs, derived from its equations.",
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
        Tensor("y_grad", "Grad0", dims=(Dim(("L",)), Dim(("N",)), Dim(("P",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad", "T", dims=(Dim((4, "H")), Dim(("I",)))),
        Tensor("r_grad", "T", dims=(Dim((4, "H")), Dim(("P",)))),
        Tensor("bias_grad", "T", dims=(Dim((4, "H")),)),
        Tensor("h0_grad", "T", dims=(Dim(("N",)), Dim(("P",)))),
        Tensor("c0_grad", "T", dims=(Dim(("N",)), Dim(("H",)))),
        Tensor("peepholes_grad", "T", dims=(Dim((3, "H")),)),
        Tensor("gains_grad", "T", dims=(Dim((4, "H")),)),
        Tensor("projection_grad", "T", dims=(Dim(("P",)), Dim(("H",)))),
        Tensor("projection_bias_grad", "T", dims=(Dim(("P",)),)),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(
        Attr(name="cell_clip", type="float", default=None, above=0, doc="The bound on the cell state."),
        Attr(name="projection_clip", type="float", default=None, above=0, doc="The bound on the projection."),
        Attr(name="epsilon", type="float", default=1e-08, above=0, doc="Added to each gate's variance."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y",
        "x_grad": "x",
        "w_grad": "w",
        "r_grad": "r",
        "bias_grad": "bias",
        "h0_grad": "h0",
        "c0_grad": "c0",
        "peepholes_grad": "peepholes",
        "gains_grad": "gains",
        "projection_grad": "projection",
        "projection_bias_grad": "projection_bias",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_of_x",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_projection_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("projection", Load(0), "real"),
                Let(
                    "projection_finite",
                    Call("select", (
                        Call("less", (
                            Call("absolute", (Local("projection"),)), Number(float("inf"), "real"),
                        )),
                        Local("projection"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("projection_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_r_finite",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_w_finite",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_x_finite",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_old",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_held",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_early",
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
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_gate",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_emitted",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_y",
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
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_emitted_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("emitted", Load(0), "real"),
                Let(
                    "emitted_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("emitted"),)), Number(float("inf"), "real"))),
                        Local("emitted"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("emitted_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_old_finite",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_y_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"), Scalar("most", "real")),
        cost=19,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_emitted_grad_sum",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_emitted_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_emitted_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("emitted_length", "int64"),
            Scalar("emitted_grad_part_length", "int64"),
            Scalar("emitted_grad_part_stride", "int64"),
        ),
        cost=5,
        scatters=True,
        target_strides=(2,),
        checks=("emitted", "emitted_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_cell_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    kept=5,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("H", "int64"), Scalar("L", "int64")),
        cost=122,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_total_sum_grad_checked",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    kept=3,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(
            Scalar("most_cell", "real"), Scalar("L", "int64"), Scalar("epsilon", "real"),
            Scalar("H", "int64"),
        ),
        cost=182,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_held_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("peeps", "int64"), Scalar("peepholes_length", "int64"),
            Scalar("peepholes_stride", "int64"), Scalar("most_cell", "real"), Scalar("L", "int64"),
        ),
        cost=101,
        checks=("peepholes",),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_old_grad_sum",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_of_x_grad_checked",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (
                Let("total_grad", Load(0), "real"),
                Let("of_x", Load(1), "real"),
                Let(
                    "of_x_grad_checked",
                    Call("select", (
                        Call("not_equal", (Local("total_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("less", (Call("absolute", (Local("of_x"),)), Number(float("inf"), "real"))),
                            Local("total_grad"),
                            Number(float("nan"), "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("of_x_grad_checked"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_y_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("old_grad_sum", Load(1), "real"),
                Let(
                    "y_grad_carry",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("old_grad_sum"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("y_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_cell_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=7,
        body=Body(
            (
                Let("held_grad", Load(0), "real"),
                Let("l", Load(1), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let(
                    "cell_grad_carry",
                    Call("select", (
                        Call("not_equal", (Local("held_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("L"))),
                            )),
                            Local("held_grad"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("cell_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_x_grad",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_w_grad",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_r_grad",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_h0_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("L", "int64"),),
        cost=6,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_c0_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("L", "int64"),),
        cost=8,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_peepholes_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_peepholes_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("peeps", "int64"),
            Scalar("peepholes_length", "int64"),
            Scalar("peepholes_grad_part_length", "int64"),
            Scalar("peepholes_grad_part_stride", "int64"),
        ),
        cost=12,
        scatters=True,
        target_strides=(3,),
        checks=("peepholes", "peepholes_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_peepholes_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_gains_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=42,
        sums_in_parts=True,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward",
        name="projected_lstm_backward_projection_grad",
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
        module="_projected_lstm_backward",
        name="projected_lstm_backward_projection_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("most", "real"),),
        cost=9,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, peepholes: Any, gains: Any,
    projection: Any, projection_bias: Any, y_grad: Any, cell_clip: Any, projection_clip: Any, epsilon: Any,
    out_quant: Any,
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
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("w_grad", out_quant)
    scope.output("r_grad", out_quant)
    scope.output("bias_grad", out_quant)
    scope.output("h0_grad", out_quant)
    scope.output("c0_grad", out_quant)
    scope.output("peepholes_grad", out_quant)
    scope.output("gains_grad", out_quant)
    scope.output("projection_grad", out_quant)
    scope.output("projection_bias_grad", out_quant)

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

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    scope.temporary("projection_finite", ["T"], "P", "H")
    _p, _h = scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_p, _h],
        loads=[scope.at("projection", _p, _h)],
        stores=[scope.at("projection_finite", _p, _h)],
    )

    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    scope.temporary("r_finite", ["T"], 4, "H", "P")
    _of4, _h, _p = scope.index(4), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_of4, _h, _p],
        loads=[scope.at("r", _of4, _h, _p)],
        stores=[scope.at("r_finite", _of4, _h, _p)],
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("w_finite", ["T"], 4, "H", "I")
    _of4, _h, _i = scope.index(4), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_of4, _h, _i],
        loads=[scope.at("w", _of4, _h, _i)],
        stores=[scope.at("w_finite", _of4, _h, _i)],
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("x_finite", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite", _l, _n, _i)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("held", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("total_sum", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("total", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("early", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("centre", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("spread", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("gate", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("cell", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_centre", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_spread", ["real"], "L", "N", along=0, keeps="all")
    scope.state("to_emit", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("emitted", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("y_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("y", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("emitted_finite", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("old_finite", ["real"], "L", "N", "P", along=0, keeps="all")

    # old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.position(_l), scope.at("y", _l, _n, _p, lag=1), scope.at("h0", _n, _p)],
        stores=[scope.at("old", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[6],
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
        _STAGES[7],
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
        stores=[
            scope.at("total_sum", _l, _n, _of4, _h),
            scope.at("total", _l, _n, _of4, _h),
            scope.at("early", _l, _n, _of4, _h),
        ],
        scalars=[bool(peeps), scope.extent("peepholes", 0), scope.stride("peepholes", 0)],
        step=_l,
    )

    # centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
    # spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
    # gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g,
    #     j] if norms else early[t, n, g, j]) + bias[g, j]
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_l, _n, _of4],
        inner=[_h],
        loads=[
            scope.at("early", _l, _n, _of4, _h),
            scope.at("gains", _of4, _h) if norms else scope.unused("gains"),
            scope.at("bias", _of4, _h),
        ],
        stores=[
            scope.at("centre", _l, _n, _of4), scope.at("spread", _l, _n, _of4),
            scope.at("gate", _l, _n, _of4, _h),
        ],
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
        _STAGES[9],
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
        stores=[
            scope.at("cell", _l, _n, _h), scope.at("late", _l, _n, _h), scope.at("late_centre", _l, _n),
            scope.at("late_spread", _l, _n), scope.at("to_emit", _l, _n, _h), scope.at("emitted", _l, _n, _h),
        ],
        scalars=[most_cell, epsilon if norms else 0],
        flags=[peeps, norms],
        step=_l,
    )

    # y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most)
    #     if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p, _h = scope.index("L"), scope.index("N"), scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_h],
        loads=[
            scope.at("emitted", _l, _n, _h),
            scope.at("projection", _p, _h),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
            scope.position(_p),
            scope.at("emitted", _l, _n, None, depends=(3,))
            if not projects
            else scope.unused("emitted", depends=(3,)),
        ],
        stores=[scope.at("y_sum", _l, _n, _p), scope.at("y", _l, _n, _p)],
        scalars=[
            most if projects else 0,
            H if not projects else 0,
            True if not projects else 0,
            scope.stride("emitted", 2) if not projects else 0,
        ],
        flags=[projects],
        step=_l,
    )

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("emitted", _l, _n, _h)],
        stores=[scope.at("emitted_finite", _l, _n, _h)],
        step=_l,
    )

    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("old", _l, _n, _p)],
        stores=[scope.at("old_finite", _l, _n, _p)],
        step=_l,
    )
    scope.end_recurrence()

    scope.begin_recurrence("L", lags=[-1])
    scope.state("y_grad_", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("y_sum_grad_checked", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("emitted_grad_sum", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("emitted_grad_part", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("to_emit_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("cell_grad", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("gate_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("early_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("total_grad", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("total_sum_grad_checked", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("held_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("old_grad_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("of_x_grad_checked", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("y_grad_carry", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("cell_grad_carry", ["real"], "L", "N", "H", along=0, keeps="lags")

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[
            scope.position(_l),
            scope.at("y_grad_carry", _l, _n, _p, lag=-1),
            scope.at("y_grad", _l, _n, _p),
            scope.at("y_sum", _l, _n, _p),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
        ],
        stores=[scope.at("y_grad_", _l, _n, _p), scope.at("y_sum_grad_checked", _l, _n, _p)],
        scalars=[L, most if projects else 0],
        flags=[projects],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h, _p = scope.index("L"), scope.index("N"), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_p],
        loads=[scope.at("y_sum_grad_checked", _l, _n, _p), scope.at("projection_finite", _p, _h)],
        stores=[scope.at("emitted_grad_sum", _l, _n, _h)],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[15],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _h],
        stores=[scope.at("emitted_grad_part", _l, _n, _h)],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[16],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_p],
        loads=[
            scope.position(_p), scope.at("y_grad_", _l, _n, _p) if not projects else scope.unused("y_grad_"),
        ],
        stores=[scope.at("emitted_grad_part", _l, _n, None, depends=(0,))],
        scalars=[H, scope.extent("emitted_grad_part", 2), scope.stride("emitted_grad_part", 2)],
        flags=[projects],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    # the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] +
    #     epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
    # the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if
    #     norms else 0
    # the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
    # the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else
    #     0)
    # the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n,
    #     0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[17],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_h],
        loads=[
            scope.at("emitted_grad_sum", _l, _n, _h),
            scope.at("emitted_grad_part", _l, _n, _h),
            scope.at("cell", _l, _n, _h),
            scope.at("to_emit", _l, _n, _h),
            scope.at("gains", 1, _h) if norms else scope.unused("gains"),
            scope.at("late", _l, _n, _h),
            scope.at("late_centre", _l, _n),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.position(_l),
            scope.at("cell_grad_carry", _l, _n, _h, lag=-1),
            scope.at("peepholes", 1, _h) if peeps else scope.unused("peepholes"),
        ],
        stores=[
            scope.at("to_emit_grad", _l, _n, _h), scope.at("late_grad", _l, _n, _h),
            scope.at("cell_grad", _l, _n, _h),
        ],
        scalars=[epsilon if norms else 0, H, L],
        flags=[norms, peeps],
        step=_l,
    )

    # the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
    #     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
    # the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if
    #     norms else 0
    # the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
    # the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if
    #     peeps and (g == 0 or g == 2) else 0)
    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[18],
        types=[["real"]],
        outer=[_l, _n, _of4],
        inner=[_h],
        loads=[
            scope.position(_of4),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("cell_grad", _l, _n, _h),
            scope.at("gains", _of4, _h) if norms else scope.unused("gains"),
            scope.at("early", _l, _n, _of4, _h),
            scope.at("centre", _l, _n, _of4),
            scope.at("spread", _l, _n, _of4) if norms else scope.unused("spread"),
            scope.at("late_grad", _l, _n, _h),
            scope.at("total_sum", _l, _n, _of4, _h),
        ],
        stores=[
            scope.at("gate_grad", _l, _n, _of4, _h),
            scope.at("early_grad", _l, _n, _of4, _h),
            scope.at("total_grad", _l, _n, _of4, _h),
            scope.at("total_sum_grad_checked", _l, _n, _of4, _h),
        ],
        scalars=[most_cell, L, epsilon if norms else 0, H],
        flags=[norms],
        step=_l,
    )

    # the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
    _l, _n, _h, _of4 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(4)
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of4],
        loads=[
            scope.at("early_grad", _l, _n, _of4, _h),
            scope.position(_of4),
            scope.at("peepholes", None, _h, depends=(1,)),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("cell_grad", _l, _n, _h),
        ],
        stores=[scope.at("held_grad", _l, _n, _h)],
        scalars=[bool(peeps), scope.extent("peepholes", 0), scope.stride("peepholes", 0), most_cell, L],
        step=_l,
    )

    # the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("P"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[20],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_of4, _h],
        loads=[scope.at("total_sum_grad_checked", _l, _n, _of4, _h), scope.at("r_finite", _of4, _h, _p)],
        stores=[scope.at("old_grad_sum", _l, _n, _p)],
        step=_l,
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        loads=[scope.at("total_grad", _l, _n, _of4, _h), scope.at("of_x", _l, _n, _of4, _h)],
        stores=[scope.at("of_x_grad_checked", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient that y has from later steps
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[22],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.position(_l), scope.at("old_grad_sum", _l, _n, _p)],
        stores=[scope.at("y_grad_carry", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # the gradient that cell has from later steps
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("held_grad", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("cell_grad_carry", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient of x
    _l, _n, _i, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_of4, _h],
        loads=[scope.at("of_x_grad_checked", _l, _n, _of4, _h), scope.at("w_finite", _of4, _h, _i)],
        stores=[scope.at("x_grad", _l, _n, _i)],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient of w
    _of4, _h, _i, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("I"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_of4, _h, _i],
        inner=[_l, _n],
        loads=[scope.at("of_x_grad_checked", _l, _n, _of4, _h), scope.at("x_finite", _l, _n, _i)],
        stores=[scope.at("w_grad", _of4, _h, _i)],
    )

    # the gradient of r
    _of4, _h, _p, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("P"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_of4, _h, _p],
        inner=[_l, _n],
        loads=[scope.at("total_sum_grad_checked", _l, _n, _of4, _h), scope.at("old_finite", _l, _n, _p)],
        stores=[scope.at("r_grad", _of4, _h, _p)],
    )

    # the gradient of bias
    _of4, _h, _l, _n = scope.index(4), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[27],
        types=[["real"]],
        outer=[_of4, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of4),
            scope.at("to_emit_grad", _l, _n, _h),
            scope.at("gate_grad", _l, _n, _of4, _h),
        ],
        stores=[scope.at("bias_grad", _of4, _h)],
    )

    # the gradient of h0
    _n, _p, _l = scope.index("N"), scope.index("P"), scope.index("L")
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_n, _p],
        inner=[_l],
        loads=[scope.position(_l), scope.at("old_grad_sum", _l, _n, _p)],
        stores=[scope.at("h0_grad", _n, _p)],
        scalars=[L],
    )

    # the gradient of c0
    _n, _h, _l = scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[29],
        types=[["real"]],
        outer=[_n, _h],
        inner=[_l],
        loads=[scope.at("held_grad", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("c0_grad", _n, _h)],
        scalars=[L],
    )

    # the gradient of peepholes
    scope.temporary("peepholes_grad_part", ["real"], 3, "H")
    _of3, _h = scope.index(3), scope.index("H")
    scope.compute(
        _STAGES[30],
        types=[["real"], ["uint8"]],
        outer=[_of3, _h],
        stores=[scope.at("peepholes_grad_part", _of3, _h)],
    )

    # the gradient of peepholes
    _h, _l, _n, _of4 = scope.index("H"), scope.index("L"), scope.index("N"), scope.index(4)
    scope.compute(
        _STAGES[31],
        types=[["real"]],
        outer=[_h],
        inner=[_l, _n, _of4],
        loads=[scope.position(_of4), scope.at("early_grad", _l, _n, _of4, _h), scope.at("held", _l, _n, _h)],
        stores=[scope.at("peepholes_grad_part", None, _h, depends=(0,))],
        scalars=[
            bool(peeps),
            scope.extent("peepholes", 0),
            scope.extent("peepholes_grad_part", 0),
            scope.stride("peepholes_grad_part", 0),
        ],
    )

    # the gradient of peepholes
    _of3, _h, _l, _n = scope.index(3), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[32],
        types=[["real"]],
        outer=[_of3, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.at("late_grad", _l, _n, _h),
            scope.at("cell", _l, _n, _h) if peeps else scope.unused("cell"),
            scope.at("peepholes_grad_part", _of3, _h),
        ],
        stores=[scope.at("peepholes_grad", _of3, _h)],
        flags=[peeps],
    )

    # the gradient of gains
    _of4, _h, _l, _n = scope.index(4), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[33],
        types=[["real"]],
        outer=[_of4, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of4),
            scope.at("to_emit_grad", _l, _n, _h) if norms else scope.unused("to_emit_grad"),
            scope.at("late", _l, _n, _h) if norms else scope.unused("late"),
            scope.at("late_centre", _l, _n) if norms else scope.unused("late_centre"),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.at("gate_grad", _l, _n, _of4, _h),
            scope.at("early", _l, _n, _of4, _h) if norms else scope.unused("early"),
            scope.at("centre", _l, _n, _of4) if norms else scope.unused("centre"),
            scope.at("spread", _l, _n, _of4) if norms else scope.unused("spread"),
        ],
        stores=[scope.at("gains_grad", _of4, _h)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
    )

    # the gradient of projection
    _p, _h, _l, _n = scope.index("P"), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[34],
        types=[["real"]],
        outer=[_p, _h],
        inner=[_l, _n],
        loads=[scope.at("y_sum_grad_checked", _l, _n, _p), scope.at("emitted_finite", _l, _n, _h)],
        stores=[scope.at("projection_grad", _p, _h)],
    )

    # the gradient of projection_bias
    _p, _l, _n = scope.index("P"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[35],
        types=[["real"]],
        outer=[_p],
        inner=[_l, _n],
        loads=[
            scope.at("y_sum", _l, _n, _p) if projects else scope.unused("y_sum"),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
            scope.at("y_grad_", _l, _n, _p) if projects else scope.unused("y_grad_"),
        ],
        stores=[scope.at("projection_bias_grad", _p)],
        scalars=[most if projects else 0],
        flags=[projects],
    )
    return (
        scope.result("x_grad"), scope.result("w_grad"), scope.result("r_grad"), scope.result("bias_grad"),
        scope.result("h0_grad"), scope.result("c0_grad"), scope.result("peepholes_grad"),
        scope.result("gains_grad"), scope.result("projection_grad"), scope.result("projection_bias_grad"),
    )
