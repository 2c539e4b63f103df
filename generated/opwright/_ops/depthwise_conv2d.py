# Generated from contraction/depthwise_conv2d_native.yaml by templates/op.py.j2. Do not edit.
"""DepthwiseConv2dNative: what it declares, how a call is planned, and its reference."""

from typing import Any

from opwright_runtime._ir.signature import Attr, Dim, Signature, Tensor
from opwright_runtime._plan.scope import Scope

SIGNATURE = Signature(
    name="DepthwiseConv2dNative",
    function="depthwise_conv2d",
    family="contraction",
    doc=(
        "`Conv2d` with a group for each channel. With `m` filters for each, output channel `c * m + j` reads "
        "input channel `c`."
    ),
    inputs=(
        Tensor("x", "T", dims=(Dim(("N",)), Dim(("C",)), Dim(("S",), group=True))),
        Tensor("w", "W", dims=(Dim(("C", "M")), Dim((1,)), Dim(("K",), group=True))),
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
            doc="CALCULATED uses pads and ceil_mode; the others ignore them.",
        ),
        Attr(
            name="pads",
            type="int_list",
            default=(0,),
            min=0,
            doc="Padding before and after each spatial axis.",
        ),
        Attr(
            name="dilations", type="int_list", default=(1,), min=1, doc="The step between a window's cells.",
        ),
        Attr(
            name="data_format",
            type="string",
            default="NCHW",
            choices=("NCHW", "NHWC"),
            doc="The order of the axes of `x` and `y`.",
        ),
        Attr(
            name="w_format",
            type="string",
            default="OIHW",
            choices=("OIHW", "OHWI", "HWIO", "IHWO"),
            doc="The order of the axes of `w`.",
        ),
    ),
    aliases=("DepthwiseConv2d",),
    types={"W": ("float16", "bfloat16", "float32", "float64", "qint8", "quint8")},
    layout={"x": "data_format", "w": "w_format"},
    kind="same_as",
    formula="Conv2d(x, w, bias, group=max(C, 1), **attrs)",
    has_plan=True,
    examples=(
        {
            "x": [[[1, 2], [3, 4]]],
            "w": [[[1, 1]], [[1, -1]], [[2, 0]], [[0, 2]]],
            "y": [[[3], [-1], [6], [8]]],
        },
    ),
)


def plan(
    scope: Scope, x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any,
    data_format: Any, w_format: Any, out_quant: Any,
) -> Any:
    planner = scope.planner
    ceil_mode = False
    [N, C, S] = scope.bind("x", x, layout=data_format)
    [C, M, K] = scope.bind("w", w, layout=w_format)
    P = scope.window(
        "S", "P", size="K", gives=True, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode,
    )
    [C, M] = scope.bind("bias", bias)
    return planner.call(
        "Conv2d",
        x,
        w,
        bias,
        group=max(C, 1),
        _inherited={
            "strides": strides, "padding": padding, "pads": pads, "dilations": dilations,
            "data_format": data_format, "w_format": w_format,
        },
        out_quant=out_quant,
    )


def reference(
    x: Any, w: Any, bias: Any, strides: Any, padding: Any, pads: Any, dilations: Any, data_format: Any,
    w_format: Any,
) -> Any:
    from .._references.products import convolved

    channels = x.shape[1 if data_format == "NCHW" else -1]
    return convolved(x, w, bias, strides, padding, pads, dilations, max(channels, 1), data_format, w_format)
