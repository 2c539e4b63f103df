# Generated from normalization/lrn.yaml by templates/op.py.j2. Do not edit.
"""LRN: what it declares, and how a call is planned."""

from typing import Any

from opwright_runtime._ir.expressions import Scalar
from opwright_runtime._ir.hints import CudaNestHints, NestHints, ReductionHints, WindowHints
from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._ir.stage import Stage
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="LRN",
    function="_lrn_before_backward",
    family="normalization",
    doc="LRN, with what its backward pass needs.",
    inputs=(Tensor("x", "T", dims=(Dim(("B",), group=True), Dim(("S",), group=True))),),
    outputs=(Tensor("y", "T", dims=(Dim(("B",), group=True), Dim(("P",), group=True))),),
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
    has_plan=True,
    sums=True,
    saved=("energy_sum",),
)

_STAGES = [
    Stage(
        package="opwright",
        module="_lrn_before_backward",
        name="lrn_before_backward_y",
        schedules={
            "cpu": {
                "window": WindowHints((0,)),
                "nest": NestHints(passes=1, reductions=(ReductionHints("sum", type=0),), splits=True),
            },
            "cuda": {"nest": CudaNestHints(reductions=(1,))},
        },
        scalars=(Scalar("bias", "real"), Scalar("weight", "real"), Scalar("beta", "real")),
        cost=87,
    ),
]


def plan(scope: Scope, x: Any, size: Any, alpha: Any, beta: Any, bias: Any, axis: Any, out_quant: Any) -> Any:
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
    scope.output("y", out_quant)

    # energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
    # root[b, p] = sqrt(energy[b, p])
    # y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if beta == 0.5 else
    #     energy[b, p] ** beta)
    _b, _p = scope.indices("B"), scope.indices("P")
    _s, _s_tap = scope.windows(_p)
    scope.compute(
        _STAGES[0],
        types=[["real"]],
        outer=[_b, _p],
        inner=[_s_tap],
        loads=[scope.at("x", _b, _s), scope.at("x", _b, _p)],
        stores=[scope.at("y", _b, _p)],
        scalars=[bias, weight, beta if beta != 0.75 and beta != 0.5 else 0],
        flags=[beta == 0.5 if beta != 0.75 else False, beta == 0.75],
    )
    return scope.result("y")
