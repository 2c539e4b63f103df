# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""MindSpore nodes as calls of ops."""

from typing import Any

from opwright_runtime._adapters import conversions
from opwright_runtime._adapters.entry import Entry
from opwright_runtime._adapters.node import NodePlanner

ENTRIES: list[Entry] = []


# Dequant, from the spec of AscendDequant
def _dequant(
    planner: NodePlanner, dtype: Any, out_quant: Any, relu_flag: Any, scale: Any, sqrt_mode: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "AscendDequant", x, scale, sqrt_mode=sqrt_mode, relu_flag=relu_flag, dtype=dtype, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Dequant",),
    op="AscendDequant",
    inputs=("x", "scale"),
    input_names=("x", "deq_scale"),
    output_names=("y",),
    attrs={"sqrt_mode": "sqrt_mode", "relu_flag": "relu_flag", "dtype": "dtype"},
    plan=_dequant,
))


# Quant, from the spec of AscendQuant
def _quant(
    planner: NodePlanner, offset: Any, out_quant: Any, round_mode: Any, scale: Any, sqrt_mode: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "AscendQuant", x, scale=scale, offset=offset, sqrt_mode=sqrt_mode, round_mode=round_mode,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Quant",),
    op="AscendQuant",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"scale": "scale", "offset": "offset", "sqrt_mode": "sqrt_mode", "round_mode": "round_mode"},
    plan=_quant,
))


# AvgPool, from the spec of AvgPool
def _avgpool(
    planner: NodePlanner, data_format: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "AvgPool", x, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("AvgPool",),
    op="AvgPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "format": "data_format"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID", "format": "NCHW"},
    only={"pad_mode": ("VALID", "SAME"), "format": ("NCHW", "NHWC")},
    any_case=("pad_mode",),
    plan=_avgpool,
))


# AvgPoolGrad, from the spec of AvgPoolGrad
def _avgpoolgrad(
    planner: NodePlanner, data_format: Any, g: Any, ksize: Any, out_quant: Any, padding: Any, shape: Any,
    strides: Any, **_node: Any,
) -> Any:
    if g.ndim != 4:
        raise planner.refusal("g", g, when="g.ndim != 4")
    return planner.call(
        "AvgPoolGrad", shape, g, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("AvgPoolGrad",),
    op="AvgPoolGrad",
    inputs=("shape", "g"),
    input_names=("orig_input_shape", "input_grad"),
    output_names=("out_grad",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "format": "data_format"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID", "format": "NCHW"},
    only={"pad_mode": ("VALID", "SAME"), "format": ("NCHW", "NHWC")},
    any_case=("pad_mode",),
    plan=_avgpoolgrad,
))


# AvgPoolV2, from the spec of AvgPoolV2
def _avgpoolv2(
    planner: NodePlanner, ceil_mode: Any, data_format: Any, global_pooling: Any, ksize: Any, out_quant: Any,
    padding: Any, pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "AvgPoolV2", x, ksize=ksize, strides=strides, padding=padding, pads=pads, ceil_mode=ceil_mode,
        data_format=data_format, global_pooling=global_pooling, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("AvgPoolV2",),
    op="AvgPoolV2",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "kernel_size": "ksize", "strides": "strides", "padding_mode": "padding", "pad": "pads",
        "format": "data_format", "global": "global_pooling", "ceil_mode": "ceil_mode",
    },
    backend={"padding_mode": "padding_mode"},
    defaults={
        "padding_mode": "CALCULATED", "pad": [0, 0, 0, 0], "format": "NCHW", "global": False,
        "ceil_mode": False,
    },
    only={"padding_mode": ("CALCULATED", "SAME", "VALID")},
    required=("kernel_size", "strides"),
    any_case=("padding_mode",),
    plan=_avgpoolv2,
))


# BroadcastTo, from the spec of BroadcastToD
def _broadcastto(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BroadcastToD", x, shape=shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BroadcastTo",), op="BroadcastToD", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"shape": "shape"}, plan=_broadcastto,
))


# Diag, from the spec of Diag
def _diag(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Diag", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Diag",), op="Diag", inputs=("x",), input_names=("x",), output_names=("y",), plan=_diag,
))


# Elu, from the spec of Elu
def _elu(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Elu", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Elu",), op="Elu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, plan=_elu,
))


# EluGrad, from the spec of EluGrad
def _elugrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("EluGrad", g, y, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EluGrad",), op="EluGrad", inputs=("g", "y"), input_names=("grads", "activations"),
    output_names=("y",), plan=_elugrad,
))


# FastGeLU, from the spec of FastGelu
def _fastgelu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("FastGelu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FastGeLU",), op="FastGelu", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_fastgelu,
))


