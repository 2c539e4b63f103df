# Generated from loss/binary_cross_entropy_grad.yaml by templates/op.py.j2. Do not edit.
"""BinaryCrossEntropyGradBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BinaryCrossEntropyGradBackward",
    function="_binary_cross_entropy_grad_backward",
    family="loss",
    doc="The gradients of BinaryCrossEntropyGrad's inputs, derived from its equations.",
    inputs=(
        Tensor("g", "T", dims=(Dim(("B",), group=True),)),
        Tensor(
            "x", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), domain=Domain(min=0, max=1),
        ),
        Tensor(
            "target",
            "T",
            dims=(Dim(("B",), group=True), Dim(("R",), group=True)),
            domain=Domain(min=0, max=1),
        ),
        Tensor("weight", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True)), optional=True, fill=1),
        Tensor("dx_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
    ),
    outputs=(
        Tensor("g_grad", "T", dims=(Dim(("B",), group=True),)),
        Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("target_grad", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
        Tensor("weight_grad", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),
    ),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="reduction",
            type="string",
            default="mean",
            choices=("none", "mean", "sum"),
            doc="Each loss by itself, or their mean or sum.",
        ),
        Attr(
            name="epsilon",
            type="float",
            default=1e-12,
            above=0,
            doc="The least value of the divisor `x * (1 - x)`.",
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    subjects={
        "dx_grad": "dx", "g_grad": "g", "x_grad": "x", "target_grad": "target", "weight_grad": "weight",
    },
)

_STAGES = [
    Stage(
        package="opwright",
        module="_binary_cross_entropy_grad_backward",
        name="binary_cross_entropy_grad_backward_weight_grad",
        schedules={
            "cpu": {"nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),))},
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("epsilon", "real"), Scalar("R", "int64")),
        cost=57,
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, target: Any, weight: Any, dx_grad: Any, reduction: Any, epsilon: Any,
    out_quant: Any,
) -> Any:
    [B] = scope.bind("g", g)
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    weight = None if weight is None else helpers.broadcast_addend(weight, x.shape)
    [B, R] = scope.bind("weight", weight)
    scope.bind("dx_grad", dx_grad)
    scope.output("g_grad", out_quant)
    scope.output("x_grad", out_quant)
    scope.output("target_grad", out_quant)
    scope.output("weight_grad", out_quant)

    # slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
    # the gradient through slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
    # the gradient of g
    # the gradient of x
    # the gradient of target
    # the gradient of weight
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b],
        inner=[_r],
        loads=[
            scope.at("x", _b, _r), scope.at("target", _b, _r), scope.at("dx_grad", _b, _r), scope.at("g", _b),
            scope.at("weight", _b, _r),
        ],
        stores=[
            scope.at("g_grad", _b), scope.at("x_grad", _b, _r), scope.at("target_grad", _b, _r),
            scope.at("weight_grad", _b, _r),
        ],
        scalars=[epsilon, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return (
        scope.result("g_grad"), scope.result("x_grad"), scope.result("target_grad"),
        scope.result("weight_grad"),
    )
