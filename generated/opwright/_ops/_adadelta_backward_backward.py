# Generated from optimization/adadelta.yaml by templates/op.py.j2. Do not edit.
"""AdadeltaBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AdadeltaBackwardBackward",
    function="_adadelta_backward_backward",
    family="optimization",
    doc="The gradients of AdadeltaBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("v", "T", domain=Domain(min=0)),
        Tensor("u", "T", domain=Domain(min=0)),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_v_grad", "Grad1"),
        Tensor("new_u_grad", "Grad2"),
        Tensor("p_grad_grad", "Grad0_"),
        Tensor("g_grad_grad", "Grad1_"),
        Tensor("v_grad_grad", "Grad2_"),
        Tensor("u_grad_grad", "Grad3"),
    ),
    outputs=(
        Tensor("g_grad_", "T"), Tensor("v_grad_", "T"), Tensor("u_grad_", "T"),
        Tensor("new_p_grad_grad", "Grad0"), Tensor("new_v_grad_grad", "Grad1"),
        Tensor("new_u_grad_grad", "Grad2"),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=1.0, min=0, doc="The learning rate."),
        Attr(name="rho", type="float", default=0.9, min=0, max=1, doc="The share of each mean that is kept."),
        Attr(name="epsilon", type="float", default=1e-06, min=0, doc="Added to each mean under its root."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2_": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p", "new_v_grad": "new_v", "new_u_grad": "new_u", "p_grad": "p", "g_grad": "g",
        "v_grad": "v", "u_grad": "u", "p_grad_grad": "p_grad", "g_grad_grad": "g_grad",
        "v_grad_grad": "v_grad", "u_grad_grad": "u_grad", "g_grad_": "g", "v_grad_": "v", "u_grad_": "u",
        "new_p_grad_grad": "new_p_grad", "new_v_grad_grad": "new_v_grad", "new_u_grad_grad": "new_u_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_adadelta_backward_backward",
        name="adadelta_backward_backward_new_u_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("epsilon", "real"),
            Scalar("lr", "real"),
        ),
        cost=205,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, v: Any, u: Any, new_p_grad: Any, new_v_grad: Any, new_u_grad: Any,
    p_grad_grad: Any, g_grad_grad: Any, v_grad_grad: Any, u_grad_grad: Any, lr: Any, rho: Any, epsilon: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, v=v, u=u, new_p_grad=new_p_grad, new_v_grad=new_v_grad, new_u_grad=new_u_grad,
        p_grad_grad=p_grad_grad, g_grad_grad=g_grad_grad, v_grad_grad=v_grad_grad, u_grad_grad=u_grad_grad,
    )
    scope.output("g_grad_", out_quant)
    scope.output("v_grad_", out_quant)
    scope.output("u_grad_", out_quant)
    scope.output("new_p_grad_grad", out_quant)
    scope.output("new_v_grad_grad", out_quant)
    scope.output("new_u_grad_grad", out_quant)

    # new_v = rho * v + (1 - rho) * g * g
    # change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # the gradient through new_v = rho * v + (1 - rho) * g * g
    # the gradient through the gradient through new_v = rho * v + (1 - rho) * g * g
    # the gradient through the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # the gradient of g
    # the gradient of v
    # the gradient of u
    # the gradient of new_p_grad
    # the gradient of new_v_grad
    # the gradient of new_u_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("v", _each), scope.at("g", _each), scope.at("u", _each), scope.at("new_p_grad", _each),
            scope.at("new_u_grad", _each), scope.at("new_v_grad", _each), scope.at("v_grad_grad", _each),
            scope.at("g_grad_grad", _each), scope.at("u_grad_grad", _each), scope.at("p_grad_grad", _each),
        ],
        stores=[
            scope.at("g_grad_", _each), scope.at("v_grad_", _each), scope.at("u_grad_", _each),
            scope.at("new_p_grad_grad", _each), scope.at("new_v_grad_grad", _each),
            scope.at("new_u_grad_grad", _each),
        ],
        scalars=[rho, 1.0 - rho, epsilon, lr],
    )
    return (
        scope.result("g_grad_"), scope.result("v_grad_"), scope.result("u_grad_"),
        scope.result("new_p_grad_grad"), scope.result("new_v_grad_grad"), scope.result("new_u_grad_grad"),
    )
