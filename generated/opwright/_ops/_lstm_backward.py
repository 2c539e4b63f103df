# Generated from contraction/lstm.yaml by templates/op.py.j2. Do not edit.
"""LSTMBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Inside, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import (
    ContractionHints, CudaNestHints, CudaProductHints, NestHints, ReductionHints, ScaledSum, TableHints,
)
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LSTMBackward",
    function="_lstm_backward",
    family="contraction",
    doc="The gradients of LSTM's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("I",)))),
        Tensor("r", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("H",)))),
        Tensor("bias", "T", dims=(Dim(("D",)), Dim((2, 4, "H"))), optional=True),
        Tensor("h0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("c0", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",))), optional=True),
        Tensor("lengths", "index", dims=(Dim(("N",)),), optional=True),
        Tensor("peepholes", "T", dims=(Dim(("D",)), Dim((3, "H"))), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("L",)), Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("h_grad", "Grad1", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("c_grad", "Grad2", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("L",)), Dim(("N",)), Dim(("I",)))),
        Tensor("w_grad", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("I",)))),
        Tensor("r_grad", "T", dims=(Dim(("D",)), Dim((4, "H")), Dim(("H",)))),
        Tensor("bias_grad", "T", dims=(Dim(("D",)), Dim((2, 4, "H")))),
        Tensor("h0_grad", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("c0_grad", "T", dims=(Dim(("D",)), Dim(("N",)), Dim(("H",)))),
        Tensor("peepholes_grad", "T", dims=(Dim(("D",)), Dim((3, "H")))),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "h_grad": "h", "c_grad": "c", "x_grad": "x", "w_grad": "w", "r_grad": "r",
        "bias_grad": "bias", "h0_grad": "h0", "c0_grad": "c0", "peepholes_grad": "peepholes",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_time",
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
        module="_lstm_backward",
        name="lstm_backward_both",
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
        module="_lstm_backward",
        name="lstm_backward_of_x",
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
        module="_lstm_backward",
        name="lstm_backward_hidden_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_hidden_grad_part",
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
        module="_lstm_backward",
        name="lstm_backward_r_finite",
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
        module="_lstm_backward",
        name="lstm_backward_w_finite",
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
        module="_lstm_backward",
        name="lstm_backward_x_finite",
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
        module="_lstm_backward",
        name="lstm_backward_old",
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
        module="_lstm_backward",
        name="lstm_backward_of_h",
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
        module="_lstm_backward",
        name="lstm_backward_hidden",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("L", "int64"), Scalar("of_x_stride", "int64"), Scalar("of_x_stride_2", "int64"),
            Scalar("most", "real"), Scalar("of_x_stride_3", "int64"), Scalar("most_cell", "real"),
            Scalar("of_x_stride_4", "int64"), Scalar("lengths_is_None", "int64"),
        ),
        cost=161,
        checks=("of_x (indexed by time)",),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_old_finite",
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
        module="_lstm_backward",
        name="lstm_backward_held_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("L", "int64"), Scalar("shift", "int64"), Scalar("lengths_is_None", "int64"),
            Scalar("most", "real"), Scalar("most_cell", "real"),
        ),
        cost=239,
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_h_grad_checked",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("most", "real"), Scalar("of_x_length", "int64"), Scalar("of_x_stride", "int64")),
        cost=55,
        checks=("of_x (indexed by time)",),
        body=Body(
            (
                Let("of4", Load(0), "int64"),
                Let("to_emit_grad", Load(1), "real"),
                Let("candidate_grad", Load(2), "real"),
                Let("of_h", Load(3), "real"),
                Let("time", Load(4), "int64"),
                Let(
                    "of_x",
                    Load(
                        5,
                        offset=Call("multiply", (
                            Inside(0, Local("time"), Local("of_x_length")), Local("of_x_stride"),
                        )),
                    ),
                    "real",
                ),
                Let("part", Call("add", (Local("of_h"), Local("of_x"))), "real"),
                Let("part_2", Call("negative", (Local("most"),)), "real"),
                Let("part_3", Call("maximum", (Local("part"), Local("part_2"))), "real"),
                Let("part_4", Call("tanh", (Call("minimum", (Local("part_3"), Local("most"))),)), "real"),
                Let("to_forget_grad", Load(6), "real"),
                Let("to_admit_grad", Load(7), "real"),
                Let(
                    "of_h_grad",
                    Call("add", (
                        Call("add", (
                            Call("add", (
                                Call("select", (
                                    Call("equal", (Local("of4"), Number(1, "int64"))),
                                    Local("to_emit_grad"),
                                    Number(0.0, "real"),
                                )),
                                Call("select", (
                                    Call("equal", (Local("of4"), Number(3, "int64"))),
                                    Call("select", (
                                        Call("not_equal", (Local("candidate_grad"), Number(0.0, "real"))),
                                        Call("select", (
                                            Call("greater_equal", (Local("most"), Local("part_3"))),
                                            Call("select", (
                                                Call("greater", (Local("part"), Local("part_2"))),
                                                Call("multiply", (
                                                    Local("candidate_grad"),
                                                    Call("multiply", (
                                                        Call("subtract", (
                                                            Number(1.0, "real"), Local("part_4"),
                                                        )),
                                                        Call("add", (Number(1.0, "real"), Local("part_4"))),
                                                    )),
                                                )),
                                                Number(0.0, "real"),
                                            )),
                                            Number(0.0, "real"),
                                        )),
                                        Number(0.0, "real"),
                                    )),
                                    Number(0.0, "real"),
                                )),
                            )),
                            Call("select", (
                                Call("equal", (Local("of4"), Number(2, "int64"))),
                                Local("to_forget_grad"),
                                Number(0.0, "real"),
                            )),
                        )),
                        Call("select", (
                            Call("equal", (Local("of4"), Number(0, "int64"))),
                            Local("to_admit_grad"),
                            Number(0.0, "real"),
                        )),
                    )),
                    "real",
                ),
                Let("of_h_2", Load(8), "real"),
                Let(
                    "of_h_grad_checked",
                    Call("select", (
                        Call("not_equal", (Local("of_h_grad"), Number(0.0, "real"))),
                        Call("select", (
                            Call("less", (
                                Call("absolute", (Local("of_h_2"),)), Number(float("inf"), "real"),
                            )),
                            Local("of_h_grad"),
                            Number(float("nan"), "real"),
                        )),
                        Number(0.0, "real"),
                    )),
                    "real",
                ),
            ),
            (Local("of_h_grad_checked"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_old_grad_sum",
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
        module="_lstm_backward",
        name="lstm_backward_cell_grad_carry",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lengths_is_None", "int64"), Scalar("L", "int64")),
        cost=15,
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part_length", "int64"),
            Scalar("of_x_grad_part_stride", "int64"),
        ),
        cost=3,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part_2",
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
        cost=42,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part_ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part___start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part_3",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part___length", "int64"),
            Scalar("of_x_grad_part___stride", "int64"),
        ),
        cost=3,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part__ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part____start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0, "uint8"),), types=("real", "uint8")),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_of_x_grad_part_4",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("of_x_length", "int64"),
            Scalar("of_x_grad_part____length", "int64"),
            Scalar("of_x_grad_part____stride", "int64"),
        ),
        cost=3,
        scatters=True,
        target_strides=(2,),
        checks=("of_x (indexed by time)", "of_x_grad_part___ (indexed by time)"),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_both_grad_sum",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=9,
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_x_grad",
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
        module="_lstm_backward",
        name="lstm_backward_w_grad",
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
        module="_lstm_backward",
        name="lstm_backward_r_grad",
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
        module="_lstm_backward",
        name="lstm_backward_bias_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=5,
        body=Body(
            (Let("of2", Load(0), "int64"), Let("both_grad_sum", Load(1), "real")),
            (
                Call("add", (
                    Call("select", (
                        Call("equal", (Local("of2"), Number(0, "int64"))),
                        Local("both_grad_sum"),
                        Number(0.0, "real"),
                    )),
                    Call("select", (
                        Call("equal", (Local("of2"), Number(1, "int64"))),
                        Local("both_grad_sum"),
                        Number(0.0, "real"),
                    )),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_c0_grad",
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
        scalars=(Scalar("L", "int64"),),
        cost=12,
    ),
    Stage(
        package="opwright",
        module="_lstm_backward",
        name="lstm_backward_peepholes_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=18,
        sums_in_parts=True,
    ),
]


def plan(
    scope: Scope, x: Any, w: Any, r: Any, bias: Any, h0: Any, c0: Any, lengths: Any, peepholes: Any,
    y_grad: Any, h_grad: Any, c_grad: Any, direction: Any, gate_clip: Any, cell_clip: Any, coupled: Any,
    out_quant: Any,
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
    scope.bind("y_grad", y_grad)
    scope.bind("h_grad", h_grad)
    scope.bind("c_grad", c_grad)
    scope.output("x_grad", out_quant)
    scope.output("w_grad", out_quant)
    scope.output("r_grad", out_quant)
    scope.output("bias_grad", out_quant)
    scope.output("h0_grad", out_quant)
    scope.output("c0_grad", out_quant)
    scope.output("peepholes_grad", out_quant)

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
    scope.temporary("of_x_sum", ["T"], "L", "N", "D", 4, "H")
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
        stores=[scope.at("of_x_sum", _l, _n, _d, _of4, _h), scope.at("of_x", _l, _n, _d, _of4, _h)],
    )

    # the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] <
    #     lengths[n] else old[s, d, n, j]
    scope.temporary("hidden_grad_part", ["real"], "L", "D", "N", "H")
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[3],
        types=[["real"], ["uint8"]],
        outer=[_l, _d, _n, _h],
        stores=[scope.at("hidden_grad_part", _l, _d, _n, _h)],
    )

    # the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] <
    #     lengths[n] else old[s, d, n, j]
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

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
    scope.temporary("r_finite", ["T"], "D", 4, "H", "H")
    _d, _of4, _h, _h_2 = scope.index("D"), scope.index(4), scope.index("H"), scope.index("H")
    scope.compute(
        _STAGES[5],
        types=[["real"]],
        outer=[_d, _of4, _h, _h_2],
        loads=[scope.at("r", _d, _of4, _h, _h_2)],
        stores=[scope.at("r_finite", _d, _of4, _h, _h_2)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("w_finite", ["T"], "D", 4, "H", "I")
    _d, _of4, _h, _i = scope.index("D"), scope.index(4), scope.index("H"), scope.index("I")
    scope.compute(
        _STAGES[6],
        types=[["real"]],
        outer=[_d, _of4, _h, _i],
        loads=[scope.at("w", _d, _of4, _h, _i)],
        stores=[scope.at("w_finite", _d, _of4, _h, _i)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("x_finite", ["T"], "L", "N", "I")
    _l, _n, _i = scope.index("L"), scope.index("N"), scope.index("I")
    scope.compute(
        _STAGES[7],
        types=[["real"]],
        outer=[_l, _n, _i],
        loads=[scope.at("x", _l, _n, _i)],
        stores=[scope.at("x_finite", _l, _n, _i)],
    )

    scope.begin_recurrence("L", lags=[1])
    scope.state("old", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("of_h", ["real"], "L", "D", "N", 4, "H", along=0, keeps="all")
    scope.state("held", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_admit", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_forget", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("admit", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("forget", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("candidate", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("new", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_emit", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("cell", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("hidden", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("old_finite", ["real"], "L", "D", "N", "H", along=0, keeps="all")

    # old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[8],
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
        _STAGES[9],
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
        _STAGES[10],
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
        stores=[
            scope.at("held", _l, _d, _n, _h),
            scope.at("to_admit", _l, _d, _n, _h),
            scope.at("to_forget", _l, _d, _n, _h),
            scope.at("admit", _l, _d, _n, _h),
            scope.at("forget", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("new", _l, _d, _n, _h),
            scope.at("to_emit", _l, _d, _n, _h),
            scope.at("cell", _l, _d, _n, _h),
            scope.at("hidden", _l, _d, _n, _h),
        ],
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

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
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
    scope.state("to_emit_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("candidate_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_forget_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("to_admit_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("held_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("of_h_grad_checked", ["real"], "L", "D", "N", 4, "H", along=0, keeps="all")
    scope.state("old_grad_sum", ["real"], "L", "D", "N", "H", along=0, keeps="one")
    scope.state("old_grad", ["real"], "L", "D", "N", "H", along=0, keeps="all")
    scope.state("hidden_grad_carry", ["real"], "L", "D", "N", "H", along=0, keeps="lags")
    scope.state("cell_grad_carry", ["real"], "L", "D", "N", "H", along=0, keeps="lags")

    # the gradient through hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] <
    #     lengths[n] else old[s, d, n, j]
    # the gradient through cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n]
    #     else held[s, d, n, j]
    # the gradient through emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s,
    #     d, n, j])
    # the gradient through to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] +
    #     (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
    # the gradient through new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] *
    #     candidate[s, d, n, j], -most_cell, most_cell)
    # the gradient through candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3,
    #     j], -most, most))
    # the gradient through forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else
    #     sigmoid(clip(to_forget[s, d, n, j], -most, most))
    # the gradient through admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
    # the gradient through to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] +
    #     (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
    # the gradient through to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] +
    #     (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
    # the gradient through held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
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
            scope.at("cell_grad_carry", _l, _d, _n, _h, lag=-1),
            scope.at("c_grad", _d, _n, _h) if 0 <= L - 1 < L else scope.unused("c_grad"),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.at("to_emit", _l, _d, _n, _h),
            scope.at("new", _l, _d, _n, _h),
            scope.at("peepholes", _d, 1, _h) if peeps else scope.unused("peepholes"),
            scope.at("forget", _l, _d, _n, _h),
            scope.at("held", _l, _d, _n, _h),
            scope.at("admit", _l, _d, _n, _h),
            scope.at("candidate", _l, _d, _n, _h),
            scope.at("to_forget", _l, _d, _n, _h) if not coupled else scope.unused("to_forget"),
            scope.at("peepholes", _d, 2, _h),
            scope.at("to_admit", _l, _d, _n, _h),
            scope.at("peepholes", _d, 0, _h),
        ],
        stores=[
            scope.at("hidden_grad", _l, _d, _n, _h),
            scope.at("to_emit_grad", _l, _d, _n, _h),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("to_forget_grad", _l, _d, _n, _h),
            scope.at("to_admit_grad", _l, _d, _n, _h),
            scope.at("held_grad", _l, _d, _n, _h),
        ],
        scalars=[L, L - 1, bool(lengths is None), most, most_cell],
        flags=[0 <= L - 1 < L, peeps, coupled],
        step=_l,
    )

    # the gradient through of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
    _l, _d, _n, _of4, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[13],
        types=[["real"]],
        outer=[_l, _d, _n, _of4, _h],
        loads=[
            scope.position(_of4),
            scope.at("to_emit_grad", _l, _d, _n, _h),
            scope.at("candidate_grad", _l, _d, _n, _h),
            scope.at("of_h", _l, _d, _n, 3, _h),
            scope.at("time", _l, _d),
            scope.at("of_x", None, _n, _d, 3, _h, depends=(4,)),
            scope.at("to_forget_grad", _l, _d, _n, _h),
            scope.at("to_admit_grad", _l, _d, _n, _h),
            scope.at("of_h", _l, _d, _n, _of4, _h),
        ],
        stores=[scope.at("of_h_grad_checked", _l, _d, _n, _of4, _h)],
        scalars=[most, L, scope.stride("of_x", 0)],
        step=_l,
    )

    # the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    _l, _d, _n, _h_2, _of4, _h = (
        scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H"), scope.index(4),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[14],
        types=[["real"]],
        outer=[_l, _d, _n, _h_2],
        inner=[_of4, _h],
        loads=[scope.at("of_h_grad_checked", _l, _d, _n, _of4, _h), scope.at("r_finite", _d, _of4, _h, _h_2)],
        stores=[scope.at("old_grad_sum", _l, _d, _n, _h_2)],
        step=_l,
    )

    # the gradient through old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
    # the gradient that hidden has from later steps
    # the gradient that cell has from later steps
    _l, _d, _n, _h = scope.index("L"), scope.index("D"), scope.index("N"), scope.index("H")
    scope.compute(
        _STAGES[15],
        types=[["real"]],
        outer=[_l, _d, _n, _h],
        loads=[
            scope.at("old_grad_sum", _l, _d, _n, _h),
            scope.at("hidden_grad", _l, _d, _n, _h),
            scope.at("time", _l, _d),
            scope.at("lengths", _n),
            scope.position(_l),
            scope.at("held_grad", _l, _d, _n, _h),
        ],
        stores=[
            scope.at("old_grad", _l, _d, _n, _h),
            scope.at("hidden_grad_carry", _l, _d, _n, _h),
            scope.at("cell_grad_carry", _l, _d, _n, _h),
        ],
        scalars=[bool(lengths is None), L],
        step=_l,
    )
    scope.end_recurrence()

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("of_x_grad_part", ["real"], "L", "N", "D", 4, "H")
    _l, _n, _d, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[16],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of4, _h],
        stores=[scope.at("of_x_grad_part", _l, _n, _d, _of4, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    _n, _d, _of4, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[17],
        types=[["real"]],
        outer=[_n, _d, _of4, _h],
        inner=[_l_2],
        loads=[scope.at("time", _l_2, _d), scope.position(_of4), scope.at("to_emit_grad", _l_2, _d, _n, _h)],
        stores=[scope.at("of_x_grad_part", None, _n, _d, _of4, _h, depends=(0,))],
        scalars=[L, scope.extent("of_x_grad_part", 0), scope.stride("of_x_grad_part", 0)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("of_x_grad_part_", ["real"], "L", "N", "D", 4, "H")
    _l, _n, _d, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[18],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of4, _h],
        stores=[scope.at("of_x_grad_part_", _l, _n, _d, _of4, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    _n, _d, _of4, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[19],
        types=[["real"]],
        outer=[_n, _d, _of4, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d),
            scope.position(_of4),
            scope.at("candidate_grad", _l_2, _d, _n, _h),
            scope.at("of_h", _l_2, _d, _n, 3, _h),
            scope.at("of_x", None, _n, _d, 3, _h, depends=(0,)),
        ],
        stores=[scope.at("of_x_grad_part_", None, _n, _d, _of4, _h, depends=(0,))],
        scalars=[
            L, scope.extent("of_x_grad_part_", 0), scope.stride("of_x_grad_part_", 0), most,
            scope.stride("of_x", 0),
        ],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("of_x_grad_part__", ["real"], "L", "N", "D", 4, "H")
    _l, _n, _d, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[20],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of4, _h],
        stores=[scope.at("of_x_grad_part__", _l, _n, _d, _of4, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    _n, _d, _of4, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[21],
        types=[["real"]],
        outer=[_n, _d, _of4, _h],
        inner=[_l_2],
        loads=[
            scope.at("time", _l_2, _d), scope.position(_of4), scope.at("to_forget_grad", _l_2, _d, _n, _h),
        ],
        stores=[scope.at("of_x_grad_part__", None, _n, _d, _of4, _h, depends=(0,))],
        scalars=[L, scope.extent("of_x_grad_part__", 0), scope.stride("of_x_grad_part__", 0)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    scope.temporary("of_x_grad_part___", ["real"], "L", "N", "D", 4, "H")
    _l, _n, _d, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"),
    )
    scope.compute(
        _STAGES[22],
        types=[["real"], ["uint8"]],
        outer=[_l, _n, _d, _of4, _h],
        stores=[scope.at("of_x_grad_part___", _l, _n, _d, _of4, _h)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    _n, _d, _of4, _h, _l_2 = (
        scope.index("N"), scope.index("D"), scope.index(4), scope.index("H"), scope.index("L"),
    )
    scope.compute(
        _STAGES[23],
        types=[["real"]],
        outer=[_n, _d, _of4, _h],
        inner=[_l_2],
        loads=[scope.at("time", _l_2, _d), scope.position(_of4), scope.at("to_admit_grad", _l_2, _d, _n, _h)],
        stores=[scope.at("of_x_grad_part___", None, _n, _d, _of4, _h, depends=(0,))],
        scalars=[L, scope.extent("of_x_grad_part___", 0), scope.stride("of_x_grad_part___", 0)],
    )

    # the gradient through of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
    # the gradient through both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
    scope.temporary("of_x_sum_grad_checked", ["real"], "L", "N", "D", 4, "H")
    scope.temporary("both_grad_sum", ["real"], "D", 4, "H")
    _d, _of4, _h, _l, _n = (
        scope.index("D"), scope.index(4), scope.index("H"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[24],
        types=[["real"]],
        outer=[_d, _of4, _h],
        inner=[_l, _n],
        loads=[
            scope.at("of_x_grad_part", _l, _n, _d, _of4, _h),
            scope.at("of_x_grad_part_", _l, _n, _d, _of4, _h),
            scope.at("of_x_grad_part__", _l, _n, _d, _of4, _h),
            scope.at("of_x_grad_part___", _l, _n, _d, _of4, _h),
            scope.at("of_x_sum", _l, _n, _d, _of4, _h),
        ],
        stores=[
            scope.at("of_x_sum_grad_checked", _l, _n, _d, _of4, _h), scope.at("both_grad_sum", _d, _of4, _h),
        ],
    )

    # the gradient of x
    _l, _n, _i, _d, _of4, _h = (
        scope.index("L"), scope.index("N"), scope.index("I"), scope.index("D"), scope.index(4),
        scope.index("H"),
    )
    scope.compute(
        _STAGES[25],
        types=[["real"]],
        outer=[_l, _n, _i],
        inner=[_d, _of4, _h],
        loads=[
            scope.at("of_x_sum_grad_checked", _l, _n, _d, _of4, _h), scope.at("w_finite", _d, _of4, _h, _i),
        ],
        stores=[scope.at("x_grad", _l, _n, _i)],
    )

    # the gradient of w
    _d, _of4, _h, _i, _l, _n = (
        scope.index("D"), scope.index(4), scope.index("H"), scope.index("I"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[26],
        types=[["real"]],
        outer=[_d, _of4, _h, _i],
        inner=[_l, _n],
        loads=[scope.at("of_x_sum_grad_checked", _l, _n, _d, _of4, _h), scope.at("x_finite", _l, _n, _i)],
        stores=[scope.at("w_grad", _d, _of4, _h, _i)],
    )

    # the gradient of r
    _d, _of4, _h, _h_2, _l, _n = (
        scope.index("D"), scope.index(4), scope.index("H"), scope.index("H"), scope.index("L"),
        scope.index("N"),
    )
    scope.compute(
        _STAGES[27],
        types=[["real"]],
        outer=[_d, _of4, _h, _h_2],
        inner=[_l, _n],
        loads=[scope.at("of_h_grad_checked", _l, _d, _n, _of4, _h), scope.at("old_finite", _l, _d, _n, _h_2)],
        stores=[scope.at("r_grad", _d, _of4, _h, _h_2)],
    )

    # the gradient of bias
    _d, _of2, _of4, _h = scope.index("D"), scope.index(2), scope.index(4), scope.index("H")
    scope.compute(
        _STAGES[28],
        types=[["real"]],
        outer=[_d, _of2, _of4, _h],
        loads=[scope.position(_of2), scope.at("both_grad_sum", _d, _of4, _h)],
        stores=[scope.at("bias_grad", _d, _of2, _of4, _h)],
    )

    # the gradient of h0
    # the gradient of c0
    _d, _n, _h, _l = scope.index("D"), scope.index("N"), scope.index("H"), scope.index("L")
    scope.compute(
        _STAGES[29],
        types=[["real"]],
        outer=[_d, _n, _h],
        inner=[_l],
        loads=[
            scope.position(_l),
            scope.at("old_grad", _l, _d, _n, _h),
            scope.at("held_grad", _l, _d, _n, _h),
            scope.at("h_grad", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("h_grad"),
            scope.at("c_grad", _d, _n, _h) if not 0 <= L - 1 < L else scope.unused("c_grad"),
        ],
        stores=[scope.at("h0_grad", _d, _n, _h), scope.at("c0_grad", _d, _n, _h)],
        scalars=[L],
        flags=[0 <= L - 1 < L],
    )

    # the gradient of peepholes
    _d, _of3, _h, _l, _n = (
        scope.index("D"), scope.index(3), scope.index("H"), scope.index("L"), scope.index("N"),
    )
    scope.compute(
        _STAGES[30],
        types=[["real"]],
        outer=[_d, _of3, _h],
        inner=[_l, _n],
        loads=[
            scope.position(_of3),
            scope.at("to_emit_grad", _l, _d, _n, _h),
            scope.at("new", _l, _d, _n, _h) if peeps else scope.unused("new"),
            scope.at("to_forget_grad", _l, _d, _n, _h),
            scope.at("held", _l, _d, _n, _h) if peeps else scope.unused("held"),
            scope.at("to_admit_grad", _l, _d, _n, _h),
        ],
        stores=[scope.at("peepholes_grad", _d, _of3, _h)],
        flags=[peeps],
    )
    return (
        scope.result("x_grad"), scope.result("w_grad"), scope.result("r_grad"), scope.result("bias_grad"),
        scope.result("h0_grad"), scope.result("c0_grad"), scope.result("peepholes_grad"),
    )
