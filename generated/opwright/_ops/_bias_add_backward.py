# Generated from normalization/bias_add.yaml by templates/op.py.j2. Do not edit.
"""BiasAddBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Let, Load, Local
from opwright_runtime._ir.hints import CopyHints, CudaNestHints, NestHints, ReductionHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BiasAddBackward",
    function="_bias_add_backward",
    family="normalization",
    doc="The gradients of BiasAdd's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("K",), group=True),)),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("bias_grad", "wide", dims=(Dim(("K",), group=True),)),
    ),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(Attr(name="axis", type="int", default=1, doc="The axis of the channels."),),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "bias_grad": "bias"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_bias_add_backward",
        name="bias_add_backward_x_grad",
        schedules={
            "cpu": {"copy": CopyHints(), "table": TableHints(), "nest": NestHints()},
            "cuda": {"nest": CudaNestHints()},
        },
        body=Body((Let("y_grad", Load(0), "real"),), (Local("y_grad"),)),
    ),
    Stage(
        package="opwright",
        module="_bias_add_backward",
        name="bias_add_backward_bias_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True)},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        sums_in_parts=True,
    ),
]


def plan(scope: Scope, x: Any, bias: Any, y_grad: Any, axis: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, helpers.axes_under(x, axis, bias=bias), "axes")
    [B, K] = scope.bind("x", x)
    [K] = scope.bind("bias", bias)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)
    scope.output("bias_grad", out_quant)

    # the gradient of x
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0], types=[["real"]], outer=[_b, _k], loads=[scope.at("y_grad", _b, _k)],
        stores=[scope.at("x_grad", _b, _k)],
    )

    # the gradient of bias
    _k, _b = scope.indices("K"), scope.indices("B")
    scope.compute(
        _STAGES[1], types=[["real"]], outer=[_k], inner=[_b], loads=[scope.at("y_grad", _b, _k)],
        stores=[scope.at("bias_grad", _k)],
    )
    return scope.result("x_grad"), scope.result("bias_grad")
