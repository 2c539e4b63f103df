# Generated from normalization/batch_norm_training.yaml by templates/op.py.j2. Do not edit.
"""BatchNormTrainingBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BatchNormTrainingBackward",
    function="_batch_norm_training_backward",
    family="normalization",
    doc="The gradients of BatchNormTraining's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain", "T", dims=(Dim(("C",)),), optional=True, fill=1),
        Tensor("bias", "T", dims=(Dim(("C",)),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("batch_mean_grad", "Grad1", dims=(Dim(("C",)),)),
        Tensor("batch_var_grad", "Grad2", dims=(Dim(("C",)),)),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("C",)))),
        Tensor("gain_grad", "T", dims=(Dim(("C",)),)),
        Tensor("bias_grad", "T", dims=(Dim(("C",)),)),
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
    },
    has_plan=True,
    sums=True,
    subjects={
        "y_grad": "y", "batch_mean_grad": "batch_mean", "batch_var_grad": "batch_var", "x_grad": "x",
        "gain_grad": "gain", "bias_grad": "bias",
    },
    saved=("centre", "unit_mean", "var"),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_batch_norm_training_backward",
        name="batch_norm_training_backward_centre",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
    ),
    Stage(
        package="opwright",
        module="_batch_norm_training_backward",
        name="batch_norm_training_backward_unit_mean",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_batch_norm_training_backward",
        name="batch_norm_training_backward_unit",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("epsilon", "real"), Scalar("largest_square", "real"), Scalar("shrink", "real"),
            Scalar("least_square", "real"), Scalar("grow", "real"),
        ),
        cost=5,
        body=Body(
            (
                Let("unit_mean", Load(0), "real"),
                Let("part", Call("add", (Local("unit_mean"), Local("epsilon"))), "real"),
                Let(
                    "unit",
                    Call("select", (
                        Call("greater", (Local("part"), Local("largest_square"))),
                        Local("shrink"),
                        Call("select", (
                            Call("less", (Local("part"), Local("least_square"))),
                            Local("grow"),
                            Number(1.0, "real"),
                        )),
                    )),
                    "real",
                ),
            ),
            (Local("unit"),),
        ),
    ),
    Stage(
        package="opwright",
        module="_batch_norm_training_backward",
        name="batch_norm_training_backward_var",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("mean", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=5,
    ),
    Stage(
        package="opwright",
        module="_batch_norm_training_backward",
        name="batch_norm_training_backward_bias_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=3,
                    reductions=(
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                    ),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(3, 1, 0))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("B", "int64")),
        cost=92,
    ),
]


def plan(
    scope: Scope, x: Any, gain: Any, bias: Any, y_grad: Any, batch_mean_grad: Any, batch_var_grad: Any,
    axis: Any, epsilon: Any, out_quant: Any,
) -> Any:
    C = scope.pick("C", "x", x, axis, "axis")
    [B, C] = scope.bind("x", x)
    [C] = scope.bind("gain", gain)
    [C] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("batch_mean_grad", batch_mean_grad)
    scope.bind("batch_var_grad", batch_var_grad)
    scope.output("x_grad", out_quant)
    scope.output("gain_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # centre[c] = mean(x[b, c] for b in B)
    scope.temporary("centre", ["real"], "C", in_order=True)
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_c], inner=[_b], loads=[scope.at("x", _b, _c)],
        stores=[scope.at("centre", _c)],
    )

    # unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
    scope.temporary("unit_mean", ["real"], "C", in_order=True)
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[1], types=[["real"]], outer=[_c], inner=[_b], loads=[scope.at("x", _b, _c)],
        stores=[scope.at("unit_mean", _c)],
    )

    # unit[c] = rescale(mean(x[b, c] ** 2 for b in B) + epsilon)
    scope.temporary("unit", ["real"], "C")
    _c = scope.index("C")
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_c],
        loads=[scope.at("unit_mean", _c)],
        stores=[scope.at("unit", _c)],
        scalars=[
            epsilon, scope.power_of_two(100), scope.power_of_two(-70), scope.power_of_two(-100),
            scope.power_of_two(90),
        ],
    )

    # var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
    scope.temporary("var", ["real"], "C", in_order=True)
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[3],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[scope.at("x", _b, _c), scope.at("unit", _c), scope.at("centre", _c)],
        stores=[scope.at("var", _c)],
    )

    # factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon * unit[c] * unit[c])
    # the gradient through factor[c] = rsqrt(epsilon) if var[c] == 0 else unit[c] * rsqrt(var[c] + epsilon *
    #     unit[c] * unit[c])
    # the gradient through var[c] = mean((x[b, c] * unit[c] - centre[c] * unit[c]) ** 2 for b in B)
    # the gradient through centre[c] = mean(x[b, c] for b in B)
    # the gradient of x
    # the gradient of gain
    # the gradient of bias
    _c, _b = scope.index("C"), scope.indices("B")
    scope.compute(
        _STAGES[4],
        types=[["real"]],
        outer=[_c],
        inner=[_b],
        loads=[
            scope.at("var", _c), scope.at("unit", _c), scope.at("y_grad", _b, _c), scope.at("gain", _c),
            scope.at("x", _b, _c), scope.at("centre", _c), scope.at("batch_var_grad", _c),
            scope.at("batch_mean_grad", _c),
        ],
        stores=[scope.at("x_grad", _b, _c), scope.at("gain_grad", _c), scope.at("bias_grad", _c)],
        scalars=[epsilon, helpers.prod(B)],
    )
    return scope.result("x_grad"), scope.result("gain_grad"), scope.result("bias_grad")
