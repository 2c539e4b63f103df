# Generated from contraction/projected_lstm.yaml by templates/op.py.j2. Do not edit.
"""ProjectedLSTMBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CopyHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum,
    TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ProjectedLSTMBackwardBackward",
    function="_projected_lstm_backward_backward",
    family="contraction",
    doc="The gradients of ProjectedLSTMBackward's inputs, derived from its equations.",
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
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad_grad", "Grad1", dims=(Dim((4, "H")), Dim(("I",)))),
        Tensor("r_grad_grad", "Grad2", dims=(Dim((4, "H")), Dim(("P",)))),
        Tensor("bias_grad_grad", "Grad3", dims=(Dim((4, "H")),)),
        Tensor("h0_grad_grad", "Grad4", dims=(Dim(("N",)), Dim(("P",)))),
        Tensor("c0_grad_grad", "Grad5", dims=(Dim(("N",)), Dim(("H",)))),
        Tensor("peepholes_grad_grad", "Grad6", dims=(Dim((3, "H")),)),
        Tensor("gains_grad_grad", "Grad7", dims=(Dim((4, "H")),)),
        Tensor("projection_grad_grad", "Grad8", dims=(Dim(("P",)), Dim(("H",)))),
        Tensor("projection_bias_grad_grad", "Grad9", dims=(Dim(("P",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad_", "T", dims=(Dim((4, "H")), Dim(("I",)))),
        Tensor("r_grad_", "T", dims=(Dim((4, "H")), Dim(("P",)))),
        Tensor("bias_grad_", "T", dims=(Dim((4, "H")),)),
        Tensor("h0_grad_", "T", dims=(Dim(("N",)), Dim(("P",)))),
        Tensor("c0_grad_", "T", dims=(Dim(("N",)), Dim(("H",)))),
        Tensor("peepholes_grad_", "T", dims=(Dim((3, "H")),)),
        Tensor("gains_grad_", "T", dims=(Dim((4, "H")),)),
        Tensor("projection_grad_", "T", dims=(Dim(("P",)), Dim(("H",)))),
        Tensor("projection_bias_grad_", "T", dims=(Dim(("P",)),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("L",)), Dim(("N",)), Dim(("P",)))),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(
        Attr(name="cell_clip", type="float", default=None, above=0, doc="The bound on the cell state."),
        Attr(name="projection_clip", type="float", default=None, above=0, doc="The bound on the projection."),
        Attr(name="epsilon", type="float", default=1e-08, above=0, doc="Added to each gate's variance."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
        "Grad4": ("float16", "bfloat16", "float32", "float64"),
        "Grad5": ("float16", "bfloat16", "float32", "float64"),
        "Grad6": ("float16", "bfloat16", "float32", "float64"),
        "Grad7": ("float16", "bfloat16", "float32", "float64"),
        "Grad8": ("float16", "bfloat16", "float32", "float64"),
        "Grad9": ("float16", "bfloat16", "float32", "float64"),
    },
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
        "x_grad_grad": "x_grad",
        "w_grad_grad": "w_grad",
        "r_grad_grad": "r_grad",
        "bias_grad_grad": "bias_grad",
        "h0_grad_grad": "h0_grad",
        "c0_grad_grad": "c0_grad",
        "peepholes_grad_grad": "peepholes_grad",
        "gains_grad_grad": "gains_grad",
        "projection_grad_grad": "projection_grad",
        "projection_bias_grad_grad": "projection_bias_grad",
        "x_grad_": "x",
        "w_grad_": "w",
        "r_grad_": "r",
        "bias_grad_": "bias",
        "h0_grad_": "h0",
        "c0_grad_": "c0",
        "peepholes_grad_": "peepholes",
        "gains_grad_": "gains",
        "projection_grad_": "projection",
        "projection_bias_grad_": "projection_bias",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_projection_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_r_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_w_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_x_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x_grad_checked_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x_grad_checked_grad_sum_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_r_finite_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("r_finite", Load(0), "real"),
                Let(
                    "r_finite_finite",
                    Call("select", (
                        Call("less", (Call("absolute", (Local("r_finite"),)), Number(float("inf"), "real"))),
                        Local("r_finite"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("r_finite_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_projection_finite_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_r_finite_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_w_finite_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_x_finite_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_held",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_early",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_gate",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_finite",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_total_sum_grad_checked_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_to_emit_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=23,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_sum_grad_checked_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_finite_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_finite_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"), Scalar("most", "real")),
        cost=19,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_part",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_total_sum_grad_checked",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_held_grad",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x_grad_checked",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_grad_carry",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_carry",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_x_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_total_sum_grad_checked_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("total_sum_grad_checked", Load(0), "real"),
                Let(
                    "total_sum_grad_checked_finite",
                    Call("select", (
                        Call("less", (
                            Call("absolute", (Local("total_sum_grad_checked"),)),
                            Number(float("inf"), "real"),
                        )),
                        Local("total_sum_grad_checked"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("total_sum_grad_checked_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_late_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_sum_grad_checked_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("y_sum_grad_checked", Load(0), "real"),
                Let(
                    "y_sum_grad_checked_finite",
                    Call("select", (
                        Call("less", (
                            Call("absolute", (Local("y_sum_grad_checked"),)), Number(float("inf"), "real"),
                        )),
                        Local("y_sum_grad_checked"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("y_sum_grad_checked_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_late_centre_grad_sum",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=33,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_late_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=20,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_w_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x_grad_checked_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("of_x_grad_checked_grad_sum", Load(0), "real"),
                Let("of_x_grad_checked_grad_sum_2", Load(1), "real"),
                Let(
                    "of_x_grad_checked_grad",
                    Call("add", (Local("of_x_grad_checked_grad_sum"), Local("of_x_grad_checked_grad_sum_2"))),
                    "real",
                ),
            ),
            (Local("of_x_grad_checked_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_carry_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("cell_grad_carry_grad_carry", Load(1), "real"),
                Let(
                    "cell_grad_carry_grad",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("cell_grad_carry_grad_carry"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("cell_grad_carry_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_grad_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=15,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let(
                    "part_2",
                    Call("both", (
                        Call("greater_equal", (Local("part"), Number(0, "int64"))),
                        Call("less", (Local("part"), Local("L"))),
                    )),
                    "mask",
                ),
                Let("y_grad_carry_grad_carry", Load(1), "real"),
                Let(
                    "y_grad_carry_grad",
                    Call("select", (Local("part_2"), Local("y_grad_carry_grad_carry"), Number(0.0, "real"))),
                    "real",
                ),
                Let("h0_grad_grad", Load(2), "real"),
                Let(
                    "old_grad_sum_grad",
                    Call("add", (
                        Call("select", (Local("part_2"), Number(0.0, "real"), Local("h0_grad_grad"))),
                        Call("select", (
                            Call("not_equal", (Local("y_grad_carry_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part_2"), Local("y_grad_carry_grad"), Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("old_grad_sum", Load(3), "real"),
                Let(
                    "old_grad_sum_grad_checked",
                    Call("select", (
                        Call("not_equal", (Local("old_grad_sum_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("less", (
                                Call("absolute", (Local("old_grad_sum"),)), Number(float("inf"), "real"),
                            )),
                            Local("old_grad_sum_grad"),
                            Number(float("nan"), "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("old_grad_sum_grad_checked"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_held_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=12,
        body=Body(
            (
                Let("held_grad", Load(0), "real"),
                Let("part", Call("not_equal", (Local("held_grad"), Number(0.0, "real"))), "mask"),
                Let("l", Load(1), "int64"),
                Let("part_2", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let(
                    "part_3",
                    Call("both", (
                        Call("greater_equal", (Local("part_2"), Number(0, "int64"))),
                        Call("less", (Local("part_2"), Local("L"))),
                    )),
                    "mask",
                ),
                Let("c0_grad_grad", Load(2), "real"),
                Let("cell_grad_carry_grad", Load(3), "real"),
                Let(
                    "held_grad_grad",
                    Call("add", (
                        Call("select", (
                            Local("part"),
                            Call("select", (Local("part_3"), Number(0.0, "real"), Local("c0_grad_grad"))),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("cell_grad_carry_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Call("select", (
                                    Local("part_3"), Local("cell_grad_carry_grad"), Number(0.0, "real"),
                                )),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("held_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_early_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("peeps", "int64"),
            Scalar("peepholes_length", "int64"),
            Scalar("length", "int64"),
            Scalar("peepholes_grad_grad_stride", "int64"),
            Scalar("peepholes_stride", "int64"),
        ),
        cost=33,
        checks=("peepholes", "peepholes_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_gate_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("H", "int64"), Scalar("epsilon", "real")),
        cost=91,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_late_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2,))},
        },
        scalars=(Scalar("most_cell", "real"), Scalar("L", "int64")),
        cost=130,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_sum_grad_checked",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("H", "int64"), Scalar("epsilon", "real")),
        cost=145,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_grad__grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("most", "real"),
            Scalar("emitted_length", "int64"),
            Scalar("projects_2", "int64"),
            Scalar("emitted_grad_grad_stride", "int64"),
        ),
        cost=30,
        checks=("emitted", "emitted_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_gate_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("most_cell", "real"), Scalar("L", "int64")),
        cost=154,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_grad_carry_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=7,
        body=Body(
            (
                Let("y_grad__grad", Load(0), "real"),
                Let("l", Load(1), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(-1, "int64"))), "int64"),
                Let(
                    "y_grad_carry_grad_carry",
                    Call("select", (
                        Call("not_equal", (Local("y_grad__grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("L"))),
                            )),
                            Local("y_grad__grad"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("y_grad_carry_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_carry_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=7,
        body=Body(
            (
                Let("cell_grad_grad", Load(0), "real"),
                Let("l", Load(1), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(-1, "int64"))), "int64"),
                Let(
                    "cell_grad_carry_grad_carry",
                    Call("select", (
                        Call("not_equal", (Local("cell_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("L"))),
                            )),
                            Local("cell_grad_grad"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("cell_grad_carry_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("y_grad__grad", Load(0), "real"),), (Local("y_grad__grad"),)),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_r_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_projection_finite_grad_sum",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_peepholes_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_peepholes_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("peeps", "int64"),
            Scalar("peepholes_length", "int64"),
            Scalar("peepholes_grad_part__length", "int64"),
            Scalar("peepholes_grad_part__stride", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(3,),
        checks=("peepholes", "peepholes_grad_part_"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_sum_grad_checked_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"), Scalar("most", "real")),
        cost=20,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_sum_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_emitted_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("emitted_length", "int64"),
            Scalar("emitted_grad_part__length", "int64"),
            Scalar("emitted_grad_part__stride", "int64"),
        ),
        cost=7,
        scatters=True,
        target_strides=(2,),
        checks=("emitted", "emitted_grad_part_"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_2",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                    kept=8,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("H", "int64"), Scalar("L", "int64")),
        cost=254,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_total_sum_grad_checked_2",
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
        cost=309,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_held_grad_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("peeps", "int64"),
            Scalar("peepholes_length", "int64"),
            Scalar("length", "int64"),
            Scalar("peepholes_grad_grad_stride", "int64"),
            Scalar("most_cell", "real"),
            Scalar("L", "int64"),
            Scalar("peepholes_stride", "int64"),
        ),
        cost=115,
        checks=("peepholes", "peepholes_grad_part"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_old_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_of_x_grad_checked_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_y_grad_carry_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=5,
        body=Body(
            (
                Let("l", Load(0), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let("old_grad", Load(1), "real"),
                Let(
                    "y_grad_carry",
                    Call("select", (
                        Call("both", (
                            Call("greater_equal", (Local("part"), Number(0, "int64"))),
                            Call("less", (Local("part"), Local("L"))),
                        )),
                        Local("old_grad"),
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_cell_grad_carry_2",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_x_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_w_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_r_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_h0_grad",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_c0_grad",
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
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_peepholes_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_peepholes_grad_part_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("peeps", "int64"),
            Scalar("peepholes_length", "int64"),
            Scalar("peepholes_grad_part___length", "int64"),
            Scalar("peepholes_grad_part___stride", "int64"),
        ),
        cost=12,
        scatters=True,
        target_strides=(3,),
        checks=("peepholes", "peepholes_grad_part__"),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_peepholes_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=14,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_gains_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"),),
        cost=94,
        sums_in_parts=True,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_projection_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_projected_lstm_backward_backward",
        name="projected_lstm_backward_backward_projection_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("most", "real"),),
        cost=11,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, peepholes: Any, gains: Any,
    projection: Any, projection_bias: Any, y_grad: Any, x_grad_grad: Any, w_grad_grad: Any, r_grad_grad: Any,
    bias_grad_grad: Any, h0_grad_grad: Any, c0_grad_grad: Any, peepholes_grad_grad: Any, gains_grad_grad: Any,
    projection_grad_grad: Any, projection_bias_grad_grad: Any, cell_clip: Any, projection_clip: Any,
    epsilon: Any, out_quant: Any,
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
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("w_grad_grad", w_grad_grad)
    scope.bind("r_grad_grad", r_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.bind("h0_grad_grad", h0_grad_grad)
    scope.bind("c0_grad_grad", c0_grad_grad)
    scope.bind("peepholes_grad_grad", peepholes_grad_grad)
    scope.bind("gains_grad_grad", gains_grad_grad)
    scope.bind("projection_grad_grad", projection_grad_grad)
    scope.bind("projection_bias_grad_grad", projection_bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("w_grad_", out_quant)
    scope.output("r_grad_", out_quant)
    scope.output("bias_grad_", out_quant)
    scope.output("h0_grad_", out_quant)
    scope.output("c0_grad_", out_quant)
    scope.output("peepholes_grad_", out_quant)
    scope.output("gains_grad_", out_quant)
    scope.output("projection_grad_", out_quant)
    scope.output("projection_bias_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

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

    # the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("of_x_grad_checked_grad_sum", ["real"], "L", "N", 4, "H")
    _l, _n, _of4, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("I"),
    )
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_i],
        loads=[scope.at("w_grad_grad", _of4, _h, _i), scope.at("x_finite", _l, _n, _i)],
        stores=[scope.at("of_x_grad_checked_grad_sum", _l, _n, _of4, _h)],
    )

    # the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("of_x_grad_checked_grad_sum_", ["real"], "L", "N", 4, "H")
    _l, _n, _of4, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("I"),
    )
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_i],
        loads=[scope.at("x_grad_grad", _l, _n, _i), scope.at("w_finite", _of4, _h, _i)],
        stores=[scope.at("of_x_grad_checked_grad_sum_", _l, _n, _of4, _h)],
    )

    # the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    scope.temporary("r_finite_finite", ["T"], 4, "H", "P")
    _of4, _h, _p = scope.index(4), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_of4, _h, _p],
        loads=[scope.at("r_finite", _of4, _h, _p)],
        stores=[scope.at("r_finite_finite", _of4, _h, _p)],
    )

    # the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n,
    #     j])
    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    scope.temporary("projection_finite_finite", ["T"], "P", "H")
    scope.temporary("projection_finite_", ["T"], "P", "H")
    _p, _h = scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_p, _h],
        loads=[scope.at("projection_finite", _p, _h), scope.at("projection", _p, _h)],
        stores=[scope.at("projection_finite_finite", _p, _h), scope.at("projection_finite_", _p, _h)],
    )

    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    scope.temporary("r_finite_", ["T"], 4, "H", "P")
    _of4, _h, _p = scope.index(4), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_of4, _h, _p],
        loads=[scope.at("r", _of4, _h, _p)],
        stores=[scope.at("r_finite_", _of4, _h, _p)],
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("w_finite_", ["T"], 4, "H", "I")
    _of4, _h, _i = scope.index(4), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_of4, _h, _i],
        loads=[scope.at("w", _of4, _h, _i)],
        stores=[scope.at("w_finite_", _of4, _h, _i)],
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("x_finite_", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite_", _l, _n, _i)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "N", "P", along=0, keeps="all")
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
    scope.state("emitted", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("y_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("y", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("emitted_finite", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("old_finite", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("total_sum_grad_checked_grad_sum", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("to_emit_grad_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("y_sum_grad_checked_grad_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("emitted_finite_", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("old_finite_", ["real"], "L", "N", "P", along=0, keeps="all")

    # old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[12],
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
        _STAGES[13],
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
        _STAGES[14],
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
        _STAGES[15],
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
        _STAGES[16],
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
        _STAGES[17],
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
        _STAGES[18],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("emitted", _l, _n, _h)],
        stores=[scope.at("emitted_finite", _l, _n, _h)],
        step=_l,
    )

    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("old", _l, _n, _p)],
        stores=[scope.at("old_finite", _l, _n, _p)],
        step=_l,
    )

    # the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P)
    #     + of_x[t, n, g, j]
    _l, _n, _of4, _h, _p = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("P"),
    )
    scope.compute(
        _STAGES[20],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_p],
        loads=[scope.at("r_grad_grad", _of4, _h, _p), scope.at("old_finite", _l, _n, _p)],
        stores=[scope.at("total_sum_grad_checked_grad_sum", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
    #     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
    _l, _n, _h, _of4 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(4)
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of4],
        loads=[
            scope.position(_of4),
            scope.at("gains_grad_grad", _of4, _h) if norms else scope.unused("gains_grad_grad"),
            scope.at("late", _l, _n, _h) if norms else scope.unused("late"),
            scope.at("late_centre", _l, _n) if norms else scope.unused("late_centre"),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.at("bias_grad_grad", _of4, _h),
        ],
        stores=[scope.at("to_emit_grad_grad_sum", _l, _n, _h)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for
    #     j in H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p, _h = scope.index("L"), scope.index("N"), scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[22],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_h],
        loads=[scope.at("projection_grad_grad", _p, _h), scope.at("emitted_finite", _l, _n, _h)],
        stores=[scope.at("y_sum_grad_checked_grad_sum", _l, _n, _p)],
        step=_l,
    )

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("emitted", _l, _n, _h)],
        stores=[scope.at("emitted_finite_", _l, _n, _h)],
        step=_l,
    )

    # the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("old", _l, _n, _p)],
        stores=[scope.at("old_finite_", _l, _n, _p)],
        step=_l,
    )
    scope.end_recurrence()

    scope.begin_recurrence("L", lags=[-1])
    scope.state("y_grad_", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("y_sum_grad", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("y_sum_grad_checked", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("emitted_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("emitted_grad_part", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("emitted_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("to_emit_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_spread_grad_sum", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_spread_mean_grad", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_centre_grad_sum", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_centre_mean_grad", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("cell_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("gate_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("spread_grad_sum", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("spread_mean_grad", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("centre_grad_sum", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("centre_mean_grad", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("early_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("total_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("total_sum_grad_checked", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("held_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("old_grad_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("of_x_grad_checked", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("y_grad_carry", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("cell_grad_carry", ["real"], "L", "N", "H", along=0, keeps="lags")
    scope.state("x_finite_grad_sum", ["real"], "L", "N", "I", along=0, keeps="all")
    scope.state("total_sum_grad_checked_finite", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("old_finite_grad_sum", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("late_grad_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("y_sum_grad_checked_finite", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("emitted_finite_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_spread_grad_sum_", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_centre_grad_sum_", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("cell_grad_sum", ["real"], "L", "N", "H", along=0, keeps="all")

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[
            scope.position(_l),
            scope.at("y_grad_carry", _l, _n, _p, lag=-1),
            scope.at("y_grad", _l, _n, _p),
            scope.at("y_sum", _l, _n, _p),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
        ],
        stores=[
            scope.at("y_grad_", _l, _n, _p),
            scope.at("y_sum_grad", _l, _n, _p),
            scope.at("y_sum_grad_checked", _l, _n, _p),
        ],
        scalars=[L, most if projects else 0],
        flags=[projects],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h, _p = scope.index("L"), scope.index("N"), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[26],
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
        _STAGES[27],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _h],
        stores=[scope.at("emitted_grad_part", _l, _n, _h)],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[28],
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
        _STAGES[29],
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
            scope.at("emitted_grad", _l, _n, _h),
            scope.at("to_emit_grad", _l, _n, _h),
            scope.at("late_spread_grad_sum", _l, _n),
            scope.at("late_spread_mean_grad", _l, _n),
            scope.at("late_centre_grad_sum", _l, _n),
            scope.at("late_centre_mean_grad", _l, _n),
            scope.at("late_grad", _l, _n, _h),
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
        _STAGES[30],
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
            scope.at("spread_grad_sum", _l, _n, _of4),
            scope.at("spread_mean_grad", _l, _n, _of4),
            scope.at("centre_grad_sum", _l, _n, _of4),
            scope.at("centre_mean_grad", _l, _n, _of4),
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
        _STAGES[31],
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
        _STAGES[32],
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
        _STAGES[33],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        loads=[scope.at("total_grad", _l, _n, _of4, _h), scope.at("of_x", _l, _n, _of4, _h)],
        stores=[scope.at("of_x_grad_checked", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient that y has from later steps
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[34],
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
        _STAGES[35],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("held_grad", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("cell_grad_carry", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    _l, _n, _i, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[36],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_of4, _h],
        loads=[scope.at("w_grad_grad", _of4, _h, _i), scope.at("of_x_grad_checked", _l, _n, _of4, _h)],
        stores=[scope.at("x_finite_grad_sum", _l, _n, _i)],
        step=_l,
    )

    # the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[37],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        loads=[scope.at("total_sum_grad_checked", _l, _n, _of4, _h)],
        stores=[scope.at("total_sum_grad_checked_finite", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P)
    #     + of_x[t, n, g, j]
    _l, _n, _p, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("P"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[38],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_of4, _h],
        loads=[scope.at("r_grad_grad", _of4, _h, _p), scope.at("total_sum_grad_checked", _l, _n, _of4, _h)],
        stores=[scope.at("old_finite_grad_sum", _l, _n, _p)],
        step=_l,
    )

    # the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t,
    #     n, j] if peeps else 0)
    _l, _n, _h, _of3 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(3)
    scope.compute(
        _STAGES[39],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of3],
        loads=[
            scope.position(_of3),
            scope.at("late_grad", _l, _n, _h),
            scope.at("peepholes_grad_grad", _of3, _h) if peeps else scope.unused("peepholes_grad_grad"),
            scope.at("cell", _l, _n, _h) if peeps else scope.unused("cell"),
        ],
        stores=[scope.at("late_grad_grad_sum", _l, _n, _h)],
        flags=[peeps],
        step=_l,
    )

    # the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n,
    #     j])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[40],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("y_sum_grad_checked", _l, _n, _p)],
        stores=[scope.at("y_sum_grad_checked_finite", _l, _n, _p)],
        step=_l,
    )

    # the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for
    #     j in H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _h, _p = scope.index("L"), scope.index("N"), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[41],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_p],
        loads=[scope.at("projection_grad_grad", _p, _h), scope.at("y_sum_grad_checked", _l, _n, _p)],
        stores=[scope.at("emitted_finite_grad_sum", _l, _n, _h)],
        step=_l,
    )

    # the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if
    #     norms else 0
    # the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[42],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_of4, _h],
        loads=[
            scope.position(_of4),
            scope.at("gains_grad_grad", _of4, _h) if norms else scope.unused("gains_grad_grad"),
            scope.at("to_emit_grad", _l, _n, _h) if norms else scope.unused("to_emit_grad"),
            scope.at("late", _l, _n, _h) if norms else scope.unused("late"),
            scope.at("late_centre", _l, _n) if norms else scope.unused("late_centre"),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
        ],
        stores=[scope.at("late_spread_grad_sum_", _l, _n), scope.at("late_centre_grad_sum_", _l, _n)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else
    #     0)
    _l, _n, _h, _of4 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(4)
    scope.compute(
        _STAGES[43],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of4],
        loads=[
            scope.position(_of4),
            scope.at("gains_grad_grad", _of4, _h) if norms else scope.unused("gains_grad_grad"),
            scope.at("to_emit_grad", _l, _n, _h) if norms else scope.unused("to_emit_grad"),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
        ],
        stores=[scope.at("late_grad_sum", _l, _n, _h)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n,
    #     0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
    _l, _n, _h, _of3 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(3)
    scope.compute(
        _STAGES[44],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of3],
        loads=[
            scope.position(_of3),
            scope.at("late_grad", _l, _n, _h),
            scope.at("peepholes_grad_grad", _of3, _h) if peeps else scope.unused("peepholes_grad_grad"),
        ],
        stores=[scope.at("cell_grad_sum", _l, _n, _h)],
        flags=[peeps],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    scope.temporary("w_finite_grad_sum", ["real"], 4, "H", "I")
    _of4, _h, _i, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("I"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[45],
        types=[["real"]],
        outer=[_of4, _h, _i],
        inner=[_l, _n],
        loads=[scope.at("x_grad_grad", _l, _n, _i), scope.at("of_x_grad_checked", _l, _n, _of4, _h)],
        stores=[scope.at("w_finite_grad_sum", _of4, _h, _i)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("of_x_grad_checked_grad", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("cell_grad_carry_grad", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("old_grad_sum_grad_checked", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("held_grad_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("total_grad_grad", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("early_grad_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("centre_grad_sum_grad", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("spread_grad_sum_grad", ["real"], "L", "N", 4, along=0, keeps="all")
    scope.state("gate_grad_grad", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("cell_grad_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_grad_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_centre_grad_sum_grad", ["real"], "L", "N", along=0, keeps="all")
    scope.state("late_spread_grad_sum_grad", ["real"], "L", "N", along=0, keeps="all")
    scope.state("to_emit_grad_grad", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("emitted_grad_grad", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("emitted_grad_sum_grad_checked", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("y_grad__grad", ["real"], "L", "N", "P", along=0, keeps="one")
    scope.state("gate_grad_sum", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("y_grad_carry_grad_carry", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("cell_grad_carry_grad_carry", ["real"], "L", "N", "H", along=0, keeps="lags")

    # the gradient through the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[46],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        loads=[
            scope.at("of_x_grad_checked_grad_sum", _l, _n, _of4, _h),
            scope.at("of_x_grad_checked_grad_sum_", _l, _n, _of4, _h),
        ],
        stores=[scope.at("of_x_grad_checked_grad", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient through the gradient that cell has from later steps
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[47],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.position(_l), scope.at("cell_grad_carry_grad_carry", _l, _n, _h, lag=1)],
        stores=[scope.at("cell_grad_carry_grad", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient through the gradient that y has from later steps
    # the gradient through the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[48],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[
            scope.position(_l),
            scope.at("y_grad_carry_grad_carry", _l, _n, _p, lag=1),
            scope.at("h0_grad_grad", _n, _p),
            scope.at("old_grad_sum", _l, _n, _p),
        ],
        stores=[scope.at("old_grad_sum_grad_checked", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # the gradient through the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[49],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[
            scope.at("held_grad", _l, _n, _h),
            scope.position(_l),
            scope.at("c0_grad_grad", _n, _h),
            scope.at("cell_grad_carry_grad", _l, _n, _h),
        ],
        stores=[scope.at("held_grad_grad", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P)
    #     + of_x[t, n, g, j]
    # the gradient through the gradient through early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2),
    #     j] * held[t, n, j] if peeps and (g == 0 or g == 2) else 0)
    _l, _n, _of4, _h, _p = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index("P"),
    )
    scope.compute(
        _STAGES[50],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_p],
        loads=[
            scope.at("old_grad_sum_grad_checked", _l, _n, _p),
            scope.at("r_finite_finite", _of4, _h, _p),
            scope.at("total_sum_grad_checked_grad_sum", _l, _n, _of4, _h),
            scope.at("total_grad", _l, _n, _of4, _h),
            scope.at("of_x", _l, _n, _of4, _h),
            scope.at("of_x_grad_checked_grad", _l, _n, _of4, _h),
            scope.at("total_sum", _l, _n, _of4, _h),
            scope.at("early_grad", _l, _n, _of4, _h),
            scope.position(_of4),
            scope.at("peepholes_grad_grad", None, _h, depends=(8,)),
            scope.at("held", _l, _n, _h),
            scope.at("held_grad_grad", _l, _n, _h),
            scope.at("peepholes", None, _h, depends=(8,)),
        ],
        stores=[scope.at("total_grad_grad", _l, _n, _of4, _h), scope.at("early_grad_grad", _l, _n, _of4, _h)],
        scalars=[
            bool(peeps),
            scope.extent("peepholes", 0),
            3,
            scope.stride("peepholes_grad_grad", 0),
            scope.stride("peepholes", 0),
        ],
        step=_l,
    )

    # the gradient through the gradient through centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms
    #     else 0
    # the gradient through the gradient through spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g])
    #     ** 2 for j in H) if norms else 0
    # the gradient through the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) *
    #     rsqrt(spread[t, n, g] + epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[51],
        types=[["real"]],
        outer=[_l, _n, _of4],
        inner=[_h],
        loads=[
            scope.at("early_grad_grad", _l, _n, _of4, _h),
            scope.at("centre_mean_grad", _l, _n, _of4),
            scope.at("centre_grad_sum", _l, _n, _of4),
            scope.at("spread_mean_grad", _l, _n, _of4),
            scope.at("early", _l, _n, _of4, _h),
            scope.at("centre", _l, _n, _of4),
            scope.at("spread_grad_sum", _l, _n, _of4),
            scope.at("gate_grad", _l, _n, _of4, _h),
            scope.at("gains_grad_grad", _of4, _h) if norms else scope.unused("gains_grad_grad"),
            scope.at("spread", _l, _n, _of4) if norms else scope.unused("spread"),
            scope.at("bias_grad_grad", _of4, _h),
            scope.at("gains", _of4, _h) if norms else scope.unused("gains"),
        ],
        stores=[
            scope.at("centre_grad_sum_grad", _l, _n, _of4),
            scope.at("spread_grad_sum_grad", _l, _n, _of4),
            scope.at("gate_grad_grad", _l, _n, _of4, _h),
        ],
        scalars=[H, epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # the gradient through the gradient through cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j]
    #     + sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
    # the gradient through the gradient through late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t,
    #     n, j] if peeps else 0)
    _l, _n, _h, _of4 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(4)
    scope.compute(
        _STAGES[52],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of4],
        loads=[
            scope.position(_of4),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("gate_grad_grad", _l, _n, _of4, _h),
            scope.at("held_grad_grad", _l, _n, _h),
            scope.at("total_grad_grad", _l, _n, _of4, _h),
            scope.at("late_grad_grad_sum", _l, _n, _h),
            scope.at("late_grad", _l, _n, _h),
            scope.at("peepholes", 1, _h) if peeps else scope.unused("peepholes"),
        ],
        stores=[scope.at("cell_grad_grad", _l, _n, _h), scope.at("late_grad_grad", _l, _n, _h)],
        scalars=[most_cell, L],
        flags=[peeps],
        step=_l,
    )

    # the gradient through the gradient through late_centre[t, n] = mean(late[t, n, j] for j in H) if norms
    #     else 0
    # the gradient through the gradient through late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n])
    #     ** 2 for j in H) if norms else 0
    # the gradient through the gradient through to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) *
    #     rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
    # the gradient through the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n,
    #     j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[53],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_h],
        loads=[
            scope.at("late_grad_grad", _l, _n, _h),
            scope.at("late_centre_mean_grad", _l, _n),
            scope.at("late_centre_grad_sum", _l, _n),
            scope.at("late_spread_mean_grad", _l, _n),
            scope.at("late", _l, _n, _h),
            scope.at("late_centre", _l, _n),
            scope.at("late_spread_grad_sum", _l, _n),
            scope.at("to_emit_grad_grad_sum", _l, _n, _h),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.at("gains", 1, _h) if norms else scope.unused("gains"),
            scope.at("cell_grad_grad", _l, _n, _h),
            scope.at("cell", _l, _n, _h),
            scope.at("to_emit", _l, _n, _h),
            scope.at("emitted_grad_sum", _l, _n, _h),
        ],
        stores=[
            scope.at("late_centre_grad_sum_grad", _l, _n),
            scope.at("late_spread_grad_sum_grad", _l, _n),
            scope.at("to_emit_grad_grad", _l, _n, _h),
            scope.at("emitted_grad_grad", _l, _n, _h),
            scope.at("emitted_grad_sum_grad_checked", _l, _n, _h),
        ],
        scalars=[H, epsilon if norms else 0],
        flags=[norms],
        step=_l,
    )

    # the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for
    #     j in H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p, _h = scope.index("L"), scope.index("N"), scope.index("P"), scope.index("H")
    scope.compute(
        _STAGES[54],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_h],
        loads=[
            scope.at("emitted_grad_sum_grad_checked", _l, _n, _h),
            scope.at("projection_finite_finite", _p, _h),
            scope.at("y_sum_grad_checked_grad_sum", _l, _n, _p),
            scope.at("y_sum_grad", _l, _n, _p),
            scope.at("y_sum", _l, _n, _p),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
            scope.at("projection_bias_grad_grad", _p)
            if projects
            else scope.unused("projection_bias_grad_grad"),
            scope.position(_p),
            scope.at("emitted_grad_grad", _l, _n, None, depends=(7,))
            if not projects
            else scope.unused("emitted_grad_grad", depends=(7,)),
        ],
        stores=[scope.at("y_grad__grad", _l, _n, _p)],
        scalars=[
            most if projects else 0,
            H if not projects else 0,
            bool(projects),
            scope.stride("emitted_grad_grad", 2) if not projects else 0,
        ],
        flags=[projects],
        step=_l,
    )

    # the gradient through gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] +
    #     epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
    _l, _n, _of4, _h, _of4_2 = (
        scope.index("L"), scope.index("N"), scope.index(4), scope.index("H"), scope.index(4),
    )
    scope.compute(
        _STAGES[55],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        inner=[_of4_2],
        loads=[
            scope.position(_of4),
            scope.position(_of4_2),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("gate_grad_grad", _l, _n, _of4_2, _h),
            scope.at("cell_grad", _l, _n, _h),
        ],
        stores=[scope.at("gate_grad_sum", _l, _n, _of4, _h)],
        scalars=[most_cell, L],
        step=_l,
    )

    # the gradient that y_grad_carry has from later steps
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[56],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("y_grad__grad", _l, _n, _p), scope.position(_l)],
        stores=[scope.at("y_grad_carry_grad_carry", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # the gradient that cell_grad_carry has from later steps
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[57],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("cell_grad_grad", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("cell_grad_carry_grad_carry", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient of y_grad
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[58],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.at("y_grad__grad", _l, _n, _p)],
        stores=[scope.at("y_grad_grad", _l, _n, _p)],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through the gradient through total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P)
    #     + of_x[t, n, g, j]
    scope.temporary("r_finite_grad_sum", ["real"], 4, "H", "P")
    _of4, _h, _p, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("P"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[59],
        types=[["real"]],
        outer=[_of4, _h, _p],
        inner=[_l, _n],
        loads=[
            scope.at("old_grad_sum_grad_checked", _l, _n, _p),
            scope.at("total_sum_grad_checked_finite", _l, _n, _of4, _h),
        ],
        stores=[scope.at("r_finite_grad_sum", _of4, _h, _p)],
    )

    # the gradient through the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for
    #     j in H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    scope.temporary("projection_finite_grad_sum", ["real"], "P", "H")
    _p, _h, _l, _n = scope.index("P"), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[60],
        types=[["real"]],
        outer=[_p, _h],
        inner=[_l, _n],
        loads=[
            scope.at("emitted_grad_sum_grad_checked", _l, _n, _h),
            scope.at("y_sum_grad_checked_finite", _l, _n, _p),
        ],
        stores=[scope.at("projection_finite_grad_sum", _p, _h)],
    )

    # the gradient of peepholes
    scope.temporary("peepholes_grad_part_", ["real"], 3, "H")
    _of3, _h = scope.index(3), scope.index("H")
    scope.compute(
        _STAGES[61],
        types=[["real"], ["uint8"]],
        outer=[_of3, _h],
        stores=[scope.at("peepholes_grad_part_", _of3, _h)],
    )

    # the gradient of peepholes
    _h, _l, _n, _of4 = scope.index("H"), scope.index("L"), scope.index("N"), scope.index(4)
    scope.compute(
        _STAGES[62],
        types=[["real"]],
        outer=[_h],
        inner=[_l, _n, _of4],
        loads=[
            scope.position(_of4),
            scope.at("held_grad_grad", _l, _n, _h),
            scope.at("early_grad", _l, _n, _of4, _h),
        ],
        stores=[scope.at("peepholes_grad_part_", None, _h, depends=(0,))],
        scalars=[
            bool(peeps),
            scope.extent("peepholes", 0),
            scope.extent("peepholes_grad_part_", 0),
            scope.stride("peepholes_grad_part_", 0),
        ],
    )

    scope.begin_recurrence("L", lags=[-1])
    scope.state("y_grad__", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("y_sum_grad_checked_", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("emitted_grad_sum_", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("emitted_grad_part_", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("to_emit_grad_", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("late_grad_", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("cell_grad_", ["real"], "L", "N", "H", along=0, keeps="one")
    scope.state("gate_grad_", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("early_grad_", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("total_grad_", ["real"], "L", "N", 4, "H", along=0, keeps="one")
    scope.state("total_sum_grad_checked_", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("held_grad_", ["real"], "L", "N", "H", along=0, keeps="all")
    scope.state("old_grad", ["real"], "L", "N", "P", along=0, keeps="all")
    scope.state("of_x_grad_checked_", ["real"], "L", "N", 4, "H", along=0, keeps="all")
    scope.state("y_grad_carry_", ["real"], "L", "N", "P", along=0, keeps="lags")
    scope.state("cell_grad_carry_", ["real"], "L", "N", "H", along=0, keeps="lags")

    # the gradient through y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) +
    #     projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[63],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[
            scope.position(_l),
            scope.at("y_grad_carry_", _l, _n, _p, lag=-1),
            scope.at("y_sum", _l, _n, _p),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
        ],
        stores=[scope.at("y_grad__", _l, _n, _p), scope.at("y_sum_grad_checked_", _l, _n, _p)],
        scalars=[L, most if projects else 0],
        flags=[projects],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h, _p = scope.index("L"), scope.index("N"), scope.index("H"), scope.index("P")
    scope.compute(
        _STAGES[64],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_p],
        loads=[scope.at("y_sum_grad_checked_", _l, _n, _p), scope.at("projection_finite_", _p, _h)],
        stores=[scope.at("emitted_grad_sum_", _l, _n, _h)],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[65],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _h],
        stores=[scope.at("emitted_grad_part_", _l, _n, _h)],
        step=_l,
    )

    # the gradient through emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[66],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_p],
        loads=[scope.position(_p), scope.at("y_grad__", _l, _n, _p)],
        stores=[scope.at("emitted_grad_part_", _l, _n, None, depends=(0,))],
        scalars=[H, scope.extent("emitted_grad_part_", 2), scope.stride("emitted_grad_part_", 2)],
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
        _STAGES[67],
        types=[["real"]],
        outer=[_l, _n],
        inner=[_h],
        loads=[
            scope.at("emitted_grad_sum_", _l, _n, _h),
            scope.at("emitted", _l, _n, _h),
            scope.at("emitted_finite_grad_sum", _l, _n, _h),
            scope.at("emitted_grad_part_", _l, _n, _h),
            scope.at("cell_grad_grad", _l, _n, _h),
            scope.at("cell", _l, _n, _h),
            scope.at("emitted_grad", _l, _n, _h),
            scope.at("to_emit", _l, _n, _h),
            scope.at("to_emit_grad_grad", _l, _n, _h),
            scope.at("late_grad_grad", _l, _n, _h),
            scope.at("to_emit_grad", _l, _n, _h) if norms else scope.unused("to_emit_grad"),
            scope.at("gains", 1, _h) if norms else scope.unused("gains"),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.at("late_centre_grad_sum_grad", _l, _n),
            scope.at("late_spread_grad_sum_grad", _l, _n),
            scope.at("late", _l, _n, _h),
            scope.at("late_centre", _l, _n),
            scope.at("late_spread_grad_sum_", _l, _n),
            scope.at("late_spread_mean_grad", _l, _n),
            scope.at("late_centre_grad_sum_", _l, _n),
            scope.at("late_grad_sum", _l, _n, _h),
            scope.position(_l),
            scope.at("cell_grad_carry_", _l, _n, _h, lag=-1),
            scope.at("peepholes", 1, _h) if peeps else scope.unused("peepholes"),
            scope.at("cell_grad_sum", _l, _n, _h),
        ],
        stores=[
            scope.at("to_emit_grad_", _l, _n, _h),
            scope.at("late_grad_", _l, _n, _h),
            scope.at("cell_grad_", _l, _n, _h),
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
        _STAGES[68],
        types=[["real"]],
        outer=[_l, _n, _of4],
        inner=[_h],
        loads=[
            scope.position(_of4),
            scope.at("held_grad_grad", _l, _n, _h),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("cell_grad", _l, _n, _h),
            scope.at("cell_grad_", _l, _n, _h),
            scope.at("gate_grad_sum", _l, _n, _of4, _h),
            scope.at("gate_grad", _l, _n, _of4, _h),
            scope.at("gains_grad_grad", _of4, _h) if norms else scope.unused("gains_grad_grad"),
            scope.at("early", _l, _n, _of4, _h),
            scope.at("centre", _l, _n, _of4),
            scope.at("spread", _l, _n, _of4) if norms else scope.unused("spread"),
            scope.at("early_grad_grad", _l, _n, _of4, _h),
            scope.at("gains", _of4, _h) if norms else scope.unused("gains"),
            scope.at("centre_grad_sum_grad", _l, _n, _of4),
            scope.at("spread_grad_sum_grad", _l, _n, _of4),
            scope.at("spread_mean_grad", _l, _n, _of4),
            scope.at("late_grad_", _l, _n, _h),
            scope.at("total_sum", _l, _n, _of4, _h),
        ],
        stores=[
            scope.at("gate_grad_", _l, _n, _of4, _h),
            scope.at("early_grad_", _l, _n, _of4, _h),
            scope.at("total_grad_", _l, _n, _of4, _h),
            scope.at("total_sum_grad_checked_", _l, _n, _of4, _h),
        ],
        scalars=[most_cell, L, epsilon if norms else 0, H],
        flags=[norms],
        step=_l,
    )

    # the gradient through held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
    _l, _n, _h, _of4 = scope.index("L"), scope.index("N"), scope.index("H"), scope.index(4)
    scope.compute(
        _STAGES[69],
        types=[["real"]],
        outer=[_l, _n, _h],
        inner=[_of4],
        loads=[
            scope.at("early_grad", _l, _n, _of4, _h),
            scope.position(_of4),
            scope.at("peepholes_grad_grad", None, _h, depends=(1,)),
            scope.at("gate", _l, _n, 2, _h),
            scope.at("held", _l, _n, _h),
            scope.at("gate", _l, _n, 0, _h),
            scope.at("gate", _l, _n, 3, _h),
            scope.position(_l),
            scope.at("gate_grad_grad", _l, _n, _of4, _h),
            scope.at("cell_grad", _l, _n, _h),
            scope.at("early_grad_", _l, _n, _of4, _h),
            scope.at("peepholes", None, _h, depends=(1,)),
            scope.at("cell_grad_", _l, _n, _h),
        ],
        stores=[scope.at("held_grad_", _l, _n, _h)],
        scalars=[
            bool(peeps),
            scope.extent("peepholes", 0),
            3,
            scope.stride("peepholes_grad_grad", 0),
            most_cell,
            L,
            scope.stride("peepholes", 0),
        ],
        step=_l,
    )

    # the gradient through old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
    _l, _n, _p, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("P"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[70],
        types=[["real"]],
        outer=[_l, _n, _p],
        inner=[_of4, _h],
        loads=[
            scope.at("total_sum_grad_checked_", _l, _n, _of4, _h),
            scope.at("r_finite_", _of4, _h, _p),
            scope.at("old", _l, _n, _p),
            scope.at("old_finite_grad_sum", _l, _n, _p),
        ],
        stores=[scope.at("old_grad", _l, _n, _p)],
        step=_l,
    )

    # the gradient through of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
    _l, _n, _of4, _h = scope.index("L"), scope.index("N"), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[71],
        types=[["real"]],
        outer=[_l, _n, _of4, _h],
        loads=[scope.at("total_grad_", _l, _n, _of4, _h), scope.at("of_x", _l, _n, _of4, _h)],
        stores=[scope.at("of_x_grad_checked_", _l, _n, _of4, _h)],
        step=_l,
    )

    # the gradient that y has from later steps
    _l, _n, _p = scope.index("L"), scope.index("N"), scope.index("P")
    scope.compute(
        _STAGES[72],
        types=[["real"]],
        outer=[_l, _n, _p],
        loads=[scope.position(_l), scope.at("old_grad", _l, _n, _p)],
        stores=[scope.at("y_grad_carry_", _l, _n, _p)],
        scalars=[L],
        step=_l,
    )

    # the gradient that cell has from later steps
    _l, _n, _h = scope.index("L"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[73],
        types=[["real"]],
        outer=[_l, _n, _h],
        loads=[scope.at("held_grad_", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("cell_grad_carry_", _l, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient of x
    _l, _n, _i, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[74],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_of4, _h],
        loads=[
            scope.at("of_x_grad_checked_", _l, _n, _of4, _h),
            scope.at("w_finite_", _of4, _h, _i),
            scope.at("x", _l, _n, _i),
            scope.at("x_finite_grad_sum", _l, _n, _i),
        ],
        stores=[scope.at("x_grad_", _l, _n, _i)],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient of w
    _of4, _h, _i, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("I"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[75],
        types=[["real"]],
        outer=[_of4, _h, _i],
        inner=[_l, _n],
        loads=[
            scope.at("of_x_grad_checked_", _l, _n, _of4, _h),
            scope.at("x_finite_", _l, _n, _i),
            scope.at("w", _of4, _h, _i),
            scope.at("w_finite_grad_sum", _of4, _h, _i),
        ],
        stores=[scope.at("w_grad_", _of4, _h, _i)],
    )

    # the gradient of r
    _of4, _h, _p, _l, _n = (
        scope.index(4), scope.index("H"), scope.index("P"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[76],
        types=[["real"]],
        outer=[_of4, _h, _p],
        inner=[_l, _n],
        loads=[
            scope.at("total_sum_grad_checked_", _l, _n, _of4, _h),
            scope.at("old_finite_", _l, _n, _p),
            scope.at("r", _of4, _h, _p),
            scope.at("r_finite_grad_sum", _of4, _h, _p),
        ],
        stores=[scope.at("r_grad_", _of4, _h, _p)],
    )

    # the gradient of bias
    _of4, _h, _l, _n = scope.index(4), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[77],
        types=[["real"]],
        outer=[_of4, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of4),
            scope.at("to_emit_grad_", _l, _n, _h),
            scope.at("gate_grad_", _l, _n, _of4, _h),
        ],
        stores=[scope.at("bias_grad_", _of4, _h)],
    )

    # the gradient of h0
    _n, _p, _l = scope.index("N"), scope.index("P"), scope.index("L")
    scope.compute(
        _STAGES[78],
        types=[["real"]],
        outer=[_n, _p],
        inner=[_l],
        loads=[scope.position(_l), scope.at("old_grad", _l, _n, _p)],
        stores=[scope.at("h0_grad_", _n, _p)],
        scalars=[L],
    )

    # the gradient of c0
    _n, _h, _l = scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[79],
        types=[["real"]],
        outer=[_n, _h],
        inner=[_l],
        loads=[scope.at("held_grad_", _l, _n, _h), scope.position(_l)],
        stores=[scope.at("c0_grad_", _n, _h)],
        scalars=[L],
    )

    # the gradient of peepholes
    scope.temporary("peepholes_grad_part__", ["real"], 3, "H")
    _of3, _h = scope.index(3), scope.index("H")
    scope.compute(
        _STAGES[80],
        types=[["real"], ["uint8"]],
        outer=[_of3, _h],
        stores=[scope.at("peepholes_grad_part__", _of3, _h)],
    )

    # the gradient of peepholes
    _h, _l, _n, _of4 = scope.index("H"), scope.index("L"), scope.index("N"), scope.index(4)
    scope.compute(
        _STAGES[81],
        types=[["real"]],
        outer=[_h],
        inner=[_l, _n, _of4],
        loads=[scope.position(_of4), scope.at("early_grad_", _l, _n, _of4, _h), scope.at("held", _l, _n, _h)],
        stores=[scope.at("peepholes_grad_part__", None, _h, depends=(0,))],
        scalars=[
            bool(peeps),
            scope.extent("peepholes", 0),
            scope.extent("peepholes_grad_part__", 0),
            scope.stride("peepholes_grad_part__", 0),
        ],
    )

    # the gradient of peepholes
    _of3, _h, _l, _n = scope.index(3), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[82],
        types=[["real"]],
        outer=[_of3, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.at("cell_grad_grad", _l, _n, _h),
            scope.at("late_grad", _l, _n, _h),
            scope.at("late_grad_", _l, _n, _h),
            scope.at("cell", _l, _n, _h) if peeps else scope.unused("cell"),
            scope.at("peepholes_grad_part_", _of3, _h),
            scope.at("peepholes_grad_part__", _of3, _h),
        ],
        stores=[scope.at("peepholes_grad_", _of3, _h)],
        flags=[peeps],
    )

    # the gradient of gains
    _of4, _h, _l, _n = scope.index(4), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[83],
        types=[["real"]],
        outer=[_of4, _h],
        inner=[_l, _n],
        loads=[
            scope.at("early_grad_grad", _l, _n, _of4, _h),
            scope.at("gate_grad", _l, _n, _of4, _h),
            scope.at("spread", _l, _n, _of4) if norms else scope.unused("spread"),
            scope.at("centre_grad_sum_grad", _l, _n, _of4),
            scope.at("spread_grad_sum_grad", _l, _n, _of4),
            scope.at("early", _l, _n, _of4, _h) if norms else scope.unused("early"),
            scope.at("centre", _l, _n, _of4) if norms else scope.unused("centre"),
            scope.at("gate_grad_", _l, _n, _of4, _h),
            scope.position(_of4),
            scope.at("late_grad_grad", _l, _n, _h),
            scope.at("late_spread", _l, _n) if norms else scope.unused("late_spread"),
            scope.at("to_emit_grad", _l, _n, _h) if norms else scope.unused("to_emit_grad"),
            scope.at("late_centre_grad_sum_grad", _l, _n),
            scope.at("late_spread_grad_sum_grad", _l, _n),
            scope.at("late", _l, _n, _h) if norms else scope.unused("late"),
            scope.at("late_centre", _l, _n) if norms else scope.unused("late_centre"),
            scope.at("to_emit_grad_", _l, _n, _h) if norms else scope.unused("to_emit_grad_"),
        ],
        stores=[scope.at("gains_grad_", _of4, _h)],
        scalars=[epsilon if norms else 0],
        flags=[norms],
    )

    # the gradient of projection
    _p, _h, _l, _n = scope.index("P"), scope.index("H"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[84],
        types=[["real"]],
        outer=[_p, _h],
        inner=[_l, _n],
        loads=[
            scope.at("y_sum_grad_checked_", _l, _n, _p),
            scope.at("emitted_finite_", _l, _n, _h),
            scope.at("projection", _p, _h),
            scope.at("projection_finite_grad_sum", _p, _h),
        ],
        stores=[scope.at("projection_grad_", _p, _h)],
    )

    # the gradient of projection_bias
    _p, _l, _n = scope.index("P"), scope.index("L"), scope.index("N")
    scope.compute(
        _STAGES[85],
        types=[["real"]],
        outer=[_p],
        inner=[_l, _n],
        loads=[
            scope.at("y_grad__", _l, _n, _p),
            scope.at("y_sum", _l, _n, _p) if projects else scope.unused("y_sum"),
            scope.at("projection_bias", _p) if projects else scope.unused("projection_bias"),
        ],
        stores=[scope.at("projection_bias_grad_", _p)],
        scalars=[most if projects else 0],
        flags=[projects],
    )
    return (
        scope.result("x_grad_"),
        scope.result("w_grad_"),
        scope.result("r_grad_"),
        scope.result("bias_grad_"),
        scope.result("h0_grad_"),
        scope.result("c0_grad_"),
        scope.result("peepholes_grad_"),
        scope.result("gains_grad_"),
        scope.result("projection_grad_"),
        scope.result("projection_bias_grad_"),
        scope.result("y_grad_grad"),
    )
