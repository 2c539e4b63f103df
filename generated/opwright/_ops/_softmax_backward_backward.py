# Generated from normalization/softmax.yaml by templates/op.py.j2. Do not edit.
"""SoftmaxBackwardBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="SoftmaxBackwardBackward",
    function="_softmax_backward_backward",
    family="normalization",
    doc="The gradients of SoftmaxBackward's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("x_grad_grad", "Grad0_", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    outputs=(
        Tensor("x_grad_", "T", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
        Tensor("y_grad_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("K",), group=True))),
    ),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="axis",
            type="int_list",
            default=(-1,),
            doc="One axis, or several that are normalised together.",
        ),
        Attr(name="beta", type="float", default=1.0, min=0, doc="The inverse of the temperature."),
    ),
    types={
        "Grad0": ("float16", "bfloat16", "float32", "float64"),
        "Grad0_": ("float16", "bfloat16", "float32", "float64"),
    },
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x", "x_grad_grad": "x_grad", "x_grad_": "x", "y_grad_grad": "y_grad"},
)

_STAGES = [
    Stage(
        package="opwright",
        module="_softmax_backward_backward",
        name="softmax_backward_backward_y_grad_grad",
        schedules={
            "cpu": {
                "nest": NestHints(
                    passes=5,
                    reductions=(
                        ReductionHints("max", type=0), ReductionHints("argmax", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0), ReductionHints("sum", type=0),
                        ReductionHints("sum", type=0),
                    ),
                    kept=6,
                    winners=(-1, 3, -1, -1, -1, -1, -1),
                ),
            },
            "cuda": {"nest": CudaNestHints(reductions=(2, 2, 2, 1, 0))},
        },
        scalars=(Scalar("beta", "real"),),
        cost=138,
    ),
]


def plan(scope: Scope, x: Any, y_grad: Any, x_grad_grad: Any, axis: Any, beta: Any, out_quant: Any) -> Any:
    K = scope.pick("K", "x", x, axis, "axis")
    [B, K] = scope.bind("x", x)
    scope.bind("y_grad", y_grad)
    scope.bind("x_grad_grad", x_grad_grad)
    scope.output("x_grad_", out_quant)
    scope.output("y_grad_grad", out_quant)

    # top[b] = max(x[b, k] for k in K)
    # weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
    # share[b] = 1 / sum(weight[b, k] for k in K)
    # the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
    # the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
    # the gradient through the gradient through weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta *
    #     (x[b, k] - top[b]))
    # the gradient through the gradient through share[b] = 1 / sum(weight[b, k] for k in K)
    # the gradient through top[b] = max(x[b, k] for k in K)
    # the gradient of x
    # the gradient of y_grad
    _b, _k = scope.indices("B"), scope.indices("K")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_k],
        loads=[
            scope.at("x", _b, _k), scope.at("y_grad", _b, _k), scope.at("x_grad_grad", _b, _k),
            scope.position(_k),
        ],
        stores=[scope.at("x_grad_", _b, _k), scope.at("y_grad_grad", _b, _k)],
        scalars=[beta if beta != 1 else 0],
        flags=[beta == 1],
    )
    return scope.result("x_grad_"), scope.result("y_grad_grad")
