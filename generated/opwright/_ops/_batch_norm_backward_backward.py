# Generated from normalization/batch_norm.yaml by templates/op.py.j2. Do not edit.
"""BatchNormBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormBackwardBackward",
    function="_batch_norm_backward_backward",
    family="normalization",
    doc="The gradients of BatchNormBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("running_mean", "wide", dims=(Dim(("C",)),)),
        Tensor("running_var", "wide", dims=(Dim(("C",)),)),
        Tensor("gain", "wide", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "wide", dims=(Dim(("C",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("running_mean_grad_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("running_var_grad_grad", "Grad2", dims=(Dim(("C",)),)),
        Tensor("gain_grad_grad", "Grad3", dims=(Dim(("C",)),)),
        Tensor("bias_grad_grad", "Grad4", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("running_mean_grad_", "wide", dims=(Dim(("C",)),)),
        Tensor("running_var_grad_", "wide", dims=(Dim(("C",)),)),
        Tensor("gain_grad_", "wide", dims=(Dim(("C",)),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, min=0, doc="Added to the variance."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
        "Grad4": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y",
        "x_grad": "x",
        "running_mean_grad": "running_mean",
        "running_var_grad": "running_var",
        "gain_grad": "gain",
        "bias_grad": "bias",
        "x_grad_grad": "x_grad",
        "running_mean_grad_grad": "running_mean_grad",
        "running_var_grad_grad": "running_var_grad",
        "gain_grad_grad": "gain_grad",
        "bias_grad_grad": "bias_grad",
        "x_grad_": "x",
        "running_mean_grad_": "running_mean",
        "running_var_grad_": "running_var",
        "gain_grad_": "gain",
        "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_batch_norm_backward_backward",
        name="batch_norm_backward_backward_y_grad_grad",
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
        scalars=(Scalar("epsilon", "real"),),
        cost=94,
    ),
]


def plan(
    scope: Scope, x: Any, running_mean: Any, running_var: Any, gain: Any, bias: Any, y_grad: Any,
    x_grad_grad: Any, running_mean_grad_grad: Any, running_var_grad_grad: Any, gain_grad_grad: Any,
    bias_grad_grad: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("running_mean", running_mean)
    [C] = scope.bind("running_var", running_var)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("running_mean_grad_grad", running_mean_grad_grad)
    scope.bind("running_var_grad_grad", running_var_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("running_mean_grad_", out_quant)
    scope.output("running_var_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
    # the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
    # the gradient through the gradient through factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
    # the gradient of x
    # the gradient of running_mean
    # the gradient of running_var
    # the gradient of gain
    # the gradient of y_grad
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("gain", _c),
            scope.at("running_var", _c),
            scope.at("y_grad", _b, _c),
            scope.at("x", _b, _c),
            scope.at("running_mean", _c),
            scope.at("gain_grad_grad", _c),
            scope.at("running_var_grad_grad", _c),
            scope.at("running_mean_grad_grad", _c),
            scope.at("x_grad_grad", _b, _c),
            scope.at("bias_grad_grad", _c),
        ],
        stores=[
            scope.at("x_grad_", _b, _c), scope.at("running_mean_grad_", _c),
            scope.at("running_var_grad_", _c), scope.at("gain_grad_", _c), scope.at("y_grad_grad", _b, _c),
        ],
        scalars=[epsilon],
    )
    return (
        scope.result("x_grad_"), scope.result("running_mean_grad_"), scope.result("running_var_grad_"),
        scope.result("gain_grad_"), scope.result("y_grad_grad"),
    )
