# Generated from pooling/upsample.yaml by templates/op.py.j2. Do not edit.
"""Upsample: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="Upsample",
    function="upsample",
    family="pooling",
    doc="Repeat each pixel of an NCHW image over a block, and multiply the values by `scale`.",
    inputs=(Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("H",)), Dim(("W",)))),),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(name="scale", type="float", default=1.0, doc="Multiplies the values. The strides set the size."),
        Attr(name="stride_h", type="int", default=2, min=1, doc="The block's height."),
        Attr(name="stride_w", type="int", default=2, min=1, doc="The block's width."),
    ),
    out_quant="x",
    kind="same_as",
    formula="Repeat(scaled, [1, 1, stride_h, stride_w])",
    has_plan=True,
    examples=(
        {"x": [[[[1, 2]]]], "y": [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]},
        {"x": [[[[1, 2]]]], "scale": 0.5, "stride_h": 1, "stride_w": 3, "y": [[[[0.5, 0.5, 0.5, 1, 1, 1]]]]},
    ),
)


def plan(scope: Scope, x: Any, scale: Any, stride_h: Any, stride_w: Any, out_quant: Any) -> Any:
    planner = scope.planner
    [N, C, H, W] = scope.bind("x", x)
    scaled = x if scale == 1 else planner.call("Power", x, scale=scale, out_quant=out_quant)
    return planner.call("Repeat", scaled, [1, 1, stride_h, stride_w], out_quant=out_quant)


def reference(x: Any, scale: Any, stride_h: Any, stride_w: Any) -> Any:
    return scale * x.repeat(stride_h, 2).repeat(stride_w, 3)
