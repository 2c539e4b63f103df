# Generated from activation/prelu_grad.yaml by templates/op.py.j2. Do not edit.
"""PReluGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Reduced
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Gradient, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="PReluGrad",
    function="prelu_grad",
    family="activation",
    doc="The gradients of PRelu. `dw` has the shape of `w`, and sums over the cells that share a slope.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("w", "T", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dw", "T", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis that a 1-D `w` lies along."),),
    formula=(
        "dx[b, k] = g[b, k] if x[b, k] > 0 else w[k] * g[b, k]\n"
        "dw[k] = sum(g[b, k] * x[b, k] if x[b, k] <= 0 else 0 for b in B)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "g": [[1, 2], [3, 4]], "x": [[-1, 5], [-2, -3]], "w": [0.5, 2], "dx": [[0.5, 2], [1.5, 8]],
            "dw": [-7, -12],
        },
        {
            "g": [[1, 2], [3, 4]], "x": [[-1, 5], [-2, -3]], "w": [0.5], "dx": [[0.5, 2], [1.5, 2]],
            "dw": [-19],
        },
    ),
    gradient=Gradient("PRelu", ("grad(y)", "x", "w"), ("grad(x)", "grad(w)")),
)

_STAGES = [
    Stage(
        package="opwright",
        module="prelu_grad",
        name="prelu_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=3,
        body=Body(
            (Let("x", Load(0), "real"), Let("g", Load(1), "real"), Let("w", Load(2), "real")),
            (
                Call("select", (
                    Call("greater", (Local("x"), Number(0.0, "real"))),
                    Local("g"),
                    Call("multiply", (Local("w"), Local("g"))),
                )),
            ),
        ),
    ),
    Stage(
        package="opwright",
        module="prelu_grad",
        name="prelu_grad_dw",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=4,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "dw_sum",
                    Reduced(
                        "sum",
                        Call("select", (
                            Call("less_equal", (Local("x"), Number(0.0, "real"))),
                            Call("multiply", (Local("g"), Local("x"))),
                            Number(0.0, "real"),
                        )),
                    ),
                    "real",
                ),
            ),
            (Local("dw_sum"),),
        ),
    ),
]


def plan(scope: Scope, g: Any, x: Any, w: Any, axis: Any, out_quant: Any) -> Any:
    planner = scope.planner
    _dw_shape = w.shape
    axes, w = helpers.line_up(planner, x, axis, w=w)
    K = scope.pick("K", "x", x, axes, "axes")
    [B, K] = scope.bind("g", g)
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("w", w)
    scope.output("dx", out_quant)
    scope.output("dw", out_quant, dense=True)

    # dx[b, k] = g[b, k] if x[b, k] > 0 else w[k] * g[b, k]
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("x", _b, _k), scope.at("g", _b, _k), scope.at("w", _k)],
        stores=[scope.at("dx", _b, _k)],
    )

    # dw[k] = sum(g[b, k] * x[b, k] if x[b, k] <= 0 else 0 for b in B)
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("x", _b, _k), scope.at("g", _b, _k)],
        stores=[scope.at("dw", _k)],
    )
    return scope.result("dx"), scope.result("dw", _dw_shape)


def reference(g: Any, x: Any, w: Any, axis: Any) -> Any:
    import numpy as np

    from .._references.conversions import against_axis

    slopes = against_axis(w, x, axis)
    shared = tuple(np.flatnonzero(np.equal(slopes.shape, 1)))
    return np.where(x > 0, g, slopes * g), np.where(x <= 0, g * x, 0).sum(shared).reshape(w.shape)
