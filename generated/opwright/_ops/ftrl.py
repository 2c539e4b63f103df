# Generated from optimization/ftrl.yaml by templates/op.py.j2. Do not edit.
"""FTRL: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FTRL",
    function="ftrl",
    family="optimization",
    doc=(
        "One step of FTRL-Proximal. `squares` sums the squared gradients, and `linear` the gradients less "
        "the pull towards each earlier `p`. Pass `out=(p, squares, linear)` to update in place."
    ),
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("squares", "T", domain=Domain(min=0)),
        Tensor("linear", "T"),
    ),
    outputs=(Tensor("new_p", "T"), Tensor("new_squares", "T"), Tensor("new_linear", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.001, above=0, doc="The learning rate."),
        Attr(
            name="l1",
            type="float",
            default=0.0,
            min=0,
            doc="The result is 0 where `linear` is within this of 0.",
        ),
        Attr(name="l2", type="float", default=0.0, min=0, doc="The weight of the penalty `p ** 2`."),
        Attr(
            name="lr_power",
            type="float",
            default=-0.5,
            min=-1,
            max=0,
            doc="An element's rate is `lr * squares ** lr_power`.",
        ),
    ),
    formula=(
        "new_squares = squares + g * g\n"
        "weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power\n"
        "growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g "
        "/ squares))\n"
        "new_linear = linear + g - growth / lr * p\n"
        "excess = clip(new_linear, -l1, l1) - new_linear\n"
        "new_p = 0 if excess == 0 and weight == 0 else excess / (weight / lr + 2 * l2)"
    ),
    examples=(
        {
            "p": [1, 1, 1], "g": [3, 3, 0], "squares": [16, 16, 0], "linear": [7, -1, 0], "lr": 1.0,
            "l1": 2.0, "l2": 1.0, "new_p": [-1, 0, 0], "new_squares": [25, 25, 0], "new_linear": [9, 1, 0],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="ftrl",
        name="ftrl_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("lr_power", "real"), Scalar("lr", "real"), Scalar("l1", "real"), Scalar("l2", "real"),
        ),
        cost=161,
        body=Body(
            (
                Let("squares", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let("part", Call("multiply", (Local("g"), Local("g"))), "real"),
                Let("new_squares", Call("add", (Local("squares"), Local("part"))), "real"),
                Let(
                    "weight",
                    Choose(
                        "lr_power_is_0_5",
                        Call("sqrt", (Local("new_squares"),)),
                        Call("power", (Local("new_squares"), Call("negative", (Local("lr_power"),)))),
                    ),
                    "real",
                ),
                Let(
                    "growth",
                    Choose(
                        "lr_power_is_0",
                        Number(0.0, "real"),
                        Call("select", (
                            Call("equal", (Local("squares"), Number(0.0, "real"))),
                            Local("weight"),
                            Call("multiply", (
                                Call("negative", (Local("weight"),)),
                                Call("expm1", (
                                    Call("multiply", (
                                        Local("lr_power"),
                                        Call("log1p", (Call("divide", (Local("part"), Local("squares"))),)),
                                    )),
                                )),
                            )),
                        )),
                    ),
                    "real",
                ),
                Let("linear", Load(2), "real"),
                Let("p", Load(3), "real"),
                Let(
                    "new_linear",
                    Call("subtract", (
                        Call("add", (Local("linear"), Local("g"))),
                        Call("multiply", (Call("divide", (Local("growth"), Local("lr"))), Local("p"))),
                    )),
                    "real",
                ),
                Let(
                    "excess",
                    Call("subtract", (
                        Call("minimum", (
                            Call("maximum", (Local("new_linear"), Call("negative", (Local("l1"),)))),
                            Local("l1"),
                        )),
                        Local("new_linear"),
                    )),
                    "real",
                ),
            ),
            (
                Local("new_squares"),
                Local("new_linear"),
                Call("select", (
                    Call("both", (
                        Call("equal", (Local("excess"), Number(0.0, "real"))),
                        Call("equal", (Local("weight"), Number(0.0, "real"))),
                    )),
                    Number(0.0, "real"),
                    Call("divide", (
                        Local("excess"),
                        Call("add", (
                            Call("divide", (Local("weight"), Local("lr"))),
                            Call("multiply", (Number(2.0, "real"), Local("l2"))),
                        )),
                    )),
                )),
            ),
            flags=("lr_power_is_0_5", "lr_power_is_0"),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, linear: Any, lr: Any, l1: Any, l2: Any, lr_power: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, squares=squares, linear=linear)
    scope.output("new_p", out_quant)
    scope.output("new_squares", out_quant)
    scope.output("new_linear", out_quant)

    # new_squares = squares + g * g
    # weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
    # growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g /
    #     squares))
    # new_linear = linear + g - growth / lr * p
    # excess = clip(new_linear, -l1, l1) - new_linear
    # new_p = 0 if excess == 0 and weight == 0 else excess / (weight / lr + 2 * l2)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("squares", _each), scope.at("g", _each), scope.at("linear", _each), scope.at("p", _each),
        ],
        stores=[scope.at("new_squares", _each), scope.at("new_linear", _each), scope.at("new_p", _each)],
        scalars=[lr_power, lr, l1, l2],
        flags=[lr_power == -0.5, lr_power == 0],
    )
    return scope.result("new_p"), scope.result("new_squares"), scope.result("new_linear")


def reference(p: Any, g: Any, squares: Any, linear: Any, lr: Any, l1: Any, l2: Any, lr_power: Any) -> Any:
    import numpy as np

    from .._references.steps import shrunk

    total = squares + g ** 2
    grown = np.where(
        squares == 0,
        total ** -lr_power - 0.0 ** -lr_power,
        squares ** -lr_power * np.expm1(-lr_power * np.log1p(g ** 2 / squares)),
    )
    z = linear + g - grown / lr * p
    return np.where(np.abs(z) <= l1, 0, -shrunk(z, l1) / (total ** -lr_power / lr + 2 * l2)), total, z
