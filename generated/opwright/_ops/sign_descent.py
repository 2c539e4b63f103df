# Generated from optimization/sign_descent.yaml by templates/op.py.j2. Do not edit.
"""SignDescent: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SignDescent",
    function="sign_descent",
    family="optimization",
    doc=(
        "One step of AddSign or PowerSign, which is longer where the gradient has the sign of its running "
        "mean `m`. With `s` as `sign_decay` times the product of those signs, the rate is multiplied by "
        "`alpha + s` or `exp(alpha * s)`. Pass `out=(p, m)` to update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("m", "T")),
    outputs=(Tensor("new_p", "T"), Tensor("new_m", "T")),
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
    formula=(
        'new_m = beta * m + (1 - beta) * g\n'
        'direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan\n'
        'agreement = sign_decay * (direction if g > 0 else -direction)\n'
        'new_p = p - lr * (alpha + agreement if rule == "add" else exp(alpha * agreement)) * g'
    ),
    examples=(
        {
            "p": [1, 1, 1], "g": [2, 2, 2], "m": [0, -2, -4], "lr": 0.5, "beta": 0.5, "new_p": [-1, 0, 1],
            "new_m": [1, 0, -1],
        },
        {
            "p": [0], "g": [-1], "m": [0], "rule": "power", "lr": 1.0, "beta": 0.5, "new_p": [2.71828183],
            "new_m": [-0.5],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="sign_descent",
        name="sign_descent_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("beta", "real"), Scalar("value1_beta", "real"), Scalar("sign_decay", "real"),
            Scalar("lr", "real"), Scalar("alpha", "real"),
        ),
        cost=34,
        body=Body(
            (
                Let("m", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "new_m",
                    Call("add", (
                        Call("multiply", (Local("beta"), Local("m"))),
                        Call("multiply", (Local("value1_beta"), Local("g"))),
                    )),
                    "real",
                ),
                Let(
                    "direction",
                    Call("select", (
                        Call("greater", (Local("new_m"), Number(0.0, "real"))),
                        Number(1.0, "real"),
                        Call("select", (
                            Call("less", (Local("new_m"), Number(0.0, "real"))),
                            Number(-1.0, "real"),
                            Call("select", (
                                Call("equal", (Local("new_m"), Number(0.0, "real"))),
                                Number(0.0, "real"),
                                Number(float("nan"), "real"),
                            )),
                        )),
                    )),
                    "real",
                ),
                Let(
                    "agreement",
                    Call("multiply", (
                        Local("sign_decay"),
                        Call("select", (
                            Call("greater", (Local("g"), Number(0.0, "real"))),
                            Local("direction"),
                            Call("negative", (Local("direction"),)),
                        )),
                    )),
                    "real",
                ),
                Let("p", Load(2), "real"),
            ),
            (
                Local("new_m"),
                Call("subtract", (
                    Local("p"),
                    Call("multiply", (
                        Call("multiply", (
                            Local("lr"),
                            Choose(
                                "rule_is_add",
                                Call("add", (Local("alpha"), Local("agreement"))),
                                Call("exp", (Call("multiply", (Local("alpha"), Local("agreement"))),)),
                            ),
                        )),
                        Local("g"),
                    )),
                )),
            ),
            flags=("rule_is_add",),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, rule: Any, lr: Any, beta: Any, alpha: Any, sign_decay: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, m=m)
    scope.output("new_p", out_quant)
    scope.output("new_m", out_quant)

    # new_m = beta * m + (1 - beta) * g
    # direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
    # agreement = sign_decay * (direction if g > 0 else -direction)
    # new_p = p - lr * (alpha + agreement if rule == "add" else exp(alpha * agreement)) * g
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("m", _each), scope.at("g", _each), scope.at("p", _each)],
        stores=[scope.at("new_m", _each), scope.at("new_p", _each)],
        scalars=[beta, 1.0 - beta, sign_decay, lr, alpha],
        flags=[rule == "add"],
    )
    return scope.result("new_p"), scope.result("new_m")


def reference(p: Any, g: Any, m: Any, rule: Any, lr: Any, beta: Any, alpha: Any, sign_decay: Any) -> Any:
    import numpy as np

    from .._references.steps import mixed

    first = mixed(m, g, beta)
    s = sign_decay * np.sign(g) * np.sign(first)
    return p - lr * (alpha + s if rule == "add" else np.exp(alpha * s)) * g, first
