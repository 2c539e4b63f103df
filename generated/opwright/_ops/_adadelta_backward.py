# Generated from optimization/adadelta.yaml by templates/op.py.j2. Do not edit.
"""AdadeltaBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AdadeltaBackward",
    function="_adadelta_backward",
    family="optimization",
    doc="The gradients of Adadelta's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("v", "T", domain=Domain(min=0)),
        Tensor("u", "T", domain=Domain(min=0)),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_v_grad", "Grad1"),
        Tensor("new_u_grad", "Grad2"),
    ),
    outputs=(Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("v_grad", "T"), Tensor("u_grad", "T")),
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
    },
    subjects={
        "new_p_grad": "new_p", "new_v_grad": "new_v", "new_u_grad": "new_u", "p_grad": "p", "g_grad": "g",
        "v_grad": "v", "u_grad": "u",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_adadelta_backward",
        name="adadelta_backward_u_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("epsilon", "real"),
            Scalar("lr", "real"),
        ),
        cost=66,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, v: Any, u: Any, new_p_grad: Any, new_v_grad: Any, new_u_grad: Any, lr: Any,
    rho: Any, epsilon: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, v=v, u=u, new_p_grad=new_p_grad, new_v_grad=new_v_grad, new_u_grad=new_u_grad)
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("v_grad", out_quant)
    scope.output("u_grad", out_quant)

    # new_v = rho * v + (1 - rho) * g * g
    # change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # the gradient through change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # the gradient through new_v = rho * v + (1 - rho) * g * g
    # the gradient of p
    # the gradient of g
    # the gradient of v
    # the gradient of u
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("v", _each), scope.at("g", _each), scope.at("u", _each), scope.at("new_p_grad", _each),
            scope.at("new_u_grad", _each), scope.at("new_v_grad", _each),
        ],
        stores=[
            scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("v_grad", _each),
            scope.at("u_grad", _each),
        ],
        scalars=[rho, 1.0 - rho, epsilon, lr],
    )
    return scope.result("p_grad"), scope.result("g_grad"), scope.result("v_grad"), scope.result("u_grad")