# FastGeLUGrad, from the spec of FastGeluGrad
def _fastgelugrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("FastGeluGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FastGeLUGrad",), op="FastGeluGrad", inputs=("g", "x"), input_names=("dy", "x"),
    output_names=("z",), plan=_fastgelugrad,
))


# FillV1, from the spec of Fill
def _fillv1(planner: NodePlanner, dims: Any, out_quant: Any, value: Any, **_node: Any) -> Any:
    return planner.call("Fill", dims, value, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FillV1",), op="Fill", inputs=("dims", "value"), input_names=("dims", "value"),
    output_names=("y",), plan=_fillv1,
))


# Fill, from the spec of FillD
def _fill(planner: NodePlanner, dims: Any, out_quant: Any, value: Any, **_node: Any) -> Any:
    return planner.call("FillD", value, dims=dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Fill",), op="FillD", inputs=("value",), input_names=("value",), output_names=("y",),
    attrs={"dims": "dims"}, plan=_fill,
))


# GeLU, from the spec of Gelu
def _gelu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    approximate = "tanh"
    return planner.call("Gelu", x, approximate=approximate, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GeLU",), op="Gelu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_gelu,
))


# GeLUGrad, from the spec of GeluGrad
def _gelugrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, y: Any, **_node: Any) -> Any:
    approximate = "tanh"
    return planner.call("GeluGrad", g, x, y, approximate=approximate, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GeLUGrad",), op="GeluGrad", inputs=("g", "x", "y"), input_names=("dy", "x", "y"),
    output_names=("z",), plan=_gelugrad,
))


# GlobalAveragePool, from the spec of GlobalAveragePool
def _globalaveragepool(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GlobalAveragePool", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GlobalAveragePool",), op="GlobalAveragePool", inputs=("x",), input_names=("x",),
    output_names=("y",), plan=_globalaveragepool,
))


# HSigmoid, from the spec of HardSigmoid
def _hsigmoid(planner: NodePlanner, alpha: Any, beta: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSigmoid", x, alpha=alpha, beta=beta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HSigmoid",),
    op="HardSigmoid",
    inputs=("x",),
    input_names=("input_x",),
    output_names=("output_y",),
    attrs={"alpha": "alpha", "beta": "beta"},
    plan=_hsigmoid,
))


# HSwish, from the spec of HardSwish
def _hswish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSwish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HSwish",), op="HardSwish", inputs=("x",), input_names=("x",), output_names=("y",), plan=_hswish,
))


# HSwishGrad, from the spec of HardSwishGrad
def _hswishgrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSwishGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HSwishGrad",), op="HardSwishGrad", inputs=("g", "x"), input_names=("grad", "x"),
    output_names=("y",), plan=_hswishgrad,
))


# LeakyRelu, from the spec of LeakyRelu
def _leakyrelu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LeakyRelu",), op="LeakyRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "negative_slope"}, plan=_leakyrelu,
))


# MaxPool, from the spec of MaxPool
def _maxpool(
    planner: NodePlanner, data_format: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "MaxPool", x, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPool",),
    op="MaxPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "format": "data_format"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID", "format": "NCHW"},
    only={"pad_mode": ("VALID", "SAME"), "format": ("NCHW", "NHWC")},
    any_case=("pad_mode",),
    plan=_maxpool,
))


# MaxPool3D, from the spec of MaxPool3D
def _maxpool3d(
    planner: NodePlanner, ceil_mode: Any, data_format: Any, dilations: Any, ksize: Any, out_quant: Any,
    padding: Any, pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "MaxPool3D", x, ksize=ksize, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode, data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPool3D",),
    op="MaxPool3D",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "pad_list": "pads",
        "dilation": "dilations", "ceil_mode": "ceil_mode", "format": "data_format",
    },
    backend={"dilation": "dilation"},
    defaults={
        "kernel_size": [1, 1, 1], "strides": [1, 1, 1], "pad_mode": "VALID", "pad_list": [0, 0, 0, 0, 0, 0],
        "dilation": [1, 1, 1], "ceil_mode": 0, "format": "NCDHW",
    },
    values={"pad_mode": {"PAD": "CALCULATED"}},
    only={"pad_mode": ("VALID", "SAME", "CALCULATED", "PAD"), "ceil_mode": (0, 1)},
    any_case=("pad_mode",),
    plan=_maxpool3d,
))


