# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""MindSpore nodes as calls of ops."""

from typing import Any

from opwright_runtime._adapters import conversions
from opwright_runtime._adapters.entry import Entry
from opwright_runtime._adapters.node import NodePlanner
from opwright_runtime._plan import helpers

ENTRIES: list[Entry] = []


# Abs, from the spec of Abs
def _abs(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Abs", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Abs",), op="Abs", inputs=("x",), input_names=("x",), output_names=("y",), plan=_abs,
))


# AbsGrad, from the spec of AbsGrad
def _absgrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("AbsGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AbsGrad",), op="AbsGrad", inputs=("x", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_absgrad,
))


# ACos, from the spec of Acos
def _acos(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Acos", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ACos",), op="Acos", inputs=("x",), input_names=("x",), output_names=("y",), plan=_acos,
))


# Acosh, from the spec of Acosh
def _acosh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Acosh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Acosh",), op="Acosh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_acosh,
))


# Add, from the spec of Add
def _add(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Add", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Add",), op="Add", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_add,
))


# AddN, from the spec of AddN
def _addn(planner: NodePlanner, n: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    if n not in [None, len(xs)]:
        raise planner.refusal("n", n, when="n not in [None, len(xs)]")
    return planner.call("AddN", xs, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AddN",), op="AddN", inputs=("xs...",), input_names=("x",), output_names=("y",), attrs={"n": "n"},
    backend={"n": "N"}, plan=_addn,
))


# AccumulateNV2, from the spec of AddN
def _accumulatenv2(planner: NodePlanner, n: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    if n not in [None, len(xs)]:
        raise planner.refusal("n", n, when="n not in [None, len(xs)]")
    return planner.call("AddN", xs, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AccumulateNV2",), op="AddN", inputs=("xs...",), input_names=("x",), output_names=("y",),
    attrs={"n": "n"}, backend={"n": "N"}, plan=_accumulatenv2,
))


# Argmax, from the spec of Argmax
def _argmax(planner: NodePlanner, axis: Any, index_dtype: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Argmax", x, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Argmax",),
    op="Argmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "output_type": "index_dtype"},
    backend={"axis": "dimension", "output_type": "dtype"},
    defaults={"output_type": "int32"},
    plan=_argmax,
))


# ArgMaxWithValue, from the spec of Argmax
def _argmaxwithvalue(
    planner: NodePlanner, axis: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    y = planner.call("Argmax", x, axis=axis, keep_dims=keep_dims, out_quant=out_quant)
    return y, planner.call("ReduceMax", x, axes=axis, keep_dims=keep_dims)


ENTRIES.append(Entry(
    names=("ArgMaxWithValue",),
    op="Argmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("indice", "values"),
    attrs={"axis": "axis", "keep_dims": "keep_dims"},
    backend={"axis": "dimension"},
    defaults={"axis": 0},
    plan=_argmaxwithvalue,
))


# ArgMaxV2, from the spec of Argmax
def _argmaxv2(planner: NodePlanner, axis: Any, index_dtype: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Argmax", x, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ArgMaxV2",), op="Argmax", inputs=("x", "axis"), input_names=("x", "dimension"),
    output_names=("y",), attrs={"output_type": "index_dtype"}, backend={"output_type": "dtype"},
    plan=_argmaxv2,
))


# Argmin, from the spec of Argmin
def _argmin(planner: NodePlanner, axis: Any, index_dtype: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Argmin", x, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Argmin",),
    op="Argmin",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "output_type": "index_dtype"},
    backend={"axis": "dimension", "output_type": "dtype"},
    defaults={"output_type": "int32"},
    plan=_argmin,
))


# ArgMinWithValue, from the spec of Argmin
def _argminwithvalue(
    planner: NodePlanner, axis: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    y = planner.call("Argmin", x, axis=axis, keep_dims=keep_dims, out_quant=out_quant)
    return y, planner.call("ReduceMin", x, axes=axis, keep_dims=keep_dims)


ENTRIES.append(Entry(
    names=("ArgMinWithValue",),
    op="Argmin",
    inputs=("x",),
    input_names=("x",),
    output_names=("indice", "values"),
    attrs={"axis": "axis", "keep_dims": "keep_dims"},
    backend={"axis": "dimension"},
    defaults={"axis": 0},
    plan=_argminwithvalue,
))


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


# Asin, from the spec of Asin
def _asin(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Asin", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Asin",), op="Asin", inputs=("x",), input_names=("x",), output_names=("y",), plan=_asin,
))


# Asinh, from the spec of Asinh
def _asinh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Asinh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Asinh",), op="Asinh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_asinh,
))


# Atan, from the spec of Atan
def _atan(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Atan", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Atan",), op="Atan", inputs=("x",), input_names=("x",), output_names=("y",), plan=_atan,
))


# Atanh, from the spec of Atanh
def _atanh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Atanh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Atanh",), op="Atanh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_atanh,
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


# BatchToSpace, from the spec of BatchToSpace
def _batchtospace(
    planner: NodePlanner, block_size: Any, crops: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    block_shape, crops = conversions.blocks_on_last_axes(planner, x, [block_size] * 2, crops)
    return planner.call("BatchToSpace", x, block_shape=block_shape, crops=crops, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BatchToSpace",),
    op="BatchToSpace",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"block_size": "block_size", "crops": "crops"},
    required=("block_size", "crops"),
    plan=_batchtospace,
))


# BatchToSpaceND, from the spec of BatchToSpace
def _batchtospacend(
    planner: NodePlanner, block_shape: Any, crops: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    block_shape, crops = conversions.blocks_on_last_axes(planner, x, block_shape, crops)
    return planner.call("BatchToSpace", x, block_shape=block_shape, crops=crops, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BatchToSpaceND",),
    op="BatchToSpace",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"block_shape": "block_shape", "crops": "crops"},
    required=("block_shape", "crops"),
    plan=_batchtospacend,
))


# BiasAdd, from the spec of BiasAdd
def _biasadd(planner: NodePlanner, bias: Any, data_format: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axis = -1 if data_format == "NHWC" else 1
    return planner.call("BiasAdd", x, bias, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BiasAdd",),
    op="BiasAdd",
    inputs=("x", "bias"),
    input_names=("x", "bias"),
    output_names=("y",),
    attrs={"format": "data_format"},
    only={"format": ("NCHW", "NHWC", "NCDHW")},
    plan=_biasadd,
))


# BitwiseAnd, from the spec of BitwiseAnd
def _bitwiseand(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseAnd",), op="BitwiseAnd", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_bitwiseand,
))


# Invert, from the spec of BitwiseNot
def _invert(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BitwiseNot", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Invert",), op="BitwiseNot", inputs=("x",), input_names=("x",), output_names=("y",), plan=_invert,
))


# BitwiseOr, from the spec of BitwiseOr
def _bitwiseor(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseOr",), op="BitwiseOr", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_bitwiseor,
))


# BitwiseXor, from the spec of BitwiseXor
def _bitwisexor(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseXor", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseXor",), op="BitwiseXor", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_bitwisexor,
))


# BroadcastTo, from the spec of BroadcastToD
def _broadcastto(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BroadcastToD", x, shape=shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BroadcastTo",), op="BroadcastToD", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"shape": "shape"}, plan=_broadcastto,
))


# Cast, from the spec of Cast
def _cast(planner: NodePlanner, out_quant: Any, to: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Cast", x, to=to, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Cast",), op="Cast", inputs=("x", "to"), input_names=("x", "dst_type"), output_names=("y",),
    dtype_inputs=(1,), plan=_cast,
))


# Ceil, from the spec of Ceil
def _ceil(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Ceil", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Ceil",), op="Ceil", inputs=("x",), input_names=("x",), output_names=("y",), plan=_ceil,
))


# Concat, from the spec of Concat
def _concat(
    planner: NodePlanner, axis: Any, count: Any, inputNums: Any, out_quant: Any, xs: Any, **_node: Any,
) -> Any:
    if count not in [None, len(xs)]:
        raise planner.refusal("inputNums", inputNums, when="count not in [None, len(xs)]")
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Concat",),
    op="Concat",
    inputs=("xs...",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "inputNums": "count"},
    backend={"axis": "concat_dim", "inputNums": "N"},
    plan=_concat,
))


