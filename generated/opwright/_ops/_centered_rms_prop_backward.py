# Generated from optimization/centered_rms_prop.yaml by templates/op.py.j2. Do not edit.
"""CenteredRMSPropBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CenteredRMSPropBackward",
    function="_centered_rms_prop_backward",
    family="optimization",
    doc="The gradients of CenteredRMSProp's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("m", "T"),
        Tensor("var", "T", domain=Domain(min=0)),
        Tensor("velocity", "T"),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_m_grad", "Grad1"),
        Tensor("new_var_grad", "Grad2"),
        Tensor("new_velocity_grad", "Grad3"),
    ),
    outputs=(
        Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("m_grad", "T"), Tensor("var_grad", "T"),
        Tensor("velocity_grad", "T"),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.01, min=0, doc="The learning rate."),
        Attr(name="rho", type="float", default=0.9, min=0, max=1, doc="The share of each mean that is kept."),
        Attr(
            name="momentum", type="float", default=0.0, min=0, doc="The share of the velocity that is kept.",
        ),
        Attr(name="epsilon", type="float", default=1e-10, min=0, doc="Added to the variance under its root."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p", "new_m_grad": "new_m", "new_var_grad": "new_var",
        "new_velocity_grad": "new_velocity", "p_grad": "p", "g_grad": "g", "m_grad": "m", "var_grad": "var",
        "velocity_grad": "velocity",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_centered_rms_prop_backward",
        name="centered_rms_prop_backward_velocity_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("lr", "real"),
            Scalar("epsilon", "real"), Scalar("momentum", "real"),
        ),
        cost=46,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, var: Any, velocity: Any, new_p_grad: Any, new_m_grad: Any,
    new_var_grad: Any, new_velocity_grad: Any, lr: Any, rho: Any, momentum: Any, epsilon: Any, out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, m=m, var=var, velocity=velocity, new_p_grad=new_p_grad, new_m_grad=new_m_grad,
        new_var_grad=new_var_grad, new_velocity_grad=new_velocity_grad,
    )
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("m_grad", out_quant)
    scope.output("var_grad", out_quant)
    scope.output("velocity_grad", out_quant)

    # new_var = rho * (var + (1 - rho) * (g - m) ** 2)
    # the gradient through new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
    # the gradient through new_var = rho * (var + (1 - rho) * (g - m) ** 2)
    # the gradient of p
    # the gradient of g
    # the gradient of m
    # the gradient of var
    # the gradient of velocity
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("var", _each), scope.at("g", _each), scope.at("m", _each), scope.at("new_p_grad", _each),
            scope.at("new_velocity_grad", _each), scope.at("new_var_grad", _each),
            scope.at("new_m_grad", _each),
        ],
        stores=[
            scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("m_grad", _each),
            scope.at("var_grad", _each), scope.at("velocity_grad", _each),
        ],
        scalars=[rho, 1.0 - rho, lr, epsilon, momentum],
    )
    return (
        scope.result("p_grad"), scope.result("g_grad"), scope.result("m_grad"), scope.result("var_grad"),
        scope.result("velocity_grad"),
    )
