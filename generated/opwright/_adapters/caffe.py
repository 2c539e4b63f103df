# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""Caffe nodes as calls of ops."""

from typing import Any

from opwright_runtime._adapters import conversions
from opwright_runtime._adapters.entry import Entry
from opwright_runtime._adapters.node import NodePlanner
from opwright_runtime._plan import helpers

ENTRIES: list[Entry] = []


# AbsVal, from the spec of Abs
def _absval(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Abs", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AbsVal",), op="Abs", inputs=("x",), input_names=("x",), output_names=("y",), plan=_absval,
))


# ArgMax, from the spec of Argmax
def _argmax(planner: NodePlanner, axis: Any, out_max_val: Any, top_k: Any, x: Any, **_node: Any) -> Any:
    rows = planner.call("Reshape", x, [x.shape[0], 1, helpers.prod(x.shape[1:])]) if axis is None else x
    along = conversions.given(axis, 2)
    indices = planner.call(
        "Cast",
        planner.call("Argmax", rows, axis=along, top_k=top_k, keep_dims=True, select_last_index=True),
        to=x.dtype,
    )
    values = (
        planner.call("Argmax", rows, axis=along, top_k=top_k, keep_dims=True, out_max_value=True)
        if out_max_val
        else None
    )
    best = (
        planner.call("Concat", [indices, values], axis=1)
        if out_max_val and axis is None
        else conversions.given(values, indices)
    )
    return planner.call("Reshape", best, [*best.shape, *[1] * (x.ndim - best.ndim)])


ENTRIES.append(Entry(
    names=("ArgMax",),
    op="Argmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"top_k": "top_k", "out_max_val": "out_max_val", "axis": "axis"},
    defaults={"top_k": 1, "out_max_val": False},
    plan=_argmax,
))


# Pooling, from the spec of AvgPool
def _pooling(
    planner: NodePlanner, ceil_mode: Any, global_pooling: Any, kernel_h: Any, kernel_size: Any, kernel_w: Any,
    out_quant: Any, pad: Any, pad_h: Any, pad_w: Any, round_mode: Any, stride: Any, stride_h: Any,
    stride_w: Any, x: Any, **_node: Any,
) -> Any:
    if not (global_pooling or kernel_size or kernel_h and kernel_w):
        raise planner.refusal(
            "kernel_size", kernel_size, when="not (global_pooling or kernel_size or kernel_h and kernel_w)",
        )
    ksize = (
        None
        if global_pooling
        else [conversions.given(kernel_h, kernel_size), conversions.given(kernel_w, kernel_size)]
    )
    strides = [conversions.given(stride_h, stride), conversions.given(stride_w, stride)]
    pads = [conversions.given(pad_h, pad), conversions.given(pad_w, pad)]
    ceil_mode = round_mode == "CEIL" and conversions.given(ceil_mode, True)
    strides = conversions.caffe_strides(planner, x, ksize, strides, pads, ceil_mode)
    count_include_pad = True
    return planner.call(
        "AvgPool", x, ksize=ksize, strides=strides, pads=pads, ceil_mode=ceil_mode,
        count_include_pad=count_include_pad, global_pooling=global_pooling, out_quant=out_quant,
    )


def _when_pooling(planner: NodePlanner, pool: Any, **_node: Any) -> Any:
    return pool == "AVE"


ENTRIES.append(Entry(
    names=("Pooling",),
    op="AvgPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "pool": "pool", "global_pooling": "global_pooling", "stride": "stride", "pad": "pad",
        "round_mode": "round_mode", "kernel_h": "kernel_h", "kernel_size": "kernel_size",
        "kernel_w": "kernel_w", "stride_h": "stride_h", "stride_w": "stride_w", "pad_h": "pad_h",
        "pad_w": "pad_w", "ceil_mode": "ceil_mode",
    },
    defaults={"pool": "MAX", "global_pooling": False, "stride": 1, "pad": 0, "round_mode": "CEIL"},
    only={"round_mode": ("CEIL", "FLOOR")},
    plan=_pooling,
    when=_when_pooling,
))