# ConcatV2D, from the spec of Concat
def _concatv2d(
    planner: NodePlanner, N: Any, axis: Any, count: Any, out_quant: Any, xs: Any, **_node: Any,
) -> Any:
    if count not in [None, len(xs)]:
        raise planner.refusal("N", N, when="count not in [None, len(xs)]")
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ConcatV2D",),
    op="Concat",
    inputs=("xs...",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "N": "count"},
    backend={"axis": "concat_dim", "N": "N"},
    plan=_concatv2d,
))


# ParallelConcat, from the spec of Concat
def _parallelconcat(
    planner: NodePlanner, N: Any, count: Any, out_quant: Any, shape: Any, xs: Any, **_node: Any,
) -> Any:
    if count not in [None, len(xs)]:
        raise planner.refusal("N", N, when="count not in [None, len(xs)]")
    y = planner.call("Concat", xs, out_quant=out_quant)
    return conversions.with_shape(planner, "shape", y, shape)


ENTRIES.append(Entry(
    names=("ParallelConcat",),
    op="Concat",
    inputs=("xs...",),
    input_names=("values",),
    output_names=("output_data",),
    attrs={"shape": "shape", "N": "count"},
    backend={"N": "N"},
    plan=_parallelconcat,
))


# Conv2D, from the spec of Conv2d
def _conv2d(
    planner: NodePlanner, bias: Any, data_format: Any, dilations: Any, group: Any, out_quant: Any, pads: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    strides = conversions.after_ones(planner, "stride", strides)
    dilations = conversions.after_ones(planner, "dilation", dilations)
    w_format = "OHWI" if data_format == "NHWC" else "OIHW"
    return planner.call(
        "Conv2d", x, w, bias, strides=strides, pads=pads, dilations=dilations, group=group,
        data_format=data_format, w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Conv2D",),
    op="Conv2d",
    inputs=("x", "w", "bias?"),
    input_names=("x", "filter", "bias"),
    output_names=("y",),
    attrs={
        "stride": "strides", "pad_list": "pads", "dilation": "dilations", "format": "data_format",
        "group": "group",
    },
    backend={"group": "groups"},
    plan=_conv2d,
))


# Conv3D, from the spec of Conv2d
def _conv3d(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, offset_w: Any, out_quant: Any, pads: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 5:
        raise planner.refusal("x", x, when="x.ndim != 5")
    if offset_w is not None:
        raise planner.refusal("offset_w", offset_w, when="offset_w is not None")
    return planner.call(
        "Conv2d", x, w, bias, strides=strides, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Conv3D",),
    op="Conv2d",
    inputs=("x", "w", "bias?", "offset_w?"),
    input_names=("x", "filter", "bias", "offset_w"),
    output_names=("y",),
    attrs={
        "strides": "strides", "pad_list": "pads", "dilations": "dilations", "groups": "group",
        "format": "format", "offset_x": "offset_x",
    },
    backend={"groups": "groups", "format": "data_format"},
    only={"format": ("NCDHW",), "offset_x": (0,)},
    plan=_conv3d,
))


# Conv2DBackpropInput, from the spec of Conv2dTranspose
def _conv2dbackpropinput(
    planner: NodePlanner, data_format: Any, dilations: Any, group: Any, out_quant: Any, pads: Any, shape: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("out_backprop", when="x.ndim != 4")
    output_shape = conversions.spatial_sizes(planner, shape, data_format)
    w_format = "IHWO" if data_format == "NHWC" else "IOHW"
    y = planner.call(
        "Conv2dTranspose", x, w, strides=strides, pads=pads, dilations=dilations, output_shape=output_shape,
        group=group, data_format=data_format, w_format=w_format, out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, shape)


ENTRIES.append(Entry(
    names=("Conv2DBackpropInput",),
    op="Conv2dTranspose",
    inputs=("x", "w", "shape"),
    input_names=("out_backprop", "filter", "input_size"),
    output_names=("y",),
    attrs={
        "pad_list": "pads", "stride": "strides", "dilation": "dilations", "format": "data_format",
        "group": "group",
    },
    backend={"group": "groups"},
    plan=_conv2dbackpropinput,
))


# Conv2DTranspose, from the spec of Conv2dTranspose
def _conv2dtranspose(
    planner: NodePlanner, data_format: Any, dilations: Any, group: Any, out_quant: Any, pads: Any, shape: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("out_backprop", when="x.ndim != 4")
    output_shape = conversions.spatial_sizes(planner, shape, data_format)
    w_format = "IHWO" if data_format == "NHWC" else "IOHW"
    y = planner.call(
        "Conv2dTranspose", x, w, strides=strides, pads=pads, dilations=dilations, output_shape=output_shape,
        group=group, data_format=data_format, w_format=w_format, out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, shape)


ENTRIES.append(Entry(
    names=("Conv2DTranspose",),
    op="Conv2dTranspose",
    inputs=("x", "w", "shape"),
    input_names=("out_backprop", "filter", "input_size"),
    output_names=("y",),
    attrs={
        "pad_list": "pads", "stride": "strides", "dilation": "dilations", "format": "data_format",
        "group": "group",
    },
    backend={"group": "groups"},
    plan=_conv2dtranspose,
))


# Conv2DBackpropInputV2, from the spec of Conv2dTranspose
def _conv2dbackpropinputv2(
    planner: NodePlanner, data_format: Any, dilations: Any, out_quant: Any, pads: Any, shape: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("out_backprop", when="x.ndim != 4")
    output_shape = conversions.spatial_sizes(planner, shape)
    y = planner.call(
        "Conv2dTranspose", x, w, strides=strides, pads=pads, dilations=dilations, output_shape=output_shape,
        data_format=data_format, out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, shape)


ENTRIES.append(Entry(
    names=("Conv2DBackpropInputV2",),
    op="Conv2dTranspose",
    inputs=("shape", "w", "x"),
    input_names=("input_size", "filter", "out_backprop"),
    output_names=("y",),
    attrs={"stride": "strides", "dilation": "dilations", "pad_list": "pads", "data_format": "data_format"},
    only={"data_format": ("NCHW",)},
    required=("data_format",),
    plan=_conv2dbackpropinputv2,
))


# Deconvolution, from the spec of Conv2dTranspose
def _deconvolution(
    planner: NodePlanner, bias: Any, data_format: Any, dilations: Any, group: Any, offset_w: Any,
    out_quant: Any, pads: Any, strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if offset_w is not None:
        raise planner.refusal("offset_w", offset_w, when="offset_w is not None")
    return planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, pads=pads, dilations=dilations, group=group,
        data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Deconvolution",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?", "offset_w?"),
    input_names=("x", "filter", "bias", "offset_w"),
    output_names=("y",),
    attrs={
        "stride": "strides", "pad_list": "pads", "dilation": "dilations", "group": "group",
        "format": "data_format", "offset": "offset_x",
    },
    backend={"group": "groups"},
    only={"format": ("NCHW",), "offset": (0,)},
    plan=_deconvolution,
))


# Conv2DTransposeD, from the spec of Conv2dTranspose
def _conv2dtransposed(
    planner: NodePlanner, bias: Any, data_format: Any, dilations: Any, group: Any, input_size: Any,
    offset_w: Any, out_quant: Any, output_padding: Any, pads: Any, strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if offset_w is not None:
        raise planner.refusal("offset_w", offset_w, when="offset_w is not None")
    output_shape = conversions.spatial_sizes(planner, input_size)
    output_padding = conversions.listed(planner, output_padding)[-2:] or None
    y = planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, pads=pads, dilations=dilations,
        output_padding=output_padding, output_shape=output_shape, group=group, data_format=data_format,
        out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, input_size)


ENTRIES.append(Entry(
    names=("Conv2DTransposeD",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?", "offset_w?"),
    input_names=("x", "filter", "bias", "offset_w"),
    output_names=("y",),
    attrs={
        "input_size": "input_size", "stride": "strides", "pad_list": "pads", "dilation": "dilations",
        "group": "group", "data_format": "data_format", "output_paddings": "output_padding",
        "offset": "offset_x",
    },
    backend={"group": "groups"},
    only={"data_format": ("NCHW",), "offset": (0,)},
    required=("data_format",),
    plan=_conv2dtransposed,
))


# Conv3DBackpropInput, from the spec of Conv2dTranspose
def _conv3dbackpropinput(
    planner: NodePlanner, dilations: Any, group: Any, out_quant: Any, pads: Any, shape: Any, strides: Any,
    w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 5:
        raise planner.refusal("out_backprop", when="x.ndim != 5")
    output_shape = conversions.spatial_sizes(planner, shape)
    y = planner.call(
        "Conv2dTranspose", x, w, strides=strides, pads=pads, dilations=dilations, output_shape=output_shape,
        group=group, out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, shape)


ENTRIES.append(Entry(
    names=("Conv3DBackpropInput",),
    op="Conv2dTranspose",
    inputs=("x", "w", "shape"),
    input_names=("out_backprop", "filter", "input_size"),
    output_names=("y",),
    attrs={
        "pad_list": "pads", "strides": "strides", "dilations": "dilations", "format": "format",
        "groups": "group",
    },
    backend={"format": "data_format", "groups": "groups"},
    only={"format": ("NCDHW",)},
    plan=_conv3dbackpropinput,
))


# Conv3DTranspose, from the spec of Conv2dTranspose
def _conv3dtranspose(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, input_size: Any, offset_w: Any,
    out_quant: Any, output_padding: Any, pads: Any, strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 5:
        raise planner.refusal("x", x, when="x.ndim != 5")
    if offset_w is not None:
        raise planner.refusal("offset_w", offset_w, when="offset_w is not None")
    output_shape = conversions.spatial_sizes(planner, input_size)
    output_padding = conversions.listed(planner, output_padding)[-3:] or None
    y = planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, pads=pads, dilations=dilations,
        output_padding=output_padding, output_shape=output_shape, group=group, out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, input_size)


ENTRIES.append(Entry(
    names=("Conv3DTranspose",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?", "offset_w?"),
    input_names=("x", "filter", "bias", "offset_w"),
    output_names=("y",),
    attrs={
        "input_size": "input_size", "strides": "strides", "pad_list": "pads", "dilations": "dilations",
        "groups": "group", "format": "format", "output_padding": "output_padding",
    },
    backend={"groups": "groups", "format": "data_format"},
    only={"format": ("NCDHW",)},
    plan=_conv3dtranspose,
))


# Cos, from the spec of Cos
def _cos(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Cos", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Cos",), op="Cos", inputs=("x",), input_names=("x",), output_names=("y",), plan=_cos,
))


# Cosh, from the spec of Cosh
def _cosh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Cosh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Cosh",), op="Cosh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_cosh,
))


