# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""TFLite nodes as calls of ops."""

from typing import Any

from opwright_runtime._adapters import conversions
from opwright_runtime._adapters.entry import Entry
from opwright_runtime._adapters.node import NodePlanner
from opwright_runtime._plan import helpers

ENTRIES: list[Entry] = []


# ABS, from the spec of Abs
def _abs(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Abs", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ABS",), op="Abs", inputs=("x",), input_names=("x",), output_names=("y",), plan=_abs,
))


# ADD, from the spec of Add
def _add(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Add", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ADD",),
    op="Add",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"fused_activation_function": "fused_activation_function"},
    defaults={"fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_add,
))


# ADD_N, from the spec of AddN
def _add_n(planner: NodePlanner, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("AddN", xs, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ADD_N",), op="AddN", inputs=("xs...",), input_names=("xs",), output_names=("y",), plan=_add_n,
))


# ARG_MAX, from the spec of Argmax
def _arg_max(
    planner: NodePlanner, axis: Any, out_quant: Any, output_dtype: Any, output_type: Any, x: Any,
    **_node: Any,
) -> Any:
    index_dtype = conversions.given(output_type, output_dtype)
    return planner.call("Argmax", x, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ARG_MAX",), op="Argmax", inputs=("x", "axis"), input_names=("x", "axis"), output_names=("y",),
    attrs={"output_type": "output_type"}, plan=_arg_max,
))


# ARG_MIN, from the spec of Argmin
def _arg_min(
    planner: NodePlanner, axis: Any, out_quant: Any, output_dtype: Any, output_type: Any, x: Any,
    **_node: Any,
) -> Any:
    index_dtype = conversions.given(output_type, output_dtype)
    return planner.call("Argmin", x, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ARG_MIN",), op="Argmin", inputs=("x", "axis"), input_names=("x", "axis"), output_names=("y",),
    attrs={"output_type": "output_type"}, plan=_arg_min,
))


# AVERAGE_POOL_2D, from the spec of AvgPool
def _average_pool_2d(
    planner: NodePlanner, filter_height: Any, filter_width: Any, out_quant: Any, padding: Any, stride_h: Any,
    stride_w: Any, x: Any, **_node: Any,
) -> Any:
    data_format = "NHWC"
    ksize = [filter_height, filter_width]
    strides = [stride_h, stride_w]
    return planner.call(
        "AvgPool", x, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("AVERAGE_POOL_2D",),
    op="AvgPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "filter_height": "filter_height",
        "filter_width": "filter_width",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
    },
    defaults={
        "padding": "SAME", "fused_activation_function": "NONE", "filter_height": 0, "filter_width": 0,
        "stride_h": 0, "stride_w": 0,
    },
    then="fused_activation_function",
    plan=_average_pool_2d,
))


# BATCH_TO_SPACE_ND, from the spec of BatchToSpace
def _batch_to_space_nd(
    planner: NodePlanner, block_shape: Any, crops: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("BatchToSpace", x, block_shape=block_shape, crops=crops, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BATCH_TO_SPACE_ND",),
    op="BatchToSpace",
    inputs=("x", "block_shape", "crops"),
    input_names=("x", "block_shape", "crops"),
    output_names=("y",),
    plan=_batch_to_space_nd,
))


# BROADCAST_TO, from the spec of Broadcast
def _broadcast_to(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Broadcast", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BROADCAST_TO",), op="Broadcast", inputs=("x", "shape"), input_names=("x", "shape"),
    output_names=("y",), plan=_broadcast_to,
))


# CAST, from the spec of Cast
def _cast(
    planner: NodePlanner, out_data_type: Any, out_quant: Any, output_dtype: Any, x: Any, **_node: Any,
) -> Any:
    declared = conversions.dtype_name(planner, conversions.given(output_dtype, out_data_type))
    to = (
        {"qint8": "int8", "quint8": "uint8", "qint16": "int16"}[declared]
        if declared in ["qint8", "quint8", "qint16"]
        else declared
    )
    return (
        planner.call("Cast", x, to=to)
        if to == declared
        else helpers.quantized(planner.call("Cast", x, to=to), *out_quant)
    )


ENTRIES.append(Entry(
    names=("CAST",),
    op="Cast",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"out_data_type": "out_data_type"},
    ignore=("in_data_type",),
    plan=_cast,
))


# QUANTIZE, from the spec of Cast
def _quantize(planner: NodePlanner, out_quant: Any, output_dtype: Any, x: Any, **_node: Any) -> Any:
    to = conversions.given(output_dtype, x.dtype if helpers.is_quantized(x) else "qint8")
    rescale = True
    return planner.call("Cast", x, to=to, rescale=rescale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("QUANTIZE",), op="Cast", inputs=("x",), input_names=("x",), output_names=("y",), plan=_quantize,
))


# QUANTIZE, from the spec of Cast
def _quantize_2(planner: NodePlanner, out_quant: Any, output_dtype: Any, x: Any, **_node: Any) -> Any:
    if helpers.is_quantized(x):
        raise planner.refusal("x", x, when="is_quantized(x)")
    return conversions.quantized_by_channel(planner, x, conversions.given(output_dtype, "qint8"), *out_quant)


def _when_quantize_2(planner: NodePlanner, out_quant: Any, **_node: Any) -> Any:
    return out_quant is not None and len(out_quant) == 3


ENTRIES.append(Entry(
    names=("QUANTIZE",), op="Cast", inputs=("x",), input_names=("x",), output_names=("y",), plan=_quantize_2,
    when=_when_quantize_2,
))


# DEQUANTIZE, from the spec of Cast
def _dequantize(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    to = "float32"
    rescale = True
    return planner.call("Cast", x, to=to, rescale=rescale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DEQUANTIZE",), op="Cast", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_dequantize,
))


# CEIL, from the spec of Ceil
def _ceil(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Ceil", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CEIL",), op="Ceil", inputs=("x",), input_names=("x",), output_names=("y",), plan=_ceil,
))


# RELU_N1_TO_1, from the spec of Clip
def _relu_n1_to_1(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    low = -1
    high = 1
    return planner.call("Clip", x, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RELU_N1_TO_1",), op="Clip", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_relu_n1_to_1,
))


# RELU_0_TO_1, from the spec of Clip
def _relu_0_to_1(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    low = 0
    high = 1
    return planner.call("Clip", x, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RELU_0_TO_1",), op="Clip", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_relu_0_to_1,
))


# CONCATENATION, from the spec of Concat
def _concatenation(planner: NodePlanner, axis: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CONCATENATION",),
    op="Concat",
    inputs=("xs...",),
    input_names=("xs",),
    output_names=("y",),
    attrs={"axis": "axis", "fused_activation_function": "fused_activation_function"},
    defaults={"axis": 0, "fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_concatenation,
))


# CONV_2D, from the spec of Conv2d
def _conv_2d(
    planner: NodePlanner, bias: Any, dilation_h_factor: Any, dilation_w_factor: Any, out_quant: Any,
    padding: Any, stride_h: Any, stride_w: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4 or w.ndim != 4 or w.shape[3] == 0:
        raise planner.refusal("w", w, when="x.ndim != 4 or w.ndim != 4 or w.shape[3] == 0")
    data_format = "NHWC"
    w_format = "OHWI"
    group = max(x.shape[3] // w.shape[3], 1)
    strides = [stride_h, stride_w]
    dilations = [dilation_h_factor, dilation_w_factor]
    return planner.call(
        "Conv2d", x, w, bias, strides=strides, padding=padding, dilations=dilations, group=group,
        data_format=data_format, w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("CONV_2D",),
    op="Conv2d",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
        "dilation_h_factor": "dilation_h_factor",
        "dilation_w_factor": "dilation_w_factor",
    },
    defaults={
        "padding": "SAME", "fused_activation_function": "NONE", "stride_h": 0, "stride_w": 0,
        "dilation_h_factor": 1, "dilation_w_factor": 1,
    },
    then="fused_activation_function",
    plan=_conv_2d,
))


