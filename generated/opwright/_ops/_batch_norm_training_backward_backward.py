# Generated from normalization/batch_norm_training.yaml by templates/op.py.j2. Do not edit.
"""BatchNormTrainingBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormTrainingBackwardBackward",
    function="_batch_norm_training_backward_backward",
    family="normalization",
    doc="The gradients of BatchNormTrainingBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("C",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("batch_mean_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("batch_var_grad", "Grad2", dims=(Dim(("C",)),)),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain_grad_grad", "Grad1_", dims=(Dim(("C",)),)),
        Tensor("bias_grad_grad", "Grad2_", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain_grad_", "T", dims=(Dim(("C",)),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("batch_mean_grad_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("batch_var_grad_grad", "Grad2", dims=(Dim(("C",)),)),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="axis", type="int", default=1, doc="The axis of the channels."),
        Attr(name="epsilon", type="float", default=1e-05, above=0, doc="Added to the variance."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y",
        "batch_mean_grad": "batch_mean",
        "batch_var_grad": "batch_var",
        "x_grad": "x",
        "gain_grad": "gain",
        "bias_grad": "bias",
        "x_grad_grad": "x_grad",
        "gain_grad_grad": "gain_grad",
        "bias_grad_grad": "bias_grad",
        "x_grad_": "x",
        "gain_grad_": "gain",
        "y_grad_grad": "y_grad",
        "batch_mean_grad_grad": "batch_mean_grad",
        "batch_var_grad_grad": "batch_var_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_batch_norm_training_backward_backward",
        name="batch_norm_training_backward_backward_batch_var_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=4,
                    reductions=(
                        ReductionHints("mean", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0), ReductionHints("mean", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 4, 2, 0))},
        },
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"), Scalar("B", "int64"),
        ),
        cost=232,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, batch_mean_grad: Any, batch_var_grad: Any,
    x_grad_grad: Any, gain_grad_grad: Any, bias_grad_grad: Any, axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("batch_mean_grad", batch_mean_grad)
    scope.bind("batch_var_grad", batch_var_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("gain_grad_grad", gain_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("gain_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)
    scope.output("batch_mean_grad_grad", out_quant)
    scope.output("batch_var_grad_grad", out_quant)

    # centre[c] = mean(x[b, c] for b in B)
    # unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
    # var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
    # factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
    # the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon *
    #     unit[c] * unit[c])
    # the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
    # the gradient through the gradient through centre[c] = mean(x[b, c] for b in B)
    # the gradient through the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2
    #     for b in B)
    # the gradient through the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] *
    #     rsqrt(var[c] + epsilon * unit[c] * unit[c])
    # the gradient through centre[c] = mean(x[b, c] for b in B)
    # the gradient of x
    # the gradient of gain
    # the gradient of y_grad
    # the gradient of batch_mean_grad
    # the gradient of batch_var_grad
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("x", _b, _c), scope.at("y_grad", _b, _c), scope.at("gain", _c),
            scope.at("batch_var_grad", _c), scope.at("x_grad_grad", _b, _c), scope.at("gain_grad_grad", _c),
            scope.at("bias_grad_grad", _c),
        ],
        stores=[
            scope.at("x_grad_", _b, _c), scope.at("gain_grad_", _c), scope.at("y_grad_grad", _b, _c),
            scope.at("batch_mean_grad_grad", _c), scope.at("batch_var_grad_grad", _c),
        ],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90), helpers.prod(B),
        ],
    )
    return (
        scope.result("x_grad_"), scope.result("gain_grad_"), scope.result("y_grad_grad"),
        scope.result("batch_mean_grad_grad"), scope.result("batch_var_grad_grad"),
    )