# CumProd, from the spec of CumProd
def _cumprod(
    planner: NodePlanner, axis: Any, exclusive: Any, out_quant: Any, reverse: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("CumProd", x, axis=axis, exclusive=exclusive, reverse=reverse, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CumProd",),
    op="CumProd",
    inputs=("x", "axis"),
    input_names=("x", "axis"),
    output_names=("y",),
    attrs={"exclusive": "exclusive", "reverse": "reverse"},
    plan=_cumprod,
))


# CumSum, from the spec of CumSum
def _cumsum(
    planner: NodePlanner, axis: Any, exclusive: Any, out_quant: Any, reverse: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("CumSum", x, axis=axis, exclusive=exclusive, reverse=reverse, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CumSum",),
    op="CumSum",
    inputs=("x", "axis"),
    input_names=("x", "axis"),
    output_names=("y",),
    attrs={"exclusive": "exclusive", "reverse": "reverse"},
    plan=_cumsum,
))


# DepthwiseConv2dNativeBackpropInput, from the spec of DeDepthwiseConv2D
def _depthwiseconv2dnativebackpropinput(
    planner: NodePlanner, dilations: Any, out_quant: Any, pads: Any, shape: Any, strides: Any, w: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("out_backprop", when="x.ndim != 4")
    if w.shape[0] != 1:
        raise planner.refusal("filter", when="w.shape[0] != 1")
    w = planner.call("Transpose", w, perm=[1, 0, 2, 3])
    output_shape = conversions.spatial_sizes(planner, shape)
    y = planner.call(
        "DeDepthwiseConv2D", x, w, strides=strides, pads=pads, dilations=dilations, output_shape=output_shape,
        out_quant=out_quant,
    )
    return conversions.with_shape(planner, "input_size", y, shape)


ENTRIES.append(Entry(
    names=("DepthwiseConv2dNativeBackpropInput",),
    op="DeDepthwiseConv2D",
    inputs=("shape", "w", "x"),
    input_names=("input_size", "filter", "out_backprop"),
    output_names=("input_grad",),
    attrs={"stride": "strides", "pad_list": "pads", "dilation": "dilations"},
    plan=_depthwiseconv2dnativebackpropinput,
))


# DepthToSpace, from the spec of DepthToSpace
def _depthtospace(planner: NodePlanner, block_size: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("DepthToSpace", x, block_size=block_size, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DepthToSpace",), op="DepthToSpace", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"block_size": "block_size"}, plan=_depthtospace,
))


# DepthwiseConv2dNative, from the spec of DepthwiseConv2dNative
def _depthwiseconv2dnative(
    planner: NodePlanner, bias: Any, data_format: Any, dilations: Any, out_quant: Any, pads: Any,
    strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if w.shape[0] != 1:
        raise planner.refusal("filter", when="w.shape[0] != 1")
    w = planner.call("Transpose", w, perm=[1, 0, 2, 3])
    return planner.call(
        "DepthwiseConv2dNative", x, w, bias, strides=strides, pads=pads, dilations=dilations,
        data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DepthwiseConv2dNative",),
    op="DepthwiseConv2dNative",
    inputs=("x", "w", "bias?"),
    input_names=("x", "filter", "bias"),
    output_names=("y",),
    attrs={"stride": "strides", "pad_list": "pads", "dilation": "dilations", "format": "data_format"},
    only={"format": ("NCHW",)},
    plan=_depthwiseconv2dnative,
))


# Diag, from the spec of Diag
def _diag(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Diag", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Diag",), op="Diag", inputs=("x",), input_names=("x",), output_names=("y",), plan=_diag,
))


# Div, from the spec of Div
def _div(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    are_integers = all("int" in x.dtype and not helpers.is_quantized(x) for x in [a, b])
    a, b = [planner.call("Cast", x, to="float32") if are_integers else x for x in [a, b]]
    return planner.call("Div", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Div",), op="Div", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_div,
))


# RealDiv, from the spec of Div
def _realdiv(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Div", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RealDiv",), op="Div", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_realdiv,
))


# TruncateDiv, from the spec of Div
def _truncatediv(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    y = planner.call("Div", a, b, out_quant=out_quant)
    return (
        planner.call("Select", planner.call("Less", y, 0), planner.call("Ceil", y), planner.call("Floor", y))
        if "float" in y.dtype
        else y
    )


ENTRIES.append(Entry(
    names=("TruncateDiv",), op="Div", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_truncatediv,
))


# Eltwise, from the spec of Eltwise
def _eltwise(
    planner: NodePlanner, mode: Any, n: Any, out_quant: Any, weights: Any, xs: Any, **_node: Any,
) -> Any:
    if n not in [None, len(xs)]:
        raise planner.refusal("n", n, when="n not in [None, len(xs)]")
    return planner.call("Eltwise", xs, mode=mode, weights=weights, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Eltwise",),
    op="Eltwise",
    inputs=("xs...",),
    input_names=("x",),
    output_names=("y",),
    attrs={"n": "n", "mode": "mode", "coeff": "weights"},
    backend={"n": "N", "coeff": "coeff"},
    values={"mode": {0: "prod", 1: "sum", 2: "max"}},
    only={"mode": (0, 1, 2)},
    plan=_eltwise,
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


# Equal, from the spec of Equal
def _equal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Equal", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Equal",), op="Equal", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_equal,
))


