# Generated from normalization/batch_norm_grad.yaml by templates/op.py.j2. Do not edit.
"""BatchNormGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Reduced, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormGrad",
    function="batch_norm_grad",
    family="normalization",
    doc=(
        "The gradients of BatchNormTraining, or else of BatchNorm, from the mean and the variance that it "
        "used."
    ),
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean", "T", dims=(Dim(("C",)),)),
        Tensor("x_var", "T", dims=(Dim(("C",)),), domain=Domain(min=0)),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
    ),
    outputs=(
        Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("dgain", "T", dims=(Dim(("C",)),)),
        Tensor("dbias", "T", dims=(Dim(("C",)),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
        Attr(
            name="training",
            type="bool",
            default=True,
            doc="Whether the statistics are those of `x`, and so move with it.",
        ),
    ),
    formula=(
        "factor[c] = rsqrt(x_var[c] + epsilon)\n"
        "score[b, c] = (x[b, c] - x_mean[c]) * factor[c]\n"
        "dbias[c] = sum(g[b, c] for b in B)\n"
        "dgain[c] = sum(g[b, c] * score[b, c] for b in B)\n"
        "dx[b, c] = gain[c] * factor[c] * (g[b, c] - (dbias[c] + score[b, c] * dgain[c]) / B if training "
        "else g[b, c])"
    ),
    has_plan=True,
    sums=True,
    examples=(
        {
            "g": [[4], [0]], "x": [[1], [3]], "x_mean": [2], "x_var": [1], "epsilon": 3.0,
            "dx": [[0.75], [-0.75]], "dgain": [-2], "dbias": [4],
        },
        {
            "g": [[4], [0]], "x": [[1], [3]], "x_mean": [2], "x_var": [1], "gain": [3], "epsilon": 3.0,
            "training": False, "dx": [[6], [0]], "dgain": [-2], "dbias": [4],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="batch_norm_grad",
        name="batch_norm_grad_factor",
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
        module="batch_norm_grad",
        name="batch_norm_grad_dx",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2, reductions=(ReductionHints("sum", type=0), ReductionHints("sum", type=0)),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 0))},
        },
        scalars=(Scalar("B", "int64"),),
        cost=16,
        body=Body(
            (
                Let("x_mean", Load(1), "real"),
                Let("factor", Load(2), "real"),
                Let("gain", Load(4), "real"),
                Let("part", Call("multiply", (Local("gain"), Local("factor"))), "real"),
                Let("B_as_real", Convert(Local("B"), "real"), "real"),
                Let("x", Load(0), "real", repeated=True),
                Let(
                    "score",
                    Call("multiply", (Call("subtract", (Local("x"), Local("x_mean"))), Local("factor"))),
                    "real",
                    repeated=True,
                ),
                Let("g", Load(3), "real", repeated=True),
                Let("dbias_sum", Reduced("sum", Local("g")), "real"),
                Let("dgain_sum", Reduced("sum", Call("multiply", (Local("g"), Local("score")))), "real"),
            ),
            (
                Local("dbias_sum"),
                Local("dgain_sum"),
                Call("multiply", (
                    Local("part"),
                    Choose(
                        "training",
                        Call("subtract", (
                            Local("g"),
                            Call("divide", (
                                Call("add", (
                                    Local("dbias_sum"),
                                    Call("multiply", (Local("score"), Local("dgain_sum"))),
                                )),
                                Local("B_as_real"),
                            )),
                        )),
                        Local("g"),
                    ),
                )),
            ),
            flags=("training",),
        ),
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, axis: Any, epsilon: Any, training: Any,
    out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("g", g)
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("x_mean", x_mean)
    [C] = scope.bind("x_var", x_var)
    [C] = scope.bind("gain", gain)
    scope.output("dx", out_quant)
    scope.output("dgain", out_quant)
    scope.output("dbias", out_quant)

    # factor[c] = rsqrt(x_var[c] + epsilon)
    scope.temporary("factor", ["real"], "C")
    _c = scope.index("C")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_c], loads=[scope.at("x_var", _c)],
        stores=[scope.at("factor", _c)], scalars=[epsilon],
    )

    # score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
    # dbias[c] = sum(g[b, c] for b in B)
    # dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    # dx[b, c] = gain[c] * factor[c] * (g[b, c] - (dbias[c] + score[b, c] * dgain[c]) / B if training else
    #     g[b, c])
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("x", _b, _c), scope.at("x_mean", _c), scope.at("factor", _c), scope.at("g", _b, _c),
            scope.at("gain", _c),
        ],
        stores=[scope.at("dbias", _c), scope.at("dgain", _c), scope.at("dx", _b, _c)],
        scalars=[helpers.prod(B) if training else 0],
        flags=[training],
    )
    return scope.result("dx"), scope.result("dgain"), scope.result("dbias")


def reference(
    g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, axis: Any, epsilon: Any, training: Any,
) -> Any:
    import numpy as np

    from .._references.moments import lying_from, other_axes, rescaled, through_scores

    others, spread = other_axes(x, axis), np.sqrt(lying_from(x_var, x, axis) + epsilon)
    scores = (x - lying_from(x_mean, x, axis)) / spread
    slope = through_scores(g, scores, others) if training else g
    return rescaled(slope / spread, gain, None, axis), (g * scores).sum(others), g.sum(others)