# TRANSPOSE_CONV, from the spec of Conv2dTranspose
def _transpose_conv(
    planner: NodePlanner, bias: Any, out_quant: Any, padding: Any, shape: Any, stride_h: Any, stride_w: Any,
    w: Any, x: Any, **_node: Any,
) -> Any:
    data_format = "NHWC"
    w_format = "OHWI"
    strides = [stride_h, stride_w]
    output_shape = conversions.listed(planner, shape)[1:3]
    return planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, padding=padding, output_shape=output_shape,
        data_format=data_format, w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("TRANSPOSE_CONV",),
    op="Conv2dTranspose",
    inputs=("shape", "w", "x", "bias?"),
    input_names=("shape", "w", "x", "bias"),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
    },
    defaults={"padding": "SAME", "fused_activation_function": "NONE", "stride_h": 0, "stride_w": 0},
    then="fused_activation_function",
    plan=_transpose_conv,
))


# custom:Convolution2DTransposeBias, from the spec of Conv2dTranspose
def _custom_convolution2dtransposebias(
    planner: NodePlanner, bias: Any, custom_options: Any, out_quant: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    data_format = "NHWC"
    w_format = "OHWI"
    padding, strides = conversions.transpose_conv_options(planner, custom_options)
    return planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, padding=padding, data_format=data_format,
        w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("custom:Convolution2DTransposeBias",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={"custom_options": "custom_options"},
    required=("custom_options",),
    plan=_custom_convolution2dtransposebias,
))


# COS, from the spec of Cos
def _cos(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Cos", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("COS",), op="Cos", inputs=("x",), input_names=("x",), output_names=("y",), plan=_cos,
))


# custom:Landmarks2TransformMatrix, from the spec of CropTransform
def _custom_landmarks2transformmatrix(
    planner: NodePlanner, angle: Any, left_rotation_idx: Any, out_quant: Any, output_height: Any,
    output_width: Any, right_rotation_idx: Any, scale_x: Any, scale_y: Any, subset_idxs: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 3 or x.shape[2] != 3:
        raise planner.refusal("x", x, when="x.ndim != 3 or x.shape[2] != 3")
    if min(output_width, output_height, scale_x, scale_y) <= 0:
        raise planner.refusal(
            "scale_x", scale_x, when="min(output_width, output_height, scale_x, scale_y) <= 0",
        )
    flat = planner.call("Split", x, axis=2, sizes=[2, 1])[0]
    points, left, right = [
        planner.call("GatherV2", flat, helpers.tensor(at, "int64"), axis=1, wraps=False)
        for at in [subset_idxs, left_rotation_idx, right_rotation_idx]
    ]
    direction = planner.call("Sub", right, left)
    size = helpers.tensor([output_width, output_height], x.dtype)
    scale = helpers.tensor([scale_x, scale_y], x.dtype)
    y = planner.call("CropTransform", points, direction, size, scale, angle=angle, out_quant=out_quant)
    return conversions.with_depth(planner, y)


ENTRIES.append(Entry(
    names=("custom:Landmarks2TransformMatrix",),
    op="CropTransform",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "target_rotation_radians": "angle",
        "subset_idxs": "subset_idxs",
        "left_rotation_idx": "left_rotation_idx",
        "right_rotation_idx": "right_rotation_idx",
        "output_width": "output_width",
        "output_height": "output_height",
        "scale_x": "scale_x",
        "scale_y": "scale_y",
    },
    required=(
        "subset_idxs", "left_rotation_idx", "right_rotation_idx", "output_width", "output_height", "scale_x",
        "scale_y",
    ),
    plan=_custom_landmarks2transformmatrix,
))


# CUMSUM, from the spec of CumSum
def _cumsum(
    planner: NodePlanner, axis: Any, exclusive: Any, out_quant: Any, reverse: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("CumSum", x, axis=axis, exclusive=exclusive, reverse=reverse, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CUMSUM",),
    op="CumSum",
    inputs=("x", "axis"),
    input_names=("x", "axis"),
    output_names=("y",),
    attrs={"exclusive": "exclusive", "reverse": "reverse"},
    defaults={"exclusive": 0, "reverse": 0},
    plan=_cumsum,
))


# DEPTH_TO_SPACE, from the spec of DepthToSpace
def _depth_to_space(planner: NodePlanner, block_size: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    data_format = "NHWC"
    return planner.call(
        "DepthToSpace", x, block_size=block_size, data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DEPTH_TO_SPACE",), op="DepthToSpace", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"block_size": "block_size"}, defaults={"block_size": 0}, plan=_depth_to_space,
))


# DEPTHWISE_CONV_2D, from the spec of DepthwiseConv2dNative
def _depthwise_conv_2d(
    planner: NodePlanner, bias: Any, dilation_h_factor: Any, dilation_w_factor: Any, out_quant: Any,
    padding: Any, stride_h: Any, stride_w: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    data_format = "NHWC"
    w_format = "IHWO"
    strides = [stride_h, stride_w]
    dilations = [dilation_h_factor, dilation_w_factor]
    return planner.call(
        "DepthwiseConv2dNative", x, w, bias, strides=strides, padding=padding, dilations=dilations,
        data_format=data_format, w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DEPTHWISE_CONV_2D",),
    op="DepthwiseConv2dNative",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
        "dilation_h_factor": "dilation_h_factor",
        "dilation_w_factor": "dilation_w_factor",
    },
    defaults={
        "padding": "SAME", "fused_activation_function": "NONE", "stride_h": 0, "stride_w": 0,
        "dilation_h_factor": 1, "dilation_w_factor": 1,
    },
    ignore=("depth_multiplier",),
    then="fused_activation_function",
    plan=_depthwise_conv_2d,
))


# custom:TFLite_Detection_PostProcess, from the spec of DetectionPostProcess
def _custom_tflite_detection_postprocess(
    planner: NodePlanner, anchors: Any, detections_per_class: Any, encodings: Any, h_scale: Any,
    iou_threshold: Any, max_classes_per_detection: Any, max_detections: Any, num_classes: Any, out_quant: Any,
    score_threshold: Any, scores: Any, use_regular_nms: Any, w_scale: Any, x_scale: Any, y_scale: Any,
    **_node: Any,
) -> Any:
    scales = [y_scale, x_scale, h_scale, w_scale]
    return planner.call(
        "DetectionPostProcess",
        encodings,
        scores,
        anchors,
        num_classes=num_classes,
        max_detections=max_detections,
        max_classes_per_detection=max_classes_per_detection,
        detections_per_class=detections_per_class,
        use_regular_nms=use_regular_nms,
        score_threshold=score_threshold,
        iou_threshold=iou_threshold,
        scales=scales,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("custom:TFLite_Detection_PostProcess",),
    op="DetectionPostProcess",
    inputs=("encodings", "scores", "anchors"),
    input_names=("encodings", "scores", "anchors"),
    output_names=("boxes", "classes", "confidences", "count"),
    attrs={
        "num_classes": "num_classes",
        "max_detections": "max_detections",
        "max_classes_per_detection": "max_classes_per_detection",
        "detections_per_class": "detections_per_class",
        "use_regular_nms": "use_regular_nms",
        "nms_score_threshold": "score_threshold",
        "nms_iou_threshold": "iou_threshold",
        "y_scale": "y_scale",
        "x_scale": "x_scale",
        "h_scale": "h_scale",
        "w_scale": "w_scale",
    },
    required=(
        "num_classes", "max_detections", "nms_score_threshold", "nms_iou_threshold", "y_scale", "x_scale",
        "h_scale", "w_scale",
    ),
    ignore=(
        "_output_quantized", "_support_output_type_float_in_quantized_op", "_output_types", "_output_shapes",
    ),
    plan=_custom_tflite_detection_postprocess,
))


# DIV, from the spec of Div
def _div(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Div", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DIV",),
    op="Div",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"fused_activation_function": "fused_activation_function"},
    defaults={"fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_div,
))


# ELU, from the spec of Elu
def _elu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Elu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ELU",), op="Elu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_elu,
))


# EQUAL, from the spec of Equal
def _equal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Equal", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EQUAL",), op="Equal", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), plan=_equal,
))


# EXP, from the spec of Exp
def _exp(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Exp", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EXP",), op="Exp", inputs=("x",), input_names=("x",), output_names=("y",), plan=_exp,
))


# EXPAND_DIMS, from the spec of ExpandDims
def _expand_dims(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ExpandDims", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EXPAND_DIMS",), op="ExpandDims", inputs=("x", "axis"), input_names=("x", "axis"),
    output_names=("y",), plan=_expand_dims,
))


