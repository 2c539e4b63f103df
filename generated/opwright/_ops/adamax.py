# Generated from optimization/adamax.yaml by templates/op.py.j2. Do not edit.
"""Adamax: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Adamax",
    function="adamax",
    family="optimization",
    doc=(
        "One step of Adamax: Adam with `v` as a decaying maximum of the gradient's size. Pass `out=(p, m, "
        "v)` to update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("m", "T"), Tensor("v", "T", domain=Domain(min=0))),
    outputs=(Tensor("new_p", "T"), Tensor("new_m", "T"), Tensor("new_v", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="step", type="int", default=1, min=1, doc="The number of this step, from 1."),
        Attr(name="lr", type="float", default=0.002, min=0, doc="The learning rate."),
        Attr(name="beta1", type="float", default=0.9, min=0, below=1, doc="The share of `m` that is kept."),
        Attr(name="beta2", type="float", default=0.999, min=0, max=1, doc="The share of `v` that is kept."),
        Attr(name="epsilon", type="float", default=1e-08, min=0, doc="Added to `v` in the divisor."),
        Attr(name="bias_correction", type="bool", default=True, doc="Divide `m` by `1 - beta1 ** step`."),
    ),
    formula=(
        "new_m = beta1 * m + (1 - beta1) * g\n"
        "new_v = max(beta2 * v, abs(g))\n"
        "new_p = p - (lr / (1 - beta1 ** step) if bias_correction else lr) * new_m / (new_v + epsilon)"
    ),
    examples=(
        {
            "p": [1, 1], "g": [-2, 2], "m": [0, 0], "v": [0, 8], "lr": 0.5, "beta1": 0.5, "beta2": 0.5,
            "new_p": [1.5, 0.75], "new_m": [-1, 1], "new_v": [2, 4],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="adamax",
        name="adamax_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("beta1", "real"), Scalar("value1_beta1", "real"), Scalar("beta2", "real"),
            Scalar("lr", "real"), Scalar("value1_beta1_step", "real"), Scalar("epsilon", "real"),
        ),
        cost=22,
        body=Body(
            (
                Let("m", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "new_m",
                    Call("add", (
                        Call("multiply", (Local("beta1"), Local("m"))),
                        Call("multiply", (Local("value1_beta1"), Local("g"))),
                    )),
                    "real",
                ),
                Let("v", Load(2), "real"),
                Let(
                    "new_v",
                    Call("maximum", (
                        Call("multiply", (Local("beta2"), Local("v"))), Call("absolute", (Local("g"),)),
                    )),
                    "real",
                ),
                Let("p", Load(3), "real"),
            ),
            (
                Local("new_m"),
                Local("new_v"),
                Call("subtract", (
                    Local("p"),
                    Call("divide", (
                        Call("multiply", (
                            Choose(
                                "bias_correction",
                                Call("divide", (Local("lr"), Local("value1_beta1_step"))),
                                Local("lr"),
                            ),
                            Local("new_m"),
                        )),
                        Call("add", (Local("new_v"), Local("epsilon"))),
                    )),
                )),
            ),
            flags=("bias_correction",),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, m: Any, v: Any, step: Any, lr: Any, beta1: Any, beta2: Any, epsilon: Any,
    bias_correction: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, m=m, v=v)
    scope.output("new_p", out_quant)
    scope.output("new_m", out_quant)
    scope.output("new_v", out_quant)

    # new_m = beta1 * m + (1 - beta1) * g
    # new_v = max(beta2 * v, abs(g))
    # new_p = p - (lr / (1 - beta1 ** step) if bias_correction else lr) * new_m / (new_v + epsilon)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("m", _each), scope.at("g", _each), scope.at("v", _each), scope.at("p", _each)],
        stores=[scope.at("new_m", _each), scope.at("new_v", _each), scope.at("new_p", _each)],
        scalars=[beta1, 1.0 - beta1, beta2, lr, 1.0 - beta1 ** step if bias_correction else 0, epsilon],
        flags=[bias_correction],
    )
    return scope.result("new_p"), scope.result("new_m"), scope.result("new_v")


def reference(
    p: Any, g: Any, m: Any, v: Any, step: Any, lr: Any, beta1: Any, beta2: Any, epsilon: Any,
    bias_correction: Any,
) -> Any:
    import numpy as np

    from .._references.steps import mixed

    first, peak = mixed(m, g, beta1), np.maximum(beta2 * v, np.abs(g))
    return p - lr * first / (1 - beta1 ** step if bias_correction else 1) / (peak + epsilon), first, peak
