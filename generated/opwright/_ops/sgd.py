# Generated from optimization/sgd.yaml by templates/op.py.j2. Do not edit.
"""SGD: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SGD",
    function="sgd",
    family="optimization",
    doc=(
        "One step of gradient descent with momentum, as in `torch.optim.SGD`. With no `velocity` it is the "
        "first step, which is not dampened. Pass `out=(p, velocity)` to update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("velocity", "T", optional=True)),
    outputs=(Tensor("new_p", "T"), Tensor("new_velocity", "T")),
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
    formula=(
        "slope = g + weight_decay * p\n"
        "new_velocity = momentum * velocity + share * slope\n"
        "step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)\n"
        "new_p = kept * p - (rate * g + carried * velocity) if kept < 0.5 else p - step"
    ),
    has_plan=True,
    examples=(
        {
            "p": [1], "g": [2], "velocity": [4], "lr": 0.5, "momentum": 0.5, "dampening": 0.5,
            "new_p": [-0.5], "new_velocity": [3],
        },
        {
            "p": [1], "g": [2], "lr": 0.5, "momentum": 0.5, "weight_decay": 0.5, "nesterov": True,
            "new_p": [-0.875], "new_velocity": [2.5],
        },
        {
            "p": [10000.0], "g": [0.5], "lr": 0.5, "weight_decay": 2.0, "new_p": [-0.25],
            "new_velocity": [20000.5],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sgd",
        name="sgd_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("weight_decay", "real"), Scalar("momentum", "real"), Scalar("share", "real"),
            Scalar("lr", "real"), Scalar("kept_2", "real"), Scalar("rate", "real"),
            Scalar("carried_2", "real"),
        ),
        cost=14,
        body=Body(
            (
                Let("g", Load(0), "real"),
                Let("p", Load(1), "real"),
                Let(
                    "slope",
                    Call("add", (Local("g"), Call("multiply", (Local("weight_decay"), Local("p"))))),
                    "real",
                ),
                Let("velocity", Load(2), "real"),
                Let(
                    "new_velocity",
                    Call("add", (
                        Call("multiply", (Local("momentum"), Local("velocity"))),
                        Call("multiply", (Local("share"), Local("slope"))),
                    )),
                    "real",
                ),
                Let(
                    "step_2",
                    Call("multiply", (
                        Local("lr"),
                        Choose(
                            "nesterov",
                            Call("add", (
                                Local("slope"), Call("multiply", (Local("momentum"), Local("new_velocity"))),
                            )),
                            Local("new_velocity"),
                        ),
                    )),
                    "real",
                ),
            ),
            (
                Local("new_velocity"),
                Choose(
                    "kept_0_5",
                    Call("subtract", (
                        Call("multiply", (Local("kept_2"), Local("p"))),
                        Call("add", (
                            Call("multiply", (Local("rate"), Local("g"))),
                            Call("multiply", (Local("carried_2"), Local("velocity"))),
                        )),
                    )),
                    Call("subtract", (Local("p"), Local("step_2"))),
                ),
            ),
            flags=("nesterov", "kept_0_5"),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, velocity: Any, lr: Any, momentum: Any, dampening: Any, weight_decay: Any,
    nesterov: Any, out_quant: Any,
) -> Any:
    share = 1.0 if velocity is None or momentum == 0 else 1 - dampening
    rate = lr * (1 + momentum * share if nesterov else share)
    carried = lr * momentum * (momentum if nesterov else 1)
    kept = 1 - rate * weight_decay
    scope.broadcast(p=p, g=g, velocity=velocity)
    scope.output("new_p", out_quant)
    scope.output("new_velocity", out_quant)

    # slope = g + weight_decay * p
    # new_velocity = momentum * velocity + share * slope
    # step = lr * (slope + momentum * new_velocity if nesterov else new_velocity)
    # new_p = kept * p - (rate * g + carried * velocity) if kept < 0.5 else p - step
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("g", _each), scope.at("p", _each), scope.at("velocity", _each)],
        stores=[scope.at("new_velocity", _each), scope.at("new_p", _each)],
        scalars=[
            weight_decay, momentum, share, lr if not kept < 0.5 else 0, kept if kept < 0.5 else 0,
            rate if kept < 0.5 else 0, carried if kept < 0.5 else 0,
        ],
        flags=[nesterov if not kept < 0.5 else False, kept < 0.5],
    )
    return scope.result("new_p"), scope.result("new_velocity")


def reference(
    p: Any, g: Any, velocity: Any, lr: Any, momentum: Any, dampening: Any, weight_decay: Any, nesterov: Any,
) -> Any:
    part = 1 - dampening if momentum and velocity is not None else 1
    v, of_p = part * g + (0 if velocity is None else momentum * velocity), part * weight_decay
    decay = weight_decay + momentum * of_p if nesterov else of_p
    return (1 - lr * decay) * p - lr * (g + momentum * v if nesterov else v), v + of_p * p
