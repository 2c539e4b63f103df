# Generated from contraction/de_depthwise_conv2d.yaml by templates/op.py.j2. Do not edit.
"""DeDepthwiseConv2D: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DeDepthwiseConv2D",
    function="depthwise_conv2d_transpose",
    family="contraction",
    doc="`Conv2dTranspose` with a group for each channel.",
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("P",), group=True))),
        Tensor("w", "W", dims=(Dim(("C",)), Dim(("M",)), Dim(("K",), group=True))),
        Tensor("bias", "wide", dims=(Dim(("C", "M")),), optional=True),
    ),
    outputs=(Tensor("y", "T"),),
    dtypes={
        "cpu": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8"),
        "cuda": ("float16", "bfloat16", "float32"),
    },
    attrs=(
        Attr(
            name="strides", type="int_list", default=(1,), min=1, doc="The step from one window to the next.",
        ),
        Attr(
            name="padding",
            type="string",
            default="CALCULATED",
            choices=("CALCULATED", "VALID", "SAME", "SAME_LOWER"),
            ignore_case=True,
            doc="CALCULATED uses pads; the others ignore them.",
        ),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="Cells dropped before and after each spatial axis.",
        ),
        Attr(
            name="dilations", type="int_list", default=(1,), min=1, doc="The step between a window's cells.",
        ),
        Attr(
            name="output_padding",
            type="int_list",
            default=(0,),
            min=0,
            doc="Cells added at the end of each spatial axis.",
        ),
        Attr(
            name="output_shape",
            type="int_list",
            default=None,
            min=0,
            doc="The result's spatial sizes, in place of computed ones.",
        ),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC"),
            doc="The order of the axes of `x` and `y`.",
        ),
    ),
    aliases=("DepthwiseConv2dTranspose",),
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    layout={"x": "data_format"},
    kind="same_as",
    formula="Conv2dTranspose(x, w, bias, group=max(C, 1), **attrs)",
    examples=(
        {
            "x": [[[1, 2], [3, 4]]],
            "w": [[[1, 1]], [[1, -1]]],
            "strides": (2,),
            "y": [[[1, 1, 2, 2], [3, -3, 4, -4]]],
        },
    ),
)


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    output_padding: Any, output_shape: Any, data_format: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    [N, C, P] = scope.bind("x", x, layout=data_format)
    [C, M, K] = scope.bind("w", w)
    [C, M] = scope.bind("bias", bias)
    return planner.call(
        "Conv2dTranspose",
        x,
        w,
        bias,
        group=max(C, 1),
        _inherited={
            "strides": strides, "padding": padding, "pads": pads, "dilations": dilations,
            "output_padding": output_padding, "output_shape": output_shape, "data_format": data_format,
        },
        out_quant=out_quant,
    )


def reference(
    x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any, output_padding: Any,
    output_shape: Any, data_format: Any,
) -> Any:
    from .._references.products import deconvolved

    geometry = strides, padding, pads, dilations, output_padding, output_shape
    return deconvolved(x, w, bias, *geometry, max(len(w), 1), data_format, "IOHW")