# BatchNorm, from the spec of BatchNorm
def _batchnorm(
    planner: NodePlanner, epsilon: Any, out_quant: Any, running_mean: Any, running_var: Any, weight: Any,
    x: Any, **_node: Any,
) -> Any:
    share = 1 / conversions.scalar(planner, weight) if conversions.scalar(planner, weight) else 0
    running_mean, running_var = [
        t if share == 1 else planner.call("Mul", t, share) for t in [running_mean, running_var]
    ]
    return planner.call("BatchNorm", x, running_mean, running_var, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BatchNorm",),
    op="BatchNorm",
    inputs=("x", "running_mean", "running_var", "weight"),
    input_names=("x", "running_mean", "running_var", "weight"),
    output_names=("y",),
    attrs={"eps": "epsilon", "use_global_stats": "use_global_stats"},
    only={"use_global_stats": (True,)},
    ignore=("moving_average_fraction",),
    plan=_batchnorm,
))


# Bias, from the spec of BiasAdd
def _bias(planner: NodePlanner, axis: Any, bias: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    bias = conversions.caffe_factor(planner, bias)
    return planner.call("BiasAdd", x, bias, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Bias",), op="BiasAdd", inputs=("x", "bias"), input_names=("x", "bias"), output_names=("y",),
    attrs={"axis": "axis"}, defaults={"axis": 1}, ignore=("num_axes",), plan=_bias,
))


# Clip, from the spec of Clip
def _clip(planner: NodePlanner, high: Any, low: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Clip", x, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Clip",), op="Clip", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"min": "low", "max": "high"}, plan=_clip,
))


# Concat, from the spec of Concat
def _concat(planner: NodePlanner, axis: Any, concat_dim: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    axis = conversions.given(axis, concat_dim, 1)
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Concat",),
    op="Concat",
    inputs=("xs...",),
    input_names=("xs",),
    output_names=("y",),
    attrs={"axis": "axis", "concat_dim": "concat_dim"},
    plan=_concat,
))


# Convolution, from the spec of Conv2d
def _convolution(
    planner: NodePlanner, bias: Any, bias_term: Any, dilation: Any, filled: Any, group: Any, kernel_h: Any,
    kernel_size: Any, kernel_w: Any, num_output: Any, out_quant: Any, pad: Any, pad_h: Any, pad_w: Any,
    stride: Any, stride_h: Any, stride_w: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if bias_term != (bias is not None):
        raise planner.refusal("bias_term", bias_term, when="bias_term != (bias is not None)")
    if num_output is not None and num_output != w.shape[0]:
        raise planner.refusal(
            "num_output", num_output, when="num_output is not None and num_output != w.shape[0]",
        )
    if not conversions.fits_kernel(planner, w, kernel_size, kernel_h, kernel_w):
        raise planner.refusal(
            "kernel_size", kernel_size, when="not fits_kernel(w, kernel_size, kernel_h, kernel_w)",
        )
    strides = conversions.height_and_width(planner, stride, stride_h, stride_w, 1)
    pads = conversions.height_and_width(planner, pad, pad_h, pad_w, 0)
    dilations = conversions.listed(planner, dilation) or 1
    w = conversions.with_length(planner, w, 1, x.shape[1] // (group or 1)) if filled else w
    return planner.call(
        "Conv2d", x, w, bias, strides=strides, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Convolution",),
    op="Conv2d",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "group": "group", "filled": "filled", "bias_term": "bias_term", "axis": "axis",
        "num_output": "num_output", "kernel_h": "kernel_h", "kernel_size": "kernel_size",
        "kernel_w": "kernel_w", "stride": "stride", "stride_h": "stride_h", "stride_w": "stride_w",
        "pad": "pad", "pad_h": "pad_h", "pad_w": "pad_w", "dilation": "dilation",
    },
    defaults={"bias_term": True},
    only={"axis": (1,)},
    plan=_convolution,
))