# MaxPool3DGrad, from the spec of MaxPool3DGrad
def _maxpool3dgrad(
    planner: NodePlanner, data_format: Any, g: Any, ksize: Any, out_quant: Any, pads: Any, strides: Any,
    x: Any, y: Any, **_node: Any,
) -> Any:
    ceil_mode = conversions.rounds_up(planner, x, y, ksize, strides, pads, data_format)
    return planner.call(
        "MaxPool3DGrad", x, y, g, ksize=ksize, strides=strides, pads=pads, ceil_mode=ceil_mode,
        data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPool3DGrad",),
    op="MaxPool3DGrad",
    inputs=("x", "y", "g"),
    input_names=("orig_x", "orig_y", "grads"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_list": "pads", "format": "data_format"},
    defaults={
        "kernel_size": [1, 1, 1], "strides": [1, 1, 1], "pad_list": [0, 0, 0, 0, 0, 0], "format": "NCDHW",
    },
    plan=_maxpool3dgrad,
))


# MaxPool3DGradGrad, from the spec of MaxPool3DGradGrad
def _maxpool3dgradgrad(
    planner: NodePlanner, data_format: Any, g: Any, ksize: Any, out_quant: Any, pads: Any, strides: Any,
    x: Any, y: Any, **_node: Any,
) -> Any:
    ceil_mode = conversions.rounds_up(planner, x, y, ksize, strides, pads, data_format)
    return planner.call(
        "MaxPool3DGradGrad", x, y, g, ksize=ksize, strides=strides, pads=pads, ceil_mode=ceil_mode,
        data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPool3DGradGrad",),
    op="MaxPool3DGradGrad",
    inputs=("x", "y", "g"),
    input_names=("orig_x", "orig_y", "grads"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_list": "pads", "format": "data_format"},
    defaults={
        "kernel_size": [1, 1, 1], "strides": [1, 1, 1], "pad_list": [0, 0, 0, 0, 0, 0], "format": "NCDHW",
    },
    plan=_maxpool3dgradgrad,
))


# MaxPoolGrad, from the spec of MaxPoolGrad
def _maxpoolgrad(
    planner: NodePlanner, data_format: Any, g: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any,
    x: Any, y: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "MaxPoolGrad", x, y, g, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolGrad",),
    op="MaxPoolGrad",
    inputs=("x", "y", "g"),
    input_names=("x1", "x2", "grad"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "format": "data_format"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID", "format": "NCHW"},
    only={"pad_mode": ("VALID", "SAME"), "format": ("NCHW", "NHWC")},
    any_case=("pad_mode",),
    plan=_maxpoolgrad,
))


# MaxPoolGradGrad, from the spec of MaxPoolGradGrad
def _maxpoolgradgrad(
    planner: NodePlanner, data_format: Any, g: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any,
    x: Any, y: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "MaxPoolGradGrad", x, y, g, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolGradGrad",),
    op="MaxPoolGradGrad",
    inputs=("x", "y", "g"),
    input_names=("x1", "x2", "grad"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding", "format": "data_format"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID", "format": "NCHW"},
    only={"pad_mode": ("VALID", "SAME"), "format": ("NCHW", "NHWC")},
    any_case=("pad_mode",),
    plan=_maxpoolgradgrad,
))


# MaxPoolGradGradWithArgmax, from the spec of MaxPoolGradGradWithArgmax
def _maxpoolgradgradwithargmax(
    planner: NodePlanner, argmax: Any, g: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "MaxPoolGradGradWithArgmax", x, g, argmax, ksize=ksize, strides=strides, padding=padding,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolGradGradWithArgmax",),
    op="MaxPoolGradGradWithArgmax",
    inputs=("x", "g", "argmax"),
    input_names=("x", "grad", "argmax"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID"},
    only={"pad_mode": ("VALID", "SAME")},
    any_case=("pad_mode",),
    plan=_maxpoolgradgradwithargmax,
))


# MaxPoolGradWithArgmax, from the spec of MaxPoolGradWithArgmax
def _maxpoolgradwithargmax(
    planner: NodePlanner, argmax: Any, g: Any, ksize: Any, out_quant: Any, padding: Any, strides: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    ksize = conversions.between_ones(planner, "kernel_size", ksize)
    strides = conversions.between_ones(planner, "strides", strides)
    return planner.call(
        "MaxPoolGradWithArgmax", x, g, argmax, ksize=ksize, strides=strides, padding=padding,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolGradWithArgmax",),
    op="MaxPoolGradWithArgmax",
    inputs=("x", "g", "argmax"),
    input_names=("x", "grad", "argmax"),
    output_names=("y",),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID"},
    only={"pad_mode": ("VALID", "SAME")},
    any_case=("pad_mode",),
    plan=_maxpoolgradwithargmax,
))


