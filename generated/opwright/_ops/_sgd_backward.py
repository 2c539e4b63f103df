# Generated from optimization/sgd.yaml by templates/op.py.j2. Do not edit.
"""SGDBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SGDBackward",
    function="_sgd_backward",
    family="optimization",
    doc="The gradients of SGD's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("velocity", "T", optional=True),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_velocity_grad", "Grad1"),
    ),
    outputs=(Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("velocity_grad", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.001, min=0, doc="The learning rate."),
        Attr(
            name="momentum", type="float", default=0.0, min=0, doc="The share of the velocity that is kept.",
        ),
        Attr(
            name="dampening",
            type="float",
            default=0.0,
            min=0,
            max=1,
            doc="The share of the gradient that the velocity does not get.",
        ),
        Attr(
            name="weight_decay",
            type="float",
            default=0.0,
            min=0,
            doc="This share of `p` is added to the gradient.",
        ),
        Attr(
            name="nesterov",
            type="bool",
            default=False,
            doc="Step by the gradient plus `momentum` times the new velocity.",
        ),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    subjects={
        "new_p_grad": "new_p", "new_velocity_grad": "new_velocity", "p_grad": "p", "g_grad": "g",
        "velocity_grad": "velocity",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_sgd_backward",
        name="sgd_backward_velocity_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("lr", "real"), Scalar("momentum", "real"), Scalar("share", "real"),
            Scalar("kept_2", "real"), Scalar("weight_decay", "real"), Scalar("rate", "real"),
            Scalar("carried_2", "real"),
        ),
        cost=20,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, velocity: Any, new_p_grad: Any, new_velocity_grad: Any, lr: Any,
    momentum: Any, dampening: Any, weight_decay: Any, nesterov: Any, out_quant: Any,
) -> Any:
    share = 1.0 if velocity is None or momentum == 0 else 1 - dampening
    rate = lr * (1 + momentum * share if nesterov else share)
    carried = lr * momentum * (momentum if nesterov else 1)
    kept = 1 - rate * weight_decay
    scope.broadcast(p=p, g=g, velocity=velocity, new_p_grad=new_p_grad, new_velocity_grad=new_velocity_grad)
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("velocity_grad", out_quant)

    # the gradient through step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
    # the gradient through new_velocity = momentum * velocity + share * slope
    # the gradient through slope = g + weight_decay * p
    # the gradient of p
    # the gradient of g
    # the gradient of velocity
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("new_p_grad", _each), scope.at("new_velocity_grad", _each)],
        stores=[scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("velocity_grad", _each)],
        scalars=[
            lr, momentum, share, kept if kept < 0.5 else 0, weight_decay, rate if kept < 0.5 else 0,
            carried if kept < 0.5 else 0,
        ],
        flags=[kept < 0.5, nesterov],
    )
    return scope.result("p_grad"), scope.result("g_grad"), scope.result("velocity_grad")
