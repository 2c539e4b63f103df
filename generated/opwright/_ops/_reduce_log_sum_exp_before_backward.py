# Generated from reduction/reduce_log_sum_exp.yaml by templates/op.py.j2. Do not edit.
"""ReduceLogSumExp: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceLogSumExp",
    function="_reduce_log_sum_exp_before_backward",
    family="reduction",
    doc="ReduceLogSumExp, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True),)),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes to reduce: all of them if `None`, and none if empty.",
        ),
        Attr(
            name="keep_dims",
            type="bool",
            default=False,
            doc="Leave the reduced axes in the shape with length 1.",
        ),
    ),
    has_plan=True,
    sums=True,
    saved=("top", "y_sum"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_log_sum_exp_before_backward",
        name="reduce_log_sum_exp_before_backward_y",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("max", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1))},
        },
        cost=46,
        body=Body(
            (
                Let("x", Load(0), "real", repeated=True),
                Let("top", Reduced("max", Local("x")), "real"),
                Let(
                    "y_sum",
                    Reduced("sum", Call("exp", (Call("subtract", (Local("x"), Local("top"))),))),
                    "real",
                ),
            ),
            (
                Local("top"),
                Local("y_sum"),
                Call("select", (
                    Call("equal", (Local("top"), Number(float("-inf"), "real"))),
                    Number(float("-inf"), "real"),
                    Call("select", (
                        Call("equal", (Local("top"), Number(float("inf"), "real"))),
                        Local("top"),
                        Call("add", (Local("top"), Call("log", (Local("y_sum"),)))),
                    )),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, x: Any, axes: Any, keep_dims: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    _y_shape = helpers.reduced(x, axes, keep_dims)
    scope.output("y", out_quant, dense=True)

    # top[b] = max(x[b, k] for k in K)
    # y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b])
    #     for k in K))
    scope.temporary("top", ["T"], "B", in_order=True)
    scope.temporary("y_sum", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k)],
        stores=[scope.at("top", _b), scope.at("y_sum", _b), scope.at("y", _b)],
    )
    return scope.result("y", _y_shape)
