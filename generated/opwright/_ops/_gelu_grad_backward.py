# Generated from activation/gelu_grad.yaml by templates/op.py.j2. Do not edit.
"""GeluGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GeluGradBackward",
    function="_gelu_grad_backward",
    family="activation",
    doc="The gradients of GeluGrad's inputs, derived from its equations.",
    inputs=(Tensor("g", "T"), Tensor("x", "T"), Tensor("y", "T"), Tensor("dx_grad", "Grad0")),
    outputs=(Tensor("g_grad", "T"), Tensor("x_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="approximate",
            type="string",
            default="none",
            choices=("none", "tanh"),
            doc="The exact curve or its tanh form.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"dx_grad": "dx", "g_grad": "g", "x_grad": "x"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gelu_grad_backward",
        name="gelu_grad_backward_x_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        cost=154,
    ),
]


def plan(scope: Scope, g: Any, x: Any, y: Any, dx_grad: Any, approximate: Any, out_quant: Any) -> Any:
    scope.broadcast(g=g, x=x, y=y, dx_grad=dx_grad)
    scope.output("g_grad", out_quant)
    scope.output("x_grad", out_quant)

    # t = clip(x, -40, 40)
    # square = t * t
    # normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
    # s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
    # fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
    # the gradient through fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 -
    #     s))
    # the gradient through s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
    # the gradient through normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
    # the gradient through square = t * t
    # the gradient through t = clip(x, -40, 40)
    # the gradient of g
    # the gradient of x
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("x", _each), scope.at("dx_grad", _each), scope.at("g", _each)],
        stores=[scope.at("g_grad", _each), scope.at("x_grad", _each)],
        flags=[approximate == "none"],
    )
    return scope.result("g_grad"), scope.result("x_grad")