# FILL, from the spec of Fill
def _fill(planner: NodePlanner, dims: Any, out_quant: Any, value: Any, **_node: Any) -> Any:
    return planner.call("Fill", dims, value, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FILL",), op="Fill", inputs=("dims", "value"), input_names=("dims", "value"), output_names=("y",),
    plan=_fill,
))


# FLOOR, from the spec of Floor
def _floor(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Floor", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FLOOR",), op="Floor", inputs=("x",), input_names=("x",), output_names=("y",), plan=_floor,
))


# FLOOR_DIV, from the spec of FloorDiv
def _floor_div(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("FloorDiv", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FLOOR_DIV",), op="FloorDiv", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_floor_div,
))


# FLOOR_MOD, from the spec of FloorMod
def _floor_mod(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("FloorMod", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FLOOR_MOD",), op="FloorMod", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_floor_mod,
))


# FULLY_CONNECTED, from the spec of FullConnection
def _fully_connected(
    planner: NodePlanner, bias: Any, keep_num_dims: Any, out_quant: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    x = x if keep_num_dims else planner.call("Reshape", x, [-1, w.shape[-1]])
    bias = bias if bias is None or bias.ndim == 1 else helpers.reshaped(planner, bias, [bias.size])
    return planner.call("FullConnection", x, w, bias, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("FULLY_CONNECTED",),
    op="FullConnection",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "weights_format": "weights_format",
        "fused_activation_function": "fused_activation_function",
        "keep_num_dims": "keep_num_dims",
    },
    defaults={"weights_format": "DEFAULT", "fused_activation_function": "NONE", "keep_num_dims": 0},
    only={"weights_format": ("DEFAULT",)},
    then="fused_activation_function",
    plan=_fully_connected,
))


# FULLY_CONNECTED, from the spec of FullConnection
def _fully_connected_2(
    planner: NodePlanner, bias: Any, block_scales: Any, keep_num_dims: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.dtype != "float32":
        raise planner.refusal("x", x, when='x.dtype != "float32"')
    rows = x if keep_num_dims else planner.call("Reshape", x, [-1, 2 * helpers.prod(w.shape[1:])])
    y = planner.call("MatMul4Bits", rows, w, conversions.real_values(planner, block_scales))
    return y if bias is None else planner.call("Add", y, helpers.reshaped(planner, bias, w.shape[:1]))


def _when_fully_connected_2(planner: NodePlanner, w: Any, **_node: Any) -> Any:
    return w.ndim == 3


ENTRIES.append(Entry(
    names=("FULLY_CONNECTED",),
    op="FullConnection",
    inputs=("x", "w", "bias?", "block_scales"),
    input_names=("x", "w", "bias", "block_scales"),
    output_names=("y",),
    attrs={
        "weights_format": "weights_format",
        "fused_activation_function": "fused_activation_function",
        "keep_num_dims": "keep_num_dims",
    },
    defaults={"weights_format": "DEFAULT", "fused_activation_function": "NONE", "keep_num_dims": 0},
    only={"weights_format": ("DEFAULT",)},
    then="fused_activation_function",
    plan=_fully_connected_2,
    when=_when_fully_connected_2,
))


# GATHER_ND, from the spec of GatherNd
def _gather_nd(planner: NodePlanner, indices: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    wraps = False
    return planner.call("GatherNd", x, indices, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GATHER_ND",), op="GatherNd", inputs=("x", "indices"), input_names=("x", "indices"),
    output_names=("y",), plan=_gather_nd,
))


# GATHER, from the spec of GatherV2
def _gather(
    planner: NodePlanner, axis: Any, batch_dims: Any, indices: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    batch_dims = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    indices = planner.call("Cast", indices, to="int32") if indices.dtype == "int16" else indices
    return planner.call(
        "GatherV2", x, indices, axis=axis, batch_dims=batch_dims, wraps=wraps, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("GATHER",),
    op="GatherV2",
    inputs=("x", "indices"),
    input_names=("x", "indices"),
    output_names=("y",),
    attrs={"axis": "axis", "batch_dims": "batch_dims"},
    defaults={"axis": 0, "batch_dims": 0},
    plan=_gather,
))


# EMBEDDING_LOOKUP, from the spec of GatherV2
def _embedding_lookup(
    planner: NodePlanner, indices: Any, out_quant: Any, output_dtype: Any, x: Any, **_node: Any,
) -> Any:
    if output_dtype not in [None, x.dtype]:
        raise planner.refusal("x", x, when="output_dtype not in [None, x.dtype]")
    wraps = False
    return planner.call("GatherV2", x, indices, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EMBEDDING_LOOKUP",), op="GatherV2", inputs=("indices", "x"), input_names=("indices", "x"),
    output_names=("y",), plan=_embedding_lookup,
))


# EMBEDDING_LOOKUP, from the spec of GatherV2
def _embedding_lookup_2(planner: NodePlanner, indices: Any, x: Any, **_node: Any) -> Any:
    rows = planner.call("Cast", planner.call("GatherV2", helpers.raw(x), indices, wraps=False), to="float32")
    scales = helpers.tensor(conversions.listed(planner, x.quant.scale), "float32")
    each = scales if scales.size == 1 else planner.call("GatherV2", scales, indices, wraps=False)
    return planner.call("Mul", rows, helpers.reshaped(planner, each, [each.size, *[1] * (x.ndim - 1)]))


def _when_embedding_lookup_2(planner: NodePlanner, output_dtype: Any, x: Any, **_node: Any) -> Any:
    return output_dtype == "float32" and x.dtype == "qint8"


ENTRIES.append(Entry(
    names=("EMBEDDING_LOOKUP",), op="GatherV2", inputs=("indices", "x"), input_names=("indices", "x"),
    output_names=("y",), plan=_embedding_lookup_2, when=_when_embedding_lookup_2,
))


# EMBEDDING_LOOKUP, from the spec of GatherV2
def _embedding_lookup_3(planner: NodePlanner, block_scales: Any, indices: Any, x: Any, **_node: Any) -> Any:
    count = indices.size
    blocks = x.shape[1]
    block_size = 2 * x.shape[2]
    packed = helpers.reshaped(
        planner, planner.call("GatherV2", x, indices, wraps=False), [count * blocks, x.shape[2]],
    )
    steps = planner.call("Cast", conversions.unpacked(planner, packed, 4, block_size), to="float32")
    scales = conversions.real_values(planner, planner.call("GatherV2", block_scales, indices, wraps=False))
    return helpers.reshaped(
        planner,
        planner.call(
            "Mul", planner.call("Sub", steps, 8), helpers.reshaped(planner, scales, [count * blocks, 1]),
        ),
        [*indices.shape, blocks * block_size],
    )


def _when_embedding_lookup_3(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return x.ndim == 3 and x.dtype == "uint8"


ENTRIES.append(Entry(
    names=("EMBEDDING_LOOKUP",),
    op="GatherV2",
    inputs=("indices", "x", "block_scales"),
    input_names=("indices", "x", "block_scales"),
    output_names=("y",),
    plan=_embedding_lookup_3,
    when=_when_embedding_lookup_3,
))


# GELU, from the spec of Gelu
def _gelu(planner: NodePlanner, approximate: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    approximate = "tanh" if approximate else "none"
    return planner.call("Gelu", x, approximate=approximate, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GELU",), op="Gelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"approximate": "approximate"}, defaults={"approximate": 0}, plan=_gelu,
))


# GREATER, from the spec of Greater
def _greater(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Greater", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GREATER",), op="Greater", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_greater,
))


# GREATER_EQUAL, from the spec of GreaterEqual
def _greater_equal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("GreaterEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GREATER_EQUAL",), op="GreaterEqual", inputs=("a", "b"), input_names=("a", "b"),
    output_names=("y",), plan=_greater_equal,
))