# Erf, from the spec of Erf
def _erf(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Erf", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Erf",), op="Erf", inputs=("x",), input_names=("x",), output_names=("y",), plan=_erf,
))


# Exp, from the spec of Exp
def _exp(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Exp", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Exp",), op="Exp", inputs=("x",), input_names=("x",), output_names=("y",), plan=_exp,
))


# ExpandDims, from the spec of ExpandDims
def _expanddims(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ExpandDims", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ExpandDims",), op="ExpandDims", inputs=("x", "axis"), input_names=("x", "axis"),
    output_names=("y",), plan=_expanddims,
))


# Expm1, from the spec of Expm1
def _expm1(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Expm1", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Expm1",), op="Expm1", inputs=("x",), input_names=("x",), output_names=("y",), plan=_expm1,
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


# Flatten, from the spec of Flatten
def _flatten(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    x = planner.call("ExpandDims", x, axis=1) if x.ndim == 1 else x
    return planner.call("Flatten", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Flatten",), op="Flatten", inputs=("x",), input_names=("x",), output_names=("y",), plan=_flatten,
))


# Floor, from the spec of Floor
def _floor(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Floor", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Floor",), op="Floor", inputs=("x",), input_names=("x",), output_names=("y",), plan=_floor,
))


# FloorDiv, from the spec of FloorDiv
def _floordiv(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("FloorDiv", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FloorDiv",), op="FloorDiv", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_floordiv,
))


# FloorMod, from the spec of FloorMod
def _floormod(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("FloorMod", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FloorMod",), op="FloorMod", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_floormod,
))


# FullConnection, from the spec of FullConnection
def _fullconnection(
    planner: NodePlanner, axis: Any, bias: Any, num_output: Any, offset_w: Any, out_quant: Any,
    transpose: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if offset_w is not None:
        raise planner.refusal("offset_w", offset_w, when="offset_w is not None")
    if num_output not in [None, w.shape[1 if transpose else 0]]:
        raise planner.refusal(
            "num_output", num_output, when="num_output not in [None, w.shape[1 if transpose else 0]]",
        )
    x = planner.call("Flatten", x, axis=axis)
    w = planner.call("Transpose", w) if transpose else w
    return planner.call("FullConnection", x, w, bias, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FullConnection",),
    op="FullConnection",
    inputs=("x", "w", "bias?", "offset_w?"),
    input_names=("x", "w", "b", "offset_w"),
    output_names=("y",),
    attrs={"num_output": "num_output", "transpose": "transpose", "axis": "axis", "offset_x": "offset_x"},
    defaults={"axis": 1},
    only={"axis": (1, 2), "offset_x": (0,)},
    plan=_fullconnection,
))


# GatherD, from the spec of GatherElements
def _gatherd(planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GatherElements", x, indices, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GatherD",), op="GatherElements", inputs=("x", "axis", "indices"),
    input_names=("x", "dim", "index"), output_names=("y",), plan=_gatherd,
))


# GatherNd, from the spec of GatherNd
def _gathernd(planner: NodePlanner, indices: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    wraps = False
    return planner.call("GatherNd", x, indices, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GatherNd",), op="GatherNd", inputs=("x", "indices"), input_names=("x", "indices"),
    output_names=("y",), plan=_gathernd,
))


# Gather, from the spec of GatherV2
def _gather(planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GatherV2", x, indices, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Gather",), op="GatherV2", inputs=("x", "indices", "axis"), input_names=("x", "indices", "axis"),
    output_names=("y",), plan=_gather,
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


# Greater, from the spec of Greater
def _greater(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Greater", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Greater",), op="Greater", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_greater,
))


# GreaterEqual, from the spec of GreaterEqual
def _greaterequal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("GreaterEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GreaterEqual",), op="GreaterEqual", inputs=("a", "b"), input_names=("x1", "x2"),
    output_names=("y",), plan=_greaterequal,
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


# L2Normalize, from the spec of L2Norm
def _l2normalize(planner: NodePlanner, axis: Any, epsilon: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("L2Norm", x, axis=axis, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("L2Normalize",),
    op="L2Norm",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "epsilon": "epsilon"},
    backend={"epsilon": "eps"},
    defaults={"axis": 0, "epsilon": 0.0001},
    plan=_l2normalize,
))


# LRN, from the spec of LRN
def _lrn(
    planner: NodePlanner, alpha: Any, beta: Any, bias: Any, depth_radius: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    size = 2 * depth_radius + 1
    alpha = alpha * size
    return planner.call("LRN", x, size=size, alpha=alpha, beta=beta, bias=bias, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LRN",),
    op="LRN",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "depth_radius": "depth_radius", "bias": "bias", "alpha": "alpha", "beta": "beta",
        "norm_region": "norm_region",
    },
    defaults={"depth_radius": 5, "alpha": 1, "beta": 0.5},
    only={"norm_region": ("ACROSS_CHANNELS",)},
    plan=_lrn,
))


# LayerNorm, from the spec of LayerNorm
def _layernorm(
    planner: NodePlanner, begin_norm_axis: Any, begin_params_axis: Any, bias: Any, epsilon: Any, gain: Any,
    x: Any, **_node: Any,
) -> Any:
    axis = helpers.checked_axis(x, begin_norm_axis, "begin_norm_axis")
    first = helpers.checked_axis(x, begin_params_axis, "begin_params_axis")
    y = (
        planner.call("LayerNorm", x, gain, bias, axis=axis, epsilon=epsilon)
        if first == axis
        else planner.call(
            "Scale", planner.call("LayerNorm", x, axis=axis, epsilon=epsilon), gain, bias, axis=first,
        )
    )
    wide = planner.call("Cast", x, to="float32") if x.dtype in ["float16", "bfloat16"] else x
    centre = planner.call("ReduceMean", wide, axes=helpers.axes_from(x, axis), keep_dims=True)
    return (
        y,
        centre,
        planner.call(
            "ReduceMean",
            planner.call("SquaredDifference", wide, centre),
            axes=helpers.axes_from(x, axis),
            keep_dims=True,
        ),
    )


ENTRIES.append(Entry(
    names=("LayerNorm",),
    op="LayerNorm",
    inputs=("x", "gain", "bias"),
    input_names=("x", "gamma", "beta"),
    output_names=("y", "mean", "variance"),
    attrs={
        "begin_norm_axis": "begin_norm_axis", "begin_params_axis": "begin_params_axis", "epsilon": "epsilon",
    },
    defaults={"begin_norm_axis": 1, "begin_params_axis": 1, "epsilon": 1e-07},
    plan=_layernorm,
))


# LeakyRelu, from the spec of LeakyRelu
def _leakyrelu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LeakyRelu",), op="LeakyRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "negative_slope"}, plan=_leakyrelu,
))


# Less, from the spec of Less
def _less(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Less", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Less",), op="Less", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_less,
))


# ApproximateEqual, from the spec of Less
def _approximateequal(
    planner: NodePlanner, out_quant: Any, tolerance: Any, x1: Any, x2: Any, **_node: Any,
) -> Any:
    a = planner.call("Abs", planner.call("Sub", x1, x2))
    b = tolerance
    return planner.call("Less", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ApproximateEqual",), op="Less", inputs=("x1", "x2"), input_names=("x1", "x2"),
    output_names=("y",), attrs={"tolerance": "tolerance"}, defaults={"tolerance": 1e-05},
    plan=_approximateequal,
))


# LessEqual, from the spec of LessEqual
def _lessequal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LessEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LessEqual",), op="LessEqual", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_lessequal,
))


# Log, from the spec of Log
def _log(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Log", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Log",), op="Log", inputs=("x",), input_names=("x",), output_names=("y",), plan=_log,
))


# Log1p, from the spec of Log1p
def _log1p(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Log1p", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Log1p",), op="Log1p", inputs=("x",), input_names=("x",), output_names=("y",), plan=_log1p,
))


