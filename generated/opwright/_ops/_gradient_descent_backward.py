# Generated from optimization/gradient_descent.yaml by templates/op.py.j2. Do not edit.
"""GradientDescentBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GradientDescentBackward",
    function="_gradient_descent_backward",
    family="optimization",
    doc="The gradients of GradientDescent's inputs, derived from its equations.",
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("new_p_grad", "Grad0")),
    outputs=(Tensor("p_grad", "T"), Tensor("g_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.001, min=0, doc="The learning rate."),
        Attr(
            name="l1",
            type="float",
            default=0.0,
            min=0,
            doc="Moves the result towards 0 by `lr * l1`, and no further than 0.",
        ),
        Attr(name="l2", type="float", default=0.0, min=0, doc="Divides the result by `1 + lr * l2`."),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    subjects={"new_p_grad": "new_p", "p_grad": "p", "g_grad": "g"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gradient_descent_backward",
        name="gradient_descent_backward_g_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lr", "real"), Scalar("value1_lr_l2", "real"), Scalar("l1", "real")),
        cost=21,
    ),
]


def plan(scope: Scope, p: Any, g: Any, new_p_grad: Any, lr: Any, l1: Any, l2: Any, out_quant: Any) -> Any:
    scope.broadcast(p=p, g=g, new_p_grad=new_p_grad)
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)

    # moved = p - lr * g
    # the gradient through moved = p - lr * g
    # the gradient of p
    # the gradient of g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("p", _each), scope.at("g", _each), scope.at("new_p_grad", _each)],
        stores=[scope.at("p_grad", _each), scope.at("g_grad", _each)],
        scalars=[lr, 1.0 + lr * l2, l1],
    )
    return scope.result("p_grad"), scope.result("g_grad")