# Deconvolution, from the spec of Conv2dTranspose
def _deconvolution(
    planner: NodePlanner, bias: Any, bias_term: Any, dilation: Any, filled: Any, group: Any, kernel_h: Any,
    kernel_size: Any, kernel_w: Any, num_output: Any, out_quant: Any, pad: Any, pad_h: Any, pad_w: Any,
    stride: Any, stride_h: Any, stride_w: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if bias_term != (bias is not None):
        raise planner.refusal("bias_term", bias_term, when="bias_term != (bias is not None)")
    if num_output is not None and num_output != w.shape[1] * group:
        raise planner.refusal(
            "num_output", num_output, when="num_output is not None and num_output != w.shape[1] * group",
        )
    if not conversions.fits_kernel(planner, w, kernel_size, kernel_h, kernel_w):
        raise planner.refusal(
            "kernel_size", kernel_size, when="not fits_kernel(w, kernel_size, kernel_h, kernel_w)",
        )
    strides = conversions.height_and_width(planner, stride, stride_h, stride_w, 1)
    pads = conversions.height_and_width(planner, pad, pad_h, pad_w, 0)
    dilations = conversions.listed(planner, dilation) or 1
    w = conversions.with_length(planner, w, 0, x.shape[1]) if filled else w
    return planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Deconvolution",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "group": "group", "filled": "filled", "bias_term": "bias_term", "axis": "axis",
        "num_output": "num_output", "kernel_h": "kernel_h", "kernel_size": "kernel_size",
        "kernel_w": "kernel_w", "stride": "stride", "stride_h": "stride_h", "stride_w": "stride_w",
        "pad": "pad", "pad_h": "pad_h", "pad_w": "pad_w", "dilation": "dilation",
    },
    defaults={"bias_term": True, "group": 1},
    only={"axis": (1,)},
    plan=_deconvolution,
))


# Crop, from the spec of Crop
def _crop(
    planner: NodePlanner, axis: Any, like: Any, offsets: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("Crop", x, like, axis=axis, offsets=offsets, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Crop",),
    op="Crop",
    inputs=("x", "like"),
    input_names=("x", "like"),
    output_names=("y",),
    attrs={"axis": "axis", "offset": "offsets"},
    plan=_crop,
))


# DetectionOutput, from the spec of DetectionOutput
def _detectionoutput(
    planner: NodePlanner, background: Any, code_type: Any, confidences: Any, eta: Any, iou_threshold: Any,
    keep_top_k: Any, locations: Any, num_classes: Any, out_quant: Any, priors: Any, score_threshold: Any,
    share_location: Any, top_k: Any, variance_encoded: Any, **_node: Any,
) -> Any:
    top_k = top_k if top_k >= 0 else None
    keep_top_k = keep_top_k if keep_top_k >= 0 else None
    return planner.call(
        "DetectionOutput", locations, confidences, priors, num_classes=num_classes,
        share_location=share_location, background=background, code_type=code_type,
        variance_encoded=variance_encoded, score_threshold=score_threshold, iou_threshold=iou_threshold,
        eta=eta, top_k=top_k, keep_top_k=keep_top_k, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DetectionOutput",),
    op="DetectionOutput",
    inputs=("locations", "confidences", "priors"),
    input_names=("locations", "confidences", "priors"),
    output_names=("detections",),
    attrs={
        "num_classes": "num_classes",
        "share_location": "share_location",
        "background_label_id": "background",
        "code_type": "code_type",
        "variance_encoded_in_target": "variance_encoded",
        "confidence_threshold": "score_threshold",
        "nms_threshold": "iou_threshold",
        "eta": "eta",
        "top_k": "top_k",
        "keep_top_k": "keep_top_k",
    },
    defaults={"top_k": -1, "keep_top_k": -1},
    required=("num_classes",),
    plan=_detectionoutput,
))


# Eltwise, from the spec of Eltwise
def _eltwise(planner: NodePlanner, mode: Any, out_quant: Any, weights: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("Eltwise", xs, mode=mode, weights=weights, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Eltwise",),
    op="Eltwise",
    inputs=("xs...",),
    input_names=("xs",),
    output_names=("y",),
    attrs={"operation": "mode", "coeff": "weights"},
    ignore=("stable_prod_grad",),
    plan=_eltwise,
))


# ELU, from the spec of Elu
def _elu(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Elu", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ELU",), op="Elu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, plan=_elu,
))


# Exp, from the spec of Exp
def _exp(
    planner: NodePlanner, base: Any, out_quant: Any, scale: Any, shift: Any, x: Any, **_node: Any,
) -> Any:
    base = None if base == -1 else base
    return planner.call("Exp", x, base=base, scale=scale, shift=shift, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Exp",),
    op="Exp",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"base": "base", "scale": "scale", "shift": "shift"},
    plan=_exp,
))


