# Generated from optimization/ftrl.yaml by templates/op.py.j2. Do not edit.
"""FTRLBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FTRLBackwardBackward",
    function="_ftrl_backward_backward",
    family="optimization",
    doc="The gradients of FTRLBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("squares", "T", domain=Domain(min=0)),
        Tensor("linear", "T"),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_squares_grad", "Grad1"),
        Tensor("new_linear_grad", "Grad2"),
        Tensor("p_grad_grad", "Grad0_"),
        Tensor("g_grad_grad", "Grad1_"),
        Tensor("squares_grad_grad", "Grad2_"),
        Tensor("linear_grad_grad", "Grad3"),
    ),
    outputs=(
        Tensor("p_grad_", "T"),
        Tensor("g_grad_", "T"),
        Tensor("squares_grad_", "T"),
        Tensor("linear_grad_", "T"),
        Tensor("new_p_grad_grad", "Grad0"),
        Tensor("new_squares_grad_grad", "Grad1"),
        Tensor("new_linear_grad_grad", "Grad2"),
    ),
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
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad1": ("float16", "bfloat16", "float32", "float64"),
        "Grad2": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
        "Grad1_": ("float16", "bfloat16", "float32", "float64"),
        "Grad2_": ("float16", "bfloat16", "float32", "float64"),
        "Grad3": ("float16", "bfloat16", "float32", "float64"),
    },
    subjects={
        "new_p_grad": "new_p",
        "new_squares_grad": "new_squares",
        "new_linear_grad": "new_linear",
        "p_grad": "p",
        "g_grad": "g",
        "squares_grad": "squares",
        "linear_grad": "linear",
        "p_grad_grad": "p_grad",
        "g_grad_grad": "g_grad",
        "squares_grad_grad": "squares_grad",
        "linear_grad_grad": "linear_grad",
        "p_grad_": "p",
        "g_grad_": "g",
        "squares_grad_": "squares",
        "linear_grad_": "linear",
        "new_p_grad_grad": "new_p_grad",
        "new_squares_grad_grad": "new_squares_grad",
        "new_linear_grad_grad": "new_linear_grad",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_ftrl_backward_backward",
        name="ftrl_backward_backward_new_linear_grad_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("lr_power", "real"), Scalar("lr", "real"), Scalar("l1", "real"), Scalar("l2", "real"),
        ),
        cost=796,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, linear: Any, new_p_grad: Any, new_squares_grad: Any,
    new_linear_grad: Any, p_grad_grad: Any, g_grad_grad: Any, squares_grad_grad: Any, linear_grad_grad: Any,
    lr: Any, l1: Any, l2: Any, lr_power: Any, out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, squares=squares, linear=linear, new_p_grad=new_p_grad, new_squares_grad=new_squares_grad,
        new_linear_grad=new_linear_grad, p_grad_grad=p_grad_grad, g_grad_grad=g_grad_grad,
        squares_grad_grad=squares_grad_grad, linear_grad_grad=linear_grad_grad,
    )
    scope.output("p_grad_", out_quant)
    scope.output("g_grad_", out_quant)
    scope.output("squares_grad_", out_quant)
    scope.output("linear_grad_", out_quant)
    scope.output("new_p_grad_grad", out_quant)
    scope.output("new_squares_grad_grad", out_quant)
    scope.output("new_linear_grad_grad", out_quant)

    # new_squares = squares + g * g
    # weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
    # growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g /
    #     squares))
    # new_linear = linear + g - growth / lr * p
    # excess = clip(new_linear, -l1, l1) - new_linear
    # the gradient through excess = clip(new_linear, -l1, l1) - new_linear
    # the gradient through new_linear = linear + g - growth / lr * p
    # the gradient through growth = 0 if lr_power == 0 else weight if squares == 0 else -weight *
    #     expm1(lr_power * log1p(g * g / squares))
    # the gradient through weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
    # the gradient through new_squares = squares + g * g
    # the gradient through the gradient through new_squares = squares + g * g
    # the gradient through the gradient through weight = sqrt(new_squares) if lr_power == -0.5 else
    #     new_squares ** -lr_power
    # the gradient through the gradient through growth = 0 if lr_power == 0 else weight if squares == 0 else
    #     -weight * expm1(lr_power * log1p(g * g / squares))
    # the gradient through the gradient through new_linear = linear + g - growth / lr * p
    # the gradient through the gradient through excess = clip(new_linear, -l1, l1) - new_linear
    # the gradient of p
    # the gradient of g
    # the gradient of squares
    # the gradient of linear
    # the gradient of new_p_grad
    # the gradient of new_squares_grad
    # the gradient of new_linear_grad
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("squares", _each), scope.at("g", _each), scope.at("linear", _each), scope.at("p", _each),
            scope.at("new_p_grad", _each), scope.at("new_linear_grad", _each),
            scope.at("new_squares_grad", _each), scope.at("squares_grad_grad", _each),
            scope.at("g_grad_grad", _each), scope.at("linear_grad_grad", _each),
            scope.at("p_grad_grad", _each),
        ],
        stores=[
            scope.at("p_grad_", _each),
            scope.at("g_grad_", _each),
            scope.at("squares_grad_", _each),
            scope.at("linear_grad_", _each),
            scope.at("new_p_grad_grad", _each),
            scope.at("new_squares_grad_grad", _each),
            scope.at("new_linear_grad_grad", _each),
        ],
        scalars=[lr_power, lr, l1, l2],
        flags=[lr_power == -0.5, lr_power == 0],
    )
    return (
        scope.result("p_grad_"),
        scope.result("g_grad_"),
        scope.result("squares_grad_"),
        scope.result("linear_grad_"),
        scope.result("new_p_grad_grad"),
        scope.result("new_squares_grad_grad"),
        scope.result("new_linear_grad_grad"),
    )
