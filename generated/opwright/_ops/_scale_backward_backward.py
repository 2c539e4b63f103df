# Generated from normalization/scale.yaml by templates/op.py.j2. Do not edit.
"""ScaleBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ScaleBackwardBackward",
    function="_scale_backward_backward",
    family="normalization",
    doc="The gradients of ScaleBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),), optional=True),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale_grad_grad", "Grad1", dims=(Dim(("K",), group=True),)),
        Tensor("bias_grad_grad", "Grad2", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("scale_grad_", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "scale_grad": "scale", "bias_grad": "bias", "x_grad_grad": "x_grad",
        "scale_grad_grad": "scale_grad", "bias_grad_grad": "bias_grad", "x_grad_": "x",
        "scale_grad_": "scale", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_scale_backward_backward",
        name="scale_backward_backward_x_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("scale_grad_grad", Load(0), "real"), Let("y_grad", Load(1), "real")),
            (Call("multiply", (Local("scale_grad_grad"), Local("y_grad"))),),
        ),
    ),
    Stage(
        package="opwright",
        module="_scale_backward_backward",
        name="scale_backward_backward_y_grad_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
]


def plan(
    scope: Scope, x: Any, scale: Any, bias: Any, y_grad: Any, x_grad_grad: Any, scale_grad_grad: Any,
    bias_grad_grad: Any, axis: Any, out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, scale=scale), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("scale", scale)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("scale_grad_grad", scale_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("scale_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("scale_grad_grad", _k), scope.at("y_grad", _b, _k)],
        stores=[scope.at("x_grad_", _b, _k)],
    )

    # the gradient of scale
    # the gradient of y_grad
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_k],
        inner=[_b],
        loads=[
            scope.at("x_grad_grad", _b, _k), scope.at("y_grad", _b, _k), scope.at("bias_grad_grad", _k),
            scope.at("scale_grad_grad", _k), scope.at("x", _b, _k), scope.at("scale", _k),
        ],
        stores=[scope.at("scale_grad_", _k), scope.at("y_grad_grad", _b, _k)],
    )
    return scope.result("x_grad_"), scope.result("scale_grad_"), scope.result("y_grad_grad")
