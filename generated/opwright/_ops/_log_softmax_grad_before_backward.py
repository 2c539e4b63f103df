# Generated from normalization/log_softmax_grad.yaml by templates/op.py.j2. Do not edit.
"""LogSoftmaxGrad: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LogSoftmaxGrad",
    function="_log_softmax_grad_before_backward",
    family="normalization",
    doc="LogSoftmaxGrad, with what its backward pass needs.",
    inputs=(
        Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True)), domain=Domain(max=0)),
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that were normalised together.",
        ),
    ),
    has_plan=True,
    sums=True,
    saved=("total",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_log_softmax_grad_before_backward",
        name="log_softmax_grad_before_backward_dx",
        schedules={
            "cpu": {"nest": NestHints(passes=2, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1, 0))},
        },
        cost=19,
        body=Body(
            (
                Let("g", Load(0), "real", repeated=True),
                Let("y", Load(1), "real"),
                Let("total", Reduced("sum", Local("g")), "real"),
            ),
            (
                Local("total"),
                Call("subtract", (
                    Local("g"), Call("multiply", (Call("exp", (Local("y"),)), Local("total"))),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, y: Any, g: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "y", y, axis, "axis")
    [B, K] = scope.bind("y", y)
    [B, K] = scope.bind("g", g)
    scope.output("dx", out_quant)

    # total[b] = sum(g[b, k] for k in K)
    # dx[b, k] = g[b, k] - exp(y[b, k]) * total[b]
    scope.temporary("total", ["T"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("g", _b, _k), scope.at("y", _b, _k)],
        stores=[scope.at("total", _b), scope.at("dx", _b, _k)],
    )
    return scope.result("dx")