# LogSoftmax, from the spec of LogSoftmax
def _logsoftmax(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogSoftmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogSoftmax",), op="LogSoftmax", inputs=("x",), input_names=("logits",),
    output_names=("logsoftmax",), attrs={"axis": "axis"}, backend={"axis": "axes"}, plan=_logsoftmax,
))


# LogicalAnd, from the spec of LogicalAnd
def _logicaland(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogicalAnd",), op="LogicalAnd", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_logicaland,
))


# LogicalNot, from the spec of LogicalNot
def _logicalnot(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogicalNot", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogicalNot",), op="LogicalNot", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_logicalnot,
))


# LogicalOr, from the spec of LogicalOr
def _logicalor(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogicalOr",), op="LogicalOr", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_logicalor,
))


# BatchMatMul, from the spec of MatMul
def _batchmatmul(
    planner: NodePlanner, a: Any, b: Any, out_quant: Any, transpose_a: Any, transpose_b: Any, **_node: Any,
) -> Any:
    return planner.call("MatMul", a, b, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BatchMatMul",),
    op="MatMul",
    inputs=("a", "b"),
    input_names=("x1", "x2"),
    output_names=("y",),
    attrs={"transpose_x1": "transpose_a", "transpose_x2": "transpose_b"},
    backend={"transpose_x1": "adj_x1", "transpose_x2": "adj_x2"},
    plan=_batchmatmul,
))


# BatchMatMulV2, from the spec of MatMul
def _batchmatmulv2(
    planner: NodePlanner, a: Any, b: Any, out_quant: Any, transpose_a: Any, transpose_b: Any, **_node: Any,
) -> Any:
    return planner.call("MatMul", a, b, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BatchMatMulV2",),
    op="MatMul",
    inputs=("a", "b"),
    input_names=("x1", "x2"),
    output_names=("y",),
    attrs={"transpose_x1": "transpose_a", "transpose_x2": "transpose_b"},
    backend={"transpose_x1": "adj_x1", "transpose_x2": "adj_x2"},
    plan=_batchmatmulv2,
))


# MatMul, from the spec of MatMul
def _matmul(
    planner: NodePlanner, a: Any, b: Any, bias: Any, out_quant: Any, transpose_a: Any, transpose_b: Any,
    **_node: Any,
) -> Any:
    y = planner.call("MatMul", a, b, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant)
    return y if bias is None else planner.call("Add", y, bias)


ENTRIES.append(Entry(
    names=("MatMul",),
    op="MatMul",
    inputs=("a", "b", "bias?"),
    input_names=("x1", "x2", "bias"),
    output_names=("y",),
    attrs={"transpose_a": "transpose_a", "transpose_b": "transpose_b"},
    backend={"transpose_a": "transpose_x1", "transpose_b": "transpose_x2"},
    plan=_matmul,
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


# Maximum, from the spec of Maximum
def _maximum(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Maximum", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Maximum",), op="Maximum", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_maximum,
))


# MaximumGrad, from the spec of MaximumGrad
def _maximumgrad(planner: NodePlanner, a: Any, b: Any, g: Any, out_quant: Any, **_node: Any) -> Any:
    da, db = planner.call("MaximumGrad", g, a, b, out_quant=out_quant)
    return conversions.summed_to(planner, da, a.shape), conversions.summed_to(planner, db, b.shape)


ENTRIES.append(Entry(
    names=("MaximumGrad",),
    op="MaximumGrad",
    inputs=("a", "b", "g"),
    input_names=("x1", "x2", "grads"),
    output_names=("y1", "y2"),
    attrs={"grad_x": "grad_x", "grad_y": "grad_y"},
    ignore=("grad_x", "grad_y"),
    plan=_maximumgrad,
))


# Minimum, from the spec of Minimum
def _minimum(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Minimum", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Minimum",), op="Minimum", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_minimum,
))


# MinimumGrad, from the spec of MinimumGrad
def _minimumgrad(planner: NodePlanner, a: Any, b: Any, g: Any, out_quant: Any, **_node: Any) -> Any:
    da, db = planner.call("MinimumGrad", g, a, b, out_quant=out_quant)
    return conversions.summed_to(planner, da, a.shape), conversions.summed_to(planner, db, b.shape)


ENTRIES.append(Entry(
    names=("MinimumGrad",),
    op="MinimumGrad",
    inputs=("a", "b", "g"),
    input_names=("x1", "x2", "grads"),
    output_names=("y1", "y2"),
    attrs={"grad_x": "grad_x", "grad_y": "grad_y"},
    ignore=("grad_x", "grad_y"),
    plan=_minimumgrad,
))


# Mish, from the spec of Mish
def _mish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Mish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mish",), op="Mish", inputs=("x",), input_names=("x",), output_names=("y",), plan=_mish,
))


# Mod, from the spec of Mod
def _mod(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mod", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mod",), op="Mod", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_mod,
))


# TruncateMod, from the spec of Mod
def _truncatemod(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mod", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TruncateMod",), op="Mod", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_truncatemod,
))


# Mul, from the spec of Mul
def _mul(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mul",), op="Mul", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_mul,
))


# MatrixDiag, from the spec of Mul
def _matrixdiag(planner: NodePlanner, b: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    a = planner.call("ExpandDims", x, axis=-2)
    return planner.call("Mul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MatrixDiag",), op="Mul", inputs=("x", "b"), input_names=("x", "assist"), output_names=("y",),
    plan=_matrixdiag,
))


# Neg, from the spec of Neg
def _neg(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Neg", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Neg",), op="Neg", inputs=("x",), input_names=("x",), output_names=("y",), plan=_neg,
))


# NonZero, from the spec of NonZero
def _nonzero(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("NonZero", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("NonZero",), op="NonZero", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"transpose": "transpose"}, only={"transpose": (False,)}, plan=_nonzero,
))


# NotEqual, from the spec of NotEqual
def _notequal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("NotEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("NotEqual",), op="NotEqual", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_notequal,
))


# OneHot, from the spec of OneHot
def _onehot(
    planner: NodePlanner, axis: Any, depth: Any, indices: Any, off: Any, on: Any, out_quant: Any,
    **_node: Any,
) -> Any:
    return planner.call("OneHot", indices, depth, on, off, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("OneHot",),
    op="OneHot",
    inputs=("indices", "depth", "on", "off"),
    input_names=("x", "depth", "on_value", "off_value"),
    output_names=("y",),
    attrs={"axis": "axis"},
    plan=_onehot,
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


# MirrorPad, from the spec of Pad
def _mirrorpad(planner: NodePlanner, mode: Any, out_quant: Any, paddings: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Pad", x, paddings, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MirrorPad",),
    op="Pad",
    inputs=("x", "paddings"),
    input_names=("x", "paddings"),
    output_names=("y",),
    attrs={"mode": "mode"},
    defaults={"mode": "REFLECT"},
    values={"mode": {"REFLECT": "reflect", "SYMMETRIC": "symmetric"}},
    only={"mode": ("REFLECT", "SYMMETRIC")},
    plan=_mirrorpad,
))


# MirrorPadGrad, from the spec of Pad
def _mirrorpadgrad(
    planner: NodePlanner, g: Any, mode: Any, out_quant: Any, paddings: Any, **_node: Any,
) -> Any:
    before, after = helpers.pad_amounts(g, conversions.listed(planner, paddings))
    x = conversions.numbered(planner, g.shape - before - after)
    y = planner.call("Pad", x, paddings, mode=mode, out_quant=out_quant)
    return conversions.summed_at(planner, "x", g, y, x.shape)


ENTRIES.append(Entry(
    names=("MirrorPadGrad",),
    op="Pad",
    inputs=("g", "paddings"),
    input_names=("x", "paddings"),
    output_names=("y",),
    attrs={"mode": "mode"},
    defaults={"mode": "REFLECT"},
    values={"mode": {"REFLECT": "reflect", "SYMMETRIC": "symmetric"}},
    only={"mode": ("REFLECT", "SYMMETRIC")},
    plan=_mirrorpadgrad,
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


# Pow, from the spec of Pow
def _pow(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Pow", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pow",), op="Pow", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_pow,
))


