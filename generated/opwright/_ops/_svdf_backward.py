# Generated from contraction/svdf.yaml by templates/op.py.j2. Do not edit.
"""SVDFBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Number, Scalar
from opwright_runtime._ir.hints import ContractionHints, CudaNestHints, NestHints, ReductionHints, ScaledSum
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SVDFBackward",
    function="_svdf_backward",
    family="contraction",
    doc="The gradients of SVDF's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time", "T", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("w_feature", "T", dims=(Dim(("U", "R")), Dim(("I",))), optional=True),
        Tensor("bias", "T", dims=(Dim(("U",)),), optional=True),
        Tensor("state", "T", dims=(Dim(("N",)), Dim(("U", "R", "M"))), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("N",)), Dim(("U",)))),
        Tensor("next_state_grad", "Grad1", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time_grad", "T", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("bias_grad", "T", dims=(Dim(("U",)),)),
        Tensor("state_grad", "T", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="rank", type="int", default=1, min=1, doc="The terms of each unit."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "next_state_grad": "next_state", "x_grad": "x", "w_time_grad": "w_time",
        "bias_grad": "bias", "state_grad": "state",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_svdf_backward",
        name="svdf_backward_x_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(
            Scalar("M", "int64"), Scalar("state_is_None", "int64"), Scalar("state_length", "int64"),
            Scalar("state_stride", "int64"),
        ),
        cost=15,
        checks=("state",),
    ),
    Stage(
        package="opwright",
        module="_svdf_backward",
        name="svdf_backward_w_time_grad",
        schedules={
            "cpu": {
                "contraction": ContractionHints(x=0, w=1, sum_type=0, result=ScaledSum()),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_svdf_backward",
        name="svdf_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
    Stage(
        package="opwright",
        module="_svdf_backward",
        name="svdf_backward_state_grad_start",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body((), (Number(0.0, "real"),)),
    ),
    Stage(
        package="opwright",
        module="_svdf_backward",
        name="svdf_backward_state_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1)}, "cuda": {"nest": CudaNestHints(reductions=(0,), adds=True)},
        },
        scalars=(
            Scalar("M", "int64"), Scalar("state_is_None", "int64"), Scalar("state_length", "int64"),
            Scalar("state_grad_length", "int64"), Scalar("state_grad_stride", "int64"),
        ),
        cost=11,
        scatters=True,
        target_strides=(4,),
        checks=("state", "state_grad"),
    ),
]


def plan(
    scope: Scope, x: Any, w_time: Any, w_feature: Any, bias: Any, state: Any, y_grad: Any,
    next_state_grad: Any, rank: Any, out_quant: Any,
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
    scope.output("x_grad", out_quant)
    scope.output("w_time_grad", out_quant)
    scope.output("bias_grad", out_quant)
    scope.output("state_grad", out_quant)

    # next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1,
    #     M - 1)]
    # the gradient through next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else
    #     state[n, u, r, min(m + 1, M - 1)]
    # the gradient of x
    scope.temporary("next_state", ["T"], "N", "U", "R", "M")
    scope.temporary("next_state_grad_", ["real"], "N", "U", "R", "M")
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
            scope.at("y_grad", _n, _u),
            scope.at("w_time", _u, _r, _m),
            scope.at("next_state_grad", _n, _u, _r, _m),
        ],
        stores=[
            scope.at("next_state", _n, _u, _r, _m),
            scope.at("next_state_grad_", _n, _u, _r, _m),
            scope.at("x_grad", _n, _u, _r),
        ],
        scalars=[
            M,
            bool(state is None),
            scope.extent("state", 3) if state is not None else 0,
            scope.stride("state", 3) if state is not None else 0,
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
        loads=[scope.at("y_grad", _n, _u), scope.at("next_state", _n, _u, _r, _m)],
        stores=[scope.at("w_time_grad", _u, _r, _m)],
    )

    # the gradient of bias
    _u, _n = scope.index("U"), scope.index("N")
    scope.compute(
        _STAGES[2], types=[["real"]], outer=[_u], inner=[_n], loads=[scope.at("y_grad", _n, _u)],
        stores=[scope.at("bias_grad", _u)],
    )

    # the gradient of state
    scope.accumulator("state_grad", ["real"], folds=True)
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[3], types=[["real"]], outer=[_n, _u, _r, _m], stores=[scope.at("state_grad", _n, _u, _r, _m)],
    )

    # the gradient of state
    _n, _u, _r, _m_2 = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_n, _u, _r],
        inner=[_m_2],
        loads=[
            scope.position(_m_2),
            scope.at("next_state_grad_", _n, _u, _r, _m_2)
            if state is not None
            else scope.unused("next_state_grad_"),
        ],
        stores=[scope.at("state_grad", _n, _u, _r, None, depends=(0,))],
        scalars=[
            M, bool(state is None), scope.extent("state", 3), scope.extent("state_grad", 3),
            scope.stride("state_grad", 3),
        ],
        flags=[state is None],
    )
    scope.settle("state_grad")
    return (
        scope.result("x_grad"), scope.result("w_time_grad"), scope.result("bias_grad"),
        scope.result("state_grad"),
    )
