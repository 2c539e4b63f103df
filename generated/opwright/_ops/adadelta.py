# Generated from optimization/adadelta.yaml by templates/op.py.j2. Do not edit.
"""Adadelta: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Adadelta",
    function="adadelta",
    family="optimization",
    doc=(
        "One step of Adadelta. `v` and `u` are the running means of the squared gradient and of the squared "
        "step, and start as zeros. Pass `out=(p, v, u)` to update in place."
    ),
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("v", "T", domain=Domain(min=0)),
        Tensor("u", "T", domain=Domain(min=0)),
    ),
    outputs=(Tensor("new_p", "T"), Tensor("new_v", "T"), Tensor("new_u", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=1.0, min=0, doc="The learning rate."),
        Attr(name="rho", type="float", default=0.9, min=0, max=1, doc="The share of each mean that is kept."),
        Attr(name="epsilon", type="float", default=1e-06, min=0, doc="Added to each mean under its root."),
    ),
    formula=(
        "new_v = rho * v + (1 - rho) * g * g\n"
        "change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)\n"
        "new_u = rho * u + (1 - rho) * change * change\n"
        "new_p = p - lr * change"
    ),
    examples=(
        {
            "p": [1], "g": [4], "v": [14], "u": [3], "rho": 0.5, "epsilon": 1.0, "new_p": [-1], "new_v": [15],
            "new_u": [3.5],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="adadelta",
        name="adadelta_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("rho", "real"), Scalar("value1_rho", "real"), Scalar("epsilon", "real"),
            Scalar("lr", "real"),
        ),
        cost=36,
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
                Let("u", Load(2), "real"),
                Let(
                    "change",
                    Call("multiply", (
                        Call("multiply", (
                            Local("g"), Call("rsqrt", (Call("add", (Local("new_v"), Local("epsilon"))),)),
                        )),
                        Call("sqrt", (Call("add", (Local("u"), Local("epsilon"))),)),
                    )),
                    "real",
                ),
                Let("p", Load(3), "real"),
            ),
            (
                Local("new_v"),
                Call("add", (
                    Call("multiply", (Local("rho"), Local("u"))),
                    Call("multiply", (
                        Call("multiply", (Local("value1_rho"), Local("change"))), Local("change"),
                    )),
                )),
                Call("subtract", (Local("p"), Call("multiply", (Local("lr"), Local("change"))))),
            ),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, v: Any, u: Any, lr: Any, rho: Any, epsilon: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, v=v, u=u)
    scope.output("new_p", out_quant)
    scope.output("new_v", out_quant)
    scope.output("new_u", out_quant)

    # new_v = rho * v + (1 - rho) * g * g
    # change = g * rsqrt(new_v + epsilon) * sqrt(u + epsilon)
    # new_u = rho * u + (1 - rho) * change * change
    # new_p = p - lr * change
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("v", _each), scope.at("g", _each), scope.at("u", _each), scope.at("p", _each)],
        stores=[scope.at("new_v", _each), scope.at("new_u", _each), scope.at("new_p", _each)],
        scalars=[rho, 1.0 - rho, epsilon, lr],
    )
    return scope.result("new_p"), scope.result("new_v"), scope.result("new_u")


def reference(p: Any, g: Any, v: Any, u: Any, lr: Any, rho: Any, epsilon: Any) -> Any:
    import numpy as np

    from .._references.steps import mixed

    second = mixed(v, g ** 2, rho)
    delta = np.sqrt(u + epsilon) * (g / np.sqrt(second + epsilon))
    return p - lr * delta, second, mixed(u, delta ** 2, rho)