# Reciprocal, from the spec of Reciprocal
def _reciprocal(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reciprocal", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reciprocal",), op="Reciprocal", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_reciprocal,
))


# Inv, from the spec of Reciprocal
def _inv(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reciprocal", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Inv",), op="Reciprocal", inputs=("x",), input_names=("x",), output_names=("y",), plan=_inv,
))


# ReduceMax, from the spec of ReduceMax
def _reducemax(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceMax", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMax",), op="ReduceMax", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reducemax,
))


# ReduceAny, from the spec of ReduceMax
def _reduceany(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    if x.dtype != "bool":
        raise planner.refusal("x", x, when='x.dtype != "bool"')
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceMax", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceAny",), op="ReduceMax", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reduceany,
))


# ReduceMean, from the spec of ReduceMean
def _reducemean(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceMean", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMean",), op="ReduceMean", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reducemean,
))


# Centralization, from the spec of ReduceMean
def _centralization(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    keep_dims = True
    y = planner.call("ReduceMean", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)
    return planner.call("Sub", x, y)


ENTRIES.append(Entry(
    names=("Centralization",), op="ReduceMean", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axes": "axes"}, plan=_centralization,
))


# ReduceMin, from the spec of ReduceMin
def _reducemin(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceMin", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMin",), op="ReduceMin", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reducemin,
))


# ReduceAll, from the spec of ReduceMin
def _reduceall(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    if x.dtype != "bool":
        raise planner.refusal("x", x, when='x.dtype != "bool"')
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceMin", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceAll",), op="ReduceMin", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reduceall,
))


# ReduceProd, from the spec of ReduceProd
def _reduceprod(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceProd", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceProd",), op="ReduceProd", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reduceprod,
))


# ReduceSum, from the spec of ReduceSum
def _reducesum(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("ReduceSum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceSum",), op="ReduceSum", inputs=("x", "axes?"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, plan=_reducesum,
))


# SquareSumAll, from the spec of ReduceSumSquare
def _squaresumall(planner: NodePlanner, x1: Any, x2: Any, **_node: Any) -> Any:
    return planner.call("ReduceSumSquare", x1), planner.call("ReduceSumSquare", x2)


ENTRIES.append(Entry(
    names=("SquareSumAll",), op="ReduceSumSquare", inputs=("x1", "x2"), input_names=("x1", "x2"),
    output_names=("y1", "y2"), plan=_squaresumall,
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


# Reshape, from the spec of Reshape
def _reshape(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reshape", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reshape",), op="Reshape", inputs=("x", "shape"), input_names=("x", "shape"), output_names=("y",),
    plan=_reshape,
))


# FlattenGrad, from the spec of Reshape
def _flattengrad(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reshape", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FlattenGrad",), op="Reshape", inputs=("x", "shape"), input_names=("x", "shape"),
    output_names=("y",), plan=_flattengrad,
))


# TransShape, from the spec of Reshape
def _transshape(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reshape", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TransShape",), op="Reshape", inputs=("x", "shape"), input_names=("x", "outShape"),
    output_names=("y",), plan=_transshape,
))


# ResizeNearestNeighbor, from the spec of Resize
def _resizenearestneighbor(planner: NodePlanner, align_corners: Any, size: Any, x: Any, **_node: Any) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return conversions.nearest_in_float32(
        planner, x, conversions.listed(planner, size), align_corners, False, 2,
    )


ENTRIES.append(Entry(
    names=("ResizeNearestNeighbor",),
    op="Resize",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"size": "size", "align_corners": "align_corners"},
    required=("size",),
    plan=_resizenearestneighbor,
))


# ResizeNearestNeighborV2, from the spec of Resize
def _resizenearestneighborv2(
    planner: NodePlanner, align_corners: Any, half_pixel_centers: Any, size: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if half_pixel_centers and align_corners:
        raise planner.refusal(
            "half_pixel_centers", half_pixel_centers, when="half_pixel_centers and align_corners",
        )
    return conversions.nearest_in_float32(
        planner, x, conversions.listed(planner, size), align_corners, half_pixel_centers, 2,
    )


ENTRIES.append(Entry(
    names=("ResizeNearestNeighborV2",),
    op="Resize",
    inputs=("x", "size"),
    input_names=("x", "size"),
    output_names=("y",),
    attrs={"align_corners": "align_corners", "half_pixel_centers": "half_pixel_centers"},
    plan=_resizenearestneighborv2,
))


# ResizeNearestNeighborGrad, from the spec of Resize
def _resizenearestneighborgrad(
    planner: NodePlanner, align_corners: Any, grads: Any, size: Any, **_node: Any,
) -> Any:
    if grads.ndim != 4:
        raise planner.refusal("grads", grads, when="grads.ndim != 4")
    x = conversions.numbered(planner, [*grads.shape[:2], *conversions.listed(planner, size)])
    return conversions.summed_at(
        planner,
        "grads",
        grads,
        conversions.nearest_in_float32(planner, x, grads.shape[2:], align_corners, False, 2),
        x.shape,
    )


ENTRIES.append(Entry(
    names=("ResizeNearestNeighborGrad",),
    op="Resize",
    inputs=("grads", "size"),
    input_names=("grads", "size"),
    output_names=("y",),
    attrs={"align_corners": "align_corners"},
    plan=_resizenearestneighborgrad,
))


# ResizeBilinear, from the spec of Resize
def _resizebilinear(
    planner: NodePlanner, align_corners: Any, out_quant: Any, size: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if len(conversions.listed(planner, size)) != 2:
        raise planner.refusal("size", size, when="len(listed(size)) != 2")
    sizes = conversions.listed(planner, size)
    mode = "linear"
    coordinates = "align_corners" if align_corners else "asymmetric"
    return planner.call("Resize", x, sizes, mode=mode, coordinates=coordinates, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ResizeBilinear",),
    op="Resize",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"size": "size", "align_corners": "align_corners"},
    required=("size",),
    plan=_resizebilinear,
))


# ReverseV2, from the spec of Reverse
def _reversev2(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reverse", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReverseV2",), op="Reverse", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axes"}, backend={"axis": "axis"}, required=("axis",), plan=_reversev2,
))


# ReverseSequence, from the spec of ReverseSequence
def _reversesequence(
    planner: NodePlanner, batch_axis: Any, lengths: Any, out_quant: Any, time_axis: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "ReverseSequence", x, lengths, batch_axis=batch_axis, time_axis=time_axis, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("ReverseSequence",),
    op="ReverseSequence",
    inputs=("x", "lengths"),
    input_names=("x", "seq_lengths"),
    output_names=("y",),
    attrs={"seq_dim": "time_axis", "batch_dim": "batch_axis"},
    backend={"seq_dim": "seq_dim", "batch_dim": "batch_dim"},
    required=("seq_dim",),
    plan=_reversesequence,
))


# Round, from the spec of Round
def _round(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Round", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Round",), op="Round", inputs=("x",), input_names=("x",), output_names=("y",), plan=_round,
))


# Rint, from the spec of Round
def _rint(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Round", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Rint",), op="Round", inputs=("x",), input_names=("x",), output_names=("y",), plan=_rint,
))


# Rsqrt, from the spec of Rsqrt
def _rsqrt(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Rsqrt", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Rsqrt",), op="Rsqrt", inputs=("x",), input_names=("x",), output_names=("y",), plan=_rsqrt,
))


# Scale, from the spec of Scale
def _scale(
    planner: NodePlanner, axis: Any, bias: Any, out_quant: Any, scale: Any, x: Any, **_node: Any,
) -> Any:
    scale = conversions.caffe_factor(planner, scale)
    bias = conversions.caffe_factor(planner, bias)
    return planner.call("Scale", x, scale, bias, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Scale",),
    op="Scale",
    inputs=("x", "scale", "bias?"),
    input_names=("x", "scale", "bias"),
    output_names=("y",),
    attrs={"axis": "axis", "num_axes": "num_axes", "scale_from_blob": "scale_from_blob"},
    ignore=("num_axes", "scale_from_blob"),
    plan=_scale,
))


