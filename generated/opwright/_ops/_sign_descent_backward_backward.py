# Generated from optimization/sign_descent.yaml by templates/op.py.j2. Do not edit.
"""SignDescentBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SignDescentBackwardBackward",
    function="_sign_descent_backward_backward",
    family="optimization",
    doc="The gradients of SignDescentBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"), Tensor("g", "T"), Tensor("m", "T"), Tensor("new_p_grad", "Grad0"),
        Tensor("new_m_grad", "Grad1"), Tensor("p_grad_grad", "Grad0_"), Tensor("g_grad_grad", "Grad1_"),
        Tensor("m_grad_grad", "Grad2"),
    ),
    outputs=(Tensor("new_p_grad_grad", "Grad0"), Tensor("new_m_grad_grad", "Grad1")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="rule", type="string", default="add", choices=("add", "power"), doc="AddSign or PowerSign.",
        ),
        Attr(name="lr", type="float", default=0.1, min=0, doc="The learning rate."),
        Attr(name="beta", type="float", default=0.9, min=0, max=1, doc="The share of `m` that is kept."),
        Attr(
            name="alpha",
            type="float",
            default=1.0,
            doc="AddSign's offset, or the logarithm of PowerSign's base.",
        ),
        Attr(name="sign_decay", type="float", default=1.0, doc="The weight of the signs."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p", "new_m_grad": "new_m", "p_grad": "p", "g_grad": "g", "m_grad": "m",
        "p_grad_grad": "p_grad", "g_grad_grad": "g_grad", "m_grad_grad": "m_grad",
        "new_p_grad_grad": "new_p_grad", "new_m_grad_grad": "new_m_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_sign_descent_backward_backward",
        name="sign_descent_backward_backward_new_m_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("beta", "real"), Scalar("value1_beta", "real"), Scalar("sign_decay", "real"),
            Scalar("lr", "real"), Scalar("alpha", "real"),
        ),
        cost=38,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, new_p_grad: Any, new_m_grad: Any, p_grad_grad: Any,
    g_grad_grad: Any, m_grad_grad: Any, rule: Any, lr: Any, beta: Any, alpha: Any, sign_decay: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, m=m, new_p_grad=new_p_grad, new_m_grad=new_m_grad, p_grad_grad=p_grad_grad,
        g_grad_grad=g_grad_grad, m_grad_grad=m_grad_grad,
    )
    scope.output("new_p_grad_grad", out_quant)
    scope.output("new_m_grad_grad", out_quant)

    # new_m = beta * m + (1 - beta) * g
    # direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
    # agreement = sign_decay * (direction if g > 0 else -direction)
    # the gradient of new_p_grad
    # the gradient of new_m_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("m", _each), scope.at("g", _each), scope.at("g_grad_grad", _each),
            scope.at("p_grad_grad", _each), scope.at("m_grad_grad", _each),
        ],
        stores=[scope.at("new_p_grad_grad", _each), scope.at("new_m_grad_grad", _each)],
        scalars=[beta, 1.0 - beta, sign_decay, lr, alpha],
        flags=[rule == "add"],
    )
    return scope.result("new_p_grad_grad"), scope.result("new_m_grad_grad")