# custom:Resampler, from the spec of GridSample
def _custom_resampler(planner: NodePlanner, out_quant: Any, points: Any, x: Any, **_node: Any) -> Any:
    if x.ndim != 4 or x.size == 0 or list(points.shape) != [*x.shape[:3], 2]:
        raise planner.refusal(
            "points", points, when="x.ndim != 4 or x.size == 0 or list(points.shape) != [*x.shape[:3], 2]",
        )
    sides = helpers.tensor([x.shape[2], x.shape[1]], "float32")
    grid = planner.call(
        "Sub", planner.call("Div", planner.call("Add", planner.call("Mul", points, 2), 1), sides), 1,
    )
    x = planner.call("Transpose", x, perm=[0, 3, 1, 2])
    y = planner.call("GridSample", x, grid, out_quant=out_quant)
    return planner.call("Transpose", y, perm=[0, 2, 3, 1])


ENTRIES.append(Entry(
    names=("custom:Resampler",), op="GridSample", inputs=("x", "points"), input_names=("x", "points"),
    output_names=("y",), plan=_custom_resampler,
))


# custom:TransformTensorBilinear, from the spec of GridSample
def _custom_transformtensorbilinear(
    planner: NodePlanner, matrix: Any, output_height: Any, output_width: Any, x: Any, **_node: Any,
) -> Any:
    return conversions.warped(planner, x, matrix, output_height, output_width)


ENTRIES.append(Entry(
    names=("custom:TransformTensorBilinear",),
    op="GridSample",
    inputs=("x", "matrix"),
    input_names=("x", "matrix"),
    output_names=("y",),
    attrs={"output_height": "output_height", "output_width": "output_width"},
    required=("output_height", "output_width"),
    plan=_custom_transformtensorbilinear,
))


# HARD_SWISH, from the spec of HardSwish
def _hard_swish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSwish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HARD_SWISH",), op="HardSwish", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_hard_swish,
))


# DENSIFY, from the spec of Identity
def _densify(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Identity", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DENSIFY",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",), plan=_densify,
))


# UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM, from the spec of IntegerLSTM
def _unidirectional_sequence_lstm(
    planner: NodePlanner, cell_clip: Any, intermediates: Any, out_quant: Any, proj_clip: Any, tensors: Any,
    time_major: Any, x: Any, **_node: Any,
) -> Any:
    y = conversions.lstm_on_integers(
        planner,
        conversions.time_first(planner, helpers.raw(x), time_major),
        x.quant,
        tensors,
        intermediates,
        out_quant,
        cell_clip,
        proj_clip,
    )
    return helpers.quantized(conversions.time_as_in(planner, y, x, time_major), *out_quant)


def _when_unidirectional_sequence_lstm(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return helpers.is_quantized(x)


ENTRIES.append(Entry(
    names=("UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM"),
    op="IntegerLSTM",
    inputs=("x", "tensors..."),
    input_names=("x", "tensors"),
    output_names=("y",),
    attrs={
        "intermediates": "intermediates",
        "fused_activation_function": "fused_activation_function",
        "diagonal_recurrent_tensors": "diagonal_recurrent_tensors",
        "kernel_type": "kernel_type",
        "cell_clip": "cell_clip",
        "proj_clip": "proj_clip",
        "time_major": "time_major",
    },
    defaults={
        "fused_activation_function": "NONE", "diagonal_recurrent_tensors": 0, "kernel_type": "FULL",
        "cell_clip": 0, "proj_clip": 0, "time_major": 0,
    },
    only={
        "fused_activation_function": ("TANH",),
        "diagonal_recurrent_tensors": (False,),
        "kernel_type": ("FULL",),
    },
    plan=_unidirectional_sequence_lstm,
    when=_when_unidirectional_sequence_lstm,
))


# L2_NORMALIZATION, from the spec of L2Norm
def _l2_normalization(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("L2Norm", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("L2_NORMALIZATION",),
    op="L2Norm",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"fused_activation_function": "fused_activation_function"},
    defaults={"fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_l2_normalization,
))


# LOCAL_RESPONSE_NORMALIZATION, from the spec of LRN
def _local_response_normalization(
    planner: NodePlanner, alpha: Any, beta: Any, bias: Any, out_quant: Any, radius: Any, x: Any, **_node: Any,
) -> Any:
    size = 2 * radius + 1
    alpha = alpha * size
    axis = -1
    return planner.call(
        "LRN", x, size=size, alpha=alpha, beta=beta, bias=bias, axis=axis, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("LOCAL_RESPONSE_NORMALIZATION",),
    op="LRN",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"alpha": "alpha", "beta": "beta", "bias": "bias", "radius": "radius"},
    defaults={"alpha": 0, "beta": 0, "bias": 0, "radius": 0},
    plan=_local_response_normalization,
))


# UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM, from the spec of LSTM
def _unidirectional_sequence_lstm_2(
    planner: NodePlanner, bias_cell: Any, bias_forget: Any, bias_input: Any, bias_output: Any, cell: Any,
    cell_clip: Any, hidden: Any, out_quant: Any, peep_forget: Any, peep_input: Any, peep_output: Any,
    r_cell: Any, r_forget: Any, r_input: Any, r_output: Any, time_major: Any, w_cell: Any, w_forget: Any,
    w_input: Any, w_output: Any, x: Any, **_node: Any,
) -> Any:
    given_x = x
    x = conversions.time_first(planner, x, time_major)
    w = planner.call(
        "Unsqueeze", conversions.joined_gates(planner, w_input, w_output, w_forget, w_cell), axes=0,
    )
    r = planner.call(
        "Unsqueeze", conversions.joined_gates(planner, r_input, r_output, r_forget, r_cell), axes=0,
    )
    bias = conversions.joined_gates(planner, bias_input, bias_output, bias_forget, bias_cell)
    bias = planner.call(
        "Unsqueeze", planner.call("Concat", [bias, planner.call("ZerosLike", bias)], axis=0), axes=0,
    )
    peepholes = (
        None
        if peep_forget is None
        else planner.call(
            "Unsqueeze", conversions.joined_gates(planner, peep_input, peep_output, peep_forget), axes=0,
        )
    )
    h0, c0 = [planner.call("Reshape", state, [1, x.shape[1], -1]) for state in [hidden, cell]]
    cell_clip = cell_clip or None
    y, h, c = planner.call(
        "LSTM", x, w, r, bias, h0, c0, None, peepholes, cell_clip=cell_clip, out_quant=out_quant,
    )
    return conversions.time_as_in(
        planner, planner.call("Reshape", y, [y.shape[0], *y.shape[2:]]), given_x, time_major,
    )


ENTRIES.append(Entry(
    names=("UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM"),
    op="LSTM",
    inputs=(
        "x", "w_input?", "w_forget", "w_cell", "w_output", "r_input?", "r_forget", "r_cell", "r_output",
        "peep_input?", "peep_forget?", "peep_output?", "bias_input?", "bias_forget", "bias_cell",
        "bias_output", "projection?", "projection_bias?", "hidden", "cell", "norm_input?", "norm_forget?",
        "norm_cell?", "norm_output?",
    ),
    input_names=(
        "x", "w_input", "w_forget", "w_cell", "w_output", "r_input", "r_forget", "r_cell", "r_output",
        "peep_input", "peep_forget", "peep_output", "bias_input", "bias_forget", "bias_cell", "bias_output",
        "projection", "projection_bias", "hidden", "cell", "norm_input", "norm_forget", "norm_cell",
        "norm_output",
    ),
    output_names=("y",),
    attrs={
        "fused_activation_function": "fused_activation_function",
        "diagonal_recurrent_tensors": "diagonal_recurrent_tensors",
        "kernel_type": "kernel_type",
        "time_major": "time_major",
        "cell_clip": "cell_clip",
    },
    defaults={
        "fused_activation_function": "NONE", "diagonal_recurrent_tensors": 0, "kernel_type": "FULL",
        "time_major": 0, "cell_clip": 0,
    },
    only={
        "fused_activation_function": ("TANH",),
        "diagonal_recurrent_tensors": (False,),
        "kernel_type": ("FULL",),
    },
    ignore=("proj_clip",),
    plan=_unidirectional_sequence_lstm_2,
))


# LEAKY_RELU, from the spec of LeakyRelu
def _leaky_relu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LEAKY_RELU",), op="LeakyRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "negative_slope"}, defaults={"alpha": 0}, plan=_leaky_relu,
))


# LESS, from the spec of Less
def _less(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Less", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LESS",), op="Less", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), plan=_less,
))


# LESS_EQUAL, from the spec of LessEqual
def _less_equal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LessEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LESS_EQUAL",), op="LessEqual", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_less_equal,
))


