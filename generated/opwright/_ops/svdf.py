# Generated from contraction/svdf.yaml by templates/op.py.j2. Do not edit.
"""SVDF: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Inside, Let, Load, Local, Number, Reduced, Scalar
from opwright_runtime._ir.hints import ContractionHints, CudaNestHints, NestHints, ReductionHints, ScaledSum
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SVDF",
    function="svdf",
    family="contraction",
    doc=(
        "One step of a filter over time whose weights are factored with `rank` terms for each of `U` units. "
        "Each term keeps its last `M` features in `state`, the oldest first, and weighs them by `w_time`. "
        "The new features are `x` times the transpose of `w_feature`, or else `x` itself. It gives the "
        "units' sums, and the next state."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("U", "R")))),
        Tensor("w_time", "T", dims=(Dim(("U", "R")), Dim(("M",)))),
        Tensor("w_feature", "T", dims=(Dim(("U", "R")), Dim(("I",))), optional=True),
        Tensor("bias", "T", dims=(Dim(("U",)),), optional=True),
        Tensor("state", "T", dims=(Dim(("N",)), Dim(("U", "R", "M"))), optional=True),
    ),
    outputs=(
        Tensor("y", "T", dims=(Dim(("N",)), Dim(("U",)))),
        Tensor("next_state", "T", dims=(Dim(("N",)), Dim(("U", "R", "M")))),
    ),
    dtypes={"cpu": ("float32", "float64"), "cuda": ("float32",)},
    attrs=(Attr(name="rank", type="int", default=1, min=1, doc="The terms of each unit."),),
    formula=(
        "next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m "
        "+ 1, M - 1)]\n"
        "y[n, u] = bias[u] + sum(next_state[n, u, r, m] * w_time[u, r, m] for r in R for m in M)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "x": [[1, 2]], "w_feature": [[1, 1], [0, 2]], "w_time": [[1, 10], [100, 1000]], "bias": [5],
            "state": [[9, 1, 9, 2]], "rank": 2, "y": [[4236]], "next_state": [[1, 3, 2, 4]],
        },
        {"x": [[3]], "w_time": [[1, 10]], "y": [[30]], "next_state": [[0, 3]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="svdf",
        name="svdf_next_state",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("M", "int64"), Scalar("state_is_None", "int64"), Scalar("state_length", "int64"),
            Scalar("state_stride", "int64"),
        ),
        cost=11,
        checks=("state",),
        body=Body(
            (
                Let("m", Load(0), "int64"),
                Let("part", Call("add", (Local("m"), Number(1, "int64"))), "int64"),
                Let("part_2", Call("equal", (Local("part"), Local("M"))), "mask"),
                Let("x", Load(1), "real"),
                Let(
                    "state",
                    Load(
                        2,
                        offset=Call("multiply", (
                            Inside(
                                0,
                                Call("minimum", (
                                    Local("part"), Call("subtract", (Local("M"), Number(1, "int64"))),
                                )),
                                Local("state_length"),
                                guard=Call("both", (
                                    Call("logical_not", (Local("part_2"),)),
                                    Call("logical_not", (
                                        Call("not_equal", (Local("state_is_None"), Number(0, "int64"))),
                                    )),
                                )),
                            ),
                            Local("state_stride"),
                        )),
                    ),
                    "real",
                ),
                Let(
                    "next_state",
                    Call("select", (
                        Local("part_2"),
                        Local("x"),
                        Choose("state_is_None_2", Number(0.0, "real"), Local("state")),
                    )),
                    "real",
                ),
            ),
            (Local("next_state"), Local("next_state")),
            flags=("state_is_None_2",),
        ),
    ),
    Stage(
        package="opwright",
        module="svdf",
        name="svdf_y",
        schedules={
            "cpu": {
                "contraction": ContractionHints(
                    x=0, w=1, sum_type=0, result=ScaledSum(bias=2), tail=NestHints(), tail_loads=(2,),
                ),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=3,
        body=Body(
            (
                Let("bias", Load(2), "real"),
                Let("next_state", Load(0), "real"),
                Let("w_time", Load(1), "real"),
                Let(
                    "y_sum", Reduced("sum", Call("multiply", (Local("next_state"), Local("w_time")))), "real",
                ),
            ),
            (Call("add", (Local("bias"), Local("y_sum"))),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, w_time: Any, w_feature: Any, bias: Any, state: Any, rank: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    R = scope.define_axis("R", rank)
    [U, R, M] = scope.bind("w_time", w_time)
    x = x if w_feature is None else planner.call("FullConnection", x, w_feature)
    [N, U, R] = scope.bind("x", x)
    [U, R, I] = scope.bind("w_feature", w_feature)
    [U] = scope.bind("bias", bias)
    [N, U, R, M] = scope.bind("state", state)
    scope.output("y", out_quant)
    scope.output("next_state", out_quant)

    # next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1,
    #     M - 1)]
    scope.temporary("next_state'", ["T"], "N", "U", "R", "M")
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_n, _u, _r, _m],
        loads=[
            scope.position(_m),
            scope.at("x", _n, _u, _r),
            scope.at("state", _n, _u, _r, None, depends=(0,))
            if state is not None
            else scope.unused("state", depends=(0,)),
        ],
        stores=[scope.at("next_state'", _n, _u, _r, _m), scope.at("next_state", _n, _u, _r, _m)],
        scalars=[
            M,
            bool(state is None),
            scope.extent("state", 3) if state is not None else 0,
            scope.stride("state", 3) if state is not None else 0,
        ],
        flags=[state is None],
    )

    # y[n, u] = bias[u] + sum(next_state[n, u, r, m] * w_time[u, r, m] for r in R for m in M)
    _n, _u, _r, _m = scope.index("N"), scope.index("U"), scope.index("R"), scope.index("M")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_n, _u],
        inner=[_r, _m],
        loads=[scope.at("next_state'", _n, _u, _r, _m), scope.at("w_time", _u, _r, _m), scope.at("bias", _u)],
        stores=[scope.at("y", _n, _u)],
    )
    return scope.result("y"), scope.result("next_state")


def reference(x: Any, w_time: Any, w_feature: Any, bias: Any, state: Any, rank: Any) -> Any:
    import numpy as np

    from .._references.products import added

    features = x if w_feature is None else x @ w_feature.T
    past = np.zeros((len(x), *w_time.shape)) if state is None else state.reshape(len(x), *w_time.shape)
    kept = np.concatenate([past, features[..., None]], -1)[..., 1:]
    terms = (kept * w_time).sum(-1).reshape(len(x), len(w_time) // rank, rank)
    return terms.sum(-1) + added(bias), kept.reshape(len(x), w_time.size)
