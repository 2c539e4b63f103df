# Generated from arithmetic/clip.yaml by templates/op.py.j2. Do not edit.
"""ClipBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="ClipBackward",
    function="_clip_backward",
    family="arithmetic",
    doc="The gradients of Clip's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T"), Tensor("low", "T", optional=True), Tensor("high", "T", optional=True),
        Tensor("y_grad", "Grad0"),
    ),
    outputs=(Tensor("x_grad", "T"), Tensor("low_grad", "T"), Tensor("high_grad", "T")),
    dtypes={
        "cpu": (
            "float16", "bfloat16", "float32", "float64", "int8", "int16", "int32", "int64", "uint8", "uint16",
            "uint32", "uint64", "qint8", "quint8",
        ),
        "cuda": ("float16", "float32"),
    },
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={"y_grad": "y", "x_grad": "x", "low_grad": "low", "high_grad": "high"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_clip_backward",
        name="clip_backward_high_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=19,
    ),
]


def plan(scope: Scope, x: Any, low: Any, high: Any, y_grad: Any, out_quant: Any) -> Any:
    has_low = low is not None
    has_high = high is not None
    scope.broadcast(x=x, low=low, high=high, y_grad=y_grad)
    scope.output("x_grad", out_quant)
    scope.output("low_grad", out_quant)
    scope.output("high_grad", out_quant)

    # raised = max(x, low) if has_low else x
    # the gradient through raised = max(x, low) if has_low else x
    # the gradient of x
    # the gradient of low
    # the gradient of high
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"], ["T"]],
        outer=[_each],
        loads=[
            scope.at("x", _each),
            scope.at("low", _each) if has_low else scope.unused("low"),
            scope.at("high", _each) if has_high else scope.unused("high"),
            scope.at("y_grad", _each),
        ],
        stores=[scope.at("x_grad", _each), scope.at("low_grad", _each), scope.at("high_grad", _each)],
        flags=[has_low, has_high],
    )
    return scope.result("x_grad"), scope.result("low_grad"), scope.result("high_grad")