# LOG, from the spec of Log
def _log(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Log", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOG",), op="Log", inputs=("x",), input_names=("x",), output_names=("y",), plan=_log,
))


# LOG_SOFTMAX, from the spec of LogSoftmax
def _log_softmax(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogSoftmax", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOG_SOFTMAX",), op="LogSoftmax", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_log_softmax,
))


# LOGICAL_AND, from the spec of LogicalAnd
def _logical_and(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOGICAL_AND",), op="LogicalAnd", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_logical_and,
))


# LOGICAL_NOT, from the spec of LogicalNot
def _logical_not(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogicalNot", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOGICAL_NOT",), op="LogicalNot", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_logical_not,
))


# LOGICAL_OR, from the spec of LogicalOr
def _logical_or(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOGICAL_OR",), op="LogicalOr", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_logical_or,
))


# L2_POOL_2D, from the spec of LpPool
def _l2_pool_2d(
    planner: NodePlanner, filter_height: Any, filter_width: Any, padding: Any, stride_h: Any, stride_w: Any,
    x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "Sqrt",
        planner.call(
            "AvgPool", planner.call("Square", x), ksize=[filter_height, filter_width],
            strides=[stride_h, stride_w], padding=padding, data_format="NHWC",
        ),
    )


ENTRIES.append(Entry(
    names=("L2_POOL_2D",),
    op="LpPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "filter_height": "filter_height",
        "filter_width": "filter_width",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
    },
    defaults={
        "padding": "SAME", "fused_activation_function": "NONE", "filter_height": 0, "filter_width": 0,
        "stride_h": 0, "stride_w": 0,
    },
    then="fused_activation_function",
    plan=_l2_pool_2d,
))


# custom:TransformLandmarks, from the spec of MatMul
def _custom_transformlandmarks(planner: NodePlanner, matrix: Any, points: Any, **_node: Any) -> Any:
    return conversions.mapped_points(planner, points, matrix)


ENTRIES.append(Entry(
    names=("custom:TransformLandmarks",), op="MatMul", inputs=("points", "matrix"),
    input_names=("points", "matrix"), output_names=("y",), plan=_custom_transformlandmarks,
))


# BATCH_MATMUL, from the spec of MatMul
def _batch_matmul(
    planner: NodePlanner, a: Any, b: Any, out_quant: Any, transpose_a: Any, transpose_b: Any, **_node: Any,
) -> Any:
    return planner.call("MatMul", a, b, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BATCH_MATMUL",),
    op="MatMul",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"adj_x": "transpose_a", "adj_y": "transpose_b"},
    defaults={"adj_x": 0, "adj_y": 0},
    plan=_batch_matmul,
))


# BATCH_MATMUL, from the spec of MatMul
def _batch_matmul_2(planner: NodePlanner, a: Any, adj_x: Any, adj_y: Any, b: Any, **_node: Any) -> Any:
    left = (
        planner.call("Transpose", helpers.raw(a), perm=[*range(a.ndim - 2), -1, -2])
        if adj_x
        else helpers.raw(a)
    )
    right = (
        planner.call("Transpose", helpers.raw(b), perm=[*range(b.ndim - 2), -1, -2])
        if adj_y
        else helpers.raw(b)
    )
    return planner.call("MatMulInteger", left, right)


def _when_batch_matmul_2(planner: NodePlanner, a: Any, output_dtype: Any, **_node: Any) -> Any:
    return output_dtype in ["int32", "qint32"] and a.dtype in ["int8", "qint8"]


ENTRIES.append(Entry(
    names=("BATCH_MATMUL",),
    op="MatMul",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"adj_x": "adj_x", "adj_y": "adj_y"},
    defaults={"adj_x": 0, "adj_y": 0},
    plan=_batch_matmul_2,
    when=_when_batch_matmul_2,
))


# MAX_POOL_2D, from the spec of MaxPool
def _max_pool_2d(
    planner: NodePlanner, filter_height: Any, filter_width: Any, out_quant: Any, padding: Any, stride_h: Any,
    stride_w: Any, x: Any, **_node: Any,
) -> Any:
    data_format = "NHWC"
    ksize = [filter_height, filter_width]
    strides = [stride_h, stride_w]
    return planner.call(
        "MaxPool", x, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MAX_POOL_2D",),
    op="MaxPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "padding": "padding",
        "fused_activation_function": "fused_activation_function",
        "filter_height": "filter_height",
        "filter_width": "filter_width",
        "stride_h": "stride_h",
        "stride_w": "stride_w",
    },
    defaults={
        "padding": "SAME", "fused_activation_function": "NONE", "filter_height": 0, "filter_width": 0,
        "stride_h": 0, "stride_w": 0,
    },
    then="fused_activation_function",
    plan=_max_pool_2d,
))


# custom:MaxPoolingWithArgmax2D, from the spec of MaxPoolWithTaps
def _custom_maxpoolingwithargmax2d(
    planner: NodePlanner, custom_options: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4 or x.dtype != "float32":
        raise planner.refusal("x", x, when='x.ndim != 4 or x.dtype != "float32"')
    data_format = "NHWC"
    padding, strides, ksize, bounds = conversions.pool_options(planner, custom_options)
    y, taps = planner.call(
        "MaxPoolWithTaps", x, ksize=ksize, strides=strides, padding=padding, data_format=data_format,
        out_quant=out_quant,
    )
    return (
        y if bounds is None else planner.call("Clip", y, bounds[0], bounds[1]),
        planner.call("Add", planner.call("Cast", taps, to="float32"), 0.1),
    )


ENTRIES.append(Entry(
    names=("custom:MaxPoolingWithArgmax2D",),
    op="MaxPoolWithTaps",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "taps"),
    attrs={"custom_options": "custom_options"},
    required=("custom_options",),
    plan=_custom_maxpoolingwithargmax2d,
))


# custom:MaxUnpooling2D, from the spec of MaxUnpool
def _custom_maxunpooling2d(
    planner: NodePlanner, custom_options: Any, out_quant: Any, taps: Any, x: Any, **_node: Any,
) -> Any:
    if (
        conversions.pool_options(planner, custom_options)[1]
        != conversions.pool_options(planner, custom_options)[2]
    ):
        raise planner.refusal(
            "custom_options",
            custom_options,
            when="pool_options(custom_options)[1] != pool_options(custom_options)[2]",
        )
    height, width = conversions.pool_options(planner, custom_options)[2]
    taps = planner.call("Cast", taps, to="int32")
    return planner.call("MaxUnpool", x, taps, height=height, width=width, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("custom:MaxUnpooling2D",),
    op="MaxUnpool",
    inputs=("x", "taps"),
    input_names=("x", "taps"),
    output_names=("y",),
    attrs={"custom_options": "custom_options"},
    required=("custom_options",),
    plan=_custom_maxunpooling2d,
))


# MAXIMUM, from the spec of Maximum
def _maximum(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Maximum", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MAXIMUM",), op="Maximum", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_maximum,
))


# MINIMUM, from the spec of Minimum
def _minimum(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Minimum", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MINIMUM",), op="Minimum", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_minimum,
))


# MUL, from the spec of Mul
def _mul(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MUL",),
    op="Mul",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"fused_activation_function": "fused_activation_function"},
    defaults={"fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_mul,
))


# NEG, from the spec of Neg
def _neg(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Neg", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("NEG",), op="Neg", inputs=("x",), input_names=("x",), output_names=("y",), plan=_neg,
))


# NOT_EQUAL, from the spec of NotEqual
def _not_equal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("NotEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("NOT_EQUAL",), op="NotEqual", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_not_equal,
))


# ONE_HOT, from the spec of OneHot
def _one_hot(
    planner: NodePlanner, axis: Any, depth: Any, indices: Any, off: Any, on: Any, out_quant: Any,
    **_node: Any,
) -> Any:
    return planner.call("OneHot", indices, depth, on, off, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ONE_HOT",),
    op="OneHot",
    inputs=("indices", "depth", "on", "off"),
    input_names=("indices", "depth", "on", "off"),
    output_names=("y",),
    attrs={"axis": "axis"},
    defaults={"axis": 0},
    plan=_one_hot,
))