# MaxPoolV3, from the spec of MaxPoolV3
def _maxpoolv3(
    planner: NodePlanner, ceil_mode: Any, data_format: Any, global_pooling: Any, ksize: Any, out_quant: Any,
    padding: Any, pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "MaxPoolV3", x, ksize=ksize, strides=strides, padding=padding, pads=pads, ceil_mode=ceil_mode,
        data_format=data_format, global_pooling=global_pooling, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolV3",),
    op="MaxPoolV3",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "kernel_size": "ksize", "strides": "strides", "padding_mode": "padding", "pad": "pads",
        "format": "data_format", "global": "global_pooling", "ceil_mode": "ceil_mode",
    },
    backend={"padding_mode": "padding_mode"},
    defaults={
        "padding_mode": "CALCULATED", "pad": [0, 0, 0, 0], "format": "NCHW", "global": False,
        "ceil_mode": False,
    },
    only={"padding_mode": ("CALCULATED", "SAME", "VALID")},
    required=("kernel_size", "strides"),
    any_case=("padding_mode",),
    plan=_maxpoolv3,
))


# MaxPoolWithArgmax, from the spec of MaxPoolWithArgmax
def _maxpoolwithargmax(
    planner: NodePlanner, ksize: Any, out_quant: Any, padding: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    ksize = conversions.between_ones(planner, "kernel_size", ksize)
    strides = conversions.between_ones(planner, "strides", strides)
    return planner.call(
        "MaxPoolWithArgmax", x, ksize=ksize, strides=strides, padding=padding, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPoolWithArgmax",),
    op="MaxPoolWithArgmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "argmax"),
    attrs={"kernel_size": "ksize", "strides": "strides", "pad_mode": "padding"},
    defaults={"kernel_size": [1, 1], "strides": [1, 1], "pad_mode": "VALID"},
    only={"pad_mode": ("VALID", "SAME")},
    any_case=("pad_mode",),
    plan=_maxpoolwithargmax,
))


# Mish, from the spec of Mish
def _mish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Mish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mish",), op="Mish", inputs=("x",), input_names=("x",), output_names=("y",), plan=_mish,
))


# PReLU, from the spec of PRelu
def _prelu(planner: NodePlanner, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    if w.ndim != 1:
        raise planner.refusal("w", w, when="w.ndim != 1")
    return planner.call("PRelu", x, w, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PReLU",), op="PRelu", inputs=("x", "w"), input_names=("x", "weight"), output_names=("y",),
    plan=_prelu,
))


# PReLUGrad, from the spec of PReluGrad
def _prelugrad(planner: NodePlanner, g: Any, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    if w.ndim != 1:
        raise planner.refusal("w", w, when="w.ndim != 1")
    return planner.call("PReluGrad", g, x, w, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PReLUGrad",),
    op="PReluGrad",
    inputs=("g", "x", "w"),
    input_names=("grads", "features", "weights"),
    output_names=("dx", "da"),
    plan=_prelugrad,
))


# PadV1, from the spec of Pad
def _padv1(planner: NodePlanner, out_quant: Any, paddings: Any, x: Any, **_node: Any) -> Any:
    if paddings.ndim != 2 or min([0, *conversions.listed(planner, paddings)]) < 0:
        raise planner.refusal(
            "paddings", paddings, when="paddings.ndim != 2 or min([0, *listed(paddings)]) < 0",
        )
    return planner.call("Pad", x, paddings, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PadV1",), op="Pad", inputs=("x", "paddings"), input_names=("x", "paddings"), output_names=("y",),
    plan=_padv1,
))


# Pad, from the spec of PadD
def _pad(planner: NodePlanner, out_quant: Any, paddings: Any, x: Any, **_node: Any) -> Any:
    return planner.call("PadD", x, paddings=paddings, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pad",), op="PadD", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"paddings": "paddings"}, plan=_pad,
))


# PadV2, from the spec of PadV2
def _padv2(planner: NodePlanner, out_quant: Any, paddings: Any, value: Any, x: Any, **_node: Any) -> Any:
    return planner.call("PadV2", x, paddings, value, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PadV2",),
    op="PadV2",
    inputs=("x", "paddings", "value"),
    input_names=("x", "paddings", "constant_values"),
    output_names=("y",),
    plan=_padv2,
))


# PadV3, from the spec of PadV3
def _padv3(
    planner: NodePlanner, mode: Any, out_quant: Any, pad_contiguous: Any, paddings: Any, value: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "PadV3", x, paddings, value, mode=mode, pad_contiguous=pad_contiguous, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("PadV3",),
    op="PadV3",
    inputs=("x", "paddings", "value?"),
    input_names=("x", "paddings", "constant_values"),
    output_names=("y",),
    attrs={"mode": "mode", "pad_contiguous": "pad_contiguous"},
    backend={"pad_contiguous": "paddings_contiguous"},
    plan=_padv3,
))


