# Generated from optimization/ftrl.yaml by templates/op.py.j2. Do not edit.
"""FTRLBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints
from opwright_runtime._ir.signature import Attr, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="FTRLBackward",
    function="_ftrl_backward",
    family="optimization",
    doc="The gradients of FTRL's inputs, derived from its equations.",
    inputs=(
        Tensor("p", "T"),
        Tensor("g", "T"),
        Tensor("squares", "T", domain=Domain(min=0)),
        Tensor("linear", "T"),
        Tensor("new_p_grad", "Grad0"),
        Tensor("new_squares_grad", "Grad1"),
        Tensor("new_linear_grad", "Grad2"),
    ),
    outputs=(
        Tensor("p_grad", "T"), Tensor("g_grad", "T"), Tensor("squares_grad", "T"), Tensor("linear_grad", "T"),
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
    },
    subjects={
        "new_p_grad": "new_p", "new_squares_grad": "new_squares", "new_linear_grad": "new_linear",
        "p_grad": "p", "g_grad": "g", "squares_grad": "squares", "linear_grad": "linear",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_ftrl_backward",
        name="ftrl_backward_linear_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(
            Scalar("lr_power", "real"), Scalar("lr", "real"), Scalar("l1", "real"), Scalar("l2", "real"),
        ),
        cost=342,
    ),
]


def plan(
    scope: Scope, p: Any, g: Any, squares: Any, linear: Any, new_p_grad: Any, new_squares_grad: Any,
    new_linear_grad: Any, lr: Any, l1: Any, l2: Any, lr_power: Any, out_quant: Any,
) -> Any:
    scope.broadcast(
        p=p, g=g, squares=squares, linear=linear, new_p_grad=new_p_grad, new_squares_grad=new_squares_grad,
        new_linear_grad=new_linear_grad,
    )
    scope.output("p_grad", out_quant)
    scope.output("g_grad", out_quant)
    scope.output("squares_grad", out_quant)
    scope.output("linear_grad", out_quant)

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
    # the gradient of p
    # the gradient of g
    # the gradient of squares
    # the gradient of linear
    _each = scope.indices("*")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_each],
        loads=[
            scope.at("squares", _each), scope.at("g", _each), scope.at("linear", _each), scope.at("p", _each),
            scope.at("new_p_grad", _each), scope.at("new_linear_grad", _each),
            scope.at("new_squares_grad", _each),
        ],
        stores=[
            scope.at("p_grad", _each), scope.at("g_grad", _each), scope.at("squares_grad", _each),
            scope.at("linear_grad", _each),
        ],
        scalars=[lr_power, lr, l1, l2],
        flags=[lr_power == -0.5, lr_power == 0],
    )
    return (
        scope.result("p_grad"), scope.result("g_grad"), scope.result("squares_grad"),
        scope.result("linear_grad"),
    )
