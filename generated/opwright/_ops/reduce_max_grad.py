# Generated from reduction/reduce_max_grad.yaml by templates/op.py.j2. Do not edit.
"""ReduceMaxGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ReduceMaxGrad",
    function="reduce_max_grad",
    family="reduction",
    doc="The gradient of ReduceMax. Equal values share it evenly.",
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
    formula=(
        "top[b] = max(x[b, k] for k in K)\n"
        "ties[b] = sum(1.0 if x[b, k] == top[b] else 0.0 for k in K)\n"
        "dx[b, k] = g[b] / ties[b] if x[b, k] == top[b] else 0"
    ),
    has_plan=True,
    sums=True,
    examples=({"g": [6, 1], "x": [[3, 1, 3], [0, 2, 1]], "axes": (1,), "dx": [[3, 0, 3], [0, 1, 0]]},),
    gradient=Gradient("ReduceMax", ("grad(y)", "x"), ("grad(x)",)),
)

_STAGES = [
    Stage(
        package="opwright",
        module="reduce_max_grad",
        name="reduce_max_grad_dx",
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
            (Call("select", (Local("part"), Local("part_2"), Number(0.0, "real"))),),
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
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[scope.at("x", _b, _k), scope.at("g", _b)],
        stores=[scope.at("dx", _b, _k)],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, axes: Any) -> Any:
    from .._references.folds import shared_among_largest

    return shared_among_largest(g, x, axes)
