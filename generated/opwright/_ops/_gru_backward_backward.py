# Generated from contraction/gru.yaml by templates/op.py.j2. Do not edit.
"""GRUBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GRUBackwardBackward",
    function="_gru_backward_backward",
    family="contraction",
    doc="The gradients of GRUBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, 3, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h_grad", "Grad1", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad_grad", "Grad1_", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r_grad_grad", "Grad2", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias_grad_grad", "Grad3", dims=(Dim(("D",)), Dim((2, 3, "H")))),
        Tensor("h0_grad_grad", "Grad4", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad_", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("I",)))),
        Tensor("r_grad_", "T", dims=(Dim(("D",)), Dim((3, "H")), Dim(("H",)))),
        Tensor("bias_grad_", "T", dims=(Dim(("D",)), Dim((2, 3, "H")))),
        Tensor("h0_grad_", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h_grad_grad", "Grad1", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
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
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
        "Grad4": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "h_grad": "h", "x_grad": "x", "w_grad": "w", "r_grad": "r", "bias_grad": "bias",
        "h0_grad": "h0", "x_grad_grad": "x_grad", "w_grad_grad": "w_grad", "r_grad_grad": "r_grad",
        "bias_grad_grad": "bias_grad", "h0_grad_grad": "h0_grad", "x_grad_": "x", "w_grad_": "w",
        "r_grad_": "r", "bias_grad_": "bias", "h0_grad_": "h0", "y_grad_grad": "y_grad",
        "h_grad_grad": "h_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_time",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (
                Let("of_x_sum", Load(0), "real"),
                Let("bias", Load(1), "real"),
                Let("of_x", Call("add", (Local("of_x_sum"), Local("bias"))), "real"),
            ),
            (Local("of_x"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden_grad_part",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_r_finite",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_w_finite",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_x_finite",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_sum_grad_checked_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_sum_grad_checked_grad_sum_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_r_finite_finite",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_r_finite_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_w_finite_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_x_finite_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_old",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_kept",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"), Scalar("most", "real")),
        cost=30,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_old_finite",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_sum_grad_checked_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_past_sum_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        sums_in_parts=True,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_old_finite_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_past_sum_grad",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_kept_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_reset_grad",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_sum_grad_checked",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_old_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lengths_is_None", "int64"), Scalar("L", "int64")),
        cost=42,
        body=Body(
            (
                Let("old_grad_sum", Load(0), "real"),
                Let("hidden_grad", Load(1), "real"),
                Let("time", Load(2), "int64"),
                Let("lengths", Load(3), "int64"),
                Let("new_grad", Load(4), "real"),
                Let("to_update", Load(5), "real"),
                Let("kept_grad_sum", Load(6), "real"),
                Let("reset", Load(7), "real"),
                Let(
                    "old_grad",
                    Call("add", (
                        Local("old_grad_sum"),
                        Call("add", (
                            Call("add", (
                                Call("select", (
                                    Call("not_equal", (Local("hidden_grad"), Number(0.0, "real"))),
                                    Call("select", (
                                        Call("either", (
                                            Call("not_equal", (Local("lengths_is_None"), Number(0, "int64"))),
                                            Call("less", (Local("time"), Local("lengths"))),
                                        )),
                                        Number(0.0, "real"),
                                        Local("hidden_grad"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                                Call("select", (
                                    Call("not_equal", (Local("new_grad"), Number(0.0, "real"))),
                                    Call("multiply", (
                                        Local("new_grad"), Call("sigmoid", (Local("to_update"),)),
                                    )),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Call("select", (
                                Call("not_equal", (Local("kept_grad_sum"), Number(0.0, "real"))),
                                Call("multiply", (Local("kept_grad_sum"), Local("reset"))),
                                Number(0.0, "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("l", Load(8), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(1, "int64"))), "int64"),
                Let(
                    "hidden_grad_carry",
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
            (Local("hidden_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_sum_grad_checked_finite",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (
                Let("of_h_sum_grad_checked", Load(0), "real"),
                Let(
                    "of_h_sum_grad_checked_finite",
                    Call("select", (
                        Call("less", (
                            Call("absolute", (Local("of_h_sum_grad_checked"),)), Number(float("inf"), "real"),
                        )),
                        Local("of_h_sum_grad_checked"),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("of_h_sum_grad_checked_finite"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_old_finite_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_past_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_kept_grad_sum_2",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
        sums_in_parts=True,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_3",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_sum_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=7,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_x_finite_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_w_finite_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=6,
        body=Body(
            (
                Let("of_x_grad_grad_sum", Load(0), "real"),
                Let("of_x_grad", Load(1), "real"),
                Let("of_x_sum", Load(2), "real"),
                Let("of_x_sum_grad_checked_grad", Load(3), "real"),
                Let(
                    "of_x_grad_grad",
                    Call("add", (
                        Local("of_x_grad_grad_sum"),
                        Call("select", (
                            Call("not_equal", (Local("of_x_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Call("less", (
                                    Call("absolute", (Local("of_x_sum"),)), Number(float("inf"), "real"),
                                )),
                                Local("of_x_sum_grad_checked_grad"),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("of_x_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_past_grad_sum",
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
        scalars=(
            Scalar("most", "real"),
            Scalar("of_x_length", "int64"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
        ),
        cost=56,
        checks=("of_x (indexed by time)", "of_x_grad_part (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_4",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part____length", "int64"),
            Scalar("of_x_grad_part____stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
        ),
        cost=50,
        scatters=True,
        target_strides=(2,),
        checks=(
            "of_x (indexed by time)",
            "of_x_grad_part___ (indexed by time)",
            "of_x_grad_part__ (indexed by time)",
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_5",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part_____length", "int64"),
            Scalar("of_x_grad_part_____stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
        ),
        cost=52,
        scatters=True,
        target_strides=(2,),
        checks=(
            "of_x (indexed by time)",
            "of_x_grad_part____ (indexed by time)",
            "of_x_grad_part (indexed by time)",
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_old_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=10,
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
                Let("hidden_grad_carry_grad_carry", Load(1), "real"),
                Let(
                    "hidden_grad_carry_grad",
                    Call("select", (
                        Local("part_2"), Local("hidden_grad_carry_grad_carry"), Number(0.0, "real"),
                    )),
                    "real",
                ),
                Let("h0_grad_grad", Load(2), "real"),
                Let(
                    "old_grad_grad",
                    Call("add", (
                        Call("select", (Local("part_2"), Number(0.0, "real"), Local("h0_grad_grad"))),
                        Call("select", (
                            Call("not_equal", (Local("hidden_grad_carry_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part_2"), Local("hidden_grad_carry_grad"), Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("old_grad_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_old_grad_sum_grad_checked",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (
                Let("old_grad_grad", Load(0), "real"),
                Let("old_grad_sum", Load(1), "real"),
                Let(
                    "old_grad_sum_grad_checked",
                    Call("select", (
                        Call("not_equal", (Local("old_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("less", (
                                Call("absolute", (Local("old_grad_sum"),)), Number(float("inf"), "real"),
                            )),
                            Local("old_grad_grad"),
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_grad_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, tail=NestHints(), tail_loads=(2, 3, 4, 5),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"product": CudaProductHints(x=0, w=1), "nest": CudaNestHints(reductions=(1,))},
        },
        cost=9,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_reset_grad_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("most", "real"),
            Scalar("of_x_length", "int64"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
        ),
        cost=50,
        sums_in_parts=True,
        checks=("of_x (indexed by time)", "of_x_grad_part__ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_kept_grad_sum_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
        body=Body(
            (
                Let("old_grad_grad", Load(0), "real"),
                Let("kept_grad_sum", Load(1), "real"),
                Let("part", Call("not_equal", (Local("kept_grad_sum"), Number(0.0, "real"))), "mask"),
                Let("reset", Load(2), "real"),
                Let("reset_grad_grad_sum", Load(3), "real"),
                Let("old", Load(4), "real"),
                Let(
                    "kept_grad_sum_grad",
                    Call("add", (
                        Call("select", (
                            Call("not_equal", (Local("old_grad_grad"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Call("multiply", (Local("old_grad_grad"), Local("reset"))),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                        Call("select", (
                            Call("not_equal", (Local("reset_grad_grad_sum"), Number(0.0, "real"))),
                            Call("select", (
                                Local("part"),
                                Call("multiply", (Local("reset_grad_grad_sum"), Local("old"))),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("kept_grad_sum_grad"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_past_sum_grad_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, is_product=False, tail=NestHints(), tail_loads=(2, 3),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=8,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_reset_grad_sum",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    splits=True,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3,))},
        },
        scalars=(
            Scalar("most", "real"),
            Scalar("of_x_length", "int64"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
            Scalar("of_x_stride_2", "int64"),
            Scalar("lengths_is_None", "int64"),
        ),
        cost=168,
        checks=("of_x (indexed by time)", "of_x_grad_part_ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("most", "real"),
            Scalar("of_x_length", "int64"),
            Scalar("of_x_stride", "int64"),
            Scalar("of_x_grad_grad_stride", "int64"),
        ),
        cost=65,
        sums_in_parts=True,
        checks=("of_x (indexed by time)", "of_x_grad_part__ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden_grad_carry_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("L", "int64"),),
        cost=7,
        body=Body(
            (
                Let("hidden_grad_grad", Load(0), "real"),
                Let("l", Load(1), "int64"),
                Let("part", Call("subtract", (Local("l"), Number(-1, "int64"))), "int64"),
                Let(
                    "hidden_grad_carry_grad_carry",
                    Call("select", (
                        Call("not_equal", (Local("hidden_grad_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("both", (
                                Call("greater_equal", (Local("part"), Number(0, "int64"))),
                                Call("less", (Local("part"), Local("L"))),
                            )),
                            Local("hidden_grad_grad"),
                            Number(0.0, "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("hidden_grad_carry_grad_carry"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_r_finite_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_6",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part______length", "int64"),
            Scalar("of_x_grad_part______stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=51,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part_____ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_y_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("lengths_is_None", "int64"),
            Scalar("L", "int64"),
            Scalar("hidden_grad_grad_stride", "int64"),
        ),
        cost=7,
        checks=(
            "an axis (indexed by lengths)",
            "hidden (indexed by time)",
            "hidden_grad_part (indexed by time and lengths)",
        ),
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
                    "hidden_grad_grad",
                    Load(
                        3,
                        offset=Call("multiply", (
                            Inside(
                                2, Inside(1, Local("time"), Local("L"), guard=Local("part_2")), Local("L"),
                            ),
                            Local("hidden_grad_grad_stride"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Call("select", (Local("part_2"), Local("hidden_grad_grad"), Number(0.0, "real"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_h_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("shift", "int64"),),
        cost=6,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_past_sum_grad_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("L", "int64"), Scalar("lengths_is_None", "int64"), Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=168,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_kept_grad_sum_3",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_reset_grad_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=15,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_h_sum_grad_checked_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("most", "real"), Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64"),
            Scalar("of_x_stride_2", "int64"),
        ),
        cost=71,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_old_grad_sum_2",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_hidden_grad_carry_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lengths_is_None", "int64"), Scalar("L", "int64")),
        cost=61,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_______start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_7",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part_______length", "int64"),
            Scalar("of_x_grad_part_______stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=57,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part______ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_8",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part________length", "int64"),
            Scalar("of_x_grad_part________stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=14,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part_______ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_________start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_grad_part_9",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part_________length", "int64"),
            Scalar("of_x_grad_part_________stride", "int64"),
            Scalar("most", "real"),
            Scalar("of_x_stride", "int64"),
        ),
        cost=41,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part________ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_of_x_sum_grad_checked_2",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=10,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_x_grad",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_w_grad",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_r_grad_sum",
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
        module="_gru_backward_backward",
        name="gru_backward_backward_r_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=18,
        remarks=("no register tiles: its term is not a factor for the rows times a factor for the columns",),
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=12,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_gru_backward_backward",
        name="gru_backward_backward_h0_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("L", "int64"),),
        cost=6,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, lengths: Any, y_grad: Any, h_grad: Any,
    x_grad_grad: Any, w_grad_grad: Any, r_grad_grad: Any, bias_grad_grad: Any, h0_grad_grad: Any,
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
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("w_grad_grad", w_grad_grad)
    scope.bind("r_grad_grad", r_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.bind("h0_grad_grad", h0_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("w_grad_", out_quant)
    scope.output("r_grad_", out_quant)
    scope.output("bias_grad_", out_quant)
    scope.output("h0_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)
    scope.output("h_grad_grad", out_quant)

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
    _l, _n, _d, _of3, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        inner=[_i],
        loads=[scope.at("x", _l, _n, _i), scope.at("w", _d, _of3, _h, _i)],
        stores=[scope.at("of_x_sum", _l, _n, _d, _of3, _h)],
    )

    # of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x", ["T"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        loads=[scope.at("of_x_sum", _l, _n, _d, _of3, _h), scope.at("bias", _d, 0, _of3, _h)],
        stores=[scope.at("of_x", _l, _n, _d, _of3, _h)],
    )

    # the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else old[s, d, n, j]
    scope.temporary("hidden_grad_part", ["real"], "L", "D", "N", "H")
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_l, _d, _n, _h],
        stores=[scope.at("hidden_grad_part", _l, _d, _n, _h)],
    )

    # the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else old[s, d, n, j]
    _d, _n, _h, _l_2 = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[4],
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
        _STAGES[5],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        loads=[scope.at("r", _d, _of3, _h, _h_2)],
        stores=[scope.at("r_finite", _d, _of3, _h, _h_2)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("w_finite", ["T"], "D", 3, "H", "I")
    _d, _of3, _h, _i = scope.index("D"), scope.index(3), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        loads=[scope.at("w", _d, _of3, _h, _i)],
        stores=[scope.at("w_finite", _d, _of3, _h, _i)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("x_finite", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite", _l, _n, _i)],
    )

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("of_x_sum_grad_checked_grad_sum", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[8],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        inner=[_i],
        loads=[scope.at("w_grad_grad", _d, _of3, _h, _i), scope.at("x_finite", _l, _n, _i)],
        stores=[scope.at("of_x_sum_grad_checked_grad_sum", _l, _n, _d, _of3, _h)],
    )

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("of_x_sum_grad_checked_grad_sum_", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h, _i = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
        scope.index("I"),
    )
    scope.compute(
        _STAGES[9],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        inner=[_i],
        loads=[scope.at("x_grad_grad", _l, _n, _i), scope.at("w_finite", _d, _of3, _h, _i)],
        stores=[scope.at("of_x_sum_grad_checked_grad_sum_", _l, _n, _d, _of3, _h)],
    )

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("of_x_sum_grad_checked_grad", ["real"], "L", "N", "D", 3, "H")
    scope.temporary("of_x_grad_grad_sum", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h, _of2 = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[10],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        inner=[_of2],
        loads=[
            scope.at("of_x_sum_grad_checked_grad_sum", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum_grad_checked_grad_sum_", _l, _n, _d, _of3, _h),
            scope.position(_of2),
            scope.at("bias_grad_grad", _d, _of2, _of3, _h),
        ],
        stores=[
            scope.at("of_x_sum_grad_checked_grad", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_grad_sum", _l, _n, _d, _of3, _h),
        ],
    )

    # the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    scope.temporary("r_finite_finite", ["T"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2 = scope.index("D"), scope.index(3), scope.index("H"), scope.index("H")
    scope.compute(
        _STAGES[11],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        loads=[scope.at("r_finite", _d, _of3, _h, _h_2)],
        stores=[scope.at("r_finite_finite", _d, _of3, _h, _h_2)],
    )

    # the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for
    #     k in H) + bias[d, 1, g, j]
    scope.temporary("of_h_grad_grad_sum", ["real"], "L", "D", "N", 3, "H")
    _l, _d, _n, _of3, _h, _of2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
        scope.index(2),
    )
    scope.compute(
        _STAGES[12],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_of2],
        loads=[scope.position(_of2), scope.at("bias_grad_grad", _d, _of2, _of3, _h)],
        stores=[scope.at("of_h_grad_grad_sum", _l, _d, _n, _of3, _h)],
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    scope.temporary("r_finite_", ["T"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2 = scope.index("D"), scope.index(3), scope.index("H"), scope.index("H")
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        loads=[scope.at("r", _d, _of3, _h, _h_2)],
        stores=[scope.at("r_finite_", _d, _of3, _h, _h_2)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("w_finite_", ["T"], "D", 3, "H", "I")
    _d, _of3, _h, _i = scope.index("D"), scope.index(3), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        loads=[scope.at("w", _d, _of3, _h, _i)],
        stores=[scope.at("w_finite_", _d, _of3, _h, _i)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("x_finite_", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite_", _l, _n, _i)],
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
    scope.state("old_finite", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("of_h_sum_grad_checked_grad_sum", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("past_sum_grad_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("old_finite_", ["real"], "L", "D", "N", "H", along=0, keeps="all")

    # old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[16],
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
        _STAGES[17],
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
        _STAGES[18],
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
        _STAGES[19],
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
        _STAGES[20],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        loads=[scope.at("old", _l, _d, _n, _h_2)],
        stores=[scope.at("old_finite", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for
    #     k in H) + bias[d, 1, g, j]
    _l, _d, _n, _of3, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_h_2],
        loads=[scope.at("r_grad_grad", _d, _of3, _h, _h_2), scope.at("old_finite", _l, _d, _n, _h_2)],
        stores=[scope.at("of_h_sum_grad_checked_grad_sum", _l, _d, _n, _of3, _h)],
        step=_l,
    )

    # the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
    #     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    _l, _d, _n, _h, _of3, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[22],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_of3, _h_2],
        loads=[
            scope.position(_of3),
            scope.at("r_grad_grad", _d, _of3, _h, _h_2),
            scope.at("kept", _l, _d, _n, _h_2),
        ],
        stores=[scope.at("past_sum_grad_grad_sum", _l, _d, _n, _h)],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    _l, _d, _n, _h_2 = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        loads=[scope.at("old", _l, _d, _n, _h_2)],
        stores=[scope.at("old_finite_", _l, _d, _n, _h_2)],
        step=_l,
    )
    scope.end_recurrence()

    scope.begin_recurrence("L", lags=[-1])
    scope.state("hidden_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("new_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("candidate_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_update_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_sum_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("reset_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("of_h_sum_grad_checked", ["real"], "L", "D", "N", 3, "H", along=0, keeps="one")
    scope.state("old_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden_grad_carry", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("of_h_sum_grad_checked_finite", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("old_finite_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_grad_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept_grad_sum_", ["real"], "L", "D", "N", "H", along=0, keeps="all")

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
        _STAGES[24],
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
        _STAGES[25],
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
        _STAGES[26],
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
        _STAGES[27],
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
        _STAGES[28],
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
        _STAGES[29],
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
        stores=[scope.at("hidden_grad_carry", _l, _d, _n, _h)],
        scalars=[bool(lengths is None), L],
        step=_l,
    )

    # the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[30],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        loads=[scope.at("of_h_sum_grad_checked", _l, _d, _n, _of3, _h)],
        stores=[scope.at("of_h_sum_grad_checked_finite", _l, _d, _n, _of3, _h)],
        step=_l,
    )

    # the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for
    #     k in H) + bias[d, 1, g, j]
    _l, _d, _n, _h_2, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[31],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_of3, _h],
        loads=[
            scope.at("r_grad_grad", _d, _of3, _h, _h_2),
            scope.at("of_h_sum_grad_checked", _l, _d, _n, _of3, _h),
        ],
        stores=[scope.at("old_finite_grad_sum", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
    #     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    _l, _d, _n, _h, _of2, _of3 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(2),
        scope.index(3),
    )
    scope.compute(
        _STAGES[32],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_of2, _of3],
        loads=[
            scope.position(_of3),
            scope.position(_of2),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("bias_grad_grad", _d, _of2, _of3, _h)
            if not resets_product
            else scope.unused("bias_grad_grad"),
        ],
        stores=[scope.at("past_grad_grad_sum", _l, _d, _n, _h)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h_2, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[33],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_of3, _h],
        loads=[
            scope.position(_of3),
            scope.at("past_sum_grad", _l, _d, _n, _h),
            scope.at("r_grad_grad", _d, _of3, _h, _h_2),
        ],
        stores=[scope.at("kept_grad_sum_", _l, _d, _n, _h_2)],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[34],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[35],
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
        _STAGES[36],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part_", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[37],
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
        _STAGES[38],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part__", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[39],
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
        _STAGES[40],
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

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("x_finite_grad_sum", ["real"], "L", "N", "I")
    _l, _n, _i, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index("D"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[41],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_d, _of3, _h],
        loads=[
            scope.at("w_grad_grad", _d, _of3, _h, _i),
            scope.at("of_x_sum_grad_checked", _l, _n, _d, _of3, _h),
        ],
        stores=[scope.at("x_finite_grad_sum", _l, _n, _i)],
    )

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("w_finite_grad_sum", ["real"], "D", 3, "H", "I")
    _d, _of3, _h, _i, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("I"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[42],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        inner=[_l, _n],
        loads=[scope.at("x_grad_grad", _l, _n, _i), scope.at("of_x_sum_grad_checked", _l, _n, _d, _of3, _h)],
        stores=[scope.at("w_finite_grad_sum", _d, _of3, _h, _i)],
    )

    # the gradient through the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in
    #     I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_grad", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[43],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        loads=[
            scope.at("of_x_grad_grad_sum", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum_grad_checked_grad", _l, _n, _d, _of3, _h),
        ],
        stores=[scope.at("of_x_grad_grad", _l, _n, _d, _of3, _h)],
    )

    # the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j]
    #     + past[s, d, n, j], -most, most))
    # the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else
    #     sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    scope.temporary("candidate_grad_grad_sum", ["real"], "L", "D", "N", "H")
    scope.temporary("past_grad_sum", ["real"], "L", "D", "N", "H")
    _l, _d, _n, _h, _of3 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
    )
    scope.compute(
        _STAGES[44],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_of3],
        loads=[
            scope.position(_of3),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(2,)),
            scope.at("past", _l, _d, _n, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3, _h, depends=(2,)),
        ],
        stores=[
            scope.at("candidate_grad_grad_sum", _l, _d, _n, _h), scope.at("past_grad_sum", _l, _d, _n, _h),
        ],
        scalars=[most, L, scope.stride("of_x", 0), scope.stride("of_x_grad_grad", 0)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part___", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[45],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part___", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _of3_2, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index(3),
        scope.index("L"),
    )
    scope.compute(
        _STAGES[46],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_of3_2, _l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.position(_of3_2),
            scope.at("reset_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 1, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3_2, _h, depends=(0,)),
        ],
        stores=[scope.at("of_x_grad_part___", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L, scope.extent("of_x_grad_part___", 0), scope.stride("of_x_grad_part___", 0), most,
            scope.stride("of_x", 0), scope.stride("of_x_grad_grad", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part____", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[47],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part____", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _of3_2, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index(3),
        scope.index("L"),
    )
    scope.compute(
        _STAGES[48],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_of3_2, _l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.position(_of3_2),
            scope.at("candidate_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(0,)),
            scope.at("past", _l_2, _d, _n, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3_2, _h, depends=(0,)),
        ],
        stores=[scope.at("of_x_grad_part____", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L,
            scope.extent("of_x_grad_part____", 0),
            scope.stride("of_x_grad_part____", 0),
            most,
            scope.stride("of_x", 0),
            scope.stride("of_x_grad_grad", 0),
        ],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old_grad_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("old_grad_sum_grad_checked", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad_grad", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("reset_grad_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept_grad_sum_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_sum_grad_grad", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("past_grad_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_update_grad_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("candidate_grad_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden_grad_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("reset_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad_sum", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("hidden_grad_carry_grad_carry", ["real"], "L", "D", "N", "H", along=0, keeps="lags")

    # the gradient through the gradient that hidden has from later steps
    # the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[49],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("hidden_grad_carry_grad_carry", _l, _d, _n, _h, lag=1),
            scope.at("h0_grad_grad", _d, _n, _h),
        ],
        stores=[scope.at("old_grad_grad", _l, _d, _n, _h)],
        scalars=[L],
        step=_l,
    )

    # the gradient through the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h_2 = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[50],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        loads=[scope.at("old_grad_grad", _l, _d, _n, _h_2), scope.at("old_grad_sum", _l, _d, _n, _h_2)],
        stores=[scope.at("old_grad_sum_grad_checked", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for
    #     k in H) + bias[d, 1, g, j]
    _l, _d, _n, _of3, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[51],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_h_2],
        loads=[
            scope.at("old_grad_sum_grad_checked", _l, _d, _n, _h_2),
            scope.at("r_finite_finite", _d, _of3, _h, _h_2),
            scope.at("of_h_sum_grad_checked_grad_sum", _l, _d, _n, _of3, _h),
            scope.at("of_h_grad_grad_sum", _l, _d, _n, _of3, _h),
            scope.at("of_h_grad", _l, _d, _n, _of3, _h),
            scope.at("of_h_sum", _l, _d, _n, _of3, _h),
        ],
        stores=[scope.at("of_h_grad_grad", _l, _d, _n, _of3, _h)],
        step=_l,
    )

    # the gradient through the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j]
    #     + of_h[s, d, n, 1, j], -most, most))
    _l, _d, _n, _h, _of3 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
    )
    scope.compute(
        _STAGES[52],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_of3],
        loads=[
            scope.position(_of3),
            scope.at("reset_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(2,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3, _h, depends=(2,)),
            scope.at("of_h_grad_grad", _l, _d, _n, _of3, _h),
        ],
        stores=[scope.at("reset_grad_grad_sum", _l, _d, _n, _h)],
        scalars=[most, L, scope.stride("of_x", 0), scope.stride("of_x_grad_grad", 0)],
        step=_l,
    )

    # the gradient through the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h_2 = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[53],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        loads=[
            scope.at("old_grad_grad", _l, _d, _n, _h_2),
            scope.at("kept_grad_sum", _l, _d, _n, _h_2),
            scope.at("reset", _l, _d, _n, _h_2),
            scope.at("reset_grad_grad_sum", _l, _d, _n, _h_2),
            scope.at("old", _l, _d, _n, _h_2),
        ],
        stores=[scope.at("kept_grad_sum_grad", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
    #     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    _l, _d, _n, _h, _h_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index("H"),
    )
    scope.compute(
        _STAGES[54],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_h_2],
        loads=[
            scope.at("kept_grad_sum_grad", _l, _d, _n, _h_2),
            scope.at("r", _d, 2, _h, _h_2),
            scope.at("past_sum_grad", _l, _d, _n, _h),
            scope.at("past_sum_grad_grad_sum", _l, _d, _n, _h),
        ],
        stores=[scope.at("past_sum_grad_grad", _l, _d, _n, _h)],
        step=_l,
    )

    # the gradient through the gradient through past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if
    #     resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
    # the gradient through the gradient through to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] +
    #     of_h[s, d, n, 0, j], -most, most)
    # the gradient through the gradient through candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j]
    #     + past[s, d, n, j], -most, most))
    # the gradient through the gradient through new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) *
    #     candidate[s, d, n, j] + sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
    # the gradient through the gradient through hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or
    #     time[s, d] < lengths[n] else old[s, d, n, j]
    # the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1,
    #     j], -most, most))
    _l, _d, _n, _h, _of3 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(3),
    )
    scope.compute(
        _STAGES[55],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        inner=[_of3],
        loads=[
            scope.at("of_h_grad_grad", _l, _d, _n, _of3, _h),
            scope.position(_of3),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("reset", _l, _d, _n, _h) if resets_product else scope.unused("reset"),
            scope.at("past_grad_grad_sum", _l, _d, _n, _h),
            scope.at("reset_grad_grad_sum", _l, _d, _n, _h),
            scope.at("of_h", _l, _d, _n, 2, _h) if resets_product else scope.unused("of_h"),
            scope.at("past_sum_grad_grad", _l, _d, _n, _h),
            scope.at("to_update_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(9,)),
            scope.at("of_h", _l, _d, _n, 0, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3, _h, depends=(9,)),
            scope.at("candidate_grad_grad_sum", _l, _d, _n, _h),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(9,)),
            scope.at("past", _l, _d, _n, _h),
            scope.at("old_grad_grad", _l, _d, _n, _h),
            scope.at("new_grad", _l, _d, _n, _h),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("old", _l, _d, _n, _h),
            scope.at("hidden_grad", _l, _d, _n, _h),
            scope.at("lengths", _n),
        ],
        stores=[
            scope.at("past_grad_grad", _l, _d, _n, _h),
            scope.at("to_update_grad_grad_sum", _l, _d, _n, _h),
            scope.at("candidate_grad_grad", _l, _d, _n, _h),
            scope.at("hidden_grad_grad", _l, _d, _n, _h),
            scope.at("reset_grad_sum", _l, _d, _n, _h),
        ],
        scalars=[
            most, L, scope.stride("of_x", 0), scope.stride("of_x_grad_grad", 0), scope.stride("of_x", 0),
            bool(lengths is None),
        ],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    _l, _d, _n, _of3, _h, _of3_2 = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
        scope.index(3),
    )
    scope.compute(
        _STAGES[56],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        inner=[_of3_2],
        loads=[
            scope.position(_of3),
            scope.position(_of3_2),
            scope.at("reset_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(3,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("of_x_grad_grad", None, _n, _d, _of3_2, _h, depends=(3,)),
            scope.at("of_h_grad_grad", _l, _d, _n, _of3_2, _h),
        ],
        stores=[scope.at("of_h_grad_sum", _l, _d, _n, _of3, _h)],
        scalars=[most, L, scope.stride("of_x", 0), scope.stride("of_x_grad_grad", 0)],
        step=_l,
    )

    # the gradient that hidden_grad_carry has from later steps
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[57],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[scope.at("hidden_grad_grad", _l, _d, _n, _h), scope.position(_l)],
        stores=[scope.at("hidden_grad_carry_grad_carry", _l, _d, _n, _h)],
        scalars=[L],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for
    #     k in H) + bias[d, 1, g, j]
    scope.temporary("r_finite_grad_sum", ["real"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[58],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        inner=[_l, _n],
        loads=[
            scope.at("old_grad_sum_grad_checked", _l, _d, _n, _h_2),
            scope.at("of_h_sum_grad_checked_finite", _l, _d, _n, _of3, _h),
        ],
        stores=[scope.at("r_finite_grad_sum", _d, _of3, _h, _h_2)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part_____", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[59],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part_____", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2, _of3_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
        scope.index(3),
    )
    scope.compute(
        _STAGES[60],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2, _of3_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("of_h_grad_grad", _l_2, _d, _n, _of3_2, _h),
            scope.position(_of3_2),
            scope.at("reset_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 1, _h),
        ],
        stores=[scope.at("of_x_grad_part_____", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L,
            scope.extent("of_x_grad_part_____", 0),
            scope.stride("of_x_grad_part_____", 0),
            most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient of y_grad
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[61],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("lengths", _n),
            scope.at("time", _l, _d),
            scope.at("hidden_grad_grad", None, _d, _n, _h, depends=(0, 1, 2)),
        ],
        stores=[scope.at("y_grad_grad", _l, _d, _n, _h)],
        scalars=[bool(lengths is None), L, scope.stride("hidden_grad_grad", 0)],
    )

    # the gradient of h_grad
    _d, _n, _h, _l = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[62],
        types=[["real"]],
        outer=[_d, _n, _h],
        inner=[_l],
        loads=[
            scope.at("hidden_grad_grad", _l, _d, _n, _h),
            scope.position(_l),
            scope.at("h0_grad_grad", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("h0_grad_grad"),
        ],
        stores=[scope.at("h_grad_grad", _d, _n, _h)],
        scalars=[L - 1],
        flags=[0 <= L - 1 < L],
    )

    scope.begin_recurrence("L", lags=[-1])
    scope.state("hidden_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("new_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("candidate_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_update_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("past_sum_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("kept_grad_sum__", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("kept_grad", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("reset_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad_", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("of_h_sum_grad_checked_", ["real"], "L", "D", "N", 3, "H", along=0, keeps="all")
    scope.state("old_grad_sum_", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("old_grad_", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden_grad_carry_", ["real"], "L", "D", "N", "H", along=0, keeps="lags")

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
        _STAGES[63],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.position(_l),
            scope.at("hidden_grad_carry_", _l, _d, _n, _h, lag=-1),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.at("to_update_grad_grad_sum", _l, _d, _n, _h),
            scope.at("new_grad", _l, _d, _n, _h),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("old_grad_grad", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("old", _l, _d, _n, _h),
            scope.at("candidate_grad_grad", _l, _d, _n, _h),
            scope.at("past_grad_sum", _l, _d, _n, _h),
            scope.at("past_grad_grad", _l, _d, _n, _h),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(2,)),
            scope.at("past", _l, _d, _n, _h),
        ],
        stores=[
            scope.at("hidden_grad_", _l, _d, _n, _h),
            scope.at("new_grad_", _l, _d, _n, _h),
            scope.at("candidate_grad_", _l, _d, _n, _h),
            scope.at("to_update_grad_", _l, _d, _n, _h),
            scope.at("past_grad_", _l, _d, _n, _h),
            scope.at("past_sum_grad_", _l, _d, _n, _h),
        ],
        scalars=[L, bool(lengths is None), most, scope.stride("of_x", 0)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    _l, _d, _n, _h_2, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index("H"),
    )
    scope.compute(
        _STAGES[64],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_h],
        loads=[scope.at("past_sum_grad_", _l, _d, _n, _h), scope.at("r", _d, 2, _h, _h_2)],
        stores=[scope.at("kept_grad_sum__", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
    # the gradient through reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1,
    #     j], -most, most))
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[65],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("kept_grad_sum_", _l, _d, _n, _h),
            scope.at("kept_grad_sum__", _l, _d, _n, _h),
            scope.at("old_grad_grad", _l, _d, _n, _h),
            scope.at("kept_grad_sum", _l, _d, _n, _h),
            scope.at("past_grad_", _l, _d, _n, _h),
            scope.at("of_h", _l, _d, _n, 2, _h) if resets_product else scope.unused("of_h"),
            scope.at("old", _l, _d, _n, _h),
            scope.at("reset_grad_sum", _l, _d, _n, _h),
        ],
        stores=[scope.at("kept_grad", _l, _d, _n, _h), scope.at("reset_grad_", _l, _d, _n, _h)],
        flags=[resets_product],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1,
    #     g, j]
    _l, _d, _n, _of3, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[66],
        types=[["real"]],
        outer=[_l, _d, _n, _of3, _h],
        loads=[
            scope.at("of_h_grad_sum", _l, _d, _n, _of3, _h),
            scope.position(_of3),
            scope.at("reset_grad_grad_sum", _l, _d, _n, _h),
            scope.at("past_grad", _l, _d, _n, _h),
            scope.at("past_grad_", _l, _d, _n, _h),
            scope.at("reset", _l, _d, _n, _h) if resets_product else scope.unused("reset"),
            scope.at("to_update_grad_", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(7,)),
            scope.at("of_h", _l, _d, _n, 0, _h),
            scope.at("reset_grad_", _l, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(7,)),
            scope.at("of_h", _l, _d, _n, 1, _h),
            scope.at("of_h_sum", _l, _d, _n, _of3, _h),
        ],
        stores=[
            scope.at("of_h_grad_", _l, _d, _n, _of3, _h),
            scope.at("of_h_sum_grad_checked_", _l, _d, _n, _of3, _h),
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
        _STAGES[67],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_of3, _h],
        loads=[
            scope.at("of_h_sum_grad_checked_", _l, _d, _n, _of3, _h),
            scope.at("r_finite_", _d, _of3, _h, _h_2),
        ],
        stores=[scope.at("old_grad_sum_", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    # the gradient that hidden has from later steps
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[68],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("old_grad_sum_", _l, _d, _n, _h),
            scope.at("old", _l, _d, _n, _h),
            scope.at("old_finite_grad_sum", _l, _d, _n, _h),
            scope.at("reset_grad_grad_sum", _l, _d, _n, _h),
            scope.at("kept_grad_sum", _l, _d, _n, _h),
            scope.at("to_update_grad_grad_sum", _l, _d, _n, _h),
            scope.at("new_grad", _l, _d, _n, _h),
            scope.at("to_update", _l, _d, _n, _h),
            scope.at("hidden_grad_", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.at("new_grad_", _l, _d, _n, _h),
            scope.at("kept_grad", _l, _d, _n, _h),
            scope.at("reset", _l, _d, _n, _h),
            scope.position(_l),
        ],
        stores=[scope.at("old_grad_", _l, _d, _n, _h), scope.at("hidden_grad_carry_", _l, _d, _n, _h)],
        scalars=[bool(lengths is None), L],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part______", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[69],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part______", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[70],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("past_grad_grad", _l_2, _d, _n, _h),
            scope.at("candidate_grad", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 2, _h, depends=(0,)),
            scope.at("past", _l_2, _d, _n, _h),
            scope.at("candidate_grad_", _l_2, _d, _n, _h),
        ],
        stores=[scope.at("of_x_grad_part______", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L,
            scope.extent("of_x_grad_part______", 0),
            scope.stride("of_x_grad_part______", 0),
            most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part_______", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[71],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part_______", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[72],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("to_update_grad_", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 0, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 0, _h),
        ],
        stores=[scope.at("of_x_grad_part_______", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L,
            scope.extent("of_x_grad_part_______", 0),
            scope.stride("of_x_grad_part_______", 0),
            most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_part________", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[73],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of3, _h],
        stores=[scope.at("of_x_grad_part________", _l, _n, _d, _of3, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    _n, _d, _of3, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[74],
        types=[["real"]],
        outer=[_n, _d, _of3, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of3),
            scope.at("reset_grad_", _l_2, _d, _n, _h),
            scope.at("of_x", None, _n, _d, 1, _h, depends=(0,)),
            scope.at("of_h", _l_2, _d, _n, 1, _h),
        ],
        stores=[scope.at("of_x_grad_part________", None, _n, _d, _of3, _h, depends=(0,))],
        scalars=[
            L,
            scope.extent("of_x_grad_part________", 0),
            scope.stride("of_x_grad_part________", 0),
            most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
    scope.temporary("of_x_grad_", ["real"], "L", "N", "D", 3, "H")
    scope.temporary("of_x_sum_grad_checked_", ["real"], "L", "N", "D", 3, "H")
    _l, _n, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(3), scope.index("H"),
    )
    scope.compute(
        _STAGES[75],
        types=[["real"]],
        outer=[_l, _n, _d, _of3, _h],
        loads=[
            scope.at("of_x_grad_part___", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part____", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part_____", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part______", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part_______", _l, _n, _d, _of3, _h),
            scope.at("of_x_grad_part________", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum", _l, _n, _d, _of3, _h),
        ],
        stores=[
            scope.at("of_x_grad_", _l, _n, _d, _of3, _h),
            scope.at("of_x_sum_grad_checked_", _l, _n, _d, _of3, _h),
        ],
    )

    # the gradient of x
    _l, _n, _i, _d, _of3, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index("D"), scope.index(3),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[76],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_d, _of3, _h],
        loads=[
            scope.at("of_x_sum_grad_checked_", _l, _n, _d, _of3, _h),
            scope.at("w_finite_", _d, _of3, _h, _i),
            scope.at("x", _l, _n, _i),
            scope.at("x_finite_grad_sum", _l, _n, _i),
        ],
        stores=[scope.at("x_grad_", _l, _n, _i)],
    )

    # the gradient of w
    _d, _of3, _h, _i, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("I"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[77],
        types=[["real"]],
        outer=[_d, _of3, _h, _i],
        inner=[_l, _n],
        loads=[
            scope.at("of_x_sum_grad_checked_", _l, _n, _d, _of3, _h),
            scope.at("x_finite_", _l, _n, _i),
            scope.at("w", _d, _of3, _h, _i),
            scope.at("w_finite_grad_sum", _d, _of3, _h, _i),
        ],
        stores=[scope.at("w_grad_", _d, _of3, _h, _i)],
    )

    # the gradient of r
    scope.temporary("r_grad_sum__", ["real"], "D", 3, "H", "H")
    _d, _of3, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[78],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        inner=[_l, _n],
        loads=[
            scope.at("of_h_sum_grad_checked_", _l, _d, _n, _of3, _h),
            scope.at("old_finite_", _l, _d, _n, _h_2),
        ],
        stores=[scope.at("r_grad_sum__", _d, _of3, _h, _h_2)],
    )

    # the gradient of r
    _d, _of3, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[79],
        types=[["real"]],
        outer=[_d, _of3, _h, _h_2],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.at("kept_grad_sum_grad", _l, _d, _n, _h_2),
            scope.at("past_sum_grad", _l, _d, _n, _h),
            scope.at("past_sum_grad_", _l, _d, _n, _h),
            scope.at("kept", _l, _d, _n, _h_2),
            scope.at("r_grad_sum__", _d, _of3, _h, _h_2),
            scope.at("r", _d, _of3, _h, _h_2),
            scope.at("r_finite_grad_sum", _d, _of3, _h, _h_2),
        ],
        stores=[scope.at("r_grad_", _d, _of3, _h, _h_2)],
    )

    # the gradient of bias
    _d, _of2, _of3, _h, _l, _n = (
        scope.index("D"), scope.index(2), scope.index(3), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[80],
        types=[["real"]],
        outer=[_d, _of2, _of3, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.position(_of2),
            scope.at("past_grad_", _l, _d, _n, _h),
            scope.at("of_h_grad_", _l, _d, _n, _of3, _h),
            scope.at("of_x_grad_", _l, _n, _d, _of3, _h),
        ],
        stores=[scope.at("bias_grad_", _d, _of2, _of3, _h)],
        flags=[resets_product],
    )

    # the gradient of h0
    _d, _n, _h, _l = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[81],
        types=[["real"]],
        outer=[_d, _n, _h],
        inner=[_l],
        loads=[scope.position(_l), scope.at("old_grad_", _l, _d, _n, _h)],
        stores=[scope.at("h0_grad_", _d, _n, _h)],
        scalars=[L],
    )
    return (
        scope.result("x_grad_"), scope.result("w_grad_"), scope.result("r_grad_"), scope.result("bias_grad_"),
        scope.result("h0_grad_"), scope.result("y_grad_grad"), scope.result("h_grad_grad"),
    )