# PRELU, from the spec of PRelu
def _prelu(planner: NodePlanner, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    axis = -1
    return planner.call("PRelu", x, w, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PRELU",), op="PRelu", inputs=("x", "w"), input_names=("x", "w"), output_names=("y",), plan=_prelu,
))


# PAD, PADV2, from the spec of Pad
def _pad(planner: NodePlanner, out_quant: Any, paddings: Any, value: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Pad", x, paddings, value, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PAD", "PADV2"),
    op="Pad",
    inputs=("x", "paddings", "value?"),
    input_names=("x", "paddings", "value"),
    output_names=("y",),
    plan=_pad,
))


# MIRROR_PAD, from the spec of Pad
def _mirror_pad(planner: NodePlanner, mode: Any, out_quant: Any, paddings: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Pad", x, paddings, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MIRROR_PAD",), op="Pad", inputs=("x", "paddings"), input_names=("x", "paddings"),
    output_names=("y",), attrs={"mode": "mode"}, defaults={"mode": "REFLECT"}, plan=_mirror_pad,
))


# POW, from the spec of Pow
def _pow(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Pow", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("POW",), op="Pow", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), plan=_pow,
))


# UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM, from the spec of ProjectedLSTM
def _unidirectional_sequence_lstm_3(
    planner: NodePlanner, bias_cell: Any, bias_forget: Any, bias_input: Any, bias_output: Any, cell: Any,
    cell_clip: Any, hidden: Any, norm_cell: Any, norm_forget: Any, norm_input: Any, norm_output: Any,
    peep_forget: Any, peep_input: Any, peep_output: Any, proj_clip: Any, projection: Any,
    projection_bias: Any, r_cell: Any, r_forget: Any, r_input: Any, r_output: Any, time_major: Any,
    w_cell: Any, w_forget: Any, w_input: Any, w_output: Any, x: Any, **_node: Any,
) -> Any:
    steps = conversions.time_first(planner, x, time_major)
    w = conversions.joined_gates(planner, w_input, w_output, w_forget, w_cell)
    r = conversions.joined_gates(planner, r_input, r_output, r_forget, r_cell)
    bias = conversions.joined_gates(planner, bias_input, bias_output, bias_forget, bias_cell)
    peepholes = (
        None
        if peep_forget is None
        else conversions.joined_gates(planner, peep_input, peep_output, peep_forget)
    )
    gains = (
        None
        if norm_forget is None
        else conversions.joined_gates(
            planner, conversions.given(norm_input, norm_forget), norm_output, norm_forget, norm_cell,
        )
    )
    h0, c0 = [planner.call("Reshape", state, [steps.shape[1], -1]) for state in [hidden, cell]]
    y = planner.call(
        "ProjectedLSTM",
        steps,
        w,
        r,
        bias,
        h0,
        c0,
        peepholes,
        gains,
        conversions.real_values(planner, projection),
        projection_bias,
        cell_clip=cell_clip or None,
        projection_clip=proj_clip or None,
    )
    return conversions.time_as_in(planner, y, x, time_major)


def _when_unidirectional_sequence_lstm_3(
    planner: NodePlanner, norm_forget: Any, projection: Any, x: Any, **_node: Any,
) -> Any:
    return not helpers.is_quantized(x) and conversions.given(projection, norm_forget) is not None


ENTRIES.append(Entry(
    names=("UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM"),
    op="ProjectedLSTM",
    inputs=(
        "x", "w_input?", "w_forget", "w_cell", "w_output", "r_input?", "r_forget", "r_cell", "r_output",
        "peep_input?", "peep_forget?", "peep_output?", "bias_input?", "bias_forget", "bias_cell",
        "bias_output", "projection?", "projection_bias?", "hidden", "cell", "norm_input?", "norm_forget?",
        "norm_cell?", "norm_output?",
    ),
    input_names=(
        "x", "w_input", "w_forget", "w_cell", "w_output", "r_input", "r_forget", "r_cell", "r_output",
        "peep_input", "peep_forget", "peep_output", "bias_input", "bias_forget", "bias_cell", "bias_output",
        "projection", "projection_bias", "hidden", "cell", "norm_input", "norm_forget", "norm_cell",
        "norm_output",
    ),
    output_names=("y",),
    attrs={
        "fused_activation_function": "fused_activation_function",
        "diagonal_recurrent_tensors": "diagonal_recurrent_tensors",
        "kernel_type": "kernel_type",
        "time_major": "time_major",
        "cell_clip": "cell_clip",
        "proj_clip": "proj_clip",
    },
    defaults={
        "fused_activation_function": "NONE", "diagonal_recurrent_tensors": 0, "kernel_type": "FULL",
        "time_major": 0, "cell_clip": 0, "proj_clip": 0,
    },
    only={
        "fused_activation_function": ("TANH",),
        "diagonal_recurrent_tensors": (False,),
        "kernel_type": ("FULL",),
    },
    plan=_unidirectional_sequence_lstm_3,
    when=_when_unidirectional_sequence_lstm_3,
))


# RANGE, from the spec of Range
def _range(planner: NodePlanner, delta: Any, limit: Any, out_quant: Any, start: Any, **_node: Any) -> Any:
    return planner.call("Range", start, limit, delta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RANGE",),
    op="Range",
    inputs=("start", "limit", "delta?"),
    input_names=("start", "limit", "delta"),
    output_names=("y",),
    plan=_range,
))


# RANK, from the spec of Rank
def _rank(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Rank", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RANK",), op="Rank", inputs=("x",), input_names=("x",), output_names=("y",), plan=_rank,
))


# REDUCE_MAX, REDUCE_ANY, from the spec of ReduceMax
def _reduce_max(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.distinct_axes(x, conversions.listed(planner, axes))
    return planner.call("ReduceMax", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("REDUCE_MAX", "REDUCE_ANY"), op="ReduceMax", inputs=("x", "axes"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, defaults={"keep_dims": 0}, plan=_reduce_max,
))


# MEAN, from the spec of ReduceMean
def _mean(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.distinct_axes(x, conversions.listed(planner, axes))
    return planner.call("ReduceMean", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MEAN",), op="ReduceMean", inputs=("x", "axes"), input_names=("x", "axes"), output_names=("y",),
    attrs={"keep_dims": "keep_dims"}, defaults={"keep_dims": 0}, plan=_mean,
))


# REDUCE_MIN, REDUCE_ALL, from the spec of ReduceMin
def _reduce_min(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.distinct_axes(x, conversions.listed(planner, axes))
    return planner.call("ReduceMin", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("REDUCE_MIN", "REDUCE_ALL"), op="ReduceMin", inputs=("x", "axes"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, defaults={"keep_dims": 0}, plan=_reduce_min,
))


# REDUCE_PROD, from the spec of ReduceProd
def _reduce_prod(
    planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    axes = conversions.distinct_axes(x, conversions.listed(planner, axes))
    return planner.call("ReduceProd", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("REDUCE_PROD",), op="ReduceProd", inputs=("x", "axes"), input_names=("x", "axes"),
    output_names=("y",), attrs={"keep_dims": "keep_dims"}, defaults={"keep_dims": 0}, plan=_reduce_prod,
))


# SUM, from the spec of ReduceSum
def _sum(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.distinct_axes(x, conversions.listed(planner, axes))
    return planner.call("ReduceSum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SUM",), op="ReduceSum", inputs=("x", "axes"), input_names=("x", "axes"), output_names=("y",),
    attrs={"keep_dims": "keep_dims"}, defaults={"keep_dims": 0}, plan=_sum,
))


# RELU, from the spec of Relu
def _relu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RELU",), op="Relu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_relu,
))


# RELU6, from the spec of Relu6
def _relu6(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu6", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RELU6",), op="Relu6", inputs=("x",), input_names=("x",), output_names=("y",), plan=_relu6,
))


# RESHAPE, from the spec of Reshape
def _reshape(planner: NodePlanner, new_shape: Any, out_quant: Any, sizes: Any, x: Any, **_node: Any) -> Any:
    is_read = sizes is not None and sizes.ndim == 1 and (sizes.dtype == "int32" or new_shape is None)
    wanted = conversions.listed(planner, sizes if is_read else new_shape)
    shape = [] if wanted == [0] and x.size == 1 else wanted
    return planner.call("Reshape", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RESHAPE",), op="Reshape", inputs=("x", "sizes?"), input_names=("x", "sizes"), output_names=("y",),
    attrs={"new_shape": "new_shape"}, plan=_reshape,
))