# Pooling, from the spec of Pooling
def _pooling(
    planner: NodePlanner, ceil_mode: Any, data_format: Any, dilation: Any, global_pooling: Any, ksize: Any,
    mode: Any, out_quant: Any, pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    if any([step != 1 for step in conversions.listed(planner, dilation)]):
        raise planner.refusal("dilation", dilation, when="any([step != 1 for step in listed(dilation)])")
    return planner.call(
        "Pooling", x, ksize=ksize, strides=strides, pads=pads, ceil_mode=ceil_mode, mode=mode,
        data_format=data_format, global_pooling=global_pooling, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Pooling",),
    op="Pooling",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "mode": "mode", "global": "global_pooling", "kernel_size": "ksize", "strides": "strides",
        "pad": "pads", "dilation": "dilation", "round_mode": "ceil_mode", "format": "data_format",
    },
    backend={"kernel_size": "window", "strides": "stride", "pad": "pad"},
    defaults={
        "mode": 0, "global": False, "kernel_size": [1, 1], "strides": [1, 1], "pad": [0, 0, 0, 0],
        "dilation": [1, 1, 1, 1], "round_mode": 0, "format": "NCHW",
    },
    values={"mode": {0: "max", 1: "average"}, "round_mode": {0: True, 1: False}},
    only={"mode": (0, 1), "round_mode": (0, 1)},
    plan=_pooling,
))


# ReLU, from the spec of Relu
def _relu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLU",), op="Relu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_relu,
))


# ReLU6, from the spec of Relu6
def _relu6(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu6", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLU6",), op="Relu6", inputs=("x",), input_names=("x",), output_names=("y",), plan=_relu6,
))


# ReLU6Grad, from the spec of Relu6Grad
def _relu6grad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu6Grad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLU6Grad",),
    op="Relu6Grad",
    inputs=("g", "x"),
    input_names=("gradients", "features"),
    output_names=("backprops",),
    plan=_relu6grad,
))


# ReluGrad, from the spec of ReluGrad
def _relugrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ReluGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReluGrad",),
    op="ReluGrad",
    inputs=("g", "x"),
    input_names=("gradients", "features"),
    output_names=("backprops",),
    plan=_relugrad,
))


# ReluGradV2, from the spec of ReluGradV2
def _relugradv2(planner: NodePlanner, g: Any, mask: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("ReluGradV2", g, mask, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReluGradV2",), op="ReluGradV2", inputs=("g", "mask"), input_names=("gradients", "mask"),
    output_names=("backprops",), plan=_relugradv2,
))


# ReLUV2, from the spec of ReluV2
def _reluv2(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ReluV2", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLUV2",), op="ReluV2", inputs=("x",), input_names=("x",), output_names=("y", "mask"),
    plan=_reluv2,
))


# SeLU, from the spec of Selu
def _selu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Selu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SeLU",), op="Selu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_selu,
))


# Sigmoid, from the spec of Sigmoid
def _sigmoid(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sigmoid", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sigmoid",), op="Sigmoid", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sigmoid,
))


# SigmoidGrad, from the spec of SigmoidGrad
def _sigmoidgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("SigmoidGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SigmoidGrad",), op="SigmoidGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_sigmoidgrad,
))


# Softplus, from the spec of Softplus
def _softplus(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softplus", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softplus",), op="Softplus", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_softplus,
))


# SoftplusGrad, from the spec of SoftplusGrad
def _softplusgrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("SoftplusGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SoftplusGrad",),
    op="SoftplusGrad",
    inputs=("g", "x"),
    input_names=("gradients", "features"),
    output_names=("backprops",),
    plan=_softplusgrad,
))


# Softsign, from the spec of Softsign
def _softsign(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softsign", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softsign",), op="Softsign", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_softsign,
))


# Tanh, from the spec of Tanh
def _tanh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tanh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Tanh",), op="Tanh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_tanh,
))


# TanhGrad, from the spec of TanhGrad
def _tanhgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("TanhGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TanhGrad",), op="TanhGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_tanhgrad,
))


# Upsample, from the spec of Upsample
def _upsample(
    planner: NodePlanner, out_quant: Any, scale: Any, stride_h: Any, stride_w: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("Upsample", x, scale=scale, stride_h=stride_h, stride_w=stride_w, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Upsample",),
    op="Upsample",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"scale": "scale", "stride_h": "stride_h", "stride_w": "stride_w"},
    plan=_upsample,
))