# Flatten, from the spec of Flatten
def _flatten(planner: NodePlanner, axis: Any, end_axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Flatten", x, axis=axis, end_axis=end_axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Flatten",),
    op="Flatten",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "end_axis": "end_axis"},
    plan=_flatten,
))


# InnerProduct, from the spec of FullConnection
def _innerproduct(
    planner: NodePlanner, axis: Any, bias: Any, bias_term: Any, filled: Any, num_output: Any, out_quant: Any,
    transpose: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if not -x.ndim <= axis < x.ndim:
        raise planner.refusal("axis", axis, when="not -x.ndim <= axis < x.ndim")
    if bias_term != (bias is not None):
        raise planner.refusal("bias_term", bias_term, when="bias_term != (bias is not None)")
    if num_output is not None and num_output != w.shape[-1 if transpose else 0]:
        raise planner.refusal(
            "num_output",
            num_output,
            when="num_output is not None and num_output != w.shape[-1 if transpose else 0]",
        )
    x = planner.call("Reshape", x, [*x.shape[:axis], helpers.prod(x.shape[axis:])])
    w = planner.call("Transpose", w, perm=[1, 0]) if transpose else w
    w = conversions.with_length(planner, w, 1, x.shape[-1]) if filled else w
    return planner.call("FullConnection", x, w, bias, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InnerProduct",),
    op="FullConnection",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "filled": "filled", "axis": "axis", "bias_term": "bias_term", "transpose": "transpose",
        "num_output": "num_output",
    },
    defaults={"axis": 1, "bias_term": True, "transpose": False},
    plan=_innerproduct,
))


# Threshold, from the spec of Greater
def _threshold(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    y = planner.call("Greater", a, b, out_quant=out_quant)
    return planner.call("Cast", y, to=a.dtype)


ENTRIES.append(Entry(
    names=("Threshold",), op="Greater", inputs=("a",), input_names=("a",), output_names=("y",),
    attrs={"threshold": "b"}, defaults={"threshold": 0}, plan=_threshold,
))


# Dropout, from the spec of Identity
def _dropout(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Identity", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Dropout",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"scale_train": "scale_train"}, only={"scale_train": (True,)}, ignore=("dropout_ratio",),
    plan=_dropout,
))


# Split, from the spec of Identity
def _split(planner: NodePlanner, out_quant: Any, output_count: Any, x: Any, **_node: Any) -> Any:
    y = planner.call("Identity", x, out_quant=out_quant)
    return [y] * output_count


ENTRIES.append(Entry(
    names=("Split",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",), plan=_split,
))


# Normalize, from the spec of L2Norm
def _normalize(planner: NodePlanner, across_spatial: Any, eps: Any, gain: Any, x: Any, **_node: Any) -> Any:
    squares = planner.call(
        "ReduceSumSquare", x, axes=range(1, x.ndim) if across_spatial else 1, keep_dims=True,
    )
    return planner.call(
        "Scale",
        planner.call("Mul", x, planner.call("Rsqrt", planner.call("Add", squares, eps))),
        conversions.caffe_factor(planner, gain),
        axis=1,
    )


ENTRIES.append(Entry(
    names=("Normalize",),
    op="L2Norm",
    inputs=("x", "gain"),
    input_names=("x", "gain"),
    output_names=("y",),
    attrs={"across_spatial": "across_spatial", "eps": "eps"},
    defaults={"across_spatial": True, "eps": 1e-10},
    ignore=("channel_shared",),
    plan=_normalize,
))


# LRN, from the spec of LRN
def _lrn(
    planner: NodePlanner, alpha: Any, beta: Any, bias: Any, local_size: Any, norm_region: Any, out_quant: Any,
    size: Any, x: Any, **_node: Any,
) -> Any:
    if local_size % 2 == 0:
        raise planner.refusal("local_size", local_size, when="local_size % 2 == 0")
    axis, bias = ([2, 3], 1) if norm_region == "WITHIN_CHANNEL" else (1, bias)
    return planner.call(
        "LRN", x, size=size, alpha=alpha, beta=beta, bias=bias, axis=axis, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("LRN",),
    op="LRN",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"local_size": "size", "alpha": "alpha", "beta": "beta", "k": "bias", "norm_region": "norm_region"},
    defaults={"local_size": 5, "alpha": 1, "norm_region": "ACROSS_CHANNELS"},
    only={"norm_region": ("ACROSS_CHANNELS", "WITHIN_CHANNEL")},
    plan=_lrn,
))


