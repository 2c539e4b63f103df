# Generated from optimization/gradient_descent.yaml by templates/op.py.j2. Do not edit.
"""GradientDescentBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="GradientDescentBackwardBackward",
    function="_gradient_descent_backward_backward",
    family="optimization",
    doc="The gradients of GradientDescentBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"), Tensor("g", "T"), Tensor("new_p_grad", "Grad0"), Tensor("p_grad_grad", "Grad0_"),
        Tensor("g_grad_grad", "Grad1"),
    ),
    outputs=(Tensor("new_p_grad_grad", "Grad0"),),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p", "p_grad": "p", "g_grad": "g", "p_grad_grad": "p_grad", "g_grad_grad": "g_grad",
        "new_p_grad_grad": "new_p_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_gradient_descent_backward_backward",
        name="gradient_descent_backward_backward_new_p_grad_grad",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("lr", "real"), Scalar("l1", "real"), Scalar("value1_lr_l2", "real")),
        cost=22,
        body=Body(
            (
                Let("p", Load(0), "real"),
                Let("g", Load(1), "real"),
                Let(
                    "moved",
                    Call("subtract", (Local("p"), Call("multiply", (Local("lr"), Local("g"))))),
                    "real",
                ),
                Let("g_grad_grad", Load(2), "real"),
                Let("p_grad_grad", Load(3), "real"),
                Let(
                    "moved_grad_grad",
                    Call("add", (
                        Call("negative", (Call("multiply", (Local("g_grad_grad"), Local("lr"))),)),
                        Local("p_grad_grad"),
                    )),
                    "real",
                ),
                Let("part", Call("multiply", (Call("negative", (Local("lr"),)), Local("l1"))), "real"),
            ),
            (
                Call("divide", (
                    Call("add", (
                        Local("moved_grad_grad"),
                        Call("select", (
                            Call("greater_equal", (
                                Call("multiply", (Local("lr"), Local("l1"))),
                                Call("maximum", (Local("moved"), Local("part"))),
                            )),
                            Call("select", (
                                Call("greater", (Local("moved"), Local("part"))),
                                Call("negative", (Local("moved_grad_grad"),)),
                                Number(0.0, "real"),
                            )),
                            Number(0.0, "real"),
                        )),
                    )),
                    Local("value1_lr_l2"),
                )),
            ),
        ),
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, new_p_grad: Any, p_grad_grad: Any, g_grad_grad: Any, lr: Any, l1: Any,
    l2: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, new_p_grad=new_p_grad, p_grad_grad=p_grad_grad, g_grad_grad=g_grad_grad)
    scope.output("new_p_grad_grad", out_quant)

    # moved = p - lr * g
    # the gradient through the gradient through moved = p - lr * g
    # the gradient of new_p_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("p", _each), scope.at("g", _each), scope.at("g_grad_grad", _each),
            scope.at("p_grad_grad", _each),
        ],
        stores=[scope.at("new_p_grad_grad", _each)],
        scalars=[lr, l1, 1.0 + lr * l2],
    )
    return scope.result("new_p_grad_grad")
