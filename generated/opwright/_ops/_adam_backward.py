# Generated from optimization/adam.yaml by templates/op.py.j2. Do not edit.
"""AdamBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AdamBackward",
    function="_adam_backward",
    family="optimization",
    doc="The gradients of Adam's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("m", "T"),
        Tensor("v", "T", domain=Domain(min=0)),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_m_grad", "Grad1"),
        Tensor("new_v_grad", "Grad2"),
    ),
    outputs=(Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("m_grad", "T"), Tensor("v_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="step", type="int", default=1, min=1, doc="The number of this step, from 1."),
        Attr(name="lr", type="float", default=0.001, min=0, doc="The learning rate."),
        Attr(name="beta1", type="float", default=0.9, min=0, below=1, doc="The share of `m` that is kept."),
        Attr(name="beta2", type="float", default=0.999, min=0, below=1, doc="The share of `v` that is kept."),
        Attr(name="epsilon", type="float", default=1e-08, min=0, doc="Added to the root of `v`."),
        Attr(
            name="weight_decay",
            type="float",
            default=0.0,
            min=0,
            doc="`p` loses `lr` times this share of itself, apart from the means.",
        ),
        Attr(
            name="nesterov",
            type="bool",
            default=False,
            doc="Step by the new `m` mixed with the gradient once more.",
        ),
        Attr(
            name="bias_correction", type="bool", default=True, doc="Divide each mean by `1 - beta ** step`.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p", "new_m_grad": "new_m", "new_v_grad": "new_v", "p_grad": "p", "g_grad": "g",
        "m_grad": "m", "v_grad": "v",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_adam_backward",
        name="adam_backward_v_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("beta1", "real"),
            Scalar("value1_beta1", "real"),
            Scalar("beta2", "real"),
            Scalar("value1_beta2", "real"),
            Scalar("value1_beta2_step", "real"),
            Scalar("lr", "real"),
            Scalar("value1_beta1_step", "real"),
            Scalar("epsilon", "real"),
            Scalar("value1_lr_weight_decay", "real"),
        ),
        cost=82,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, v: Any, new_p_grad: Any, new_m_grad: Any, new_v_grad: Any,
    step: Any, lr: Any, beta1: Any, beta2: Any, epsilon: Any, weight_decay: Any, nesterov: Any,
    bias_correction: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, m=m, v=v, new_p_grad=new_p_grad, new_m_grad=new_m_grad, new_v_grad=new_v_grad)
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("m_grad", out_quant)
    scope.output("v_grad", out_quant)

    # new_m = beta1 * m + (1 - beta1) * g
    # new_v = beta2 * v + (1 - beta2) * g * g
    # ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
    # spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
    # the gradient through spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
    # the gradient through ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
    # the gradient through new_v = beta2 * v + (1 - beta2) * g * g
    # the gradient through new_m = beta1 * m + (1 - beta1) * g
    # the gradient of p
    # the gradient of g
    # the gradient of m
    # the gradient of v
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("m", _each), scope.at("g", _each), scope.at("v", _each), scope.at("new_p_grad", _each),
            scope.at("new_v_grad", _each), scope.at("new_m_grad", _each),
        ],
        stores=[
            scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("m_grad", _each),
            scope.at("v_grad", _each),
        ],
        scalars=[
            beta1,
            1.0 - beta1,
            beta2,
            1.0 - beta2,
            1.0 - beta2 ** step if bias_correction else 0,
            lr,
            1.0 - beta1 ** step if bias_correction else 0,
            epsilon,
            1.0 - lr * weight_decay,
        ],
        flags=[nesterov, bias_correction],
    )
    return scope.result("p_grad"), scope.result("g_grad"), scope.result("m_grad"), scope.result("v_grad")