# ReLU, from the spec of LeakyRelu
def _relu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


def _when_relu(planner: NodePlanner, negative_slope: Any, **_node: Any) -> Any:
    return negative_slope != 0


ENTRIES.append(Entry(
    names=("ReLU",),
    op="LeakyRelu",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"negative_slope": "negative_slope"},
    defaults={"negative_slope": 0},
    plan=_relu,
    when=_when_relu,
))


# Log, from the spec of Log
def _log(
    planner: NodePlanner, base: Any, out_quant: Any, scale: Any, shift: Any, x: Any, **_node: Any,
) -> Any:
    x = x if scale == 1 and shift == 0 else planner.call("Add", planner.call("Mul", x, scale), shift)
    y = planner.call("Log", x, out_quant=out_quant)
    return y if base == -1 else planner.call("Div", y, helpers.log(base))


ENTRIES.append(Entry(
    names=("Log",),
    op="Log",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"base": "base", "scale": "scale", "shift": "shift"},
    defaults={"base": -1, "scale": 1, "shift": 0},
    plan=_log,
))


# Pooling, from the spec of MaxPool
def _pooling_2(
    planner: NodePlanner, ceil_mode: Any, global_pooling: Any, kernel_h: Any, kernel_size: Any, kernel_w: Any,
    out_quant: Any, pad: Any, pad_h: Any, pad_w: Any, round_mode: Any, stride: Any, stride_h: Any,
    stride_w: Any, x: Any, **_node: Any,
) -> Any:
    if not (global_pooling or kernel_size or kernel_h and kernel_w):
        raise planner.refusal(
            "kernel_size", kernel_size, when="not (global_pooling or kernel_size or kernel_h and kernel_w)",
        )
    ksize = (
        None
        if global_pooling
        else [conversions.given(kernel_h, kernel_size), conversions.given(kernel_w, kernel_size)]
    )
    strides = [conversions.given(stride_h, stride), conversions.given(stride_w, stride)]
    pads = [conversions.given(pad_h, pad), conversions.given(pad_w, pad)]
    ceil_mode = round_mode == "CEIL" and conversions.given(ceil_mode, True)
    strides = conversions.caffe_strides(planner, x, ksize, strides, pads, ceil_mode)
    return planner.call(
        "MaxPool", x, ksize=ksize, strides=strides, pads=pads, ceil_mode=ceil_mode,
        global_pooling=global_pooling, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Pooling",),
    op="MaxPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "pool": "pool", "global_pooling": "global_pooling", "stride": "stride", "pad": "pad",
        "round_mode": "round_mode", "kernel_h": "kernel_h", "kernel_size": "kernel_size",
        "kernel_w": "kernel_w", "stride_h": "stride_h", "stride_w": "stride_w", "pad_h": "pad_h",
        "pad_w": "pad_w", "ceil_mode": "ceil_mode",
    },
    defaults={"pool": "MAX", "global_pooling": False, "stride": 1, "pad": 0, "round_mode": "CEIL"},
    only={"pool": ("MAX",), "round_mode": ("CEIL", "FLOOR")},
    plan=_pooling_2,
))


# PReLU, from the spec of PRelu
def _prelu(planner: NodePlanner, channel_shared: Any, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    if channel_shared and w.size != 1:
        raise planner.refusal("channel_shared", channel_shared, when="channel_shared and w.size != 1")
    return planner.call("PRelu", x, w, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PReLU",),
    op="PRelu",
    inputs=("x", "w"),
    input_names=("x", "w"),
    output_names=("y",),
    attrs={"channel_shared": "channel_shared"},
    plan=_prelu,
))


# Power, from the spec of Power
def _power(
    planner: NodePlanner, out_quant: Any, power: Any, scale: Any, shift: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("Power", x, power=power, scale=scale, shift=shift, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Power",),
    op="Power",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"power": "power", "scale": "scale", "shift": "shift"},
    plan=_power,
))


