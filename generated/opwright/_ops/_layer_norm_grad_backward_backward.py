# Generated from normalization/layer_norm_grad.yaml by templates/op.py.j2. Do not edit.
"""LayerNormGradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LayerNormGradBackwardBackward",
    function="_layer_norm_grad_backward_backward",
    family="normalization",
    doc="The gradients of LayerNormGradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_mean", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x_var", "T", dims=(Dim(("B",), group=True),), domain=Domain(min=0)),
        Tensor("gain", "T", dims=(Dim(("K",), group=True),), optional=True, fill=1),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dgain_grad", "Grad1", dims=(Dim(("K",), group=True),)),
        Tensor("dbias_grad", "Grad2", dims=(Dim(("K",), group=True),)),
        Tensor("g_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad1_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_mean_grad_grad", "Grad2_", dims=(Dim(("B",), group=True),)),
        Tensor("x_var_grad_grad", "Grad3", dims=(Dim(("B",), group=True),)),
        Tensor("gain_grad_grad", "Grad4", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("g_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_mean_grad_", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x_var_grad_", "T", dims=(Dim(("B",), group=True),)),
        Tensor("gain_grad_", "T", dims=(Dim(("K",), group=True),)),
        Tensor("dx_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("dgain_grad_grad", "Grad1", dims=(Dim(("K",), group=True),)),
        Tensor("dbias_grad_grad", "Grad2", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=-1, doc="The first of the normalised axes."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2_": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
        "Grad4": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "dx_grad": "dx", "dgain_grad": "dgain", "dbias_grad": "dbias", "g_grad": "g", "x_grad": "x",
        "x_mean_grad": "x_mean", "x_var_grad": "x_var", "gain_grad": "gain", "g_grad_grad": "g_grad",
        "x_grad_grad": "x_grad", "x_mean_grad_grad": "x_mean_grad", "x_var_grad_grad": "x_var_grad",
        "gain_grad_grad": "gain_grad", "g_grad_": "g", "x_grad_": "x", "x_mean_grad_": "x_mean",
        "x_var_grad_": "x_var", "gain_grad_": "gain", "dx_grad_grad": "dx_grad",
        "dgain_grad_grad": "dgain_grad", "dbias_grad_grad": "dbias_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_layer_norm_grad_backward_backward",
        name="layer_norm_grad_backward_backward_factor",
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
        module="_layer_norm_grad_backward_backward",
        name="layer_norm_grad_backward_backward_x_var_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("mean", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(8, 3))},
        },
        scalars=(Scalar("K", "int64"), Scalar("epsilon", "real")),
        cost=214,
    ),
    Stage(
        package="opwright",
        module="_layer_norm_grad_backward_backward",
        name="layer_norm_grad_backward_backward_dbias_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=1,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3,))},
        },
        scalars=(Scalar("K", "int64"),),
        cost=70,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, dx_grad: Any, dgain_grad: Any,
    dbias_grad: Any, g_grad_grad: Any, x_grad_grad: Any, x_mean_grad_grad: Any, x_var_grad_grad: Any,
    gain_grad_grad: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    [B] = scope.bind("x_mean", x_mean)
    [B] = scope.bind("x_var", x_var)
    K = scope.pick("K", "x", x, helpers.axes_from(x, axis), "axes")
    [B, K] = scope.bind("g", g)
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("gain", gain)
    scope.bind("dx_grad", dx_grad)
    scope.bind("dgain_grad", dgain_grad)
    scope.bind("dbias_grad", dbias_grad)
    scope.bind("g_grad_grad", g_grad_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("x_mean_grad_grad", x_mean_grad_grad)
    scope.bind("x_var_grad_grad", x_var_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.output("g_grad_", out_quant)
    scope.output("x_grad_", out_quant)
    scope.output("x_mean_grad_", out_quant)
    scope.output("x_var_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("dx_grad_grad", out_quant)
    scope.output("dgain_grad_grad", out_quant)
    scope.output("dbias_grad_grad", out_quant)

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
    # the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
    # the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
    # the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
    # the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
    # the gradient through the gradient through factor[b] = rsqrt(x_var[b] + epsilon)
    # the gradient through the gradient through score[b, k] = (x[b, k] - x_mean[b]) * factor[b]
    # the gradient through the gradient through level[b] = mean(g[b, k] * gain[k] for k in K)
    # the gradient through the gradient through tilt[b] = mean(g[b, k] * gain[k] * score[b, k] for k in K)
    # the gradient of g
    # the gradient of x
    # the gradient of x_mean
    # the gradient of x_var
    scope.temporary("score", ["real"], "B", "K")
    scope.temporary("level", ["real"], "B")
    scope.temporary("tilt", ["real"], "B")
    scope.temporary("tilt_grad_sum", ["real"], "B")
    scope.temporary("level_grad_sum", ["real"], "B")
    scope.temporary("factor_grad_sum_grad", ["real"], "B")
    scope.temporary("score_grad_grad", ["real"], "B", "K")
    scope.temporary("level_grad_sum_grad_sum", ["real"], "B")
    scope.temporary("tilt_grad_sum_grad_sum", ["real"], "B")
    scope.temporary("tilt_grad_sum_", ["real"], "B")
    scope.temporary("level_grad_sum_", ["real"], "B")
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("x", _b, _k), scope.at("x_mean", _b), scope.at("factor", _b), scope.at("g", _b, _k),
            scope.at("gain", _k), scope.at("dx_grad", _b, _k), scope.at("dgain_grad", _k),
            scope.at("x_var_grad_grad", _b), scope.at("x_var", _b), scope.at("x_mean_grad_grad", _b),
            scope.at("x_grad_grad", _b, _k), scope.at("gain_grad_grad", _k), scope.at("g_grad_grad", _b, _k),
        ],
        stores=[
            scope.at("score", _b, _k),
            scope.at("level", _b),
            scope.at("tilt", _b),
            scope.at("tilt_grad_sum", _b),
            scope.at("level_grad_sum", _b),
            scope.at("factor_grad_sum_grad", _b),
            scope.at("score_grad_grad", _b, _k),
            scope.at("level_grad_sum_grad_sum", _b),
            scope.at("tilt_grad_sum_grad_sum", _b),
            scope.at("tilt_grad_sum_", _b),
            scope.at("level_grad_sum_", _b),
            scope.at("g_grad_", _b, _k),
            scope.at("x_grad_", _b, _k),
            scope.at("x_mean_grad_", _b),
            scope.at("x_var_grad_", _b),
        ],
        scalars=[helpers.prod(K), epsilon],
    )

    # the gradient of gain
    # the gradient of dx_grad
    # the gradient of dgain_grad
    # the gradient of dbias_grad
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[
            scope.at("g_grad_grad", _b, _k),
            scope.at("dx_grad", _b, _k),
            scope.at("factor", _b),
            scope.at("tilt_grad_sum", _b),
            scope.at("score", _b, _k),
            scope.at("level_grad_sum", _b),
            scope.at("factor_grad_sum_grad", _b),
            scope.at("g", _b, _k),
            scope.at("score_grad_grad", _b, _k),
            scope.at("tilt_grad_sum_", _b),
            scope.at("level_grad_sum_", _b),
            scope.at("gain_grad_grad", _k),
            scope.at("gain", _k),
            scope.at("level", _b),
            scope.at("tilt", _b),
            scope.at("level_grad_sum_grad_sum", _b),
            scope.at("tilt_grad_sum_grad_sum", _b),
        ],
        stores=[
            scope.at("gain_grad_", _k), scope.at("dx_grad_grad", _b, _k), scope.at("dgain_grad_grad", _k),
            scope.at("dbias_grad_grad", _k),
        ],
        scalars=[helpers.prod(K)],
    )
    return (
        scope.result("g_grad_"), scope.result("x_grad_"), scope.result("x_mean_grad_"),
        scope.result("x_var_grad_"), scope.result("gain_grad_"), scope.result("dx_grad_grad"),
        scope.result("dgain_grad_grad"), scope.result("dbias_grad_grad"),
    )
