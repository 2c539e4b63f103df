# Generated from optimization/adagrad.yaml by templates/op.py.j2. Do not edit.
"""AdagradBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AdagradBackwardBackward",
    function="_adagrad_backward_backward",
    family="optimization",
    doc="The gradients of AdagradBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("squares", "T", domain=Domain(min=0)),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_squares_grad", "Grad1"),
        Tensor("p_grad_grad", "Grad0_"),
        Tensor("g_grad_grad", "Grad1_"),
        Tensor("squares_grad_grad", "Grad2"),
    ),
    outputs=(
        Tensor("p_grad_", "T"),
        Tensor("g_grad_", "T"),
        Tensor("squares_grad_", "T"),
        Tensor("new_p_grad_grad", "Grad0"),
        Tensor("new_squares_grad_grad", "Grad1"),
    ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p",
        "new_squares_grad": "new_squares",
        "p_grad": "p",
        "g_grad": "g",
        "squares_grad": "squares",
        "p_grad_grad": "p_grad",
        "g_grad_grad": "g_grad",
        "squares_grad_grad": "squares_grad",
        "p_grad_": "p",
        "g_grad_": "g",
        "squares_grad_": "squares",
        "new_p_grad_grad": "new_p_grad",
        "new_squares_grad_grad": "new_squares_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_adagrad_backward_backward",
        name="adagrad_backward_backward_new_squares_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"), Scalar("lr", "real"), Scalar("l2", "real"), Scalar("l1", "real")),
        cost=313,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, new_p_grad: Any, new_squares_grad: Any, p_grad_grad: Any,
    g_grad_grad: Any, squares_grad_grad: Any, lr: Any, epsilon: Any, l1: Any, l2: Any, accumulates: Any,
    out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, squares=squares, new_p_grad=new_p_grad, new_squares_grad=new_squares_grad,
        p_grad_grad=p_grad_grad, g_grad_grad=g_grad_grad, squares_grad_grad=squares_grad_grad,
    )
    scope.output("p_grad_", out_quant)
    scope.output("g_grad_", out_quant)
    scope.output("squares_grad_", out_quant)
    scope.output("new_p_grad_grad", out_quant)
    scope.output("new_squares_grad_grad", out_quant)

    # new_squares = squares + g * g if accumulates else squares
    # root = sqrt(new_squares) + epsilon
    # rate = 0 if root == 0 else lr / root
    # moved = p - rate * g
    # the gradient through moved = p - rate * g
    # the gradient through rate = 0 if root == 0 else lr / root
    # the gradient through root = sqrt(new_squares) + epsilon
    # the gradient through new_squares = squares + g * g if accumulates else squares
    # the gradient through the gradient through new_squares = squares + g * g if accumulates else squares
    # the gradient through the gradient through root = sqrt(new_squares) + epsilon
    # the gradient through the gradient through rate = 0 if root == 0 else lr / root
    # the gradient through the gradient through moved = p - rate * g
    # the gradient of p
    # the gradient of g
    # the gradient of squares
    # the gradient of new_p_grad
    # the gradient of new_squares_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("squares", _each),
            scope.at("g", _each),
            scope.at("p", _each) if not (l1 == 0 and l2 == 0) else scope.unused("p"),
            scope.at("new_p_grad", _each),
            scope.at("new_squares_grad", _each) if accumulates else scope.unused("new_squares_grad"),
            scope.at("squares_grad_grad", _each),
            scope.at("g_grad_grad", _each),
            scope.at("p_grad_grad", _each),
        ],
        stores=[
            scope.at("p_grad_", _each),
            scope.at("g_grad_", _each),
            scope.at("squares_grad_", _each),
            scope.at("new_p_grad_grad", _each),
            scope.at("new_squares_grad_grad", _each),
        ],
        scalars=[epsilon, lr, l2 if not (l1 == 0 and l2 == 0) else 0, l1 if not (l1 == 0 and l2 == 0) else 0],
        flags=[accumulates, l1 == 0 and l2 == 0],
    )
    return (
        scope.result("p_grad_"),
        scope.result("g_grad_"),
        scope.result("squares_grad_"),
        scope.result("new_p_grad_grad"),
        scope.result("new_squares_grad_grad"),
    )
