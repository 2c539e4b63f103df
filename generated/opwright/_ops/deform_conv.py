# Generated from contraction/deform_conv.yaml by templates/op.py.j2. Do not edit.
"""DeformConv: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Signature, Tensor
from opwright_runtime._plan import helpers
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DeformConv",
    function="deform_conv",
    family="contraction",
    doc="A convolution of images whose taps `offsets` moves and `mask` scales, as in `DeformUnfold`.",
    inputs=(
        Tensor("x", "T"), Tensor("w", "T"), Tensor("offsets", "T"), Tensor("bias", "T", optional=True),
        Tensor("mask", "T", optional=True),
    ),
    outputs=(Tensor("y", "T"),),
    dtypes={"cpu": ("float16", "bfloat16", "float32", "float64"), "cuda": ("float16", "bfloat16", "float32")},
    attrs=(
        Attr(
            name="group",
            type="int",
            default=1,
            min=1,
            doc="The channels form this many groups, which do not mix.",
        ),
        Attr(name="strides", type="int_list", default=(1,), min=1, doc="One number, or down and across."),
        Attr(name="dilations", type="int_list", default=(1,), min=1, doc="One number, or down and across."),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="One number, one for each axis, or top, bottom, left and right.",
        ),
    ),
    kind="same_as",
    formula="Cast(sums, to=result_type) if is_half else sums",
    has_plan=True,
    examples=(
        {
            "x": [[[[1, 3], [5, 7]]]],
            "w": [[[[1, 10]]]],
            "offsets": [[[[0.5], [0]], [[0.5], [-0.25]], [[0], [0]], [[0], [2]]]],
            "bias": [1],
            "y": [[[[35], [4.75]]]],
        },
        {
            "x": [[[[2]], [[4]]]], "w": [[[[1]]], [[[10]]]], "offsets": [[[[0, 0.5]], [[1, 0]]]],
            "mask": [[[[1, 3]]]], "group": 2, "pads": (0, 0, 1, 0), "y": [[[[2, 3]], [[40, 60]]]],
        },
    ),
)


def plan(
    scope: Scope, x: Any, w: Any, offsets: Any, bias: Any, mask: Any, group: Any, strides: Any,
    dilations: Any, pads: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    if w.ndim != 4:
        helpers.fail(f"w has shape {w.shape}, but must have 4 axes")
    result_type = x.dtype
    is_half = result_type in ["float16", "bfloat16"]
    x, w, offsets, bias, mask = [
        planner.call("Cast", t, to="float32") if is_half and t is not None else t
        for t in [x, w, offsets, bias, mask]
    ]
    taps = planner.call(
        "DeformUnfold", x, offsets, mask, ksize=w.shape[2:], strides=strides, dilations=dilations, pads=pads,
    )
    sums = planner.call(
        "Conv2d",
        taps,
        helpers.reshaped(planner, w, [w.shape[0], helpers.prod(w.shape[1:]), 1, 1]),
        bias,
        group=group,
    )
    return planner.call("Cast", sums, to=result_type, out_quant=out_quant) if is_half else sums


def reference(
    x: Any, w: Any, offsets: Any, bias: Any, mask: Any, group: Any, strides: Any, dilations: Any, pads: Any,
) -> Any:
    import math

    import numpy as np

    from .._references.grids import moved_taps

    taps = moved_taps(x, offsets, mask, w.shape[2:], strides, dilations, pads)
    depth, sizes = math.prod(w.shape[1:]), taps.shape[2:]
    y = np.einsum(
        "ngkpq,gmk->ngmpq",
        taps.reshape(len(x), group, depth, *sizes),
        w.reshape(group, len(w) // group, depth),
    )
    return y.reshape(len(x), len(w), *sizes) + (0 if bias is None else bias[:, None, None])
