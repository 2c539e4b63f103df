# Generated from contraction/svdf.yaml by templates/op.py.j2. Do not edit.
"""SVDFBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import ContractionHints, CudaNestHints, NestHints, ReductionHints, ScaledSum
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SVDFBackwardBackward",
    function="_svdf_backward_backward",
    family="contraction",
    doc="The gradients of SVDFBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time", "T", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("w_feature", "T", dims=(Dim(("U", "R")), Dim(("I",))), optional=True),
        Tensor("bias", "T", dims=(Dim(("U",)),), optional=True),
        Tensor("state", "T", dims=(Dim(("N",)), Dim(("U", "R", "M"))), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("U",)))),
        Tensor("next_state_grad", "Grad1", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time_grad_grad", "Grad1_", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("U",)),)),
        Tensor("state_grad_grad", "Grad3", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time_grad_", "T", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("state_grad_", "T", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("N",)), Dim(("U",)))),
        Tensor("next_state_grad_grad", "Grad1", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="rank", type="int", default=1, min=1, doc="The terms of each unit."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y",
        "next_state_grad": "next_state",
        "x_grad": "x",
        "w_time_grad": "w_time",
        "bias_grad": "bias",
        "state_grad": "state",
        "x_grad_grad": "x_grad",
        "w_time_grad_grad": "w_time_grad",
        "bias_grad_grad": "bias_grad",
        "state_grad_grad": "state_grad",
        "x_grad_": "x",
        "w_time_grad_": "w_time",
        "state_grad_": "state",
        "y_grad_grad": "y_grad",
        "next_state_grad_grad": "next_state_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_svdf_backward_backward",
        name="svdf_backward_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("M", "int64"),
            Scalar("state_is_None", "int64"),
            Scalar("state_length", "int64"),
            Scalar("state_stride", "int64"),
            Scalar("state_grad_grad_stride", "int64"),
        ),
        cost=19,
        checks=("state", "state", "state_grad"),
    ),
    Stage(
        package="opwright",
        module="_svdf_backward_backward",
        name="svdf_backward_backward_w_time_grad",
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
        module="_svdf_backward_backward",
        name="svdf_backward_backward_state_grad__start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_svdf_backward_backward",
        name="svdf_backward_backward_state_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("M", "int64"),
            Scalar("state_is_None", "int64"),
            Scalar("state_length", "int64"),
            Scalar("state_grad__length", "int64"),
            Scalar("state_grad__stride", "int64"),
        ),
        cost=12,
        scatters=True,
        target_strides=(4,),
        checks=("state", "state_grad_"),
    ),
    Stage(
        package="opwright",
        module="_svdf_backward_backward",
        name="svdf_backward_backward_next_state_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=7,
    ),
]


def plan(
    scope: Scope, x: Any, w_time: Any, w_feature: Any, bias: Any, state: Any, y_grad: Any,
    next_state_grad: Any, x_grad_grad: Any, w_time_grad_grad: Any, bias_grad_grad: Any, state_grad_grad: Any,
    rank: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    R = scope.define_axis("R", rank)
    [U, R, M] = scope.bind("w_time", w_time)
    x = x if w_feature is None else planner.call("FullConnection", x, w_feature)
    [N, U, R] = scope.bind("x", x)
    [U, R, I] = scope.bind("w_feature", w_feature)
    [U] = scope.bind("bias", bias)
    [N, U, R, M] = scope.bind("state", state)
    scope.bind("y_grad", y_grad)
    scope.bind("next_state_grad", next_state_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("w_time_grad_grad", w_time_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.bind("state_grad_grad", state_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("w_time_grad_", out_quant)
    scope.output("state_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)
    scope.output("next_state_grad_grad", out_quant)

    # next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1,
    #     M - 1)]
    # the gradient through the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if
    #     state is None else state[n, u, r, min(m + 1, M - 1)]
    # the gradient of x
    scope.temporary("next_state", ["T"], "N", "U", "R", "M")
    scope.temporary("next_state_grad__grad", ["real"], "N", "U", "R", "M")
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _u, _r],
        inner=[_m],
        loads=[
            scope.position(_m),
            scope.at("x", _n, _u, _r),
            scope.at("state", _n, _u, _r, None, depends=(0,))
            if state is not None
            else scope.unused("state", depends=(0,)),
            scope.at("state_grad_grad", _n, _u, _r, None, depends=(0,))
            if state is not None
            else scope.unused("state_grad_grad", depends=(0,)),
            scope.at("x_grad_grad", _n, _u, _r),
            scope.at("w_time_grad_grad", _u, _r, _m),
            scope.at("y_grad", _n, _u),
        ],
        stores=[
            scope.at("next_state", _n, _u, _r, _m),
            scope.at("next_state_grad__grad", _n, _u, _r, _m),
            scope.at("x_grad_", _n, _u, _r),
        ],
        scalars=[
            M,
            bool(state is None),
            scope.extent("state", 3) if state is not None else 0,
            scope.stride("state", 3) if state is not None else 0,
            scope.stride("state_grad_grad", 3) if state is not None else 0,
        ],
        flags=[state is None],
    )

    # the gradient of w_time
    _u, _r, _m, _n = scope.index("U"), scope.index("R"), scope.index("M"), scope.index("N")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_u, _r, _m],
        inner=[_n],
        loads=[scope.at("next_state_grad__grad", _n, _u, _r, _m), scope.at("y_grad", _n, _u)],
        stores=[scope.at("w_time_grad_", _u, _r, _m)],
    )

    # the gradient of state
    scope.accumulator("state_grad_", ["real"], folds=True)
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_n, _u, _r, _m],
        stores=[scope.at("state_grad_", _n, _u, _r, _m)],
    )

    # the gradient of state
    _n, _u, _r, _m_2 = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_n, _u, _r],
        inner=[_m_2],
        loads=[
            scope.position(_m_2),
            scope.at("w_time_grad_grad", _u, _r, _m_2)
            if state is not None
            else scope.unused("w_time_grad_grad"),
            scope.at("y_grad", _n, _u) if state is not None else scope.unused("y_grad"),
        ],
        stores=[scope.at("state_grad_", _n, _u, _r, None, depends=(0,))],
        scalars=[
            M, bool(state is None), scope.extent("state", 3), scope.extent("state_grad_", 3),
            scope.stride("state_grad_", 3),
        ],
        flags=[state is None],
    )
    scope.settle("state_grad_")

    # the gradient of y_grad
    # the gradient of next_state_grad
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _u],
        inner=[_r, _m],
        loads=[
            scope.at("w_time_grad_grad", _u, _r, _m),
            scope.at("next_state", _n, _u, _r, _m),
            scope.at("next_state_grad__grad", _n, _u, _r, _m),
            scope.at("w_time", _u, _r, _m),
            scope.at("bias_grad_grad", _u),
        ],
        stores=[scope.at("y_grad_grad", _n, _u), scope.at("next_state_grad_grad", _n, _u, _r, _m)],
    )
    return (
        scope.result("x_grad_"), scope.result("w_time_grad_"), scope.result("state_grad_"),
        scope.result("y_grad_grad"), scope.result("next_state_grad_grad"),
    )