# ScatterElements, from the spec of ScatterElements
def _scatterelements(
    planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("ScatterElements", x, indices, updates, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ScatterElements",),
    op="ScatterElements",
    inputs=("x", "indices", "updates"),
    input_names=("data", "indices", "updates"),
    output_names=("y",),
    attrs={"axis": "axis"},
    plan=_scatterelements,
))


# ScatterNd, from the spec of ScatterNd
def _scatternd(
    planner: NodePlanner, indices: Any, out_quant: Any, shape: Any, updates: Any, **_node: Any,
) -> Any:
    wraps = False
    return planner.call("ScatterNd", indices, updates, shape, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ScatterNd",),
    op="ScatterNd",
    inputs=("indices", "updates", "shape"),
    input_names=("indices", "x", "shape"),
    output_names=("y",),
    plan=_scatternd,
))


# ScatterNonAliasingAdd, from the spec of ScatterNdReduce
def _scatternonaliasingadd(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "add"
    return planner.call("ScatterNdReduce", x, indices, updates, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ScatterNonAliasingAdd",),
    op="ScatterNdReduce",
    inputs=("x", "indices", "updates"),
    input_names=("x", "indices", "updates"),
    output_names=("y",),
    plan=_scatternonaliasingadd,
))


# TensorScatterUpdate, from the spec of ScatterNdUpdate
def _tensorscatterupdate(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("ScatterNdUpdate", x, indices, updates, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TensorScatterUpdate",),
    op="ScatterNdUpdate",
    inputs=("x", "indices", "updates"),
    input_names=("x", "indices", "updates"),
    output_names=("y",),
    plan=_tensorscatterupdate,
))


# Select, from the spec of Select
def _select(planner: NodePlanner, a: Any, b: Any, condition: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Select", condition, a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Select",),
    op="Select",
    inputs=("condition", "a", "b"),
    input_names=("condition", "x1", "x2"),
    output_names=("y",),
    plan=_select,
))


# MatrixSetDiag, from the spec of Select
def _matrixsetdiag(
    planner: NodePlanner, b: Any, condition: Any, diagonal: Any, out_quant: Any, **_node: Any,
) -> Any:
    if b.ndim < 2:
        raise planner.refusal("x", when="b.ndim < 2")
    a = planner.call("ExpandDims", diagonal, axis=-2 if b.shape[-1] < b.shape[-2] else -1)
    return planner.call("Select", condition, a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MatrixSetDiag",),
    op="Select",
    inputs=("b", "diagonal", "condition"),
    input_names=("x", "diagonal", "assist"),
    output_names=("y",),
    plan=_matrixsetdiag,
))


# SeLU, from the spec of Selu
def _selu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Selu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SeLU",), op="Selu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_selu,
))


# Shape, from the spec of Shape
def _shape(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Shape", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Shape",), op="Shape", inputs=("x",), input_names=("x",), output_names=("y",), plan=_shape,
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


# Sign, from the spec of Sign
def _sign(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sign", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sign",), op="Sign", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sign,
))


# Sin, from the spec of Sin
def _sin(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sin", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sin",), op="Sin", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sin,
))


# Sinh, from the spec of Sinh
def _sinh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sinh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sinh",), op="Sinh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sinh,
))


# Slice, from the spec of Slice
def _slice(planner: NodePlanner, begin: Any, out_quant: Any, size: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Slice", x, begin, size, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Slice",), op="Slice", inputs=("x", "begin", "size"), input_names=("x", "offsets", "size"),
    output_names=("y",), plan=_slice,
))


# Softmax, from the spec of Softmax
def _softmax(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softmax",), op="Softmax", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axis"}, backend={"axis": "axes"}, plan=_softmax,
))


# SoftmaxGrad, from the spec of Softmax
def _softmaxgrad(planner: NodePlanner, g: Any, y: Any, **_node: Any) -> Any:
    return planner.call(
        "Mul",
        y,
        planner.call("Sub", g, planner.call("ReduceSum", planner.call("Mul", y, g), axes=-1, keep_dims=True)),
    )


ENTRIES.append(Entry(
    names=("SoftmaxGrad",),
    op="Softmax",
    inputs=("y", "g"),
    input_names=("softmax", "grad_softmax"),
    output_names=("grad_x",),
    plan=_softmaxgrad,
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


# SpaceToBatch, from the spec of SpaceToBatch
def _spacetobatch(
    planner: NodePlanner, block_size: Any, out_quant: Any, paddings: Any, x: Any, **_node: Any,
) -> Any:
    block_shape, paddings = conversions.blocks_on_last_axes(planner, x, [block_size] * 2, paddings)
    return planner.call("SpaceToBatch", x, block_shape=block_shape, paddings=paddings, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SpaceToBatch",),
    op="SpaceToBatch",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"block_size": "block_size", "paddings": "paddings"},
    required=("block_size", "paddings"),
    plan=_spacetobatch,
))


# SpaceToBatchND, from the spec of SpaceToBatch
def _spacetobatchnd(
    planner: NodePlanner, block_shape: Any, out_quant: Any, paddings: Any, x: Any, **_node: Any,
) -> Any:
    block_shape, paddings = conversions.blocks_on_last_axes(planner, x, block_shape, paddings)
    return planner.call("SpaceToBatch", x, block_shape=block_shape, paddings=paddings, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SpaceToBatchND",),
    op="SpaceToBatch",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"block_shape": "block_shape", "paddings": "paddings"},
    required=("block_shape", "paddings"),
    plan=_spacetobatchnd,
))


# SpaceToDepth, from the spec of SpaceToDepth
def _spacetodepth(planner: NodePlanner, block_size: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("SpaceToDepth", x, block_size=block_size, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SpaceToDepth",), op="SpaceToDepth", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"block_size": "block_size"}, plan=_spacetodepth,
))


# Split, from the spec of Split
def _split(planner: NodePlanner, axis: Any, out_quant: Any, parts: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Split", x, axis=axis, parts=parts, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Split",),
    op="Split",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "output_num": "parts"},
    backend={"axis": "split_dim", "output_num": "num_split"},
    defaults={"output_num": 1},
    plan=_split,
))


# Sqrt, from the spec of Sqrt
def _sqrt(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sqrt", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sqrt",), op="Sqrt", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sqrt,
))


# Square, from the spec of Square
def _square(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Square", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Square",), op="Square", inputs=("x",), input_names=("x",), output_names=("y",), plan=_square,
))


# SquaredDifference, from the spec of SquaredDifference
def _squareddifference(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("SquaredDifference", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SquaredDifference",), op="SquaredDifference", inputs=("a", "b"), input_names=("x1", "x2"),
    output_names=("y",), plan=_squareddifference,
))


# Squeeze, from the spec of Squeeze
def _squeeze(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("Squeeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Squeeze",), op="Squeeze", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axes"}, backend={"axis": "axis"}, plan=_squeeze,
))


# Stack, from the spec of Stack
def _stack(planner: NodePlanner, axis: Any, num: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    if num not in [None, len(xs)]:
        raise planner.refusal("num", num, when="num not in [None, len(xs)]")
    return planner.call("Stack", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Stack",), op="Stack", inputs=("xs...",), input_names=("x",), output_names=("y",),
    attrs={"num": "num", "axis": "axis"}, backend={"num": "N"}, plan=_stack,
))


# StridedSlice, from the spec of StridedSlice
def _stridedslice(
    planner: NodePlanner, begin: Any, begin_mask: Any, ellipsis_mask: Any, end: Any, end_mask: Any,
    new_axis_mask: Any, out_quant: Any, shrink_axis_mask: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    if begin_mask & shrink_axis_mask:
        raise planner.refusal("begin_mask", begin_mask, when="begin_mask & shrink_axis_mask")
    return planner.call(
        "StridedSlice", x, begin, end, strides, begin_mask=begin_mask, end_mask=end_mask,
        ellipsis_mask=ellipsis_mask, new_axis_mask=new_axis_mask, shrink_axis_mask=shrink_axis_mask,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("StridedSlice",),
    op="StridedSlice",
    inputs=("x", "begin", "end", "strides"),
    input_names=("x", "begin", "end", "strides"),
    output_names=("y",),
    attrs={
        "begin_mask": "begin_mask",
        "end_mask": "end_mask",
        "ellipsis_mask": "ellipsis_mask",
        "new_axis_mask": "new_axis_mask",
        "shrink_axis_mask": "shrink_axis_mask",
    },
    defaults={"begin_mask": 0, "shrink_axis_mask": 0},
    plan=_stridedslice,
))


