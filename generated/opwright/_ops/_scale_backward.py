# Generated from normalization/scale.yaml by templates/op.py.j2. Do not edit.
"""ScaleBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScaleBackward",
    function="_scale_backward",
    family="normalization",
    doc="The gradients of Scale's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale_grad", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("bias_grad", "wide", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int",
            default=1,
            doc="The axis of `x` that the first axis of `scale` lies along.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "scale_grad": "scale", "bias_grad": "bias"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scale_backward",
        name="scale_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("y_grad", Load(0), "real"), Let("scale", Load(1), "real")),
            (Call("multiply", (Local("y_grad"), Local("scale"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_scale_backward",
        name="scale_backward_bias_grad",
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
    ),
]


def plan(scope: Scope, x: Any, scale: Any, bias: Any, y_grad: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, scale=scale), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("scale_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("y_grad", _b, _k), scope.at("scale", _k)],
        stores=[scope.at("x_grad", _b, _k)],
    )

    # the gradient of scale
    # the gradient of bias
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[scope.at("y_grad", _b, _k), scope.at("x", _b, _k)],
        stores=[scope.at("scale_grad", _k), scope.at("bias_grad", _k)],
    )
    return scope.result("x_grad"), scope.result("scale_grad"), scope.result("bias_grad")
