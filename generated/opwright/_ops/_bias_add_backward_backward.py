# Generated from normalization/bias_add.yaml by templates/op.py.j2. Do not edit.
"""BiasAddBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BiasAddBackwardBackward",
    function="_bias_add_backward_backward",
    family="normalization",
    doc="The gradients of BiasAddBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("bias_grad_grad", "Grad1", dims=(Dim(("K",), group=True),)),
    ),
    outputs=(Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis of the channels."),),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "y_grad": "y", "x_grad": "x", "bias_grad": "bias", "x_grad_grad": "x_grad",
        "bias_grad_grad": "bias_grad", "y_grad_grad": "y_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_bias_add_backward_backward",
        name="bias_add_backward_backward_y_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        body=Body(
            (Let("bias_grad_grad", Load(0), "real"), Let("x_grad_grad", Load(1), "real")),
            (Call("add", (Local("bias_grad_grad"), Local("x_grad_grad"))),),
        ),
    ),
]


def plan(
    scope: Scope, x: Any, bias: Any, y_grad: Any, x_grad_grad: Any, bias_grad_grad: Any, axis: Any,
    out_quant: Any,
) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, bias=bias), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.bind("bias_grad_grad", bias_grad_grad)
    scope.output("y_grad_grad", out_quant)

    # the gradient of y_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _k],
        loads=[scope.at("bias_grad_grad", _k), scope.at("x_grad_grad", _b, _k)],
        stores=[scope.at("y_grad_grad", _b, _k)],
    )
    return scope.result("y_grad_grad")
