# Generated from normalization/batch_norm_grad.yaml by templates/op.py.j2. Do not edit.
"""BatchNormGradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormGradBackwardBackward",
    function="_batch_norm_grad_backward_backward",
    family="normalization",
    doc="The gradients of BatchNormGradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean", "T", dims=(Dim(("C",)),)),
        Tensor("x_var", "T", dims=(Dim(("C",)),), domain=Domain(min=0)),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("dgain_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("dbias_grad", "Grad2", dims=(Dim(("C",)),)),
        Tensor("g_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_grad_grad", "Grad1_", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean_grad_grad", "Grad2_", dims=(Dim(("C",)),)),
        Tensor("x_var_grad_grad", "Grad3", dims=(Dim(("C",)),)),
        Tensor("gain_grad_grad", "Grad4", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("g_grad_", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_mean_grad_", "T", dims=(Dim(("C",)),)),
        Tensor("x_var_grad_", "T", dims=(Dim(("C",)),)),
        Tensor("gain_grad_", "T", dims=(Dim(("C",)),)),
        Tensor("dx_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("dgain_grad_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("dbias_grad_grad", "Grad2", dims=(Dim(("C",)),)),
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
        module="_batch_norm_grad_backward_backward",
        name="batch_norm_grad_backward_backward_factor",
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
        module="_batch_norm_grad_backward_backward",
        name="batch_norm_grad_backward_backward_dbias_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=2,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=3,
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(7, 4))},
        },
        scalars=(Scalar("B", "int64"), Scalar("epsilon", "real")),
        cost=224,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, x_mean: Any, x_var: Any, gain: Any, dx_grad: Any, dgain_grad: Any,
    dbias_grad: Any, g_grad_grad: Any, x_grad_grad: Any, x_mean_grad_grad: Any, x_var_grad_grad: Any,
    gain_grad_grad: Any, axis: Any, epsilon: Any, training: Any, out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("g", g)
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("x_mean", x_mean)
    [C] = scope.bind("x_var", x_var)
    [C] = scope.bind("gain", gain)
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
    # the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    # the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
    # the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
    # the gradient through the gradient through factor[c] = rsqrt(x_var[c] + epsilon)
    # the gradient through the gradient through score[b, c] = (x[b, c] - x_mean[c]) * factor[c]
    # the gradient through the gradient through dbias[c] = sum(g[b, c] for b in B)
    # the gradient through the gradient through dgain[c] = sum(g[b, c] * score[b, c] for b in B)
    # the gradient through dbias[c] = sum(g[b, c] for b in B)
    # the gradient of g
    # the gradient of x
    # the gradient of x_mean
    # the gradient of x_var
    # the gradient of gain
    # the gradient of dx_grad
    # the gradient of dgain_grad
    # the gradient of dbias_grad
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("x", _b, _c), scope.at("x_mean", _c), scope.at("factor", _c), scope.at("g", _b, _c),
            scope.at("dx_grad", _b, _c), scope.at("gain", _c), scope.at("dgain_grad", _c),
            scope.at("x_var_grad_grad", _c), scope.at("x_var", _c), scope.at("x_mean_grad_grad", _c),
            scope.at("x_grad_grad", _b, _c), scope.at("g_grad_grad", _b, _c), scope.at("gain_grad_grad", _c),
        ],
        stores=[
            scope.at("g_grad_", _b, _c), scope.at("x_grad_", _b, _c), scope.at("x_mean_grad_", _c),
            scope.at("x_var_grad_", _c), scope.at("gain_grad_", _c), scope.at("dx_grad_grad", _b, _c),
            scope.at("dgain_grad_grad", _c), scope.at("dbias_grad_grad", _c),
        ],
        scalars=[helpers.prod(B) if training else 0, epsilon],
        flags=[training],
    )
    return (
        scope.result("g_grad_"), scope.result("x_grad_"), scope.result("x_mean_grad_"),
        scope.result("x_var_grad_"), scope.result("gain_grad_"), scope.result("dx_grad_grad"),
        scope.result("dgain_grad_grad"), scope.result("dbias_grad_grad"),
    )
