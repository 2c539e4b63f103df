# Generated from optimization/gradient_descent.yaml by templates/op.py.j2. Do not edit.
"""GradientDescent: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GradientDescent",
    function="gradient_descent",
    family="optimization",
    doc=(
        "A step against the gradient `g`, then the proximal step of the penalty `l1 * abs(p) + l2 * p ** 2 / "
        "2`. Pass `out=p` to update in place."
    ),
    inputs=(Tensor("p", "T"), Tensor("g", "T")),
    outputs=(Tensor("new_p", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(name="lr", type="float", default=0.001, min=0, doc="The learning rate."),
        Attr(
            name="l1",
            type="float",
            default=0.0,
            min=0,
            doc="Moves the result towards 0 by `lr * l1`, and no further than 0.",
        ),
        Attr(name="l2", type="float", default=0.0, min=0, doc="Divides the result by `1 + lr * l2`."),
    ),
    formula="moved = p - lr * g\nnew_p = (moved - clip(moved, -lr * l1, lr * l1)) / (1 + lr * l2)",
    examples=(
        {"p": [1, 2], "g": [2, -4], "lr": 0.5, "new_p": [0, 4]},
        {"p": [1.5, 2, -3], "g": [2, -4, 0], "lr": 0.5, "l1": 2.0, "l2": 2.0, "new_p": [0, 1.5, -1]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="gradient_descent",
        name="gradient_descent_new_p",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lr", "real"), Scalar("l1", "real"), Scalar("value1_lr_l2", "real")),
        cost=16,
        body=Body(
            (
                Let("p", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "moved",
                    Call("subtract", (Local("p"), Call("multiply", (Local("lr"), Local("g"))))),
                    "real",
                ),
            ),
            (
                Call("divide", (
                    Call("subtract", (
                        Local("moved"),
                        Call("minimum", (
                            Call("maximum", (
                                Local("moved"),
                                Call("multiply", (Call("negative", (Local("lr"),)), Local("l1"))),
                            )),
                            Call("multiply", (Local("lr"), Local("l1"))),
                        )),
                    )),
                    Local("value1_lr_l2"),
                )),
            ),
        ),
    ),
]


def plan(scope: Scope, p: Any, g: Any, lr: Any, l1: Any, l2: Any, out_quant: Any) -> Any:
    scope.broadcast(p=p, g=g)
    scope.output("new_p", out_quant)

    # moved = p - lr * g
    # new_p = (moved - clip(moved, -lr * l1, lr * l1)) / (1 + lr * l2)
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[scope.at("p", _each), scope.at("g", _each)],
        stores=[scope.at("new_p", _each)],
        scalars=[lr, l1, 1.0 + lr * l2],
    )
    return scope.result("new_p")


def reference(p: Any, g: Any, lr: Any, l1: Any, l2: Any) -> Any:
    from .._references.steps import shrunk

    return shrunk(p - lr * g, lr * l1) / (1 + lr * l2)
