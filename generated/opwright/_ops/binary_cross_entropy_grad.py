# Generated from loss/binary_cross_entropy_grad.yaml by templates/op.py.j2. Do not edit.
"""BinaryCrossEntropyGrad: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.expressions import Call, Choose, Convert, Let, Load, Local, Number, Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, TableHints
from opwright_runtime._ir.signature import Attr, Dim, Domain, Signature, Tensor
from opwright_runtime._ir.stage import Body, Stage
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="BinaryCrossEntropyGrad",
    function="binary_cross_entropy_grad",
    family="loss",
    doc=(
        "The gradient of BinaryCrossEntropy for `x`, with PyTorch's bound at 0 and 1. `g` has the shape of "
        "the loss."
    ),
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
    ),
    outputs=(Tensor("dx", "T", dims=(Dim(("B",), group=True), Dim(("R",), group=True))),),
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
    formula=(
        'slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)\n'
        'dx[b, r] = g[b] / (R if reduction == "mean" else 1) * weight[b, r] * slope[b, r]'
    ),
    has_plan=True,
    examples=(
        {"g": [1, 2, 3], "x": [0.5, 0.25, 0], "target": [0, 1, 0], "reduction": "none", "dx": [2, -8, 0]},
        {"g": 2, "x": [[0.5, 0.5]], "target": [[0, 1]], "weight": [1, 3], "dx": [[2, -6]]},
    ),
)

_STAGES = [
    Stage(
        package="opwright",
        module="binary_cross_entropy_grad",
        name="binary_cross_entropy_grad_dx",
        schedules={"cpu": {"table": TableHints(), "nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("epsilon", "real"), Scalar("R", "int64")),
        cost=19,
        body=Body(
            (
                Let("x", Load(0), "real"),
                Let("target", Load(1), "real"),
                Let(
                    "slope",
                    Call("divide", (
                        Call("subtract", (Local("x"), Local("target"))),
                        Call("maximum", (
                            Call("multiply", (
                                Local("x"), Call("subtract", (Number(1.0, "real"), Local("x"))),
                            )),
                            Local("epsilon"),
                        )),
                    )),
                    "real",
                ),
                Let("g", Load(2), "real"),
                Let("weight", Load(3), "real"),
            ),
            (
                Call("multiply", (
                    Call("multiply", (
                        Call("divide", (
                            Local("g"),
                            Convert(Choose("reduction_is_mean", Local("R"), Number(1, "int64")), "real"),
                        )),
                        Local("weight"),
                    )),
                    Local("slope"),
                )),
            ),
            flags=("reduction_is_mean",),
        ),
    ),
]


def plan(
    scope: Scope, g: Any, x: Any, target: Any, weight: Any, reduction: Any, epsilon: Any, out_quant: Any,
) -> Any:
    [B] = scope.bind("g", g)
    R = scope.pick("R", "x", x, [] if reduction == "none" else None, "axes")
    [B, R] = scope.bind("x", x)
    [B, R] = scope.bind("target", target)
    weight = None if weight is None else helpers.broadcast_addend(weight, x.shape)
    [B, R] = scope.bind("weight", weight)
    scope.output("dx", out_quant)

    # slope[b, r] = (x[b, r] - target[b, r]) / max(x[b, r] * (1 - x[b, r]), epsilon)
    # dx[b, r] = g[b] / (R if reduction == "mean" else 1) * weight[b, r] * slope[b, r]
    _b, _r = scope.indices("B"), scope.indices("R")
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _r],
        loads=[
            scope.at("x", _b, _r), scope.at("target", _b, _r), scope.at("g", _b), scope.at("weight", _b, _r),
        ],
        stores=[scope.at("dx", _b, _r)],
        scalars=[epsilon, helpers.prod(R) if reduction == "mean" else 0],
        flags=[reduction == "mean"],
    )
    return scope.result("dx")


def reference(g: Any, x: Any, target: Any, weight: Any, reduction: Any, epsilon: Any) -> Any:
    import numpy as np

    from .._references.losses import weighted

    return (
        weighted(g * (x - target) / np.maximum((1 - x) * x, epsilon), weight)
        / (x.size if reduction == "mean" else 1)
    )
