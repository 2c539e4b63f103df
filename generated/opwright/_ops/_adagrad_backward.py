# Generated from optimization/adagrad.yaml by templates/op.py.j2. Do not edit.
"""AdagradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="AdagradBackward",
    function="_adagrad_backward",
    family="optimization",
    doc="The gradients of Adagrad's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("squares", "T", domain=Domain(min=0)),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_squares_grad", "Grad1"),
    ),
    outputs=(Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("squares_grad", "T")),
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
    },
    subjects={
        "new_p_grad": "new_p", "new_squares_grad": "new_squares", "p_grad": "p", "g_grad": "g",
        "squares_grad": "squares",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_adagrad_backward",
        name="adagrad_backward_squares_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"), Scalar("lr", "real"), Scalar("l2", "real"), Scalar("l1", "real")),
        cost=98,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, new_p_grad: Any, new_squares_grad: Any, lr: Any, epsilon: Any,
    l1: Any, l2: Any, accumulates: Any, out_quant: Any,
) -> Any:
    scope.broadcast(p=p, g=g, squares=squares, new_p_grad=new_p_grad, new_squares_grad=new_squares_grad)
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("squares_grad", out_quant)

    # new_squares = squares + g * g if accumulates else squares
    # root = sqrt(new_squares) + epsilon
    # rate = 0 if root == 0 else lr / root
    # moved = p - rate * g
    # the gradient through moved = p - rate * g
    # the gradient through rate = 0 if root == 0 else lr / root
    # the gradient through root = sqrt(new_squares) + epsilon
    # the gradient through new_squares = squares + g * g if accumulates else squares
    # the gradient of p
    # the gradient of g
    # the gradient of squares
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
            scope.at("new_squares_grad", _each),
        ],
        stores=[scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("squares_grad", _each)],
        scalars=[epsilon, lr, l2 if not (l1 == 0 and l2 == 0) else 0, l1 if not (l1 == 0 and l2 == 0) else 0],
        flags=[accumulates, l1 == 0 and l2 == 0],
    )
    return scope.result("p_grad"), scope.result("g_grad"), scope.result("squares_grad")
