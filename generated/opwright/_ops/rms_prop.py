# Generated from optimization/rms_prop.yaml by templates/op.py.j2. Do not edit.
"""RMSProp: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="RMSProp",
    function="rms_prop",
    family="optimization",
    doc=(
        "One step of RMSProp, in TensorFlow's form: `epsilon` is under the root, and the velocity includes "
        "the rate. `v` is the running mean of the squared gradient. Pass `out=(p, v, velocity)` to update in "
        "place."
    ),
    inputs=(
        Tensor("p", "T"), Tensor("g", "T"), Tensor("v", "T", domain=Domain(min=0)), Tensor("velocity", "T"),
    ),
    outputs=(Tensor("new_p", "T"), Tensor("new_v", "T"), Tensor("new_velocity", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.01, min=0, doc="The learning rate."),
        Attr(name="rho", type="float", default=0.9, min=0, max=1, doc="The share of `v` that is kept."),
        Attr(
            name="momentum", type="float", default=0.0, min=0, doc="The share of the velocity that is kept.",
        ),
        Attr(name="epsilon", type="float", default=1e-10, min=0, doc="Added to `v` under its root."),
    ),
    formula=(
        "new_v = rho * v + (1 - rho) * g * g\n"
        "new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)\n"
        "new_p = p - new_velocity"
    ),
    examples=(
        {
            "p": [1], "g": [4], "v": [14], "velocity": [2], "lr": 2.0, "rho": 0.5, "momentum": 0.5,
            "epsilon": 1.0, "new_p": [-2], "new_v": [15], "new_velocity": [3],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="rms_prop",
        name="rms_prop_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("momentum", "real"),
            Scalar("lr", "real"), Scalar("epsilon", "real"),
        ),
        cost=24,
        body=Body(
            (
                Let("v", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "new_v",
                    Call("add", (
                        Call("multiply", (Local("rho"), Local("v"))),
                        Call("multiply", (Call("multiply", (Local("value1_rho"), Local("g"))), Local("g"))),
                    )),
                    "real",
                ),
                Let("velocity", Load(2), "real"),
                Let(
                    "new_velocity",
                    Call("add", (
                        Call("multiply", (Local("momentum"), Local("velocity"))),
                        Call("multiply", (
                            Call("multiply", (Local("lr"), Local("g"))),
                            Call("rsqrt", (Call("add", (Local("new_v"), Local("epsilon"))),)),
                        )),
                    )),
                    "real",
                ),
                Let("p", Load(3), "real"),
            ),
            (Local("new_v"), Local("new_velocity"), Call("subtract", (Local("p"), Local("new_velocity")))),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, v: Any, velocity: Any, lr: Any, rho: Any, momentum: Any, epsilon: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, v=v, velocity=velocity)
    scope.output("new_p", out_quant)
    scope.output("new_v", out_quant)
    scope.output("new_velocity", out_quant)

    # new_v = rho * v + (1 - rho) * g * g
    # new_velocity = momentum * velocity + lr * g * rsqrt(new_v + epsilon)
    # new_p = p - new_velocity
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("v", _each), scope.at("g", _each), scope.at("velocity", _each), scope.at("p", _each)],
        stores=[scope.at("new_v", _each), scope.at("new_velocity", _each), scope.at("new_p", _each)],
        scalars=[rho, 1.0 - rho, momentum, lr, epsilon],
    )
    return scope.result("new_p"), scope.result("new_v"), scope.result("new_velocity")


def reference(p: Any, g: Any, v: Any, velocity: Any, lr: Any, rho: Any, momentum: Any, epsilon: Any) -> Any:
    import numpy as np

    from .._references.steps import mixed

    second = mixed(v, g ** 2, rho)
    change = momentum * velocity + lr * g / np.sqrt(second + epsilon)
    return p - change, second, change