# RESIZE_BILINEAR, from the spec of Resize
def _resize_bilinear(
    planner: NodePlanner, align_corners: Any, half_pixel_centers: Any, out_quant: Any, sizes: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = [1, 2]
    mode = "linear"
    coordinates = "half_pixel" if half_pixel_centers else "align_corners" if align_corners else "asymmetric"
    return planner.call(
        "Resize", x, sizes, axes=axes, mode=mode, coordinates=coordinates, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("RESIZE_BILINEAR",),
    op="Resize",
    inputs=("x", "sizes?"),
    input_names=("x", "sizes"),
    output_names=("y",),
    attrs={"align_corners": "align_corners", "half_pixel_centers": "half_pixel_centers"},
    defaults={"align_corners": 0, "half_pixel_centers": 0},
    plan=_resize_bilinear,
))


# RESIZE_NEAREST_NEIGHBOR, from the spec of Resize
def _resize_nearest_neighbor(
    planner: NodePlanner, align_corners: Any, half_pixel_centers: Any, sizes: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if sizes.size != 2:
        raise planner.refusal("sizes", sizes, when="sizes.size != 2")
    return conversions.nearest_in_float32(
        planner, x, conversions.listed(planner, sizes), align_corners, half_pixel_centers,
    )


ENTRIES.append(Entry(
    names=("RESIZE_NEAREST_NEIGHBOR",),
    op="Resize",
    inputs=("x", "sizes"),
    input_names=("x", "sizes"),
    output_names=("y",),
    attrs={"align_corners": "align_corners", "half_pixel_centers": "half_pixel_centers"},
    defaults={"align_corners": 0, "half_pixel_centers": 0},
    plan=_resize_nearest_neighbor,
))


# REVERSE_V2, from the spec of Reverse
def _reverse_v2(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reverse", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("REVERSE_V2",), op="Reverse", inputs=("x", "axes"), input_names=("x", "axes"), output_names=("y",),
    plan=_reverse_v2,
))


# REVERSE_SEQUENCE, from the spec of ReverseSequence
def _reverse_sequence(
    planner: NodePlanner, batch_axis: Any, lengths: Any, out_quant: Any, time_axis: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "ReverseSequence", x, lengths, batch_axis=batch_axis, time_axis=time_axis, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("REVERSE_SEQUENCE",),
    op="ReverseSequence",
    inputs=("x", "lengths"),
    input_names=("x", "lengths"),
    output_names=("y",),
    attrs={"batch_dim": "batch_axis", "seq_dim": "time_axis"},
    defaults={"batch_dim": 0, "seq_dim": 0},
    plan=_reverse_sequence,
))


# ROUND, from the spec of Round
def _round(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Round", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ROUND",), op="Round", inputs=("x",), input_names=("x",), output_names=("y",), plan=_round,
))


# RSQRT, from the spec of Rsqrt
def _rsqrt(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Rsqrt", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RSQRT",), op="Rsqrt", inputs=("x",), input_names=("x",), output_names=("y",), plan=_rsqrt,
))


# SVDF, from the spec of SVDF
def _svdf(
    planner: NodePlanner, bias: Any, out_quant: Any, rank: Any, state: Any, w_feature: Any, w_time: Any,
    x: Any, **_node: Any,
) -> Any:
    w_feature = conversions.real_values(planner, w_feature)
    w_time = conversions.real_values(planner, w_time)
    y, next_state = planner.call("SVDF", x, w_time, w_feature, bias, state, rank=rank, out_quant=out_quant)
    return y


ENTRIES.append(Entry(
    names=("SVDF",),
    op="SVDF",
    inputs=("x", "w_feature", "w_time", "bias?", "state"),
    input_names=("x", "w_feature", "w_time", "bias", "state"),
    output_names=("y",),
    attrs={"rank": "rank", "fused_activation_function": "fused_activation_function"},
    defaults={"rank": 0, "fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_svdf,
))


# SVDF, from the spec of SVDF
def _svdf_2(
    planner: NodePlanner, bias: Any, out_quant: Any, rank: Any, state: Any, w_feature: Any, w_time: Any,
    x: Any, **_node: Any,
) -> Any:
    if not conversions.is_symmetric(w_feature):
        raise planner.refusal("w_feature", w_feature, when="not is_symmetric(w_feature)")
    if not conversions.is_symmetric(w_time):
        raise planner.refusal("w_time", w_time, when="not is_symmetric(w_time)")
    if not conversions.is_symmetric(state):
        raise planner.refusal("state", state, when="not is_symmetric(state)")
    features = planner.call(
        "Cast",
        planner.call("FullConnection", conversions.real_values(planner, x), w_feature),
        to=state.dtype,
        rescale=True,
        out_quant=(state.quant.scale, 0),
    )
    shift = (
        None
        if bias is None
        else planner.call(
            "Mul",
            planner.call("Cast", helpers.raw(bias), to="float32"),
            state.quant.scale * w_time.quant.scale,
        )
    )
    y, kept = planner.call(
        "SVDF",
        conversions.real_values(planner, features),
        conversions.real_values(planner, w_time),
        None,
        shift,
        conversions.real_values(planner, state),
        rank=rank,
    )
    return planner.call("Cast", y, to=x.dtype, rescale=True, out_quant=out_quant)


def _when_svdf_2(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return helpers.is_quantized(x)


ENTRIES.append(Entry(
    names=("SVDF",),
    op="SVDF",
    inputs=("x", "w_feature", "w_time", "bias?", "state"),
    input_names=("x", "w_feature", "w_time", "bias", "state"),
    output_names=("y", "next_state"),
    attrs={"fused_activation_function": "fused_activation_function", "rank": "rank"},
    defaults={"fused_activation_function": "NONE", "rank": 0},
    only={"fused_activation_function": ("NONE", "RELU")},
    plan=_svdf_2,
    when=_when_svdf_2,
))


# SCATTER_ND, from the spec of ScatterNd
def _scatter_nd(
    planner: NodePlanner, indices: Any, out_quant: Any, shape: Any, updates: Any, **_node: Any,
) -> Any:
    wraps = False
    return planner.call("ScatterNd", indices, updates, shape, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SCATTER_ND",),
    op="ScatterNd",
    inputs=("indices", "updates", "shape"),
    input_names=("indices", "updates", "shape"),
    output_names=("y",),
    plan=_scatter_nd,
))


# SELECT_V2, from the spec of Select
def _select_v2(planner: NodePlanner, a: Any, b: Any, condition: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Select", condition, a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SELECT_V2",), op="Select", inputs=("condition", "a", "b"), input_names=("condition", "a", "b"),
    output_names=("y",), plan=_select_v2,
))


# SELECT, from the spec of Select
def _select(planner: NodePlanner, a: Any, b: Any, condition: Any, out_quant: Any, **_node: Any) -> Any:
    condition = (
        helpers.reshaped(planner, condition, [condition.size, *[1] * (a.ndim - 1)])
        if condition.ndim == 1
        else condition
    )
    return planner.call("Select", condition, a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SELECT",), op="Select", inputs=("condition", "a", "b"), input_names=("condition", "a", "b"),
    output_names=("y",), plan=_select,
))


# SHAPE, from the spec of Shape
def _shape(
    planner: NodePlanner, out_quant: Any, out_type: Any, output_dtype: Any, x: Any, **_node: Any,
) -> Any:
    dtype = "int64" if conversions.given(out_type, output_dtype) in ["INT64", "int64"] else "int32"
    return planner.call("Shape", x, dtype=dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SHAPE",), op="Shape", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"out_type": "out_type"}, plan=_shape,
))


# LOGISTIC, from the spec of Sigmoid
def _logistic(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sigmoid", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LOGISTIC",), op="Sigmoid", inputs=("x",), input_names=("x",), output_names=("y",), plan=_logistic,
))


# SIGN, from the spec of Sign
def _sign(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sign", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SIGN",), op="Sign", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sign,
))


# SIN, from the spec of Sin
def _sin(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sin", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SIN",), op="Sin", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sin,
))


