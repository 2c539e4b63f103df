# Generated from normalization/layer_norm_grad.yaml by templates/op.py.j2. Do not edit.
"""LayerNormGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNormGrad",
    function="layer_norm_grad",
    family="normalization",
    doc="The gradients of LayerNorm, from the mean and the variance of each row of `x`.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_mean", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x_var", "T", dims=(Dim(("B",), group=True),), domain=Domain(min=0)),
        Tensor("gain", "T", dims=(Dim(("K",), group=True),), optional=True, fill=1),
    ),
    outputs=(
        Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dgain", "T", dims=(Dim(("K",), group=True),)),
        Tensor("dbias", "T", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    formula=(
        "factor[b] = rsqrt(x_var[b] + epsilon)\n"
        "score[b, k] = (x[b, k] - x_mean[b]) * factor[b]\n"
        "level[b] = mean(g[b, k] * gain[k] for k in K)\n"
        "tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)\n"
        "dx[b, k] = factor[b] * (g[b, k] * gain[k] - level[b] - score[b, k] * tilt[b])\n"
        "dgain[k] = sum(g[b, k] * score[b, k] for b in B)\n"
        "dbias[k] = sum(g[b, k] for b in B)"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "g": [[4, 0]], "x": [[1, 3]], "x_mean": [2], "x_var": [1], "epsilon": 3.0, "dx": [[0.75, -0.75]],
            "dgain": [-2, 0], "dbias": [4, 0],
        },
        {
            "g": [[4, 0]], "x": [[1, 3]], "x_mean": [2], "x_var": [1], "gain": [2, 1], "epsilon": 3.0,
            "dx": [[1.5, -1.5]], "dgain": [-2, 0], "dbias": [4, 0],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="layer_norm_grad",
        name="layer_norm_grad_factor",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"),),
        cost=15,
        body=Body(
            (
                Let("x_var", Load(0), "real"),
                Let("factor", Call("rsqrt", (Call("add", (Local("x_var"), Local("epsilon"))),)), "real"),
            ),
            (Local("factor"),),
        ),
    ),
    Stage(
        package="opwright",
        module="layer_norm_grad",
        name="layer_norm_grad_dx",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("mean", type=0), ReductionHints("mean", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 0))},
        },
        cost=10,
    ),
    Stage(
        package="opwright",
        module="layer_norm_grad",
        name="layer_norm_grad_dbias",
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
        cost=3,
        body=Body(
            (
                Let("g", Load(0), "real"),
                Let("score", Load(1), "real"),
                Let("dgain_sum", Reduced("sum", Call("multiply", (Local("g"), Local("score")))), "real"),
                Let("dbias_sum", Reduced("sum", Local("g")), "real"),
            ),
            (Local("dgain_sum"), Local("dbias_sum")),
        ),
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    [B] = scope.bind("x_mean", x_mean)
    [B] = scope.bind("x_var", x_var)
    K = scope.pick("K", "x", x, helpers.axes_from(x, axis), "axes")
    [B, K] = scope.bind("g", g)
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    scope.output("dx", out_quant)
    scope.output("dgain", out_quant)
    scope.output("dbias", out_quant)

    # factor[b] = rsqrt(x_var[b] + epsilon)
    scope.temporary("factor", ["real"], "B")
    _b = scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b], loads=[scope.at("x_var", _b)],
        stores=[scope.at("factor", _b)], scalars=[epsilon],
    )

    # score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
    # level[b] = mean(g[b, k] * gain[k] for k in K)
    # tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
    # dx[b, k] = factor[b] * (g[b, k] * gain[k] - level[b] - score[b, k] * tilt[b])
    scope.temporary("score", ["real"], "B", "K")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("x", _b, _k), scope.at("x_mean", _b), scope.at("factor", _b), scope.at("g", _b, _k),
            scope.at("gain", _k),
        ],
        stores=[scope.at("score", _b, _k), scope.at("dx", _b, _k)],
    )

    # dgain[k] = sum(g[b, k] * score[b, k] for b in B)
    # dbias[k] = sum(g[b, k] for b in B)
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("g", _b, _k), scope.at("score", _b, _k)],
        stores=[scope.at("dgain", _k), scope.at("dbias", _k)],
    )
    return scope.result("dx"), scope.result("dgain"), scope.result("dbias")


def reference(g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, axis: Any, epsilon: Any) -> Any:
    import numpy as np

    from .._references.moments import lying_from, rescaled, through_scores

    rows, within = tuple(range(axis % x.ndim)), tuple(range(axis % x.ndim, x.ndim))
    spread = np.sqrt(lying_from(x_var, x, 0) + epsilon)
    scores = (x - lying_from(x_mean, x, 0)) / spread
    return (
        through_scores(rescaled(g, gain, None, axis), scores, within) / spread,
        (g * scores).sum(rows),
        g.sum(rows),
    )