# PriorBox, from the spec of PriorBox
def _priorbox(
    planner: NodePlanner, aspect_ratios: Any, clipped: Any, flip: Any, image: Any, img_h: Any, img_size: Any,
    img_w: Any, max_sizes: Any, min_sizes: Any, offset: Any, out_quant: Any, step: Any, step_h: Any,
    step_w: Any, variances: Any, x: Any, **_node: Any,
) -> Any:
    image_size = [img_h, img_w] if img_h and img_w else [img_size] if img_size else None
    steps = [step_h, step_w] if step_h and step_w else [step] if step else None
    return planner.call(
        "PriorBox", x, image, min_sizes=min_sizes, max_sizes=max_sizes, aspect_ratios=aspect_ratios,
        flip=flip, clipped=clipped, variances=variances, image_size=image_size, steps=steps, offset=offset,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("PriorBox",),
    op="PriorBox",
    inputs=("x", "image"),
    input_names=("x", "image"),
    output_names=("y",),
    attrs={
        "min_size": "min_sizes", "max_size": "max_sizes", "aspect_ratio": "aspect_ratios", "flip": "flip",
        "clip": "clipped", "variance": "variances", "offset": "offset", "img_h": "img_h",
        "img_size": "img_size", "img_w": "img_w", "step": "step", "step_h": "step_h", "step_w": "step_w",
    },
    required=("min_size",),
    plan=_priorbox,
))


# Reduction, from the spec of ReduceASum
def _reduction(planner: NodePlanner, axis: Any, coeff: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = helpers.axes_from(x, axis)
    y = planner.call("ReduceASum", x, axes=axes, out_quant=out_quant)
    return y if coeff == 1 else planner.call("Mul", y, coeff)


def _when_reduction(planner: NodePlanner, operation: Any, **_node: Any) -> Any:
    return operation == "ASUM"


ENTRIES.append(Entry(
    names=("Reduction",),
    op="ReduceASum",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"operation": "operation", "axis": "axis", "coeff": "coeff"},
    defaults={"operation": "SUM", "axis": 0, "coeff": 1},
    plan=_reduction,
    when=_when_reduction,
))


# Reduction, from the spec of ReduceMean
def _reduction_2(planner: NodePlanner, axis: Any, coeff: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = helpers.axes_from(x, axis)
    y = planner.call("ReduceMean", x, axes=axes, out_quant=out_quant)
    return y if coeff == 1 else planner.call("Mul", y, coeff)


def _when_reduction_2(planner: NodePlanner, operation: Any, **_node: Any) -> Any:
    return operation == "MEAN"


ENTRIES.append(Entry(
    names=("Reduction",),
    op="ReduceMean",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"operation": "operation", "axis": "axis", "coeff": "coeff"},
    defaults={"operation": "SUM", "axis": 0, "coeff": 1},
    plan=_reduction_2,
    when=_when_reduction_2,
))


# Reduction, from the spec of ReduceSum
def _reduction_3(planner: NodePlanner, axis: Any, coeff: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = helpers.axes_from(x, axis)
    y = planner.call("ReduceSum", x, axes=axes, out_quant=out_quant)
    return y if coeff == 1 else planner.call("Mul", y, coeff)


def _when_reduction_3(planner: NodePlanner, operation: Any, **_node: Any) -> Any:
    return operation == "SUM"


ENTRIES.append(Entry(
    names=("Reduction",),
    op="ReduceSum",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"operation": "operation", "axis": "axis", "coeff": "coeff"},
    defaults={"operation": "SUM", "axis": 0, "coeff": 1},
    plan=_reduction_3,
    when=_when_reduction_3,
))


# Reduction, from the spec of ReduceSumSquare
def _reduction_4(planner: NodePlanner, axis: Any, coeff: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = helpers.axes_from(x, axis)
    y = planner.call("ReduceSumSquare", x, axes=axes, out_quant=out_quant)
    return y if coeff == 1 else planner.call("Mul", y, coeff)


def _when_reduction_4(planner: NodePlanner, operation: Any, **_node: Any) -> Any:
    return operation == "SUMSQ"


ENTRIES.append(Entry(
    names=("Reduction",),
    op="ReduceSumSquare",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"operation": "operation", "axis": "axis", "coeff": "coeff"},
    defaults={"operation": "SUM", "axis": 0, "coeff": 1},
    plan=_reduction_4,
    when=_when_reduction_4,
))


