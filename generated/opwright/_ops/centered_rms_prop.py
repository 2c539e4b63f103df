# Generated from optimization/centered_rms_prop.yaml by templates/op.py.j2. Do not edit.
"""CenteredRMSProp: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="CenteredRMSProp",
    function="centered_rms_prop",
    family="optimization",
    doc=(
        "`RMSProp` that divides by the gradient's deviation. `m` is its running mean, and `var` its running "
        "variance: the running mean of its square less `m ** 2`, which kept this way cannot fall below 0. "
        "Pass `out=(p, m, var, velocity)` to update in place."
    ),
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("m", "T"),
        Tensor("var", "T", domain=Domain(min=0)),
        Tensor("velocity", "T"),
    ),
    outputs=(Tensor("new_p", "T"), Tensor("new_m", "T"), Tensor("new_var", "T"), Tensor("new_velocity", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.01, min=0, doc="The learning rate."),
        Attr(name="rho", type="float", default=0.9, min=0, max=1, doc="The share of each mean that is kept."),
        Attr(
            name="momentum", type="float", default=0.0, min=0, doc="The share of the velocity that is kept.",
        ),
        Attr(name="epsilon", type="float", default=1e-10, min=0, doc="Added to the variance under its root."),
    ),
    formula=(
        "new_m = rho * m + (1 - rho) * g\n"
        "new_var = rho * (var + (1 - rho) * (g - m) ** 2)\n"
        "new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)\n"
        "new_p = p - new_velocity"
    ),
    examples=(
        {
            "p": [1], "g": [4], "m": [2], "var": [4], "velocity": [2], "lr": 1.0, "rho": 0.5, "momentum": 0.5,
            "epsilon": 1.0, "new_p": [-2], "new_m": [3], "new_var": [3], "new_velocity": [3],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="centered_rms_prop",
        name="centered_rms_prop_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("momentum", "real"),
            Scalar("lr", "real"), Scalar("epsilon", "real"),
        ),
        cost=28,
        body=Body(
            (
                Let("var", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let("m", Load(2), "real"),
                Let("part", Call("subtract", (Local("g"), Local("m"))), "real"),
                Let(
                    "new_var",
                    Call("multiply", (
                        Local("rho"),
                        Call("add", (
                            Local("var"),
                            Call("multiply", (
                                Local("value1_rho"), Call("multiply", (Local("part"), Local("part"))),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let("velocity", Load(3), "real"),
                Let(
                    "new_velocity",
                    Call("add", (
                        Call("multiply", (Local("momentum"), Local("velocity"))),
                        Call("multiply", (
                            Call("multiply", (Local("lr"), Local("g"))),
                            Call("rsqrt", (Call("add", (Local("new_var"), Local("epsilon"))),)),
                        )),
                    )),
                    "real",
                ),
                Let("p", Load(4), "real"),
            ),
            (
                Call("add", (
                    Call("multiply", (Local("rho"), Local("m"))),
                    Call("multiply", (Local("value1_rho"), Local("g"))),
                )),
                Local("new_var"),
                Local("new_velocity"),
                Call("subtract", (Local("p"), Local("new_velocity"))),
            ),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, var: Any, velocity: Any, lr: Any, rho: Any, momentum: Any,
    epsilon: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, m=m, var=var, velocity=velocity)
    scope.output("new_p", out_quant)
    scope.output("new_m", out_quant)
    scope.output("new_var", out_quant)
    scope.output("new_velocity", out_quant)

    # new_m = rho * m + (1 - rho) * g
    # new_var = rho * (var + (1 - rho) * (g - m) ** 2)
    # new_velocity = momentum * velocity + lr * g * rsqrt(new_var + epsilon)
    # new_p = p - new_velocity
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("var", _each), scope.at("g", _each), scope.at("m", _each), scope.at("velocity", _each),
            scope.at("p", _each),
        ],
        stores=[
            scope.at("new_m", _each), scope.at("new_var", _each), scope.at("new_velocity", _each),
            scope.at("new_p", _each),
        ],
        scalars=[rho, 1.0 - rho, momentum, lr, epsilon],
    )
    return scope.result("new_p"), scope.result("new_m"), scope.result("new_var"), scope.result("new_velocity")


def reference(
    p: Any, g: Any, m: Any, var: Any, velocity: Any, lr: Any, rho: Any, momentum: Any, epsilon: Any,
) -> Any:
    import numpy as np

    from .._references.steps import mixed

    spread = mixed(var, rho * np.square(m - g), rho)
    change = momentum * velocity + lr * g / np.sqrt(spread + epsilon)
    return p - change, mixed(m, g, rho), spread, change
