# Generated from reduction/reduce_max_grad.yaml by templates/op.py.j2. Do not edit.
"""ReduceMaxGrad: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceMaxGrad",
    function="_reduce_max_grad_before_backward",
    family="reduction",
    doc="ReduceMaxGrad, with what its backward pass needs.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="axes",
            type="int_list",
            default=None,
            doc="The axes that were reduced: all of them if `None`.",
        ),
    ),
    has_plan=True,
    sums=True,
    gradient=Gradient("ReduceMax", ("grad(y)", "x"), ("grad(x)",)),
    saved=("top", "ties"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_reduce_max_grad_before_backward",
        name="reduce_max_grad_before_backward_dx",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3, reductions=(ReductionHints("max", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1, 1, 0))},
        },
        cost=11,
        body=Body(
            (
                Let("g", Load(1), "real"),
                Let("x", Load(0), "real", repeated=True),
                Let("part", Call("equal", (Local("x"), Local("top"))), "mask", repeated=True),
                Let("part_2", Call("divide", (Local("g"), Local("ties"))), "real"),
                Let("top", Reduced("max", Local("x")), "real"),
                Let(
                    "ties",
                    Reduced("sum", Call("select", (Local("part"), Number(1.0, "real"), Number(0.0, "real")))),
                    "real",
                ),
            ),
            (
                Local("top"),
                Local("ties"),
                Call("select", (Local("part"), Local("part_2"), Number(0.0, "real"))),
            ),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, axes: Any, out_quant: Any) -> Any:
    planner = scope.planner
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("x", x)
    g = g and planner.reshaped(g, helpers.reduced(x, axes, False))
    [B] = scope.bind("g", g)
    scope.output("dx", out_quant)

    # top[b] = max(x[b, k] for k in K)
    # ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)
    # dx[b, k] = g[b] / ties[b] if x[b, k] == top[b] else 0
    scope.temporary("top", ["T"], "B", in_order=True)
    scope.temporary("ties", ["real"], "B", in_order=True)
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("g", _b)],
        stores=[scope.at("top", _b), scope.at("ties", _b), scope.at("dx", _b, _k)],
    )
    return scope.result("dx")