# StridedSliceV2, from the spec of StridedSlice
def _stridedslicev2(
    planner: NodePlanner, axes: Any, begin: Any, begin_mask: Any, ellipsis_mask: Any, end: Any, end_mask: Any,
    new_axis_mask: Any, out_quant: Any, shrink_axis_mask: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    begin, end, strides = conversions.slices_on_axes(planner, x, begin, end, axes, strides)
    return planner.call(
        "StridedSlice", x, begin, end, strides, begin_mask=begin_mask, end_mask=end_mask,
        ellipsis_mask=ellipsis_mask, new_axis_mask=new_axis_mask, shrink_axis_mask=shrink_axis_mask,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("StridedSliceV2",),
    op="StridedSlice",
    inputs=("x", "begin", "end", "axes?", "strides?"),
    input_names=("x", "begin", "end", "axes", "strides"),
    output_names=("y",),
    attrs={
        "begin_mask": "begin_mask",
        "end_mask": "end_mask",
        "ellipsis_mask": "ellipsis_mask",
        "new_axis_mask": "new_axis_mask",
        "shrink_axis_mask": "shrink_axis_mask",
    },
    only={
        "begin_mask": (0,), "end_mask": (0,), "ellipsis_mask": (0,), "new_axis_mask": (0,),
        "shrink_axis_mask": (0,),
    },
    plan=_stridedslicev2,
))


# StridedSliceGrad, from the spec of StridedSlice
def _stridedslicegrad(
    planner: NodePlanner, begin: Any, begin_mask: Any, dy: Any, ellipsis_mask: Any, end: Any, end_mask: Any,
    new_axis_mask: Any, out_quant: Any, shape: Any, shrink_axis_mask: Any, strides: Any, **_node: Any,
) -> Any:
    if begin_mask & shrink_axis_mask:
        raise planner.refusal("begin_mask", begin_mask, when="begin_mask & shrink_axis_mask")
    x = conversions.numbered(planner, shape)
    y = planner.call(
        "StridedSlice", x, begin, end, strides, begin_mask=begin_mask, end_mask=end_mask,
        ellipsis_mask=ellipsis_mask, new_axis_mask=new_axis_mask, shrink_axis_mask=shrink_axis_mask,
        out_quant=out_quant,
    )
    return conversions.summed_at(planner, "dy", dy, y, x.shape)


ENTRIES.append(Entry(
    names=("StridedSliceGrad",),
    op="StridedSlice",
    inputs=("dy", "shape", "begin", "end", "strides"),
    input_names=("dy", "shape", "begin", "end", "strides"),
    output_names=("output",),
    attrs={
        "begin_mask": "begin_mask",
        "end_mask": "end_mask",
        "ellipsis_mask": "ellipsis_mask",
        "new_axis_mask": "new_axis_mask",
        "shrink_axis_mask": "shrink_axis_mask",
    },
    defaults={"begin_mask": 0, "shrink_axis_mask": 0},
    plan=_stridedslicegrad,
))


# DiagPart, from the spec of StridedSlice
def _diagpart(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    if x.shape[:x.ndim // 2] != x.shape[x.ndim // 2:]:
        raise planner.refusal("x", x, when="x.shape[: x.ndim // 2] != x.shape[x.ndim // 2 :]")
    half = x.shape[:x.ndim // 2]
    return planner.call(
        "Reshape",
        conversions.diagonals(planner, planner.call("Reshape", x, [helpers.prod(half), helpers.prod(half)])),
        half,
    )


ENTRIES.append(Entry(
    names=("DiagPart",), op="StridedSlice", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_diagpart,
))


# MatrixDiagPart, from the spec of StridedSlice
def _matrixdiagpart(planner: NodePlanner, assist: Any, x: Any, **_node: Any) -> Any:
    if x.ndim < 2:
        raise planner.refusal("x", x, when="x.ndim < 2")
    return planner.call("Mul", conversions.diagonals(planner, x), conversions.diagonals(planner, assist))


ENTRIES.append(Entry(
    names=("MatrixDiagPart",), op="StridedSlice", inputs=("x", "assist"), input_names=("x", "assist"),
    output_names=("y",), plan=_matrixdiagpart,
))


# Sub, from the spec of Sub
def _sub(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Sub", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sub",), op="Sub", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",), plan=_sub,
))


# Tan, from the spec of Tan
def _tan(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tan", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Tan",), op="Tan", inputs=("x",), input_names=("x",), output_names=("y",), plan=_tan,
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


# Tile, from the spec of Tile
def _tile(planner: NodePlanner, multiples: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    counts = conversions.listed(planner, multiples)
    extra = len(counts) - x.ndim
    x = helpers.reshaped(planner, x, [1] * extra + list(x.shape)) if extra > 0 else x
    repeats = [1] * max(-extra, 0) + counts
    return planner.call("Tile", x, repeats, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Tile",), op="Tile", inputs=("x", "multiples"), input_names=("x", "multiples"),
    output_names=("y",), plan=_tile,
))


# TopK, from the spec of TopK
def _topk(planner: NodePlanner, k: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("TopK", x, k, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TopK",), op="TopK", inputs=("x", "k"), input_names=("x", "k"), output_names=("values", "indices"),
    attrs={"sorted": "sorted"}, ignore=("sorted",), plan=_topk,
))


# InTopK, from the spec of TopK
def _intopk(planner: NodePlanner, k: Any, targets: Any, x: Any, **_node: Any) -> Any:
    own = planner.call("GatherElements", x, planner.call("ExpandDims", targets, axis=1), axis=1)
    better = planner.call(
        "ReduceSum",
        planner.call("Cast", planner.call("LogicalNot", planner.call("LessEqual", x, own)), to="int32"),
        axes=1,
    )
    return planner.call(
        "LogicalAnd",
        planner.call("Less", better, k),
        planner.call("Less", planner.call("Abs", planner.call("Squeeze", own, axes=1)), float("inf")),
    )


ENTRIES.append(Entry(
    names=("InTopK",), op="TopK", inputs=("x", "targets"), input_names=("x1", "x2"), output_names=("y",),
    attrs={"k": "k"}, required=("k",), plan=_intopk,
))


# Transpose, from the spec of Transpose
def _transpose(planner: NodePlanner, out_quant: Any, perm: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Transpose", x, perm=perm, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Transpose",), op="Transpose", inputs=("x", "perm"), input_names=("x", "perm"), output_names=(),
    plan=_transpose,
))


# Unsqueeze, from the spec of Unsqueeze
def _unsqueeze(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Unsqueeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Unsqueeze",), op="Unsqueeze", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axes"}, required=("axis",), plan=_unsqueeze,
))


# Unstack, from the spec of Unstack
def _unstack(planner: NodePlanner, axis: Any, num: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    if num not in [None, x.shape[helpers.checked_axis(x, axis)]]:
        raise planner.refusal("num", num, when="num not in [None, x.shape[checked_axis(x, axis)]]")
    return planner.call("Unstack", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Unstack",), op="Unstack", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axis", "num": "num"}, defaults={"axis": 0}, plan=_unstack,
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


# ZerosLike, from the spec of ZerosLike
def _zeroslike(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ZerosLike", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ZerosLike",), op="ZerosLike", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_zeroslike,
))


# OnesLike, from the spec of ZerosLike
def _oneslike(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    y = planner.call("ZerosLike", x, out_quant=out_quant)
    return planner.call("LogicalNot", y) if x.dtype == "bool" else planner.call("Add", y, 1)


ENTRIES.append(Entry(
    names=("OnesLike",), op="ZerosLike", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_oneslike,
))
