# Generated from normalization/lrn.yaml by templates/op.py.j2. Do not edit.
"""LRNBackward: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LRNBackward",
    function="_lrn_backward",
    family="normalization",
    doc="The gradients of LRN's inputs, derived from its equations.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),
        Tensor("y_grad", "Grad0", dims=(Dim(("B",), group=True), Dim(("P",), group=True))),
    ),
    outputs=(Tensor("x_grad", "T", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="size", type="int", default=5, min=1, doc="The window's whole width, not its radius."),
        Attr(name="alpha", type="float", default=0.0001, doc="Multiplies the mean of the squares."),
        Attr(name="beta", type="float", default=0.75, doc="The exponent."),
        Attr(name="bias", type="float", default=1.0, doc="Added before the exponent applies."),
        Attr(
            name="axis",
            type="int_list",
            default=(1,),
            doc=(
                "The channels. With several axes the window spans each, and `alpha` is divided by all its "
                "cells."
            ),
        ),
    ),
    types={"Grad0": ("float16", "bfloat16", "float32", "float64")},
    has_plan=True,
    sums=True,
    subjects={"y_grad": "y", "x_grad": "x"},
    saved=("energy_sum",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lrn_backward",
        name="lrn_backward_energy_sum",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=2,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward",
        name="lrn_backward_energy_sum_grad",
        schedules={"cpu": {"nest": NestHints()}, "cuda": {"nest": CudaNestHints()}},
        scalars=(Scalar("bias", "real"), Scalar("weight", "real"), Scalar("beta", "real")),
        cost=191,
    ),
    Stage(
        package="opwright",
        module="_lrn_backward",
        name="lrn_backward_x_grad",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        cost=6,
    ),
]


def plan(
    scope: Scope, x: Any, y_grad: Any, size: Any, alpha: Any, beta: Any, bias: Any, axis: Any, out_quant: Any,
) -> Any:
    strides = (1,)
    padding = "CALCULATED"
    pads = (0,)
    dilations = (1,)
    ceil_mode = False
    S = scope.pick("S", "x", x, axis, "axis")
    [B, S] = scope.bind("x", x)
    ksize = size
    pads = [(size - 1) // 2, size // 2] * len(axis)
    P = scope.window(
        "S", "P", size=None, gives=True, ksize=ksize, strides=strides, padding=padding, pads=pads,
        dilations=dilations, ceil_mode=ceil_mode,
    )
    weight = alpha / size ** len(axis)
    scope.bind("y_grad", y_grad)
    scope.output("x_grad", out_quant)

    # energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    scope.temporary("energy_sum", ["T"], "B", "P", in_order=True)
    _b, _p = scope.indices("B"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _b, _s)],
        stores=[scope.at("energy_sum", _b, _p)],
    )

    # energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    # root[b, p] = sqrt(energy[b, p])
    # the gradient through y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p]
    #     if beta == 0.5 else energy[b, p] ** beta)
    # the gradient through root[b, p] = sqrt(energy[b, p])
    # the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    scope.temporary("x_grad_terms", ["real"], "B", "P")
    scope.temporary("energy_sum_grad", ["real"], "B", "P")
    _b, _p = scope.indices("B"), scope.indices("P")
    scope.compute(
        _STAGES[1],
        types=[["real"]],
        outer=[_b, _p],
        loads=[scope.at("energy_sum", _b, _p), scope.at("y_grad", _b, _p), scope.at("x", _b, _p)],
        stores=[scope.at("x_grad_terms", _b, _p), scope.at("energy_sum_grad", _b, _p)],
        scalars=[bias, weight, beta if beta != 0.75 and beta != 0.5 else 0],
        flags=[beta == 0.5 if beta != 0.75 else False, beta == 0.75],
    )

    # the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    # the gradient of x
    _b, _s = scope.indices("B"), scope.indices("S")
    _p, _s_tap = scope.windows(_s, inverse=True)
    scope.compute(
        _STAGES[2],
        types=[["real"]],
        outer=[_b, _s],
        inner=[_s_tap],
        loads=[
            scope.at("energy_sum_grad", _b, _p),
            scope.at("x", _b, _s),
            scope.at_copy("x_grad_terms", _b, _s, outside=0),
        ],
        stores=[scope.at("x_grad", _b, _s)],
    )
    return scope.result("x_grad")
