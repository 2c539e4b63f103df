# Generated from optimization/adagrad.yaml by templates/op.py.j2. Do not edit.
"""Adagrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Adagrad",
    function="adagrad",
    family="optimization",
    doc=(
        "One step of Adagrad: `GradientDescent` with each element's rate divided by the root of `squares`, "
        "the sum of its squared gradients. An element whose divisor is 0 stays. Pass `out=(p, squares)` to "
        "update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T"), Tensor("squares", "T", domain=Domain(min=0))),
    outputs=(Tensor("new_p", "T"), Tensor("new_squares", "T")),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.01, min=0, doc="The learning rate."),
        Attr(name="epsilon", type="float", default=1e-10, min=0, doc="Added to the root of `squares`."),
        Attr(name="l1", type="float", default=0.0, min=0, doc="As for GradientDescent."),
        Attr(name="l2", type="float", default=0.0, min=0, doc="As for GradientDescent."),
        Attr(
            name="accumulates",
            type="bool",
            default=True,
            doc="Whether this gradient's square is added to `squares`.",
        ),
    ),
    formula=(
        "new_squares = squares + g * g if accumulates else squares\n"
        "root = sqrt(new_squares) + epsilon\n"
        "rate = 0 if root == 0 else lr / root\n"
        "moved = p - rate * g\n"
        "new_p = moved if l1 == 0 and l2 == 0 else (moved - clip(moved, -rate * l1, rate * l1)) / (1 + rate "
        "* l2)"
    ),
    examples=(
        {
            "p": [1, 1], "g": [3, 0], "squares": [16, 0], "lr": 5.0, "epsilon": 0.0, "new_p": [-2, 1],
            "new_squares": [25, 0],
        },
        {
            "p": [8], "g": [3], "squares": [4], "lr": 2.0, "l1": 1.0, "l2": 1.0, "accumulates": False,
            "new_p": [2], "new_squares": [4],
        },
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="adagrad",
        name="adagrad_new_p",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"), Scalar("lr", "real"), Scalar("l1", "real"), Scalar("l2", "real")),
        cost=37,
        body=Body(
            (
                Let("squares", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "new_squares",
                    Choose(
                        "accumulates",
                        Call("add", (Local("squares"), Call("multiply", (Local("g"), Local("g"))))),
                        Local("squares"),
                    ),
                    "real",
                ),
                Let("root", Call("add", (Call("sqrt", (Local("new_squares"),)), Local("epsilon"))), "real"),
                Let(
                    "rate",
                    Call("select", (
                        Call("equal", (Local("root"), Number(0.0, "real"))),
                        Number(0.0, "real"),
                        Call("divide", (Local("lr"), Local("root"))),
                    )),
                    "real",
                ),
                Let("p", Load(2), "real"),
                Let(
                    "moved",
                    Call("subtract", (Local("p"), Call("multiply", (Local("rate"), Local("g"))))),
                    "real",
                ),
            ),
            (
                Local("new_squares"),
                Choose(
                    "l1_is_0_and_l2_is_0",
                    Local("moved"),
                    Call("divide", (
                        Call("subtract", (
                            Local("moved"),
                            Call("minimum", (
                                Call("maximum", (
                                    Local("moved"),
                                    Call("multiply", (Call("negative", (Local("rate"),)), Local("l1"))),
                                )),
                                Call("multiply", (Local("rate"), Local("l1"))),
                            )),
                        )),
                        Call("add", (Number(1.0, "real"), Call("multiply", (Local("rate"), Local("l2"))))),
                    )),
                ),
            ),
            flags=("accumulates", "l1_is_0_and_l2_is_0"),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, lr: Any, epsilon: Any, l1: Any, l2: Any, accumulates: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, squares=squares)
    scope.output("new_p", out_quant)
    scope.output("new_squares", out_quant)

    # new_squares = squares + g * g if accumulates else squares
    # root = sqrt(new_squares) + epsilon
    # rate = 0 if root == 0 else lr / root
    # moved = p - rate * g
    # new_p = moved if l1 == 0 and l2 == 0 else (moved - clip(moved, -rate * l1, rate * l1)) / (1 + rate * l2)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("squares", _each), scope.at("g", _each), scope.at("p", _each)],
        stores=[scope.at("new_squares", _each), scope.at("new_p", _each)],
        scalars=[epsilon, lr, l1 if not (l1 == 0 and l2 == 0) else 0, l2 if not (l1 == 0 and l2 == 0) else 0],
        flags=[accumulates, l1 == 0 and l2 == 0],
    )
    return scope.result("new_p"), scope.result("new_squares")


def reference(p: Any, g: Any, squares: Any, lr: Any, epsilon: Any, l1: Any, l2: Any, accumulates: Any) -> Any:
    import numpy as np

    from .._references.steps import shrunk

    total = squares + g ** 2 if accumulates else squares
    rate = np.where(np.sqrt(total) + epsilon == 0, 0, lr / (np.sqrt(total) + epsilon))
    return shrunk(p - rate * g, rate * l1) / (1 + rate * l2), total
