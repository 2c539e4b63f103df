# Generated from optimization/adam.yaml by templates/op.py.j2. Do not edit.
"""Adam: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Adam",
    function="adam",
    family="optimization",
    doc=(
        "One step of Adam, or with a `weight_decay` of AdamW. `m` and `v` are the running means of the "
        "gradient and of its square, and start as zeros. Pass `out=(p, m, v)` to update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("m", "T"), Tensor("v", "T", domain=Domain(min=0))),
    outputs=(Tensor("new_p", "T"), Tensor("new_m", "T"), Tensor("new_v", "T")),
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
    formula=(
        "new_m = beta1 * m + (1 - beta1) * g\n"
        "new_v = beta2 * v + (1 - beta2) * g * g\n"
        "ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m\n"
        "rate = lr / (1 - beta1 ** step) if bias_correction else lr\n"
        "spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)\n"
        "new_p = p * (1 - lr * weight_decay) - rate * ahead / (spread + epsilon)"
    ),
    examples=(
        {
            "p": [1], "g": [2], "m": [0], "v": [0], "lr": 0.1, "weight_decay": 1.0, "new_p": [0.8],
            "new_m": [0.2], "new_v": [0.004],
        },
        {
            "p": [1], "g": [4], "m": [0], "v": [16], "lr": 1.0, "beta1": 0.5, "nesterov": True,
            "bias_correction": False, "new_p": [0.25], "new_m": [2], "new_v": [16],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="adam",
        name="adam_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("beta1", "real"),
            Scalar("value1_beta1", "real"),
            Scalar("beta2", "real"),
            Scalar("value1_beta2", "real"),
            Scalar("value1_beta2_step", "real"),
            Scalar("value1_lr_weight_decay", "real"),
            Scalar("lr", "real"),
            Scalar("value1_beta1_step", "real"),
            Scalar("epsilon", "real"),
        ),
        cost=39,
        body=Body(
            (
                Let("m", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let("part", Call("multiply", (Local("value1_beta1"), Local("g"))), "real"),
                Let(
                    "new_m",
                    Call("add", (Call("multiply", (Local("beta1"), Local("m"))), Local("part"))),
                    "real",
                ),
                Let("v", Load(2), "real"),
                Let(
                    "new_v",
                    Call("add", (
                        Call("multiply", (Local("beta2"), Local("v"))),
                        Call("multiply", (Call("multiply", (Local("value1_beta2"), Local("g"))), Local("g"))),
                    )),
                    "real",
                ),
                Let(
                    "ahead",
                    Choose(
                        "nesterov",
                        Call("add", (Call("multiply", (Local("beta1"), Local("new_m"))), Local("part"))),
                        Local("new_m"),
                    ),
                    "real",
                ),
                Let(
                    "spread",
                    Call("sqrt", (
                        Choose(
                            "bias_correction",
                            Call("divide", (Local("new_v"), Local("value1_beta2_step"))),
                            Local("new_v"),
                        ),
                    )),
                    "real",
                ),
                Let("p", Load(3), "real"),
                Let(
                    "rate",
                    Choose(
                        "bias_correction",
                        Call("divide", (Local("lr"), Local("value1_beta1_step"))),
                        Local("lr"),
                    ),
                    "real",
                ),
            ),
            (
                Local("new_m"),
                Local("new_v"),
                Call("subtract", (
                    Call("multiply", (Local("p"), Local("value1_lr_weight_decay"))),
                    Call("divide", (
                        Call("multiply", (Local("rate"), Local("ahead"))),
                        Call("add", (Local("spread"), Local("epsilon"))),
                    )),
                )),
            ),
            flags=("nesterov", "bias_correction"),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, v: Any, step: Any, lr: Any, beta1: Any, beta2: Any, epsilon: Any,
    weight_decay: Any, nesterov: Any, bias_correction: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, m=m, v=v)
    scope.output("new_p", out_quant)
    scope.output("new_m", out_quant)
    scope.output("new_v", out_quant)

    # new_m = beta1 * m + (1 - beta1) * g
    # new_v = beta2 * v + (1 - beta2) * g * g
    # ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
    # spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
    # new_p = p * (1 - lr * weight_decay) - rate * ahead / (spread + epsilon)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("m", _each), scope.at("g", _each), scope.at("v", _each), scope.at("p", _each)],
        stores=[scope.at("new_m", _each), scope.at("new_v", _each), scope.at("new_p", _each)],
        scalars=[
            beta1,
            1.0 - beta1,
            beta2,
            1.0 - beta2,
            1.0 - beta2 ** step if bias_correction else 0,
            1.0 - lr * weight_decay,
            lr,
            1.0 - beta1 ** step if bias_correction else 0,
            epsilon,
        ],
        flags=[nesterov, bias_correction],
    )
    return scope.result("new_p"), scope.result("new_m"), scope.result("new_v")


def reference(
    p: Any, g: Any, m: Any, v: Any, step: Any, lr: Any, beta1: Any, beta2: Any, epsilon: Any,
    weight_decay: Any, nesterov: Any, bias_correction: Any,
) -> Any:
    import numpy as np

    from .._references.steps import mixed

    first, second = mixed(m, g, beta1), mixed(v, g ** 2, beta2)
    seen1, seen2 = (1 - beta1 ** step, 1 - beta2 ** step) if bias_correction else (1, 1)
    direction = (mixed(first, g, beta1) if nesterov else first) / seen1 / (np.sqrt(second / seen2) + epsilon)
    return (1 - lr * weight_decay) * p - lr * direction, first, second