# SLICE, from the spec of Slice
def _slice(planner: NodePlanner, begin: Any, out_quant: Any, size: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Slice", x, begin, size, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SLICE",), op="Slice", inputs=("x", "begin", "size"), input_names=("x", "begin", "size"),
    output_names=("y",), plan=_slice,
))


# SOFTMAX, from the spec of Softmax
def _softmax(planner: NodePlanner, beta: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softmax", x, beta=beta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SOFTMAX",), op="Softmax", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"beta": "beta"}, defaults={"beta": 0}, plan=_softmax,
))


# SPACE_TO_BATCH_ND, from the spec of SpaceToBatch
def _space_to_batch_nd(
    planner: NodePlanner, block_shape: Any, out_quant: Any, paddings: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("SpaceToBatch", x, block_shape=block_shape, paddings=paddings, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SPACE_TO_BATCH_ND",),
    op="SpaceToBatch",
    inputs=("x", "block_shape", "paddings"),
    input_names=("x", "block_shape", "paddings"),
    output_names=("y",),
    plan=_space_to_batch_nd,
))


# SPACE_TO_DEPTH, from the spec of SpaceToDepth
def _space_to_depth(planner: NodePlanner, block_size: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    data_format = "NHWC"
    return planner.call(
        "SpaceToDepth", x, block_size=block_size, data_format=data_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("SPACE_TO_DEPTH",), op="SpaceToDepth", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"block_size": "block_size"}, defaults={"block_size": 0}, plan=_space_to_depth,
))


# SPARSE_TO_DENSE, from the spec of SparseToDense
def _sparse_to_dense(
    planner: NodePlanner, default: Any, indices: Any, out_quant: Any, shape: Any, values: Any, **_node: Any,
) -> Any:
    return planner.call("SparseToDense", indices, shape, values, default, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SPARSE_TO_DENSE",),
    op="SparseToDense",
    inputs=("indices", "shape", "values", "default"),
    input_names=("indices", "shape", "values", "default"),
    output_names=("y",),
    ignore=("validate_indices",),
    plan=_sparse_to_dense,
))


# SPLIT, from the spec of Split
def _split(planner: NodePlanner, axis: Any, out_quant: Any, parts: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Split", x, axis=axis, parts=parts, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SPLIT",), op="Split", inputs=("axis", "x"), input_names=("axis", "x"), output_names=("ys",),
    attrs={"num_splits": "parts"}, defaults={"num_splits": 0}, plan=_split,
))


# SPLIT_V, from the spec of Split
def _split_v(planner: NodePlanner, axis: Any, out_quant: Any, sizes: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Split", x, axis=axis, sizes=sizes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SPLIT_V",), op="Split", inputs=("x", "sizes", "axis"), input_names=("x", "sizes", "axis"),
    output_names=("ys",), ignore=("num_splits",), plan=_split_v,
))


# SQRT, from the spec of Sqrt
def _sqrt(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sqrt", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SQRT",), op="Sqrt", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sqrt,
))


# SQUARE, from the spec of Square
def _square(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Square", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SQUARE",), op="Square", inputs=("x",), input_names=("x",), output_names=("y",), plan=_square,
))


# SQUARED_DIFFERENCE, from the spec of SquaredDifference
def _squared_difference(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("SquaredDifference", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SQUARED_DIFFERENCE",), op="SquaredDifference", inputs=("a", "b"), input_names=("a", "b"),
    output_names=("y",), plan=_squared_difference,
))


# SQUEEZE, from the spec of Squeeze
def _squeeze(planner: NodePlanner, out_quant: Any, squeeze_dims: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, squeeze_dims) or None
    return planner.call("Squeeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SQUEEZE",),
    op="Squeeze",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"squeeze_dims": "squeeze_dims"},
    plan=_squeeze,
))


# PACK, from the spec of Stack
def _pack(planner: NodePlanner, axis: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("Stack", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PACK",), op="Stack", inputs=("xs...",), input_names=("xs",), output_names=("y",),
    attrs={"axis": "axis"}, defaults={"axis": 0}, ignore=("values_count",), plan=_pack,
))


# STRIDED_SLICE, from the spec of StridedSlice
def _strided_slice(
    planner: NodePlanner, begin: Any, begin_mask: Any, ellipsis_mask: Any, end: Any, end_mask: Any,
    new_axis_mask: Any, offset: Any, out_quant: Any, shrink_axis_mask: Any, strides: Any, x: Any,
    **_node: Any,
) -> Any:
    if offset and (ellipsis_mask or new_axis_mask or len(conversions.listed(planner, end)) != x.ndim):
        raise planner.refusal(
            "offset",
            offset,
            when="offset and (ellipsis_mask or new_axis_mask or len(listed(end)) != x.ndim)",
        )
    begin = conversions.shrunk_starts(planner, begin, strides, begin_mask, shrink_axis_mask)
    end = (
        conversions.offset_ends(planner, x, begin, end, strides, begin_mask, end_mask, shrink_axis_mask)
        if offset
        else end
    )
    return planner.call(
        "StridedSlice", x, begin, end, strides, begin_mask=begin_mask, end_mask=end_mask,
        ellipsis_mask=ellipsis_mask, new_axis_mask=new_axis_mask, shrink_axis_mask=shrink_axis_mask,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("STRIDED_SLICE",),
    op="StridedSlice",
    inputs=("x", "begin", "end", "strides?"),
    input_names=("x", "begin", "end", "strides"),
    output_names=("y",),
    attrs={
        "begin_mask": "begin_mask",
        "end_mask": "end_mask",
        "ellipsis_mask": "ellipsis_mask",
        "new_axis_mask": "new_axis_mask",
        "shrink_axis_mask": "shrink_axis_mask",
        "offset": "offset",
    },
    defaults={
        "begin_mask": 0, "end_mask": 0, "ellipsis_mask": 0, "new_axis_mask": 0, "shrink_axis_mask": 0,
        "offset": 0,
    },
    plan=_strided_slice,
))


# SUB, from the spec of Sub
def _sub(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Sub", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SUB",),
    op="Sub",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={"fused_activation_function": "fused_activation_function"},
    defaults={"fused_activation_function": "NONE"},
    then="fused_activation_function",
    plan=_sub,
))


# TANH, from the spec of Tanh
def _tanh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tanh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TANH",), op="Tanh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_tanh,
))


# TILE, from the spec of Tile
def _tile(planner: NodePlanner, out_quant: Any, repeats: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tile", x, repeats, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TILE",), op="Tile", inputs=("x", "repeats"), input_names=("x", "repeats"), output_names=("y",),
    plan=_tile,
))


# TOPK_V2, from the spec of TopK
def _topk_v2(planner: NodePlanner, k: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("TopK", x, k, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TOPK_V2",), op="TopK", inputs=("x", "k"), input_names=("x", "k"),
    output_names=("values", "indices"), plan=_topk_v2,
))


# TRANSPOSE, from the spec of Transpose
def _transpose(planner: NodePlanner, out_quant: Any, perm: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Transpose", x, perm=perm, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TRANSPOSE",), op="Transpose", inputs=("x", "perm"), input_names=("x", "perm"),
    output_names=("y",), plan=_transpose,
))


# UNIQUE, from the spec of Unique
def _unique(planner: NodePlanner, index_dtype: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Unique", x, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("UNIQUE",),
    op="Unique",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "inverse"),
    attrs={"idx_out_type": "index_dtype"},
    defaults={"idx_out_type": "INT32"},
    plan=_unique,
))


# UNPACK, from the spec of Unstack
def _unpack(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Unstack", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("UNPACK",), op="Unstack", inputs=("x",), input_names=("x",), output_names=("ys",),
    attrs={"axis": "axis"}, defaults={"axis": 0}, ignore=("num",), plan=_unpack,
))


# WHERE, from the spec of Where
def _where(planner: NodePlanner, condition: Any, **_node: Any) -> Any:
    return planner.call("NonZero", condition)


ENTRIES.append(Entry(
    names=("WHERE",), op="Where", inputs=("condition",), input_names=("condition",), output_names=("y",),
    plan=_where,
))


# ZEROS_LIKE, from the spec of ZerosLike
def _zeros_like(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("ZerosLike", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ZEROS_LIKE",), op="ZerosLike", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_zeros_like,
))