# ReLU, from the spec of Relu
def _relu_2(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLU",),
    op="Relu",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"negative_slope": "negative_slope"},
    only={"negative_slope": (0,)},
    plan=_relu_2,
))


# ReLU6, from the spec of Relu6
def _relu6(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu6", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReLU6",),
    op="Relu6",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"negative_slope": "negative_slope"},
    only={"negative_slope": (0,)},
    plan=_relu6,
))


# Upsample, from the spec of Repeat
def _upsample(planner: NodePlanner, out_quant: Any, scale: Any, x: Any, **_node: Any) -> Any:
    repeats = [1, 1, scale, scale]
    return planner.call("Repeat", x, repeats, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Upsample",), op="Repeat", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"scale": "scale"}, required=("scale",), plan=_upsample,
))


# Reshape, from the spec of Reshape
def _reshape(
    planner: NodePlanner, axis: Any, middle: Any, num_axes: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    if not -x.ndim - 1 <= axis <= x.ndim:
        raise planner.refusal("axis", axis, when="not -x.ndim - 1 <= axis <= x.ndim")
    if not -1 <= num_axes <= x.ndim - axis % (x.ndim + 1):
        raise planner.refusal("num_axes", num_axes, when="not -1 <= num_axes <= x.ndim - axis % (x.ndim + 1)")
    first = axis % (x.ndim + 1)
    end = x.ndim if num_axes == -1 else first + num_axes
    shape = [*x.shape[:first], *conversions.listed(planner, middle), *x.shape[end:]]
    copy_zeros = True
    return planner.call("Reshape", x, shape, copy_zeros=copy_zeros, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reshape",),
    op="Reshape",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"shape": "middle", "axis": "axis", "num_axes": "num_axes"},
    defaults={"axis": 0, "num_axes": -1},
    plan=_reshape,
))


# Interp, from the spec of Resize
def _interp(
    planner: NodePlanner, height: Any, image: Any, like: Any, out_quant: Any, pad_beg: Any, pad_end: Any,
    shrink_factor: Any, width: Any, zoom_factor: Any, **_node: Any,
) -> Any:
    if pad_beg > 0:
        raise planner.refusal("pad_beg", pad_beg, when="pad_beg > 0")
    if pad_end > 0:
        raise planner.refusal("pad_end", pad_end, when="pad_end > 0")
    if conversions.given(shrink_factor, 1) < 1:
        raise planner.refusal("shrink_factor", shrink_factor, when="given(shrink_factor, 1) < 1")
    if like is None and conversions.given(zoom_factor, shrink_factor) is None and not (height and width):
        raise planner.refusal(
            "height",
            height,
            when="like is None and given(zoom_factor, shrink_factor) is None and not (height and width)",
        )
    x = (
        planner.call("Pad", image, [[0, 0], [0, 0], [pad_beg, pad_end], [pad_beg, pad_end]])
        if pad_beg or pad_end
        else image
    )
    zoomed = [
        (n - 1) // conversions.given(shrink_factor, 1) * conversions.given(zoom_factor, 1) + 1
        for n in x.shape[2:]
    ]
    stated = [height, width] if conversions.given(zoom_factor, shrink_factor) is None else zoomed
    sizes = stated if like is None else like.shape[2:]
    mode = "linear"
    coordinates = "align_corners"
    return planner.call("Resize", x, sizes, mode=mode, coordinates=coordinates, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Interp",),
    op="Resize",
    inputs=("image", "like?"),
    input_names=("image", "like"),
    output_names=("y",),
    attrs={
        "pad_beg": "pad_beg", "pad_end": "pad_end", "shrink_factor": "shrink_factor", "height": "height",
        "width": "width", "zoom_factor": "zoom_factor",
    },
    defaults={"pad_beg": 0, "pad_end": 0},
    plan=_interp,
))


# Scale, from the spec of Scale
def _scale(
    planner: NodePlanner, axis: Any, bias: Any, bias_term: Any, out_quant: Any, scale: Any, x: Any,
    **_node: Any,
) -> Any:
    if bias_term and bias is None:
        raise planner.refusal("bias_term", bias_term, when="bias_term and bias is None")
    scale = conversions.caffe_factor(planner, scale)
    bias = conversions.caffe_factor(planner, bias) if bias_term else None
    return planner.call("Scale", x, scale, bias, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Scale",),
    op="Scale",
    inputs=("x", "scale", "bias?"),
    input_names=("x", "scale", "bias"),
    output_names=("y",),
    attrs={"axis": "axis", "bias_term": "bias_term"},
    defaults={"axis": 1},
    ignore=("num_axes",),
    plan=_scale,
))


# Axpy, from the spec of Scale
def _axpy(planner: NodePlanner, addend: Any, gates: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    scale = helpers.reshaped(planner, gates, x.shape[:2])
    axis = 0
    y = planner.call("Scale", x, scale, axis=axis, out_quant=out_quant)
    return planner.call("Add", y, addend)


ENTRIES.append(Entry(
    names=("Axpy",), op="Scale", inputs=("gates", "x", "addend"), input_names=("gates", "x", "addend"),
    output_names=("y",), plan=_axpy,
))


# Sigmoid, from the spec of Sigmoid
def _sigmoid(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sigmoid", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sigmoid",), op="Sigmoid", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sigmoid,
))


# Softmax, from the spec of Softmax
def _softmax(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softmax",), op="Softmax", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_softmax,
))


# BNLL, from the spec of Softplus
def _bnll(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softplus", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BNLL",), op="Softplus", inputs=("x",), input_names=("x",), output_names=("y",), plan=_bnll,
))


# Slice, from the spec of Split
def _slice(
    planner: NodePlanner, axis: Any, out_quant: Any, output_count: Any, slice_dim: Any, slice_point: Any,
    x: Any, **_node: Any,
) -> Any:
    axis = conversions.given(axis, slice_dim, 1)
    points = conversions.listed(planner, slice_point)
    sizes = [*[end - start for start, end in zip([0, *points], points)], -1] if points else None
    parts = None if points else output_count
    return planner.call("Split", x, axis=axis, parts=parts, sizes=sizes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Slice",),
    op="Split",
    inputs=("x",),
    input_names=("x",),
    output_names=("ys",),
    attrs={"axis": "axis", "slice_dim": "slice_dim", "slice_point": "slice_point"},
    plan=_slice,
))


# Swish, from the spec of Swish
def _swish(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Swish", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Swish",), op="Swish", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"beta": "alpha"}, plan=_swish,
))


# TanH, from the spec of Tanh
def _tanh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tanh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TanH",), op="Tanh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_tanh,
))


# Tile, from the spec of Tile
def _tile(planner: NodePlanner, axis: Any, out_quant: Any, tiles: Any, x: Any, **_node: Any) -> Any:
    repeats = [tiles if each == helpers.checked_axis(x.ndim, axis) else 1 for each in range(x.ndim)]
    return planner.call("Tile", x, repeats, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Tile",),
    op="Tile",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "tiles": "tiles"},
    defaults={"axis": 1},
    required=("tiles",),
    plan=_tile,
))


# Permute, from the spec of Transpose
def _permute(planner: NodePlanner, order: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    perm = [
        *conversions.listed(planner, order),
        *[axis for axis in range(x.ndim) if axis not in conversions.listed(planner, order)],
    ]
    return planner.call("Transpose", x, perm=perm, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Permute",), op="Transpose", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"order": "order"}, plan=_permute,
))


# ShuffleChannel, from the spec of Transpose
def _shufflechannel(planner: NodePlanner, group: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    shape = x.shape
    x = helpers.reshaped(planner, x, [shape[0], group, -1, helpers.prod(shape[2:])])
    perm = [0, 2, 1, 3]
    y = planner.call("Transpose", x, perm=perm, out_quant=out_quant)
    return helpers.reshaped(planner, y, shape)


ENTRIES.append(Entry(
    names=("ShuffleChannel",), op="Transpose", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"group": "group"}, defaults={"group": 1}, plan=_shufflechannel,
))
