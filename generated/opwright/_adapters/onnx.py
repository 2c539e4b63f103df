# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""ONNX nodes as calls of ops."""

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


# Acos, from the spec of Acos
def _acos(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Acos", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Acos",), op="Acos", inputs=("x",), input_names=("x",), output_names=("y",), plan=_acos,
))


# Acosh, from the spec of Acosh
def _acosh(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Acosh", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Acosh",), op="Acosh", inputs=("x",), input_names=("x",), output_names=("y",), plan=_acosh,
))


# Add, from the spec of Add
def _add(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Add", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Add",),
    op="Add",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_add,
))


# Add, from the spec of Add
def _add_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Add", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Add",), op="Add", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_add_2,
))


# com.microsoft:QLinearAdd, from the spec of Add
def _com_microsoft_qlinearadd(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero: Any, b: Any, b_scale: Any, b_zero: Any, y_scale: Any,
    y_zero: Any, **_node: Any,
) -> Any:
    a = conversions.stepped(planner, a, a_scale, a_zero)
    b = conversions.stepped(planner, b, b_scale, b_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    y = planner.call("Add", a, b, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearAdd",),
    op="Add",
    inputs=("a", "a_scale", "a_zero?", "b", "b_scale", "b_zero?", "y_scale", "y_zero?"),
    input_names=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "y_scale", "y_zero"),
    output_names=("y",),
    plan=_com_microsoft_qlinearadd,
))


# Sum, from the spec of AddN
def _sum(planner: NodePlanner, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("AddN", xs, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sum",), op="AddN", inputs=("xs...",), input_names=("xs",), output_names=("y",), plan=_sum,
))


# ArgMax, from the spec of Argmax
def _argmax(
    planner: NodePlanner, axis: Any, keep_dims: Any, out_quant: Any, select_last_index: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "Argmax", x, axis=axis, keep_dims=keep_dims, select_last_index=select_last_index, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("ArgMax",),
    op="Argmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "keepdims": "keep_dims", "select_last_index": "select_last_index"},
    defaults={"axis": 0, "keepdims": 1},
    plan=_argmax,
))


# ArgMin, from the spec of Argmin
def _argmin(
    planner: NodePlanner, axis: Any, keep_dims: Any, out_quant: Any, select_last_index: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "Argmin", x, axis=axis, keep_dims=keep_dims, select_last_index=select_last_index, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("ArgMin",),
    op="Argmin",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"axis": "axis", "keepdims": "keep_dims", "select_last_index": "select_last_index"},
    defaults={"axis": 0, "keepdims": 1},
    plan=_argmin,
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


# AveragePool, from the spec of AvgPool
def _averagepool(
    planner: NodePlanner, ceil_mode: Any, count_include_pad: Any, dilations: Any, ksize: Any, out_quant: Any,
    padding: Any, pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    padding, pads = conversions.pool_padding(planner, padding, pads, ceil_mode)
    unpadded = padding in [None, "CALCULATED"] and not any(conversions.listed(planner, pads))
    counted = (
        count_include_pad
        and ceil_mode
        and unpadded
        and max([1, *conversions.listed(planner, dilations)]) > 1
    )
    pads = conversions.overhang_as_pads(planner, x, ksize, strides, dilations) if counted else pads
    ceil_mode = ceil_mode and not counted
    return planner.call(
        "AvgPool", x, ksize=ksize, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode, count_include_pad=count_include_pad, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("AveragePool",),
    op="AvgPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "kernel_shape": "ksize",
        "strides": "strides",
        "dilations": "dilations",
        "auto_pad": "padding",
        "ceil_mode": "ceil_mode",
        "count_include_pad": "count_include_pad",
        "pads": "pads",
    },
    defaults={"count_include_pad": 0},
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    required=("kernel_shape",),
    plan=_averagepool,
))


# com.microsoft:QLinearAveragePool, from the spec of AvgPool
def _com_microsoft_qlinearaveragepool(
    planner: NodePlanner, ceil_mode: Any, channels_last: Any, count_include_pad: Any, ksize: Any,
    padding: Any, pads: Any, strides: Any, x: Any, x_scale: Any, x_zero: Any, y_scale: Any, y_zero: Any,
    **_node: Any,
) -> Any:
    x = conversions.stepped(planner, x, x_scale, x_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    data_format = "NHWC" if channels_last else "NCHW"
    padding, pads = conversions.pool_padding(planner, padding, pads, ceil_mode)
    y = planner.call(
        "AvgPool", x, ksize=ksize, strides=strides, padding=padding, pads=pads, ceil_mode=ceil_mode,
        data_format=data_format, count_include_pad=count_include_pad, out_quant=out_quant,
    )
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearAveragePool",),
    op="AvgPool",
    inputs=("x", "x_scale", "x_zero?", "y_scale", "y_zero?"),
    input_names=("x", "x_scale", "x_zero", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={
        "kernel_shape": "ksize",
        "strides": "strides",
        "auto_pad": "padding",
        "ceil_mode": "ceil_mode",
        "count_include_pad": "count_include_pad",
        "channels_last": "channels_last",
        "pads": "pads",
    },
    defaults={"count_include_pad": 0},
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    required=("kernel_shape",),
    plan=_com_microsoft_qlinearaveragepool,
))


# BatchNormalization, from the spec of BatchNorm
def _batchnormalization(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, out_quant: Any, running_mean: Any,
    running_var: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call(
        "BatchNorm", x, running_mean, running_var, gain, bias, epsilon=epsilon, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("BatchNormalization",),
    op="BatchNorm",
    inputs=("x", "gain", "bias", "running_mean", "running_var"),
    input_names=("x", "gain", "bias", "running_mean", "running_var"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"epsilon": "epsilon", "is_test": "is_test", "spatial": "spatial"},
    defaults={"is_test": 0},
    only={"spatial": (1,), "is_test": (1,)},
    ignore=("momentum",),
    plan=_batchnormalization,
))


# BatchNormalization, from the spec of BatchNorm
def _batchnormalization_2(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, out_quant: Any, running_mean: Any,
    running_var: Any, x: Any, **_node: Any,
) -> Any:
    running_mean, running_var, gain, bias = [
        t if t.dtype == x.dtype else planner.call("Cast", t, to=x.dtype)
        for t in [running_mean, running_var, gain, bias]
    ]
    is_vector = x.ndim == 1
    x = helpers.reshaped(planner, x, [x.size, 1]) if is_vector else x
    y = planner.call(
        "BatchNorm", x, running_mean, running_var, gain, bias, epsilon=epsilon, out_quant=out_quant,
    )
    return helpers.reshaped(planner, y, [y.size]) if is_vector else y


ENTRIES.append(Entry(
    names=("BatchNormalization",),
    op="BatchNorm",
    inputs=("x", "gain", "bias", "running_mean", "running_var"),
    input_names=("x", "gain", "bias", "running_mean", "running_var"),
    output_names=("y",),
    first_opset=7,
    attrs={"epsilon": "epsilon", "spatial": "spatial", "training_mode": "training_mode"},
    only={"spatial": (1,), "training_mode": (0,)},
    ignore=("momentum",),
    plan=_batchnormalization_2,
))


# BitShift, from the spec of BitShift
def _bitshift(planner: NodePlanner, count: Any, direction: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BitShift", x, count, direction=direction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitShift",), op="BitShift", inputs=("x", "count"), input_names=("x", "count"),
    output_names=("y",), attrs={"direction": "direction"}, required=("direction",), plan=_bitshift,
))


# BitwiseAnd, from the spec of BitwiseAnd
def _bitwiseand(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseAnd",), op="BitwiseAnd", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_bitwiseand,
))


# BitwiseNot, from the spec of BitwiseNot
def _bitwisenot(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BitwiseNot", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseNot",), op="BitwiseNot", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_bitwisenot,
))


# BitwiseOr, from the spec of BitwiseOr
def _bitwiseor(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseOr",), op="BitwiseOr", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_bitwiseor,
))


# BitwiseXor, from the spec of BitwiseXor
def _bitwisexor(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("BitwiseXor", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BitwiseXor",), op="BitwiseXor", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_bitwisexor,
))


# Expand, from the spec of Broadcast
def _expand(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    both_ways = True
    return planner.call("Broadcast", x, shape, both_ways=both_ways, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Expand",), op="Broadcast", inputs=("x", "shape"), input_names=("x", "shape"), output_names=("y",),
    plan=_expand,
))


# Cast, from the spec of Cast
def _cast(planner: NodePlanner, to: Any, x: Any, **_node: Any) -> Any:
    return (
        conversions.cast_narrowly(planner, x, to)
        if conversions.is_narrow(to)
        else planner.call("Cast", x, to=to)
    )


ENTRIES.append(Entry(
    names=("Cast",), op="Cast", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=6,
    attrs={"to": "to"}, required=("to",), ignore=("saturate", "round_mode"), plan=_cast,
))


# Cast, from the spec of Cast
def _cast_2(planner: NodePlanner, out_quant: Any, to: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Cast", x, to=to, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Cast",),
    op="Cast",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=5,
    attrs={"to": "to"},
    values={"to": {"FLOAT": "float32", "DOUBLE": "float64"}},
    required=("to",),
    plan=_cast_2,
))


# CastLike, from the spec of CastLike
def _castlike(planner: NodePlanner, like: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("CastLike", x, like, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("CastLike",), op="CastLike", inputs=("x", "like"), input_names=("x", "like"), output_names=("y",),
    ignore=("saturate", "round_mode"), plan=_castlike,
))


# com.microsoft:GroupQueryAttention, from the spec of CausalAttention
def _com_microsoft_groupqueryattention(
    planner: NodePlanner, attention_bias: Any, cos_cache: Any, do_rotary: Any, head_sink: Any,
    k_norm_epsilon: Any, k_norm_weight: Any, k_scale: Any, key: Any, kv_num_heads: Any,
    local_window_size: Any, num_heads: Any, past_key: Any, past_value: Any, position_ids: Any,
    q_norm_epsilon: Any, q_norm_weight: Any, qk_norm_epsilon: Any, query: Any, query_seqlens: Any,
    rotary_interleaved: Any, scale: Any, seqlens_k: Any, sin_cache: Any, smooth_softmax: Any, softcap: Any,
    total_sequence_length: Any, v_scale: Any, value: Any, **_node: Any,
) -> Any:
    if k_scale is not None:
        raise planner.refusal("k_scale", k_scale, when="k_scale is not None")
    if v_scale is not None:
        raise planner.refusal("v_scale", v_scale, when="v_scale is not None")
    if query_seqlens is not None:
        raise planner.refusal("query_seqlens", query_seqlens, when="query_seqlens is not None")
    if local_window_size == 0 or local_window_size < -1:
        raise planner.refusal(
            "local_window_size", local_window_size, when="local_window_size == 0 or local_window_size < -1",
        )
    if do_rotary and (cos_cache is None or sin_cache is None):
        raise planner.refusal(
            "do_rotary", do_rotary, when="do_rotary and (cos_cache is None or sin_cache is None)",
        )
    q, k, v = conversions.grouped_heads(planner, query, key, value, num_heads, kv_num_heads)
    q = (
        q
        if q_norm_weight is None
        else planner.call(
            "RMSNorm", q, q_norm_weight, epsilon=conversions.given(q_norm_epsilon, qk_norm_epsilon),
        )
    )
    k = (
        k
        if k_norm_weight is None
        else planner.call(
            "RMSNorm", k, k_norm_weight, epsilon=conversions.given(k_norm_epsilon, qk_norm_epsilon),
        )
    )
    step = conversions.cache_step(planner, q, past_key, past_value, seqlens_k, total_sequence_length)
    positions = conversions.step_positions(planner, step, position_ids) if do_rotary else None
    q, k = [
        conversions.rotated(planner, each, cos_cache, sin_cache, positions, rotary_interleaved)
        if do_rotary
        else each
        for each in [q, k]
    ]
    k = conversions.cached(planner, step, past_key, k)
    v = conversions.cached(planner, step, past_value, v)
    starts, last_keys, bias = conversions.step_masks(planner, step, attention_bias)
    sinks = (
        helpers.tensor([0] * num_heads, q.dtype) if head_sink is None and smooth_softmax == 1 else head_sink
    )
    y = planner.call(
        "CausalAttention",
        q,
        k,
        v,
        starts,
        last_keys,
        bias,
        sinks,
        scale=scale or None,
        local_window=max(local_window_size, 0),
        softcap=softcap,
    )
    return [conversions.joined_heads(planner, y), k, v]


ENTRIES.append(Entry(
    names=("com.microsoft:GroupQueryAttention",),
    op="CausalAttention",
    inputs=(
        "query", "key?", "value?", "past_key?", "past_value?", "seqlens_k", "total_sequence_length",
        "cos_cache?", "sin_cache?", "position_ids?", "attention_bias?", "head_sink?", "k_scale?", "v_scale?",
        "q_norm_weight?", "k_norm_weight?", "query_seqlens?",
    ),
    input_names=(
        "query", "key", "value", "past_key", "past_value", "seqlens_k", "total_sequence_length", "cos_cache",
        "sin_cache", "position_ids", "attention_bias", "head_sink", "k_scale", "v_scale", "q_norm_weight",
        "k_norm_weight", "query_seqlens",
    ),
    output_names=("y",),
    attrs={
        "local_window_size": "local_window_size",
        "smooth_softmax": "smooth_softmax",
        "qk_norm_epsilon": "qk_norm_epsilon",
        "causal": "causal",
        "qk_output": "qk_output",
        "sliding_window_cache": "sliding_window_cache",
        "k_quant_type": "k_quant_type",
        "v_quant_type": "v_quant_type",
        "do_rotary": "do_rotary",
        "rotary_interleaved": "rotary_interleaved",
        "num_heads": "num_heads",
        "kv_num_heads": "kv_num_heads",
        "q_norm_epsilon": "q_norm_epsilon",
        "k_norm_epsilon": "k_norm_epsilon",
        "scale": "scale",
        "softcap": "softcap",
    },
    defaults={"local_window_size": -1, "smooth_softmax": -1, "qk_norm_epsilon": 1e-06},
    only={
        "causal": (1,), "qk_output": (0,), "sliding_window_cache": (0,), "k_quant_type": ("NONE",),
        "v_quant_type": ("NONE",), "do_rotary": (0, 1), "rotary_interleaved": (0, 1),
    },
    required=("num_heads", "kv_num_heads"),
    ignore=("kv_cache_bit_width",),
    plan=_com_microsoft_groupqueryattention,
))


# Ceil, from the spec of Ceil
def _ceil(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Ceil", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Ceil",), op="Ceil", inputs=("x",), input_names=("x",), output_names=("y",), plan=_ceil,
))


# Celu, from the spec of Celu
def _celu(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Celu", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Celu",), op="Celu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, plan=_celu,
))


# Celu, from the spec of Celu
def _celu_2(planner: NodePlanner, alpha: Any, x: Any, **_node: Any) -> Any:
    return planner.call(
        "Add",
        planner.call("Relu", x),
        planner.call(
            "Mul",
            planner.call(
                "Sub", planner.call("Exp", planner.call("Div", planner.call("Minimum", x, 0), alpha)), 1,
            ),
            alpha,
        ),
    )


def _when_celu_2(planner: NodePlanner, alpha: Any, **_node: Any) -> Any:
    return alpha < 0


ENTRIES.append(Entry(
    names=("Celu",), op="Celu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, defaults={"alpha": 1.0}, plan=_celu_2, when=_when_celu_2,
))


# Clip, from the spec of Clip
def _clip(planner: NodePlanner, high: Any, low: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    is_float = x.dtype in ["float16", "bfloat16", "float32", "float64"]
    low = low if is_float or low > -1e+38 else None
    high = high if is_float or high < 1e+38 else None
    return planner.call("Clip", x, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Clip",),
    op="Clip",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=10,
    attrs={"min": "low", "max": "high"},
    defaults={"min": -3.4028234663852886e+38, "max": 3.4028234663852886e+38},
    plan=_clip,
))


# Clip, from the spec of Clip
def _clip_2(planner: NodePlanner, high: Any, low: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    low, high = conversions.finite_bounds(x, low, high)
    return planner.call("Clip", x, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Clip",), op="Clip", inputs=("x", "low?", "high?"), input_names=("x", "low", "high"),
    output_names=("y",), first_opset=11, plan=_clip_2,
))


# Concat, from the spec of Concat
def _concat(planner: NodePlanner, axis: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Concat",), op="Concat", inputs=("xs...",), input_names=("xs",), output_names=("y",),
    first_opset=1, last_opset=3, attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_concat,
))


# Concat, from the spec of Concat
def _concat_2(planner: NodePlanner, axis: Any, out_quant: Any, xs: Any, **_node: Any) -> Any:
    return planner.call("Concat", xs, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Concat",), op="Concat", inputs=("xs...",), input_names=("xs",), output_names=("y",),
    first_opset=4, attrs={"axis": "axis"}, required=("axis",), plan=_concat_2,
))


# ConcatFromSequence, from the spec of Concat
def _concatfromsequence(planner: NodePlanner, axis: Any, new_axis: Any, sequence: Any, **_node: Any) -> Any:
    return (
        planner.call("Stack", conversions.members(planner, sequence), axis=axis)
        if new_axis
        else planner.call("Concat", conversions.members(planner, sequence), axis=axis)
    )


ENTRIES.append(Entry(
    names=("ConcatFromSequence",),
    op="Concat",
    inputs=("sequence",),
    input_names=("sequence",),
    output_names=("y",),
    attrs={"new_axis": "new_axis", "axis": "axis"},
    defaults={"new_axis": 0},
    required=("axis",),
    plan=_concatfromsequence,
))


# com.microsoft:QLinearConcat, from the spec of Concat
def _com_microsoft_qlinearconcat(
    planner: NodePlanner, axis: Any, parts: Any, y_scale: Any, y_zero: Any, **_node: Any,
) -> Any:
    xs = [conversions.stepped(planner, *parts[at:at + 3]) for at in range(0, len(parts), 3)]
    out_quant = conversions.steps(planner, y_scale, y_zero)
    y = planner.call("Concat", xs, axis=axis, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearConcat",),
    op="Concat",
    inputs=("y_scale", "y_zero", "parts..."),
    input_names=("y_scale", "y_zero", "parts"),
    output_names=("y",),
    attrs={"axis": "axis"},
    required=("axis",),
    plan=_com_microsoft_qlinearconcat,
))


# Conv, from the spec of Conv2d
def _conv(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, kernel_shape: Any, out_quant: Any,
    padding: Any, pads: Any, strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    pads = conversions.interleave(planner, pads)
    padding = padding or None
    return planner.call(
        "Conv2d", x, w, bias, strides=strides, padding=padding, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Conv",),
    op="Conv2d",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "group": "group", "strides": "strides", "dilations": "dilations", "auto_pad": "padding",
        "kernel_shape": "kernel_shape", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    plan=_conv,
))


# com.microsoft:FusedConv, from the spec of Conv2d
def _com_microsoft_fusedconv(
    planner: NodePlanner, activation: Any, activation_params: Any, addend: Any, bias: Any, dilations: Any,
    group: Any, kernel_shape: Any, out_quant: Any, padding: Any, pads: Any, strides: Any, w: Any, x: Any,
    **_node: Any,
) -> Any:
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    pads = conversions.interleave(planner, pads)
    padding = padding or None
    y = planner.call(
        "Conv2d", x, w, bias, strides=strides, padding=padding, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )
    return conversions.activated(
        planner,
        conversions.summed(planner, y, addend),
        activation,
        conversions.listed(planner, activation_params),
    )


ENTRIES.append(Entry(
    names=("com.microsoft:FusedConv",),
    op="Conv2d",
    inputs=("x", "w", "bias?", "addend?"),
    input_names=("x", "w", "bias", "addend"),
    output_names=("y",),
    attrs={
        "group": "group",
        "strides": "strides",
        "dilations": "dilations",
        "auto_pad": "padding",
        "kernel_shape": "kernel_shape",
        "pads": "pads",
        "activation": "activation",
        "activation_params": "activation_params",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    plan=_com_microsoft_fusedconv,
))


# QLinearConv, from the spec of Conv2d
def _qlinearconv(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, kernel_shape: Any, padding: Any, pads: Any,
    strides: Any, w: Any, w_scale: Any, w_zero_point: Any, x: Any, x_scale: Any, x_zero_point: Any,
    y_scale: Any, y_zero_point: Any, **_node: Any,
) -> Any:
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    image = conversions.linear_tensor(planner, x, x_scale, x_zero_point, 1)
    filters = conversions.linear_tensor(planner, w, w_scale, w_zero_point, 0)
    y = planner.call(
        "Conv2d",
        image,
        filters,
        bias,
        strides=strides,
        padding=padding,
        pads=conversions.interleave(planner, pads),
        dilations=dilations,
        group=group,
        out_quant=conversions.linear_quant(planner, image, y_scale, y_zero_point),
    )
    return conversions.linear_result(planner, y, y_zero_point)


ENTRIES.append(Entry(
    names=("QLinearConv",),
    op="Conv2d",
    inputs=(
        "x", "x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "bias?",
    ),
    input_names=(
        "x", "x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point", "bias",
    ),
    output_names=("y",),
    attrs={
        "group": "group", "strides": "strides", "dilations": "dilations", "auto_pad": "padding",
        "kernel_shape": "kernel_shape", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    plan=_qlinearconv,
))


# ConvTranspose, from the spec of Conv2dTranspose
def _convtranspose(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, kernel_shape: Any, out_quant: Any,
    output_padding: Any, output_shape: Any, padding: Any, pads: Any, strides: Any, w: Any, x: Any,
    **_node: Any,
) -> Any:
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    pads = conversions.interleave(planner, pads)
    padding = padding if not conversions.listed(planner, output_shape) or padding == "SAME" else "SAME_LOWER"
    output_shape = conversions.listed(planner, output_shape)[2 - x.ndim:] or None
    return planner.call(
        "Conv2dTranspose", x, w, bias, strides=strides, padding=padding, pads=pads, dilations=dilations,
        output_padding=output_padding, output_shape=output_shape, group=group, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("ConvTranspose",),
    op="Conv2dTranspose",
    inputs=("x", "w", "bias?"),
    input_names=("x", "w", "bias"),
    output_names=("y",),
    attrs={
        "group": "group", "strides": "strides", "dilations": "dilations", "output_padding": "output_padding",
        "auto_pad": "padding", "kernel_shape": "kernel_shape", "pads": "pads", "output_shape": "output_shape",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    plan=_convtranspose,
))


# ConvInteger, from the spec of ConvInteger
def _convinteger(
    planner: NodePlanner, dilations: Any, group: Any, kernel_shape: Any, out_quant: Any, padding: Any,
    pads: Any, strides: Any, w: Any, w_zero_point: Any, x: Any, x_zero_point: Any, **_node: Any,
) -> Any:
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    pads = conversions.interleave(planner, pads)
    return planner.call(
        "ConvInteger", x, w, x_zero_point, w_zero_point, strides=strides, padding=padding, pads=pads,
        dilations=dilations, group=group, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("ConvInteger",),
    op="ConvInteger",
    inputs=("x", "w", "x_zero_point?", "w_zero_point?"),
    input_names=("x", "w", "x_zero_point", "w_zero_point"),
    output_names=("y",),
    attrs={
        "group": "group", "strides": "strides", "dilations": "dilations", "auto_pad": "padding",
        "kernel_shape": "kernel_shape", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    plan=_convinteger,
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


# DeformConv, from the spec of DeformConv
def _deformconv(
    planner: NodePlanner, bias: Any, dilations: Any, group: Any, kernel_shape: Any, mask: Any,
    offset_group: Any, offsets: Any, out_quant: Any, pads: Any, strides: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    if kernel_shape is not None and conversions.listed(planner, kernel_shape) != list(w.shape[2:]):
        raise planner.refusal(
            "kernel_shape",
            kernel_shape,
            when="kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])",
        )
    if offsets.shape[1] != offset_group * 2 * helpers.prod(w.shape[2:]):
        raise planner.refusal(
            "offset_group", offset_group, when="offsets.shape[1] != offset_group * 2 * prod(w.shape[2:])",
        )
    pads = conversions.interleave(planner, pads)
    return planner.call(
        "DeformConv", x, w, offsets, bias, mask, group=group, strides=strides, dilations=dilations, pads=pads,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DeformConv",),
    op="DeformConv",
    inputs=("x", "w", "offsets", "bias?", "mask?"),
    input_names=("x", "w", "offsets", "bias", "mask"),
    output_names=("y",),
    first_opset=19,
    attrs={
        "group": "group", "strides": "strides", "dilations": "dilations", "offset_group": "offset_group",
        "kernel_shape": "kernel_shape", "pads": "pads",
    },
    defaults={"offset_group": 1},
    plan=_deformconv,
))


# DepthToSpace, from the spec of DepthToSpace
def _depthtospace(
    planner: NodePlanner, block_size: Any, mode: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("DepthToSpace", x, block_size=block_size, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DepthToSpace",),
    op="DepthToSpace",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"blocksize": "block_size", "mode": "mode"},
    required=("blocksize",),
    plan=_depthtospace,
))


# DequantizeLinear, com.microsoft:DequantizeLinear, from the spec of DequantizeLinear
def _dequantizelinear(
    planner: NodePlanner, axis: Any, block_size: Any, dtype: Any, out_quant: Any, scale: Any, x: Any,
    zero_point: Any, **_node: Any,
) -> Any:
    return planner.call(
        "DequantizeLinear", x, scale, zero_point, axis=axis, block_size=block_size, dtype=dtype,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("DequantizeLinear", "com.microsoft:DequantizeLinear"),
    op="DequantizeLinear",
    inputs=("x", "scale", "zero_point?"),
    input_names=("x", "scale", "zero_point"),
    output_names=("y",),
    attrs={"axis": "axis", "block_size": "block_size", "output_dtype": "dtype"},
    values={"output_dtype": {0: None}},
    plan=_dequantizelinear,
))


# com.microsoft:GatherBlockQuantized, from the spec of DequantizeLinear
def _com_microsoft_gatherblockquantized(
    planner: NodePlanner, bits: Any, block_size: Any, gather_axis: Any, indices: Any, is_unpacked: Any,
    quantize_axis: Any, scale: Any, x: Any, zero_point: Any, **_node: Any,
) -> Any:
    if block_size < 1:
        raise planner.refusal("block_size", block_size, when="block_size < 1")
    if x.dtype != "uint8" and not is_unpacked:
        raise planner.refusal("x", x, when='x.dtype != "uint8" and not is_unpacked')
    stored_bits = 8 if is_unpacked else bits
    middle = None if is_unpacked else 2 ** (bits - 1)
    return conversions.gathered_blocks(
        planner, [x, scale, zero_point], middle, indices, gather_axis, quantize_axis, block_size, stored_bits,
    )


ENTRIES.append(Entry(
    names=("com.microsoft:GatherBlockQuantized",),
    op="DequantizeLinear",
    inputs=("x", "indices", "scale", "zero_point?"),
    input_names=("x", "indices", "scale", "zero_point"),
    output_names=("y",),
    attrs={
        "gather_axis": "gather_axis", "quantize_axis": "quantize_axis", "block_size": "block_size",
        "bits": "bits", "is_unpacked": "is_unpacked",
    },
    defaults={"gather_axis": 0, "quantize_axis": 1, "block_size": 128, "bits": 4},
    only={"bits": (2, 4, 8)},
    plan=_com_microsoft_gatherblockquantized,
))


# Div, from the spec of Div
def _div(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Div", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Div",),
    op="Div",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_div,
))


# Div, from the spec of Div
def _div_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Div", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Div",), op="Div", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_div_2,
))


# DynamicQuantizeLinear, from the spec of DynamicQuantizeLinear
def _dynamicquantizelinear(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("DynamicQuantizeLinear", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DynamicQuantizeLinear",),
    op="DynamicQuantizeLinear",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "scale", "zero_point"),
    plan=_dynamicquantizelinear,
))


# Mean, from the spec of Eltwise
def _mean(planner: NodePlanner, out_quant: Any, xs: Any, **_node: Any) -> Any:
    mode = "mean"
    return planner.call("Eltwise", xs, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mean",), op="Eltwise", inputs=("xs...",), input_names=("xs",), output_names=("y",), plan=_mean,
))


# Elu, from the spec of Elu
def _elu(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Elu", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Elu",), op="Elu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, plan=_elu,
))


# Equal, from the spec of Equal
def _equal(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Equal", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Equal",),
    op="Equal",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_equal,
))


# Equal, from the spec of Equal
def _equal_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Equal", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Equal",), op="Equal", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    first_opset=7, plan=_equal_2,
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


# Expm1, from the spec of Expm1
def _expm1(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Expm1", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Expm1",), op="Expm1", inputs=("x",), input_names=("x",), output_names=("y",), plan=_expm1,
))


# DFT, from the spec of Fft
def _dft(
    planner: NodePlanner, axis: Any, inverse: Any, length: Any, onesided: Any, signal: Any, **_node: Any,
) -> Any:
    return conversions.transformed(
        planner, signal, conversions.scalar(planner, length), axis, inverse, onesided,
    )


ENTRIES.append(Entry(
    names=("DFT",),
    op="Fft",
    inputs=("signal", "length?"),
    input_names=("signal", "length"),
    output_names=("y",),
    first_opset=17,
    last_opset=19,
    attrs={"axis": "axis", "inverse": "inverse", "onesided": "onesided"},
    defaults={"axis": 1, "inverse": 0, "onesided": 0},
    plan=_dft,
))


# DFT, from the spec of Fft
def _dft_2(
    planner: NodePlanner, axis: Any, inverse: Any, length: Any, onesided: Any, signal: Any, **_node: Any,
) -> Any:
    return conversions.transformed(
        planner,
        signal,
        conversions.scalar(planner, length),
        conversions.scalar(planner, axis, -2),
        inverse,
        onesided,
    )


ENTRIES.append(Entry(
    names=("DFT",),
    op="Fft",
    inputs=("signal", "length?", "axis?"),
    input_names=("signal", "length", "axis"),
    output_names=("y",),
    first_opset=20,
    attrs={"inverse": "inverse", "onesided": "onesided"},
    defaults={"inverse": 0, "onesided": 0},
    plan=_dft_2,
))


# STFT, from the spec of Fft
def _stft(
    planner: NodePlanner, length: Any, onesided: Any, signal: Any, step: Any, window: Any, **_node: Any,
) -> Any:
    taper = None if window is None else planner.call("Cast", window, to="float64")
    pieces = conversions.frames(
        planner,
        planner.call("Cast", signal, to="float64"),
        conversions.scalar(planner, step),
        taper,
        conversions.scalar(planner, length),
    )
    return planner.call(
        "Cast", conversions.transformed(planner, pieces, None, 2, False, onesided), to=signal.dtype,
    )


ENTRIES.append(Entry(
    names=("STFT",),
    op="Fft",
    inputs=("signal", "step", "window?", "length?"),
    input_names=("signal", "step", "window", "length"),
    output_names=("y",),
    attrs={"onesided": "onesided"},
    defaults={"onesided": 1},
    plan=_stft,
))


# ConstantOfShape, from the spec of Fill
def _constantofshape(planner: NodePlanner, dims: Any, filler: Any, out_quant: Any, **_node: Any) -> Any:
    value = conversions.given(filler, helpers.tensor(0, "float32"))
    return planner.call("Fill", dims, value, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ConstantOfShape",), op="Fill", inputs=("dims",), input_names=("dims",), output_names=("y",),
    attrs={"value": "filler"}, plan=_constantofshape,
))


# Floor, from the spec of Floor
def _floor(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Floor", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Floor",), op="Floor", inputs=("x",), input_names=("x",), output_names=("y",), plan=_floor,
))


# Mod, from the spec of FloorMod
def _mod(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("FloorMod", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mod",), op="FloorMod", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    attrs={"fmod": "fmod"}, defaults={"fmod": 0}, only={"fmod": (0,)}, plan=_mod,
))


# GRU, from the spec of GRU
def _gru(
    planner: NodePlanner, activations: Any, bias: Any, direction: Any, gate_clip: Any, h0: Any,
    hidden_size: Any, layout: Any, lengths: Any, out_quant: Any, r: Any, resets_product: Any, w: Any, x: Any,
    **_node: Any,
) -> Any:
    if conversions.repeated_names(planner, activations, 2) not in [[], ["sigmoid", "tanh"]]:
        raise planner.refusal(
            "activations",
            activations,
            when='repeated_names(activations, 2) not in [[], ["sigmoid", "tanh"]]',
        )
    if hidden_size is not None and [hidden_size] != list(r.shape[-1:]):
        raise planner.refusal(
            "hidden_size",
            hidden_size,
            when="hidden_size is not None and [hidden_size] != list(r.shape[-1:])",
        )
    x, h0 = [planner.call("Transpose", t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0]]
    y, h = planner.call(
        "GRU", x, w, r, bias, h0, lengths, direction=direction, gate_clip=gate_clip,
        resets_product=resets_product, out_quant=out_quant,
    )
    h = (
        h
        if lengths is None or h0 is None
        else planner.call(
            "Select", helpers.reshaped(planner, planner.call("Greater", lengths, 0), [-1, 1]), h, 0,
        )
    )
    return (
        (planner.call("Transpose", y, perm=[2, 0, 1, 3]), planner.call("Transpose", h, perm=[1, 0, 2]))
        if layout
        else (y, h)
    )


ENTRIES.append(Entry(
    names=("GRU",),
    op="GRU",
    inputs=("x", "w", "r", "bias?", "lengths?", "h0?"),
    input_names=("x", "w", "r", "bias", "lengths", "h0"),
    output_names=("y", "h"),
    attrs={
        "direction": "direction",
        "clip": "gate_clip",
        "linear_before_reset": "resets_product",
        "layout": "layout",
        "activations": "activations",
        "hidden_size": "hidden_size",
    },
    defaults={"layout": 0},
    only={"layout": (0, 1)},
    ignore=("activation_alpha", "activation_beta"),
    plan=_gru,
))


# GatherElements, from the spec of GatherElements
def _gatherelements(
    planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("GatherElements", x, indices, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GatherElements",), op="GatherElements", inputs=("x", "indices"), input_names=("x", "indices"),
    output_names=("y",), attrs={"axis": "axis"}, plan=_gatherelements,
))


# GatherND, from the spec of GatherNd
def _gathernd(
    planner: NodePlanner, batch_dims: Any, indices: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("GatherNd", x, indices, batch_dims=batch_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GatherND",), op="GatherNd", inputs=("x", "indices"), input_names=("x", "indices"),
    output_names=("y",), attrs={"batch_dims": "batch_dims"}, plan=_gathernd,
))


# Gather, from the spec of GatherV2
def _gather(planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GatherV2", x, indices, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Gather",), op="GatherV2", inputs=("x", "indices"), input_names=("x", "indices"),
    output_names=("y",), attrs={"axis": "axis"}, plan=_gather,
))


# Gelu, from the spec of Gelu
def _gelu(planner: NodePlanner, approximate: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Gelu", x, approximate=approximate, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Gelu",), op="Gelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"approximate": "approximate"}, plan=_gelu,
))


# com.microsoft:Gelu, from the spec of Gelu
def _com_microsoft_gelu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Gelu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("com.microsoft:Gelu",), op="Gelu", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_com_microsoft_gelu,
))


# com.microsoft:BiasGelu, from the spec of Gelu
def _com_microsoft_biasgelu(planner: NodePlanner, bias: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    x = planner.call("Add", x, bias)
    return planner.call("Gelu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("com.microsoft:BiasGelu",), op="Gelu", inputs=("x", "bias"), input_names=("x", "bias"),
    output_names=("y",), plan=_com_microsoft_biasgelu,
))


# com.microsoft:FastGelu, from the spec of Gelu
def _com_microsoft_fastgelu(planner: NodePlanner, bias: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    x = x if bias is None else planner.call("Add", x, bias)
    approximate = "tanh"
    return planner.call("Gelu", x, approximate=approximate, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("com.microsoft:FastGelu",), op="Gelu", inputs=("x", "bias?"), input_names=("x", "bias"),
    output_names=("y",), plan=_com_microsoft_fastgelu,
))


# Gemm, from the spec of Gemm
def _gemm(
    planner: NodePlanner, a: Any, alpha: Any, b: Any, beta: Any, c: Any, out_quant: Any, transpose_a: Any,
    transpose_b: Any, **_node: Any,
) -> Any:
    return planner.call(
        "Gemm", a, b, c, alpha=alpha, beta=beta, transpose_a=transpose_a, transpose_b=transpose_b,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Gemm",),
    op="Gemm",
    inputs=("a", "b", "c?"),
    input_names=("a", "b", "c"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"alpha": "alpha", "beta": "beta", "transA": "transpose_a", "transB": "transpose_b"},
    ignore=("broadcast",),
    plan=_gemm,
))


# Gemm, from the spec of Gemm
def _gemm_2(
    planner: NodePlanner, a: Any, alpha: Any, b: Any, beta: Any, c: Any, out_quant: Any, transpose_a: Any,
    transpose_b: Any, **_node: Any,
) -> Any:
    return planner.call(
        "Gemm", a, b, c, alpha=alpha, beta=beta, transpose_a=transpose_a, transpose_b=transpose_b,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Gemm",),
    op="Gemm",
    inputs=("a", "b", "c?"),
    input_names=("a", "b", "c"),
    output_names=("y",),
    first_opset=7,
    attrs={"alpha": "alpha", "beta": "beta", "transA": "transpose_a", "transB": "transpose_b"},
    plan=_gemm_2,
))


# com.microsoft:FusedGemm, from the spec of Gemm
def _com_microsoft_fusedgemm(
    planner: NodePlanner, a: Any, activation: Any, activation_alpha: Any, activation_beta: Any, alpha: Any,
    b: Any, beta: Any, c: Any, out_quant: Any, transpose_a: Any, transpose_b: Any, **_node: Any,
) -> Any:
    y = planner.call(
        "Gemm", a, b, c, alpha=alpha, beta=beta, transpose_a=transpose_a, transpose_b=transpose_b,
        out_quant=out_quant,
    )
    return conversions.activated(
        planner,
        y,
        activation,
        [*conversions.listed(planner, activation_alpha), *conversions.listed(planner, activation_beta)],
    )


ENTRIES.append(Entry(
    names=("com.microsoft:FusedGemm",),
    op="Gemm",
    inputs=("a", "b", "c?"),
    input_names=("a", "b", "c"),
    output_names=("y",),
    attrs={
        "alpha": "alpha",
        "beta": "beta",
        "transA": "transpose_a",
        "transB": "transpose_b",
        "activation": "activation",
        "activation_alpha": "activation_alpha",
        "activation_beta": "activation_beta",
    },
    required=("activation",),
    plan=_com_microsoft_fusedgemm,
))


# com.microsoft:QGemm, from the spec of Gemm
def _com_microsoft_qgemm(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero: Any, alpha: Any, b: Any, b_scale: Any, b_zero: Any,
    c: Any, out_quant: Any, transpose_a: Any, transpose_b: Any, **_node: Any,
) -> Any:
    a = planner.call("Cast", conversions.stepped(planner, a, a_scale, a_zero), to="float32", rescale=True)
    beta = alpha
    b = conversions.linear_tensor(planner, b, b_scale, b_zero, 0 if transpose_b else 1)
    c = (
        None
        if c is None
        else planner.call(
            "Mul", planner.call("Cast", c, to="float32"), planner.call("Mul", a_scale, b_scale),
        )
    )
    return planner.call(
        "Gemm", a, b, c, alpha=alpha, beta=beta, transpose_a=transpose_a, transpose_b=transpose_b,
        out_quant=out_quant,
    )


def _when_com_microsoft_qgemm(planner: NodePlanner, y_scale: Any, **_node: Any) -> Any:
    return y_scale is None


ENTRIES.append(Entry(
    names=("com.microsoft:QGemm",),
    op="Gemm",
    inputs=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "c?", "y_scale?", "y_zero?"),
    input_names=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "c", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={"transA": "transpose_a", "transB": "transpose_b", "alpha": "alpha"},
    defaults={"alpha": 1.0},
    plan=_com_microsoft_qgemm,
    when=_when_com_microsoft_qgemm,
))


# com.microsoft:QGemm, from the spec of Gemm
def _com_microsoft_qgemm_2(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero: Any, alpha: Any, b: Any, b_scale: Any, b_zero: Any,
    c: Any, transpose_a: Any, transpose_b: Any, y_scale: Any, y_zero: Any, **_node: Any,
) -> Any:
    a = conversions.stepped(planner, a, a_scale, a_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    b = conversions.linear_tensor(planner, b, b_scale, b_zero, 0 if transpose_b else 1)
    y = planner.call(
        "Gemm", a, b, c, alpha=alpha, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant,
    )
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QGemm",),
    op="Gemm",
    inputs=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "c?", "y_scale?", "y_zero?"),
    input_names=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "c", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={"transA": "transpose_a", "transB": "transpose_b", "alpha": "alpha"},
    only={"alpha": (1,)},
    plan=_com_microsoft_qgemm_2,
))


# GlobalAveragePool, from the spec of GlobalAveragePool
def _globalaveragepool(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GlobalAveragePool", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GlobalAveragePool",), op="GlobalAveragePool", inputs=("x",), input_names=("x",),
    output_names=("y",), plan=_globalaveragepool,
))


# com.microsoft:QLinearGlobalAveragePool, from the spec of GlobalAveragePool
def _com_microsoft_qlinearglobalaveragepool(
    planner: NodePlanner, channels_last: Any, x: Any, x_scale: Any, x_zero: Any, y_scale: Any, y_zero: Any,
    **_node: Any,
) -> Any:
    x = conversions.stepped(planner, x, x_scale, x_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    data_format = "NHWC" if channels_last else "NCHW"
    y = planner.call("GlobalAveragePool", x, data_format=data_format, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearGlobalAveragePool",),
    op="GlobalAveragePool",
    inputs=("x", "x_scale", "x_zero?", "y_scale", "y_zero?"),
    input_names=("x", "x_scale", "x_zero", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={"channels_last": "channels_last"},
    plan=_com_microsoft_qlinearglobalaveragepool,
))


# GlobalMaxPool, from the spec of GlobalMaxPool
def _globalmaxpool(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("GlobalMaxPool", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GlobalMaxPool",), op="GlobalMaxPool", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_globalmaxpool,
))


# Greater, from the spec of Greater
def _greater(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Greater", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Greater",),
    op="Greater",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_greater,
))


# Greater, from the spec of Greater
def _greater_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Greater", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Greater",), op="Greater", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    first_opset=7, plan=_greater_2,
))


# GreaterOrEqual, from the spec of GreaterEqual
def _greaterorequal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("GreaterEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GreaterOrEqual",), op="GreaterEqual", inputs=("a", "b"), input_names=("a", "b"),
    output_names=("y",), plan=_greaterorequal,
))


# GridSample, from the spec of GridSample
def _gridsample(
    planner: NodePlanner, align_corners: Any, grid: Any, mode: Any, out_quant: Any, padding_mode: Any, x: Any,
    **_node: Any,
) -> Any:
    if x.ndim != 4:
        raise planner.refusal("x", x, when="x.ndim != 4")
    return planner.call(
        "GridSample", x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("GridSample",),
    op="GridSample",
    inputs=("x", "grid"),
    input_names=("x", "grid"),
    output_names=("y",),
    attrs={"mode": "mode", "padding_mode": "padding_mode", "align_corners": "align_corners"},
    values={"mode": {"bilinear": "linear"}},
    only={"mode": ("linear", "nearest")},
    plan=_gridsample,
))


# GroupNormalization, from the spec of GroupNorm
def _groupnormalization(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, group: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    gain, bias = [
        helpers.reshaped(
            planner,
            planner.call("Tile", helpers.reshaped(planner, t, [-1, 1]), [1, x.shape[1] // group]),
            [-1],
        )
        for t in [gain, bias]
    ]
    return planner.call("GroupNorm", x, gain, bias, group=group, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GroupNormalization",),
    op="GroupNorm",
    inputs=("x", "gain?", "bias?"),
    input_names=("x", "gain", "bias"),
    output_names=("y",),
    first_opset=18,
    last_opset=20,
    attrs={"num_groups": "group", "epsilon": "epsilon"},
    plan=_groupnormalization,
))


# GroupNormalization, from the spec of GroupNorm
def _groupnormalization_2(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, group: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call("GroupNorm", x, gain, bias, group=group, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GroupNormalization",),
    op="GroupNorm",
    inputs=("x", "gain?", "bias?"),
    input_names=("x", "gain", "bias"),
    output_names=("y",),
    first_opset=21,
    attrs={"num_groups": "group", "epsilon": "epsilon", "stash_type": "stash_type"},
    only={"stash_type": (1,)},
    plan=_groupnormalization_2,
))


# HardSigmoid, from the spec of HardSigmoid
def _hardsigmoid(planner: NodePlanner, alpha: Any, beta: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSigmoid", x, alpha=alpha, beta=beta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HardSigmoid",),
    op="HardSigmoid",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"alpha": "alpha", "beta": "beta"},
    defaults={"alpha": 0.2},
    plan=_hardsigmoid,
))


# HardSwish, from the spec of HardSwish
def _hardswish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("HardSwish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("HardSwish",), op="HardSwish", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_hardswish,
))


# Hardmax, from the spec of Hardmax
def _hardmax(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axis = helpers.axes_from(x, axis)
    return planner.call("Hardmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Hardmax",), op="Hardmax", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=1,
    last_opset=12, attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_hardmax,
))


# Hardmax, from the spec of Hardmax
def _hardmax_2(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Hardmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Hardmax",), op="Hardmax", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=13,
    attrs={"axis": "axis"}, plan=_hardmax_2,
))


# Identity, from the spec of Identity
def _identity(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Identity", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Identity",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_identity,
))


# Identity, from the spec of Identity
def _identity_2(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return x


def _when_identity_2(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return conversions.is_sequence(x)


ENTRIES.append(Entry(
    names=("Identity",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_identity_2, when=_when_identity_2,
))


# Optional, from the spec of Identity
def _optional(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return conversions.given(x, conversions.sequence_of(planner, None))


ENTRIES.append(Entry(
    names=("Optional",), op="Identity", inputs=("x?",), input_names=("x",), output_names=("y",),
    ignore=("type",), plan=_optional,
))


# OptionalHasElement, from the spec of Identity
def _optionalhaselement(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return helpers.tensor(conversions.has_element(x), "bool")


ENTRIES.append(Entry(
    names=("OptionalHasElement",), op="Identity", inputs=("x?",), input_names=("x",), output_names=("y",),
    plan=_optionalhaselement,
))


# OptionalGetElement, from the spec of Identity
def _optionalgetelement(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    if not conversions.has_element(x):
        raise planner.refusal("x", x, when="not has_element(x)")
    return x


ENTRIES.append(Entry(
    names=("OptionalGetElement",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_optionalgetelement,
))


# SequenceEmpty, from the spec of Identity
def _sequenceempty(planner: NodePlanner, **_node: Any) -> Any:
    return conversions.sequence_of(planner, [])


ENTRIES.append(Entry(
    names=("SequenceEmpty",), op="Identity", inputs=(), input_names=(), output_names=("y",),
    ignore=("dtype",), plan=_sequenceempty,
))


# SequenceConstruct, from the spec of Identity
def _sequenceconstruct(planner: NodePlanner, xs: Any, **_node: Any) -> Any:
    return conversions.sequence_of(planner, xs)


ENTRIES.append(Entry(
    names=("SequenceConstruct",), op="Identity", inputs=("xs...",), input_names=("xs",), output_names=("y",),
    plan=_sequenceconstruct,
))


# SequenceLength, from the spec of Identity
def _sequencelength(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return helpers.tensor(len(conversions.members(planner, x)), "int64")


ENTRIES.append(Entry(
    names=("SequenceLength",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_sequencelength,
))


# SequenceAt, from the spec of Identity
def _sequenceat(planner: NodePlanner, position: Any, sequence: Any, **_node: Any) -> Any:
    xs = conversions.members(planner, sequence)
    return xs[conversions.member_at(planner, xs, position, len(xs) - 1)]


ENTRIES.append(Entry(
    names=("SequenceAt",), op="Identity", inputs=("sequence", "position"),
    input_names=("sequence", "position"), output_names=("y",), plan=_sequenceat,
))


# SequenceInsert, from the spec of Identity
def _sequenceinsert(planner: NodePlanner, position: Any, sequence: Any, x: Any, **_node: Any) -> Any:
    xs = conversions.members(planner, sequence)
    at = conversions.member_at(planner, xs, position, len(xs))
    return conversions.sequence_of(planner, [*xs[:at], x, *xs[at:]])


ENTRIES.append(Entry(
    names=("SequenceInsert",),
    op="Identity",
    inputs=("sequence", "x", "position?"),
    input_names=("sequence", "x", "position"),
    output_names=("y",),
    plan=_sequenceinsert,
))


# SequenceErase, from the spec of Identity
def _sequenceerase(planner: NodePlanner, position: Any, sequence: Any, **_node: Any) -> Any:
    xs = conversions.members(planner, sequence)
    at = conversions.member_at(planner, xs, position, len(xs) - 1)
    return conversions.sequence_of(planner, [*xs[:at], *xs[at + 1:]])


ENTRIES.append(Entry(
    names=("SequenceErase",), op="Identity", inputs=("sequence", "position?"),
    input_names=("sequence", "position"), output_names=("y",), plan=_sequenceerase,
))


# Dropout, from the spec of Identity
def _dropout(planner: NodePlanner, out_quant: Any, output_count: Any, x: Any, **_node: Any) -> Any:
    y = planner.call("Identity", x, out_quant=out_quant)
    return (y, planner.call("Fill", x.shape, helpers.tensor(1, x.dtype))) if output_count > 1 else y


ENTRIES.append(Entry(
    names=("Dropout",), op="Identity", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=1,
    last_opset=6, attrs={"is_test": "is_test"}, defaults={"is_test": 0}, only={"is_test": (1,)},
    ignore=("ratio",), plan=_dropout,
))


# Dropout, from the spec of Identity
def _dropout_2(
    planner: NodePlanner, out_quant: Any, output_count: Any, rate: Any, training_mode: Any, x: Any,
    **_node: Any,
) -> Any:
    if conversions.scalar(planner, training_mode, False) and conversions.scalar(planner, rate, 0.5) != 0:
        raise planner.refusal(
            "training_mode", training_mode, when="scalar(training_mode, False) and scalar(rate, 0.5) != 0",
        )
    y = planner.call("Identity", x, out_quant=out_quant)
    return (y, planner.call("Fill", x.shape, helpers.tensor(1, x.dtype))) if output_count > 1 else y


ENTRIES.append(Entry(
    names=("Dropout",),
    op="Identity",
    inputs=("x", "rate?", "training_mode?"),
    input_names=("x", "rate", "training_mode"),
    output_names=("y",),
    first_opset=7,
    last_opset=9,
    ignore=("ratio", "seed"),
    plan=_dropout_2,
))


# Dropout, from the spec of Identity
def _dropout_3(
    planner: NodePlanner, out_quant: Any, output_count: Any, rate: Any, training_mode: Any, x: Any,
    **_node: Any,
) -> Any:
    if conversions.scalar(planner, training_mode, False) and conversions.scalar(planner, rate, 0.5) != 0:
        raise planner.refusal(
            "training_mode", training_mode, when="scalar(training_mode, False) and scalar(rate, 0.5) != 0",
        )
    y = planner.call("Identity", x, out_quant=out_quant)
    return (y, planner.call("Fill", x.shape, helpers.tensor(True, "bool"))) if output_count > 1 else y


ENTRIES.append(Entry(
    names=("Dropout",),
    op="Identity",
    inputs=("x", "rate?", "training_mode?"),
    input_names=("x", "rate", "training_mode"),
    output_names=("y",),
    first_opset=10,
    ignore=("ratio", "seed"),
    plan=_dropout_3,
))


# Constant, from the spec of Identity
def _constant(
    planner: NodePlanner, out_quant: Any, value: Any, value_float: Any, value_floats: Any, value_int: Any,
    value_ints: Any, **_node: Any,
) -> Any:
    if conversions.given(value, value_float, value_floats, value_int, value_ints) is None:
        raise planner.refusal(
            "value", value, when="given(value, value_float, value_floats, value_int, value_ints) is None",
        )
    reals = conversions.given(value_float, value_floats)
    integers = conversions.given(value_int, value_ints)
    x = (
        value
        if value is not None
        else helpers.tensor(integers, "int64") if reals is None else helpers.tensor(reals, "float32")
    )
    return planner.call("Identity", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Constant",),
    op="Identity",
    inputs=(),
    input_names=(),
    output_names=("y",),
    attrs={
        "value": "value", "value_float": "value_float", "value_floats": "value_floats",
        "value_int": "value_int", "value_ints": "value_ints",
    },
    plan=_constant,
))


# InstanceNormalization, from the spec of InstanceNorm
def _instancenormalization(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("InstanceNorm", x, gain, bias, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InstanceNormalization",), op="InstanceNorm", inputs=("x", "gain?", "bias?"),
    input_names=("x", "gain", "bias"), output_names=("y",), attrs={"epsilon": "epsilon"},
    plan=_instancenormalization,
))


# IsInf, from the spec of IsInf
def _isinf(planner: NodePlanner, negative: Any, out_quant: Any, positive: Any, x: Any, **_node: Any) -> Any:
    return planner.call("IsInf", x, positive=positive, negative=negative, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("IsInf",),
    op="IsInf",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"detect_positive": "positive", "detect_negative": "negative"},
    plan=_isinf,
))


# IsNaN, from the spec of IsNan
def _isnan(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("IsNan", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("IsNaN",), op="IsNan", inputs=("x",), input_names=("x",), output_names=("y",), plan=_isnan,
))


# LRN, from the spec of LRN
def _lrn(
    planner: NodePlanner, alpha: Any, beta: Any, bias: Any, out_quant: Any, size: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("LRN", x, size=size, alpha=alpha, beta=beta, bias=bias, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LRN",),
    op="LRN",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"size": "size", "alpha": "alpha", "beta": "beta", "bias": "bias"},
    required=("size",),
    plan=_lrn,
))


# LSTM, from the spec of LSTM
def _lstm(
    planner: NodePlanner, activations: Any, bias: Any, c0: Any, coupled: Any, direction: Any, gate_clip: Any,
    h0: Any, hidden_size: Any, layout: Any, lengths: Any, out_quant: Any, peepholes: Any, r: Any, w: Any,
    x: Any, **_node: Any,
) -> Any:
    if conversions.repeated_names(planner, activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]:
        raise planner.refusal(
            "activations",
            activations,
            when='repeated_names(activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]',
        )
    if hidden_size is not None and [hidden_size] != list(r.shape[-1:]):
        raise planner.refusal(
            "hidden_size",
            hidden_size,
            when="hidden_size is not None and [hidden_size] != list(r.shape[-1:])",
        )
    x, h0, c0 = [
        planner.call("Transpose", t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0, c0]
    ]
    y, h, c = planner.call(
        "LSTM", x, w, r, bias, h0, c0, lengths, peepholes, direction=direction, gate_clip=gate_clip,
        coupled=coupled, out_quant=out_quant,
    )
    begun = (
        None
        if lengths is None or conversions.given(h0, c0) is None
        else helpers.reshaped(planner, planner.call("Greater", lengths, 0), [-1, 1])
    )
    h, c = [state if begun is None else planner.call("Select", begun, state, 0) for state in [h, c]]
    return (
        (
            planner.call("Transpose", y, perm=[2, 0, 1, 3]),
            planner.call("Transpose", h, perm=[1, 0, 2]),
            planner.call("Transpose", c, perm=[1, 0, 2]),
        )
        if layout
        else (y, h, c)
    )


ENTRIES.append(Entry(
    names=("LSTM",),
    op="LSTM",
    inputs=("x", "w", "r", "bias?", "lengths?", "h0?", "c0?", "peepholes?"),
    input_names=("x", "w", "r", "bias", "lengths", "h0", "c0", "peepholes"),
    output_names=("y", "h", "c"),
    attrs={
        "direction": "direction", "clip": "gate_clip", "input_forget": "coupled", "layout": "layout",
        "activations": "activations", "hidden_size": "hidden_size",
    },
    defaults={"layout": 0},
    only={"layout": (0, 1)},
    ignore=("activation_alpha", "activation_beta"),
    plan=_lstm,
))


# com.microsoft:DynamicQuantizeLSTM, from the spec of LSTM
def _com_microsoft_dynamicquantizelstm(
    planner: NodePlanner, activations: Any, bias: Any, c0: Any, coupled: Any, direction: Any, gate_clip: Any,
    h0: Any, hidden_size: Any, lengths: Any, out_quant: Any, peepholes: Any, r: Any, r_scale: Any,
    r_zero_point: Any, w: Any, w_scale: Any, w_zero_point: Any, x: Any, **_node: Any,
) -> Any:
    if conversions.repeated_names(planner, activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]:
        raise planner.refusal(
            "activations",
            activations,
            when='repeated_names(activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]',
        )
    if hidden_size is not None and [hidden_size] != list(r.shape[1:2]):
        raise planner.refusal(
            "hidden_size",
            hidden_size,
            when="hidden_size is not None and [hidden_size] != list(r.shape[1:2])",
        )
    steps, scale, zero_point = planner.call("DynamicQuantizeLinear", x)
    x = planner.call("DequantizeLinear", steps, scale, zero_point)
    w = conversions.real_gate_weights(planner, w, w_scale, w_zero_point)
    r = conversions.real_gate_weights(planner, r, r_scale, r_zero_point)
    y, h, c = planner.call(
        "LSTM", x, w, r, bias, h0, c0, lengths, peepholes, direction=direction, gate_clip=gate_clip,
        coupled=coupled, out_quant=out_quant,
    )
    begun = (
        None
        if lengths is None or conversions.given(h0, c0) is None
        else helpers.reshaped(planner, planner.call("Greater", lengths, 0), [-1, 1])
    )
    return [y, *[state if begun is None else planner.call("Select", begun, state, 0) for state in [h, c]]]


ENTRIES.append(Entry(
    names=("com.microsoft:DynamicQuantizeLSTM",),
    op="LSTM",
    inputs=(
        "x", "w", "r", "bias?", "lengths?", "h0?", "c0?", "peepholes?", "w_scale", "w_zero_point", "r_scale",
        "r_zero_point",
    ),
    input_names=(
        "x", "w", "r", "bias", "lengths", "h0", "c0", "peepholes", "w_scale", "w_zero_point", "r_scale",
        "r_zero_point",
    ),
    output_names=("y", "h", "c"),
    attrs={
        "direction": "direction", "clip": "gate_clip", "input_forget": "coupled",
        "activations": "activations", "hidden_size": "hidden_size",
    },
    ignore=("activation_alpha", "activation_beta"),
    plan=_com_microsoft_dynamicquantizelstm,
))


# LayerNormalization, from the spec of LayerNorm
def _layernormalization(
    planner: NodePlanner, axis: Any, bias: Any, epsilon: Any, gain: Any, output_count: Any, stash_type: Any,
    x: Any, **_node: Any,
) -> Any:
    axes = helpers.axes_from(x, axis)
    fits = all([each is None or each.shape == x.shape[axes[0]:] for each in [gain, bias]])
    normal = planner.call(
        "LayerNorm", x, gain if fits else None, bias if fits else None, axis=axis, epsilon=epsilon,
    )
    y = (
        normal
        if fits
        else planner.call("Mul", normal, gain)
        if bias is None
        else planner.call("Add", planner.call("Mul", normal, gain), bias)
    )
    stashed = (
        planner.call("Cast", x, to=conversions.dtype_name(planner, conversions.given(stash_type, 1)))
        if output_count > 1
        else None
    )
    centre = planner.call("ReduceMean", stashed, axes=axes, keep_dims=True) if output_count > 1 else None
    variance = (
        planner.call(
            "ReduceMean", planner.call("SquaredDifference", stashed, centre), axes=axes, keep_dims=True,
        )
        if output_count > 2
        else None
    )
    return [
        y,
        centre,
        planner.call("Rsqrt", planner.call("Add", variance, epsilon)) if output_count > 2 else None,
    ][:output_count]


ENTRIES.append(Entry(
    names=("LayerNormalization",),
    op="LayerNorm",
    inputs=("x", "gain?", "bias?"),
    input_names=("x", "gain", "bias"),
    output_names=("y",),
    attrs={"axis": "axis", "epsilon": "epsilon", "stash_type": "stash_type"},
    defaults={"axis": -1, "epsilon": 1e-05},
    only={"stash_type": (1, 11)},
    plan=_layernormalization,
))


# com.microsoft:SkipLayerNormalization, from the spec of LayerNorm
def _com_microsoft_skiplayernormalization(
    planner: NodePlanner, addend: Any, bias: Any, data: Any, epsilon: Any, gain: Any, out_quant: Any,
    skip: Any, **_node: Any,
) -> Any:
    x = conversions.summed(planner, data, skip, addend)
    y = planner.call("LayerNorm", x, gain, bias, epsilon=epsilon, out_quant=out_quant)
    return [y, None, None, x]


ENTRIES.append(Entry(
    names=("com.microsoft:SkipLayerNormalization",),
    op="LayerNorm",
    inputs=("data", "skip", "gain", "bias?", "addend?"),
    input_names=("data", "skip", "gain", "bias", "addend"),
    output_names=("y",),
    attrs={"epsilon": "epsilon"},
    defaults={"epsilon": 1e-12},
    plan=_com_microsoft_skiplayernormalization,
))


# com.microsoft:EmbedLayerNormalization, from the spec of LayerNorm
def _com_microsoft_embedlayernormalization(
    planner: NodePlanner, bias: Any, epsilon: Any, gain: Any, ids: Any, mask: Any, out_quant: Any,
    position_ids: Any, positions: Any, segment_ids: Any, segments: Any, words: Any, **_node: Any,
) -> Any:
    places = planner.call("Range", 0, ids.shape[1], 1) if position_ids is None else position_ids
    x = conversions.summed(
        planner,
        conversions.embedded(planner, words, ids),
        conversions.embedded(planner, positions, places),
        conversions.embedded(planner, segments, segment_ids),
    )
    y = planner.call("LayerNorm", x, gain, bias, epsilon=epsilon, out_quant=out_quant)
    counted = (
        planner.call("ZerosLike", ids)
        if mask is None
        else planner.call("Cast", planner.call("Equal", mask, 1), to="int32")
    )
    return [y, planner.call("ReduceSum", counted, axes=[1]), x]


ENTRIES.append(Entry(
    names=("com.microsoft:EmbedLayerNormalization",),
    op="LayerNorm",
    inputs=(
        "ids", "segment_ids?", "words", "positions", "segments?", "gain", "bias", "mask?", "position_ids?",
    ),
    input_names=(
        "ids", "segment_ids", "words", "positions", "segments", "gain", "bias", "mask", "position_ids",
    ),
    output_names=("y",),
    attrs={"epsilon": "epsilon"},
    defaults={"epsilon": 1e-12},
    ignore=("mask_index_type",),
    plan=_com_microsoft_embedlayernormalization,
))


# LeakyRelu, from the spec of LeakyRelu
def _leakyrelu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LeakyRelu",), op="LeakyRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "negative_slope"}, defaults={"alpha": 0.01}, plan=_leakyrelu,
))


# com.microsoft:QLinearLeakyRelu, from the spec of LeakyRelu
def _com_microsoft_qlinearleakyrelu(
    planner: NodePlanner, negative_slope: Any, x: Any, x_scale: Any, x_zero: Any, y_scale: Any, y_zero: Any,
    **_node: Any,
) -> Any:
    x = conversions.stepped(planner, x, x_scale, x_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    y = planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearLeakyRelu",),
    op="LeakyRelu",
    inputs=("x", "x_scale", "x_zero?", "y_scale", "y_zero?"),
    input_names=("x", "x_scale", "x_zero", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={"alpha": "negative_slope"},
    defaults={"alpha": 0.01},
    plan=_com_microsoft_qlinearleakyrelu,
))


# Less, from the spec of Less
def _less(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Less", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Less",),
    op="Less",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_less,
))


# Less, from the spec of Less
def _less_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Less", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Less",), op="Less", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_less_2,
))


# LessOrEqual, from the spec of LessEqual
def _lessorequal(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LessEqual", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LessOrEqual",), op="LessEqual", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_lessorequal,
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
    axis = helpers.axes_from(x, axis)
    return planner.call("LogSoftmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogSoftmax",), op="LogSoftmax", inputs=("x",), input_names=("x",), output_names=("y",),
    first_opset=1, last_opset=12, attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_logsoftmax,
))


# LogSoftmax, from the spec of LogSoftmax
def _logsoftmax_2(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogSoftmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogSoftmax",), op="LogSoftmax", inputs=("x",), input_names=("x",), output_names=("y",),
    first_opset=13, attrs={"axis": "axis"}, plan=_logsoftmax_2,
))


# And, from the spec of LogicalAnd
def _and(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("LogicalAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("And",),
    op="LogicalAnd",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_and,
))


# And, from the spec of LogicalAnd
def _and_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalAnd", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("And",), op="LogicalAnd", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    first_opset=7, plan=_and_2,
))


# Not, from the spec of LogicalNot
def _not(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LogicalNot", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Not",), op="LogicalNot", inputs=("x",), input_names=("x",), output_names=("y",), plan=_not,
))


# Or, from the spec of LogicalOr
def _or(planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("LogicalOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Or",),
    op="LogicalOr",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_or,
))


# Or, from the spec of LogicalOr
def _or_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalOr", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Or",), op="LogicalOr", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    first_opset=7, plan=_or_2,
))


# Xor, from the spec of LogicalXor
def _xor(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("LogicalXor", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Xor",),
    op="LogicalXor",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_xor,
))


# Xor, from the spec of LogicalXor
def _xor_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("LogicalXor", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Xor",), op="LogicalXor", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    first_opset=7, plan=_xor_2,
))


# LpNormalization, from the spec of LpNormalization
def _lpnormalization(planner: NodePlanner, axis: Any, out_quant: Any, p: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LpNormalization", x, axis=axis, p=p, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LpNormalization",), op="LpNormalization", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axis", "p": "p"}, plan=_lpnormalization,
))


# LpPool, from the spec of LpPool
def _lppool(
    planner: NodePlanner, ceil_mode: Any, dilations: Any, ksize: Any, out_quant: Any, p: Any, padding: Any,
    pads: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    padding, pads = conversions.pool_padding(planner, padding, pads, ceil_mode)
    return planner.call(
        "LpPool", x, ksize=ksize, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode, p=p, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("LpPool",),
    op="LpPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "p": "p", "kernel_shape": "ksize", "strides": "strides", "dilations": "dilations",
        "auto_pad": "padding", "ceil_mode": "ceil_mode", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    required=("kernel_shape",),
    plan=_lppool,
))


# GlobalLpPool, from the spec of LpPool
def _globallppool(planner: NodePlanner, out_quant: Any, p: Any, x: Any, **_node: Any) -> Any:
    ksize = x.shape[2:]
    return planner.call("LpPool", x, ksize=ksize, p=p, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("GlobalLpPool",), op="LpPool", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"p": "p"}, plan=_globallppool,
))


# MatMul, from the spec of MatMul
def _matmul(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("MatMul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MatMul",), op="MatMul", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    plan=_matmul,
))


# Einsum, from the spec of MatMul
def _einsum(planner: NodePlanner, equation: Any, xs: Any, **_node: Any) -> Any:
    return conversions.einsum(planner, equation, xs)


ENTRIES.append(Entry(
    names=("Einsum",), op="MatMul", inputs=("xs...",), input_names=("xs",), output_names=("y",),
    attrs={"equation": "equation"}, required=("equation",), plan=_einsum,
))


# com.microsoft:FusedMatMul, from the spec of MatMul
def _com_microsoft_fusedmatmul(
    planner: NodePlanner, a: Any, alpha: Any, b: Any, out_quant: Any, transA: Any, transB: Any, **_node: Any,
) -> Any:
    transpose_a = bool(transA) and a.ndim > 1
    transpose_b = bool(transB) and b.ndim > 1
    y = planner.call("MatMul", a, b, transpose_a=transpose_a, transpose_b=transpose_b, out_quant=out_quant)
    return y if alpha == 1 else planner.call("Mul", y, alpha)


ENTRIES.append(Entry(
    names=("com.microsoft:FusedMatMul",),
    op="MatMul",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    attrs={
        "alpha": "alpha", "transA": "transA", "transB": "transB", "transBatchA": "transBatchA",
        "transBatchB": "transBatchB",
    },
    defaults={"alpha": 1.0, "transA": 0, "transB": 0},
    only={"transBatchA": (0,), "transBatchB": (0,)},
    plan=_com_microsoft_fusedmatmul,
))


# QLinearMatMul, from the spec of MatMul
def _qlinearmatmul(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero_point: Any, b: Any, b_scale: Any, b_zero_point: Any,
    y_scale: Any, y_zero_point: Any, **_node: Any,
) -> Any:
    left = conversions.linear_tensor(planner, a, a_scale, a_zero_point, -2)
    right = conversions.linear_tensor(planner, b, b_scale, b_zero_point, -1)
    return conversions.linear_result(
        planner,
        planner.call(
            "MatMul", left, right, out_quant=conversions.linear_quant(planner, left, y_scale, y_zero_point),
        ),
        y_zero_point,
    )


ENTRIES.append(Entry(
    names=("QLinearMatMul",),
    op="MatMul",
    inputs=("a", "a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale", "y_zero_point"),
    input_names=("a", "a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale", "y_zero_point"),
    output_names=("y",),
    plan=_qlinearmatmul,
))


# com.microsoft:MatMulNBits, from the spec of MatMul4Bits
def _com_microsoft_matmulnbits(
    planner: NodePlanner, K: Any, bias: Any, block_size: Any, depth: Any, groups: Any, out_quant: Any,
    scale: Any, w: Any, width: Any, x: Any, zero_point: Any, **_node: Any,
) -> Any:
    if groups is not None:
        raise planner.refusal("groups", groups, when="groups is not None")
    if depth != x.shape[-1]:
        raise planner.refusal("K", K, when="depth != x.shape[-1]")
    x, w, scale, zero_point = conversions.in_blocks(planner, x, w, scale, zero_point, width, block_size, 4)
    y = planner.call("MatMul4Bits", x, w, scale, zero_point, out_quant=out_quant)
    return conversions.summed(planner, y, bias)


ENTRIES.append(Entry(
    names=("com.microsoft:MatMulNBits",),
    op="MatMul4Bits",
    inputs=("x", "w", "scale", "zero_point?", "groups?", "bias?"),
    input_names=("x", "w", "scale", "zero_point", "groups", "bias"),
    output_names=("y",),
    attrs={
        "K": "depth",
        "N": "width",
        "block_size": "block_size",
        "bits": "bits",
        "weight_prepacked": "weight_prepacked",
    },
    only={"bits": (4, 8), "weight_prepacked": (0,)},
    required=("K", "N", "block_size"),
    ignore=("accuracy_level",),
    plan=_com_microsoft_matmulnbits,
))


# com.microsoft:MatMulNBits, from the spec of MatMul8Bits
def _com_microsoft_matmulnbits_2(
    planner: NodePlanner, K: Any, bias: Any, block_size: Any, depth: Any, groups: Any, out_quant: Any,
    scale: Any, w: Any, width: Any, x: Any, zero_point: Any, **_node: Any,
) -> Any:
    if groups is not None:
        raise planner.refusal("groups", groups, when="groups is not None")
    if depth != x.shape[-1]:
        raise planner.refusal("K", K, when="depth != x.shape[-1]")
    x, w, scale, zero_point = conversions.in_blocks(planner, x, w, scale, zero_point, width, block_size, 8)
    y = planner.call("MatMul8Bits", x, w, scale, zero_point, out_quant=out_quant)
    return conversions.summed(planner, y, bias)


def _when_com_microsoft_matmulnbits_2(planner: NodePlanner, bits: Any, **_node: Any) -> Any:
    return bits == 8


ENTRIES.append(Entry(
    names=("com.microsoft:MatMulNBits",),
    op="MatMul8Bits",
    inputs=("x", "w", "scale", "zero_point?", "groups?", "bias?"),
    input_names=("x", "w", "scale", "zero_point", "groups", "bias"),
    output_names=("y",),
    attrs={
        "K": "depth",
        "N": "width",
        "bits": "bits",
        "weight_prepacked": "weight_prepacked",
        "block_size": "block_size",
    },
    only={"bits": (8,), "weight_prepacked": (0,)},
    required=("K", "N", "block_size"),
    ignore=("accuracy_level",),
    plan=_com_microsoft_matmulnbits_2,
    when=_when_com_microsoft_matmulnbits_2,
))


# MatMulInteger, from the spec of MatMulInteger
def _matmulinteger(
    planner: NodePlanner, a: Any, a_zero_point: Any, b: Any, b_zero_point: Any, out_quant: Any, **_node: Any,
) -> Any:
    return planner.call("MatMulInteger", a, b, a_zero_point, b_zero_point, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("MatMulInteger",),
    op="MatMulInteger",
    inputs=("a", "b", "a_zero_point?", "b_zero_point?"),
    input_names=("a", "b", "a_zero_point", "b_zero_point"),
    output_names=("y",),
    plan=_matmulinteger,
))


# com.microsoft:MatMulIntegerToFloat, from the spec of MatMulInteger
def _com_microsoft_matmulintegertofloat(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero_point: Any, b: Any, b_scale: Any, b_zero_point: Any,
    bias: Any, out_quant: Any, **_node: Any,
) -> Any:
    if a_scale.size != 1:
        raise planner.refusal("a_scale", a_scale, when="a_scale.size != 1")
    if b_scale.ndim > 1:
        raise planner.refusal("b_scale", b_scale, when="b_scale.ndim > 1")
    y = planner.call("MatMulInteger", a, b, a_zero_point, b_zero_point, out_quant=out_quant)
    return conversions.summed(
        planner,
        planner.call(
            "Mul",
            planner.call("Cast", y, to=b_scale.dtype),
            planner.call("Mul", helpers.reshaped(planner, a_scale, []), b_scale),
        ),
        bias,
    )


ENTRIES.append(Entry(
    names=("com.microsoft:MatMulIntegerToFloat",),
    op="MatMulInteger",
    inputs=("a", "b", "a_scale", "b_scale", "a_zero_point?", "b_zero_point?", "bias?"),
    input_names=("a", "b", "a_scale", "b_scale", "a_zero_point", "b_zero_point", "bias"),
    output_names=("y",),
    plan=_com_microsoft_matmulintegertofloat,
))


# com.microsoft:DynamicQuantizeMatMul, from the spec of MatMulInteger
def _com_microsoft_dynamicquantizematmul(
    planner: NodePlanner, b: Any, b_scale: Any, b_zero_point: Any, bias: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    if b_scale.ndim > 1:
        raise planner.refusal("b_scale", b_scale, when="b_scale.ndim > 1")
    a, a_scale, a_zero_point = planner.call("DynamicQuantizeLinear", x)
    y = planner.call("MatMulInteger", a, b, a_zero_point, b_zero_point, out_quant=out_quant)
    return conversions.summed(
        planner,
        planner.call("Mul", planner.call("Cast", y, to=x.dtype), planner.call("Mul", a_scale, b_scale)),
        bias,
    )


ENTRIES.append(Entry(
    names=("com.microsoft:DynamicQuantizeMatMul",),
    op="MatMulInteger",
    inputs=("x", "b", "b_scale", "b_zero_point?", "bias?"),
    input_names=("x", "b", "b_scale", "b_zero_point", "bias"),
    output_names=("y",),
    plan=_com_microsoft_dynamicquantizematmul,
))


# MaxPool, from the spec of MaxPool
def _maxpool(
    planner: NodePlanner, ceil_mode: Any, dilations: Any, ksize: Any, out_quant: Any, padding: Any, pads: Any,
    strides: Any, x: Any, **_node: Any,
) -> Any:
    padding, pads = conversions.pool_padding(planner, padding, pads, ceil_mode)
    return planner.call(
        "MaxPool", x, ksize=ksize, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("MaxPool",),
    op="MaxPool",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={
        "kernel_shape": "ksize", "strides": "strides", "dilations": "dilations", "auto_pad": "padding",
        "ceil_mode": "ceil_mode", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    required=("kernel_shape",),
    ignore=("storage_order",),
    plan=_maxpool,
))


# MaxPool, from the spec of MaxPoolWithArgmax
def _maxpool_2(
    planner: NodePlanner, ceil_mode: Any, dilations: Any, ksize: Any, out_quant: Any, padding: Any, pads: Any,
    storage_order: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    padding, pads = conversions.pool_padding(planner, padding, pads, ceil_mode)
    index_dtype = "int64"
    include_batch = True
    y, indices = planner.call(
        "MaxPoolWithArgmax", x, ksize=ksize, strides=strides, padding=padding, pads=pads, dilations=dilations,
        ceil_mode=ceil_mode, index_dtype=index_dtype, include_batch=include_batch, out_quant=out_quant,
    )
    return y, conversions.column_major(planner, indices, x.shape) if storage_order else indices


def _when_maxpool_2(planner: NodePlanner, output_count: Any, **_node: Any) -> Any:
    return output_count > 1


ENTRIES.append(Entry(
    names=("MaxPool",),
    op="MaxPoolWithArgmax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "indices"),
    first_opset=8,
    attrs={
        "kernel_shape": "ksize", "strides": "strides", "dilations": "dilations", "auto_pad": "padding",
        "ceil_mode": "ceil_mode", "storage_order": "storage_order", "pads": "pads",
    },
    values={"auto_pad": {"NOTSET": "CALCULATED", "SAME_UPPER": "SAME"}},
    only={"storage_order": (0, 1)},
    required=("kernel_shape",),
    plan=_maxpool_2,
    when=_when_maxpool_2,
))


# Max, from the spec of Maximum
def _max(planner: NodePlanner, xs: Any, **_node: Any) -> Any:
    return helpers.reduce(planner, "Maximum", xs)


ENTRIES.append(Entry(
    names=("Max",), op="Maximum", inputs=("xs...",), input_names=("xs",), output_names=("y",), plan=_max,
))


# Min, from the spec of Minimum
def _min(planner: NodePlanner, xs: Any, **_node: Any) -> Any:
    return helpers.reduce(planner, "Minimum", xs)


ENTRIES.append(Entry(
    names=("Min",), op="Minimum", inputs=("xs...",), input_names=("xs",), output_names=("y",), plan=_min,
))


# Mish, from the spec of Mish
def _mish(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Mish", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mish",), op="Mish", inputs=("x",), input_names=("x",), output_names=("y",), plan=_mish,
))


# Mod, from the spec of Mod
def _mod_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mod", a, b, out_quant=out_quant)


def _when_mod_2(planner: NodePlanner, fmod: Any, **_node: Any) -> Any:
    return fmod == 1


ENTRIES.append(Entry(
    names=("Mod",), op="Mod", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",),
    attrs={"fmod": "fmod"}, defaults={"fmod": 0}, plan=_mod_2, when=_when_mod_2,
))


# Mul, from the spec of Mul
def _mul(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Mul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mul",),
    op="Mul",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_mul,
))


# Mul, from the spec of Mul
def _mul_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Mul", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Mul",), op="Mul", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_mul_2,
))


# com.microsoft:QLinearMul, from the spec of Mul
def _com_microsoft_qlinearmul(
    planner: NodePlanner, a: Any, a_scale: Any, a_zero: Any, b: Any, b_scale: Any, b_zero: Any, y_scale: Any,
    y_zero: Any, **_node: Any,
) -> Any:
    a = conversions.stepped(planner, a, a_scale, a_zero)
    b = conversions.stepped(planner, b, b_scale, b_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    y = planner.call("Mul", a, b, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearMul",),
    op="Mul",
    inputs=("a", "a_scale", "a_zero?", "b", "b_scale", "b_zero?", "y_scale", "y_zero?"),
    input_names=("a", "a_scale", "a_zero", "b", "b_scale", "b_zero", "y_scale", "y_zero"),
    output_names=("y",),
    plan=_com_microsoft_qlinearmul,
))


# Neg, from the spec of Neg
def _neg(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Neg", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Neg",), op="Neg", inputs=("x",), input_names=("x",), output_names=("y",), plan=_neg,
))


# NonMaxSuppression, from the spec of NonMaxSuppression
def _nonmaxsuppression(
    planner: NodePlanner, boxes: Any, centered: Any, floor: Any, most: Any, out_quant: Any, overlap: Any,
    scores: Any, **_node: Any,
) -> Any:
    max_per_class = max(conversions.scalar(planner, most, 0), 0)
    iou_threshold = conversions.scalar(planner, overlap, 0.0)
    score_threshold = conversions.scalar(planner, floor)
    return planner.call(
        "NonMaxSuppression", boxes, scores, max_per_class=max_per_class, iou_threshold=iou_threshold,
        score_threshold=score_threshold, centered=centered, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("NonMaxSuppression",),
    op="NonMaxSuppression",
    inputs=("boxes", "scores", "most?", "overlap?", "floor?"),
    input_names=("boxes", "scores", "most", "overlap", "floor"),
    output_names=("selected",),
    first_opset=10,
    attrs={"center_point_box": "centered"},
    plan=_nonmaxsuppression,
))


# NonZero, from the spec of NonZero
def _nonzero(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    by_axis = True
    return planner.call("NonZero", x, by_axis=by_axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("NonZero",), op="NonZero", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=9,
    plan=_nonzero,
))


# OneHot, from the spec of OneHot
def _onehot(
    planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, size: Any, values: Any, **_node: Any,
) -> Any:
    if values.size != 2 or values.ndim != 1:
        raise planner.refusal("values", values, when="values.size != 2 or values.ndim != 1")
    indices = indices if indices.dtype in ["int32", "int64"] else planner.call("Cast", indices, to="int64")
    depth = int(conversions.scalar(planner, size))
    off = planner.call("Slice", values, [0], [1])
    on = planner.call("Slice", values, [1], [1])
    wraps = True
    return planner.call("OneHot", indices, depth, on, off, axis=axis, wraps=wraps, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("OneHot",),
    op="OneHot",
    inputs=("indices", "size", "values"),
    input_names=("indices", "size", "values"),
    output_names=("y",),
    attrs={"axis": "axis"},
    plan=_onehot,
))


# PRelu, from the spec of PRelu
def _prelu(planner: NodePlanner, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    return planner.call("PRelu", x, w, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PRelu",), op="PRelu", inputs=("x", "w"), input_names=("x", "w"), output_names=("y",),
    first_opset=1, last_opset=6, plan=_prelu,
))


# PRelu, from the spec of PRelu
def _prelu_2(planner: NodePlanner, out_quant: Any, w: Any, x: Any, **_node: Any) -> Any:
    axis = -1
    return planner.call("PRelu", x, w, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("PRelu",), op="PRelu", inputs=("x", "w"), input_names=("x", "w"), output_names=("y",),
    first_opset=7, plan=_prelu_2,
))


# Pad, from the spec of Pad
def _pad(
    planner: NodePlanner, mode: Any, out_quant: Any, paddings: Any, value: Any, x: Any, **_node: Any,
) -> Any:
    paddings = conversions.interleave(planner, paddings)
    return planner.call("Pad", x, paddings, value, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pad",),
    op="Pad",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=1,
    attrs={"mode": "mode", "value": "value", "paddings": "paddings"},
    required=("paddings",),
    plan=_pad,
))


# Pad, from the spec of Pad
def _pad_2(
    planner: NodePlanner, mode: Any, out_quant: Any, pads: Any, value: Any, x: Any, **_node: Any,
) -> Any:
    paddings = conversions.interleave(planner, pads)
    return planner.call("Pad", x, paddings, value, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pad",),
    op="Pad",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=2,
    last_opset=10,
    attrs={"mode": "mode", "value": "value", "pads": "pads"},
    required=("pads",),
    plan=_pad_2,
))


# Pad, from the spec of Pad
def _pad_3(
    planner: NodePlanner, axes: Any, mode: Any, out_quant: Any, pads: Any, value: Any, x: Any, **_node: Any,
) -> Any:
    amounts = conversions.pads_on_axes(planner, x, pads, axes)
    crops = mode == "wrap" and min([0, *conversions.listed(planner, amounts)]) < 0
    x = planner.call("Pad", x, [[min(n, 0) for n in pair] for pair in amounts]) if crops else x
    paddings = [[max(n, 0) for n in pair] for pair in amounts] if crops else amounts
    return planner.call("Pad", x, paddings, value, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pad",),
    op="Pad",
    inputs=("x", "pads", "value?", "axes?"),
    input_names=("x", "pads", "value", "axes"),
    output_names=("y",),
    first_opset=11,
    attrs={"mode": "mode"},
    plan=_pad_3,
))


# Pow, from the spec of Pow
def _pow(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Pow", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pow",),
    op="Pow",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_pow,
))


# Pow, from the spec of Pow
def _pow_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Pow", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Pow",), op="Pow", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_pow_2,
))


# Pow, from the spec of Pow
def _pow_3(planner: NodePlanner, a: Any, b: Any, **_node: Any) -> Any:
    floats = [t.dtype for t in [a, b] if "float" in t.dtype]
    common = (
        "int64" if not floats else "float32" if len(floats) == 2 and "float64" not in floats else "float64"
    )
    y = planner.call(
        "Pow",
        a if a.dtype == common else planner.call("Cast", a, to=common),
        planner.call("Cast", b, to=common),
    )
    return y if a.dtype == common else planner.call("Cast", y, to=a.dtype)


def _when_pow_3(planner: NodePlanner, a: Any, b: Any, **_node: Any) -> Any:
    return a.dtype != b.dtype


ENTRIES.append(Entry(
    names=("Pow",), op="Pow", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_pow_3, when=_when_pow_3,
))


# QuantizeLinear, com.microsoft:QuantizeLinear, from the spec of QuantizeLinear
def _quantizelinear(
    planner: NodePlanner, axis: Any, block_size: Any, dtype: Any, scale: Any, x: Any, zero_point: Any,
    **_node: Any,
) -> Any:
    return (
        conversions.quantized_narrowly(planner, x, scale, zero_point, dtype, axis, block_size)
        if conversions.is_narrow(dtype)
        else planner.call(
            "QuantizeLinear", x, scale, zero_point, axis=axis, block_size=block_size, dtype=dtype,
        )
    )


ENTRIES.append(Entry(
    names=("QuantizeLinear", "com.microsoft:QuantizeLinear"),
    op="QuantizeLinear",
    inputs=("x", "scale", "zero_point?"),
    input_names=("x", "scale", "zero_point"),
    output_names=("y",),
    attrs={"axis": "axis", "block_size": "block_size", "output_dtype": "dtype", "precision": "precision"},
    values={"output_dtype": {0: None}},
    only={"precision": (0, 1)},
    ignore=("saturate",),
    plan=_quantizelinear,
))


# RMSNormalization, SimplifiedLayerNormalization, from the spec of RMSNorm
def _rmsnormalization(
    planner: NodePlanner, axis: Any, epsilon: Any, gain: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("RMSNorm", x, gain, axis=axis, epsilon=epsilon, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RMSNormalization", "SimplifiedLayerNormalization"),
    op="RMSNorm",
    inputs=("x", "gain"),
    input_names=("x", "gain"),
    output_names=("y",),
    attrs={"axis": "axis", "epsilon": "epsilon", "stash_type": "stash_type"},
    only={"stash_type": (1,)},
    plan=_rmsnormalization,
))


# com.microsoft:SkipSimplifiedLayerNormalization, from the spec of RMSNorm
def _com_microsoft_skipsimplifiedlayernormalization(
    planner: NodePlanner, addend: Any, data: Any, epsilon: Any, gain: Any, out_quant: Any, skip: Any,
    **_node: Any,
) -> Any:
    x = conversions.summed(planner, data, skip, addend)
    y = planner.call("RMSNorm", x, gain, epsilon=epsilon, out_quant=out_quant)
    return [y, None, None, x]


ENTRIES.append(Entry(
    names=("com.microsoft:SkipSimplifiedLayerNormalization",),
    op="RMSNorm",
    inputs=("data", "skip", "gain", "addend?"),
    input_names=("data", "skip", "gain", "addend"),
    output_names=("y",),
    attrs={"epsilon": "epsilon"},
    defaults={"epsilon": 1e-12},
    plan=_com_microsoft_skipsimplifiedlayernormalization,
))


# RNN, from the spec of RNN
def _rnn(
    planner: NodePlanner, activations: Any, bias: Any, direction: Any, gate_clip: Any, h0: Any,
    hidden_size: Any, layout: Any, lengths: Any, out_quant: Any, r: Any, w: Any, x: Any, **_node: Any,
) -> Any:
    if conversions.repeated_names(planner, activations, 1) not in [[], ["tanh"], ["relu"]]:
        raise planner.refusal(
            "activations", activations, when='repeated_names(activations, 1) not in [[], ["tanh"], ["relu"]]',
        )
    if hidden_size is not None and [hidden_size] != list(r.shape[-1:]):
        raise planner.refusal(
            "hidden_size",
            hidden_size,
            when="hidden_size is not None and [hidden_size] != list(r.shape[-1:])",
        )
    x, h0 = [planner.call("Transpose", t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0]]
    activation = conversions.scalar(planner, conversions.repeated_names(planner, activations, 1) or "tanh")
    y, h = planner.call(
        "RNN", x, w, r, bias, h0, lengths, direction=direction, gate_clip=gate_clip, activation=activation,
        out_quant=out_quant,
    )
    h = (
        h
        if lengths is None or h0 is None
        else planner.call(
            "Select", helpers.reshaped(planner, planner.call("Greater", lengths, 0), [-1, 1]), h, 0,
        )
    )
    return (
        (planner.call("Transpose", y, perm=[2, 0, 1, 3]), planner.call("Transpose", h, perm=[1, 0, 2]))
        if layout
        else (y, h)
    )


ENTRIES.append(Entry(
    names=("RNN",),
    op="RNN",
    inputs=("x", "w", "r", "bias?", "lengths?", "h0?"),
    input_names=("x", "w", "r", "bias", "lengths", "h0"),
    output_names=("y", "h"),
    attrs={
        "direction": "direction", "clip": "gate_clip", "layout": "layout", "activations": "activations",
        "hidden_size": "hidden_size",
    },
    defaults={"layout": 0},
    only={"layout": (0, 1)},
    ignore=("activation_alpha", "activation_beta"),
    plan=_rnn,
))


# RandomNormal, from the spec of RandomNormal
def _randomnormal(
    planner: NodePlanner, code: Any, drawn: Any, first: Any, out_quant: Any, second: Any, shape: Any,
    stated: Any, stream: Any, **_node: Any,
) -> Any:
    dims = helpers.tensor(conversions.listed(planner, shape), "int64")
    seed = conversions.node_seed(planner, stated, drawn, stream)
    centre = helpers.tensor(first, conversions.dtype_name(planner, code))
    scale = helpers.tensor(second, conversions.dtype_name(planner, code))
    return planner.call("RandomNormal", dims, seed, centre, scale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RandomNormal",),
    op="RandomNormal",
    inputs=("drawn?",),
    input_names=("drawn",),
    output_names=("y",),
    attrs={
        "seed": "stated", "mean": "first", "scale": "second", "dtype": "code", "shape": "shape",
        "stream": "stream",
    },
    defaults={"mean": 0.0, "scale": 1.0, "dtype": 1},
    required=("shape",),
    plan=_randomnormal,
))


# RandomNormalLike, from the spec of RandomNormal
def _randomnormallike(
    planner: NodePlanner, code: Any, drawn: Any, first: Any, like: Any, out_quant: Any, second: Any,
    stated: Any, stream: Any, **_node: Any,
) -> Any:
    dims = helpers.tensor(list(like.shape), "int64")
    seed = conversions.node_seed(planner, stated, drawn, stream)
    centre = helpers.tensor(first, conversions.given(conversions.dtype_name(planner, code), like.dtype))
    scale = helpers.tensor(second, conversions.given(conversions.dtype_name(planner, code), like.dtype))
    return planner.call("RandomNormal", dims, seed, centre, scale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RandomNormalLike",),
    op="RandomNormal",
    inputs=("like", "drawn?"),
    input_names=("like", "drawn"),
    output_names=("y",),
    attrs={"seed": "stated", "mean": "first", "scale": "second", "dtype": "code", "stream": "stream"},
    defaults={"mean": 0.0, "scale": 1.0},
    plan=_randomnormallike,
))


# RandomUniform, from the spec of RandomUniform
def _randomuniform(
    planner: NodePlanner, code: Any, drawn: Any, first: Any, out_quant: Any, second: Any, shape: Any,
    stated: Any, stream: Any, **_node: Any,
) -> Any:
    dims = helpers.tensor(conversions.listed(planner, shape), "int64")
    seed = conversions.node_seed(planner, stated, drawn, stream)
    low = helpers.tensor(first, conversions.dtype_name(planner, code))
    high = helpers.tensor(second, conversions.dtype_name(planner, code))
    return planner.call("RandomUniform", dims, seed, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RandomUniform",),
    op="RandomUniform",
    inputs=("drawn?",),
    input_names=("drawn",),
    output_names=("y",),
    attrs={
        "seed": "stated", "low": "first", "high": "second", "dtype": "code", "shape": "shape",
        "stream": "stream",
    },
    defaults={"low": 0.0, "high": 1.0, "dtype": 1},
    required=("shape",),
    plan=_randomuniform,
))


# RandomUniformLike, from the spec of RandomUniform
def _randomuniformlike(
    planner: NodePlanner, code: Any, drawn: Any, first: Any, like: Any, out_quant: Any, second: Any,
    stated: Any, stream: Any, **_node: Any,
) -> Any:
    dims = helpers.tensor(list(like.shape), "int64")
    seed = conversions.node_seed(planner, stated, drawn, stream)
    low = helpers.tensor(first, conversions.given(conversions.dtype_name(planner, code), like.dtype))
    high = helpers.tensor(second, conversions.given(conversions.dtype_name(planner, code), like.dtype))
    return planner.call("RandomUniform", dims, seed, low, high, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RandomUniformLike",),
    op="RandomUniform",
    inputs=("like", "drawn?"),
    input_names=("like", "drawn"),
    output_names=("y",),
    attrs={"seed": "stated", "low": "first", "high": "second", "dtype": "code", "stream": "stream"},
    defaults={"low": 0.0, "high": 1.0},
    plan=_randomuniformlike,
))


# Range, from the spec of Range
def _range(planner: NodePlanner, delta: Any, limit: Any, out_quant: Any, start: Any, **_node: Any) -> Any:
    return planner.call("Range", start, limit, delta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Range",),
    op="Range",
    inputs=("start", "limit", "delta?"),
    input_names=("start", "limit", "delta"),
    output_names=("y",),
    attrs={"stash_type": "stash_type"},
    only={"stash_type": (1,)},
    plan=_range,
))


# Reciprocal, from the spec of Reciprocal
def _reciprocal(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Reciprocal", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reciprocal",), op="Reciprocal", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_reciprocal,
))


# ReduceL1, from the spec of ReduceASum
def _reducel1(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceASum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceL1",),
    op="ReduceASum",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducel1,
))


# ReduceL1, from the spec of ReduceASum
def _reducel1_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceASum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceL1",),
    op="ReduceASum",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducel1_2,
))


# ReduceL2, from the spec of ReduceL2
def _reducel2(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceL2", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceL2",),
    op="ReduceL2",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducel2,
))


# ReduceL2, from the spec of ReduceL2
def _reducel2_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceL2", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceL2",),
    op="ReduceL2",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducel2_2,
))


# ReduceLogSumExp, from the spec of ReduceLogSumExp
def _reducelogsumexp(
    planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    axes = axes or None
    return planner.call("ReduceLogSumExp", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceLogSumExp",),
    op="ReduceLogSumExp",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducelogsumexp,
))


# ReduceLogSumExp, from the spec of ReduceLogSumExp
def _reducelogsumexp_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceLogSumExp", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceLogSumExp",),
    op="ReduceLogSumExp",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducelogsumexp_2,
))


# ReduceMax, from the spec of ReduceMax
def _reducemax(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceMax", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMax",),
    op="ReduceMax",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducemax,
))


# ReduceMax, from the spec of ReduceMax
def _reducemax_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceMax", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMax",),
    op="ReduceMax",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducemax_2,
))


# ReduceMean, from the spec of ReduceMean
def _reducemean(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceMean", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMean",),
    op="ReduceMean",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducemean,
))


# ReduceMean, from the spec of ReduceMean
def _reducemean_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceMean", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMean",),
    op="ReduceMean",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducemean_2,
))


# ReduceMin, from the spec of ReduceMin
def _reducemin(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceMin", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMin",),
    op="ReduceMin",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducemin,
))


# ReduceMin, from the spec of ReduceMin
def _reducemin_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceMin", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceMin",),
    op="ReduceMin",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducemin_2,
))


# ReduceProd, from the spec of ReduceProd
def _reduceprod(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceProd", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceProd",),
    op="ReduceProd",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reduceprod,
))


# ReduceProd, from the spec of ReduceProd
def _reduceprod_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceProd", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceProd",),
    op="ReduceProd",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reduceprod_2,
))


# ReduceSum, from the spec of ReduceSum
def _reducesum(planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = axes or None
    return planner.call("ReduceSum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceSum",),
    op="ReduceSum",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=12,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducesum,
))


# ReduceSum, from the spec of ReduceSum
def _reducesum_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceSum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceSum",),
    op="ReduceSum",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=13,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducesum_2,
))


# ReduceLogSum, from the spec of ReduceSum
def _reducelogsum(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    y = planner.call("ReduceSum", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)
    return planner.call("Log", y)


ENTRIES.append(Entry(
    names=("ReduceLogSum",),
    op="ReduceSum",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    attrs={"axes": "axes", "keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducelogsum,
))


# ReduceSumSquare, from the spec of ReduceSumSquare
def _reducesumsquare(
    planner: NodePlanner, axes: Any, keep_dims: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    axes = axes or None
    return planner.call("ReduceSumSquare", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceSumSquare",),
    op="ReduceSumSquare",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=17,
    attrs={"axes": "axes", "keepdims": "keep_dims"},
    defaults={"keepdims": 1},
    plan=_reducesumsquare,
))


# ReduceSumSquare, from the spec of ReduceSumSquare
def _reducesumsquare_2(
    planner: NodePlanner, axes: Any, keep_dims: Any, noop_with_empty_axes: Any, out_quant: Any, x: Any,
    **_node: Any,
) -> Any:
    axes = conversions.onnx_reduced_axes(conversions.listed(planner, axes), noop_with_empty_axes)
    return planner.call("ReduceSumSquare", x, axes=axes, keep_dims=keep_dims, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReduceSumSquare",),
    op="ReduceSumSquare",
    inputs=("x", "axes?"),
    input_names=("x", "axes"),
    output_names=("y",),
    first_opset=18,
    attrs={"keepdims": "keep_dims", "noop_with_empty_axes": "noop_with_empty_axes"},
    defaults={"keepdims": 1},
    plan=_reducesumsquare_2,
))


# Relu, from the spec of Relu
def _relu(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Relu", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Relu",), op="Relu", inputs=("x",), input_names=("x",), output_names=("y",), plan=_relu,
))


# Reshape, from the spec of Reshape
def _reshape(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    copy_zeros = True
    return planner.call("Reshape", x, shape, copy_zeros=copy_zeros, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reshape",), op="Reshape", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=1,
    last_opset=4, attrs={"shape": "shape"}, required=("shape",), plan=_reshape,
))


# Reshape, from the spec of Reshape
def _reshape_2(planner: NodePlanner, allowzero: Any, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    copy_zeros = not allowzero
    return planner.call("Reshape", x, shape, copy_zeros=copy_zeros, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Reshape",), op="Reshape", inputs=("x", "shape"), input_names=("x", "shape"), output_names=("y",),
    first_opset=5, attrs={"allowzero": "allowzero"}, defaults={"allowzero": 0}, plan=_reshape_2,
))


# Flatten, from the spec of Reshape
def _flatten(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    if not -x.ndim <= axis <= x.ndim:
        raise planner.refusal("axis", axis, when="not -x.ndim <= axis <= x.ndim")
    shape = [helpers.prod(x.shape[:axis]), helpers.prod(x.shape[axis:])]
    return planner.call("Reshape", x, shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Flatten",), op="Reshape", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_flatten,
))


# Upsample, from the spec of Resize
def _upsample(
    planner: NodePlanner, height_scale: Any, mode: Any, out_quant: Any, width_scale: Any, x: Any,
    **_node: Any,
) -> Any:
    scales = [1, 1, height_scale, width_scale]
    coordinates = "asymmetric"
    nearest = "floor"
    return planner.call(
        "Resize", x, scales=scales, mode=mode, coordinates=coordinates, nearest=nearest, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Upsample",),
    op="Resize",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"mode": "mode", "height_scale": "height_scale", "width_scale": "width_scale"},
    values={"mode": {"bilinear": "linear"}},
    required=("height_scale", "width_scale"),
    plan=_upsample,
))


# Upsample, from the spec of Resize
def _upsample_2(planner: NodePlanner, mode: Any, out_quant: Any, scales: Any, x: Any, **_node: Any) -> Any:
    coordinates = "asymmetric"
    nearest = "floor"
    return planner.call(
        "Resize", x, scales=scales, mode=mode, coordinates=coordinates, nearest=nearest, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Upsample",),
    op="Resize",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=7,
    last_opset=8,
    attrs={"mode": "mode", "scales": "scales"},
    values={"mode": {"bilinear": "linear"}},
    plan=_upsample_2,
))


# Upsample, from the spec of Resize
def _upsample_3(planner: NodePlanner, mode: Any, out_quant: Any, scales: Any, x: Any, **_node: Any) -> Any:
    coordinates = "asymmetric"
    nearest = "floor"
    return planner.call(
        "Resize", x, scales=scales, mode=mode, coordinates=coordinates, nearest=nearest, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Upsample",),
    op="Resize",
    inputs=("x", "scales"),
    input_names=("x", "scales"),
    output_names=("y",),
    first_opset=9,
    attrs={"mode": "mode"},
    values={"mode": {"bilinear": "linear"}},
    plan=_upsample_3,
))


# Resize, from the spec of Resize
def _resize(planner: NodePlanner, mode: Any, out_quant: Any, scales: Any, x: Any, **_node: Any) -> Any:
    coordinates = "asymmetric"
    nearest = "floor"
    factors = conversions.listed(planner, scales)
    shrinks = mode in [None, "nearest"] and min(factors) < 1
    x = (
        planner.call(
            "Resize", x, scales=[min(n, 1) for n in factors], coordinates=coordinates, nearest="ceil",
        )
        if shrinks
        else x
    )
    scales = [max(n, 1) for n in factors] if shrinks else factors
    return planner.call(
        "Resize", x, scales=scales, mode=mode, coordinates=coordinates, nearest=nearest, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Resize",), op="Resize", inputs=("x", "scales"), input_names=("x", "scales"), output_names=("y",),
    first_opset=10, last_opset=10, attrs={"mode": "mode"}, plan=_resize,
))


# Resize, from the spec of Resize
def _resize_2(
    planner: NodePlanner, antialias: Any, aspect: Any, axes: Any, box: Any, coordinates: Any, cubic_a: Any,
    exclude_outside: Any, factors: Any, mode: Any, nearest: Any, out_quant: Any, outside: Any, sizes: Any,
    x: Any, **_node: Any,
) -> Any:
    roi = conversions.listed(planner, box) or None if coordinates == "tf_crop_and_resize" else None
    sizes = sizes if sizes is not None and sizes.size else None
    scales = conversions.listed(planner, factors) if sizes is None else None
    return planner.call(
        "Resize", x, sizes, scales=scales, axes=axes, mode=mode, coordinates=coordinates, nearest=nearest,
        cubic_a=cubic_a, antialias=antialias, exclude_outside=exclude_outside, aspect=aspect, roi=roi,
        outside=outside, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Resize",),
    op="Resize",
    inputs=("x", "box?", "factors?", "sizes?"),
    input_names=("x", "box", "factors", "sizes"),
    output_names=("y",),
    first_opset=11,
    attrs={
        "mode": "mode",
        "axes": "axes",
        "antialias": "antialias",
        "coordinate_transformation_mode": "coordinates",
        "cubic_coeff_a": "cubic_a",
        "exclude_outside": "exclude_outside",
        "extrapolation_value": "outside",
        "keep_aspect_ratio_policy": "aspect",
        "nearest_mode": "nearest",
    },
    plan=_resize_2,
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
    input_names=("x", "lengths"),
    output_names=("y",),
    attrs={"batch_axis": "batch_axis", "time_axis": "time_axis"},
    defaults={"batch_axis": 1, "time_axis": 0},
    plan=_reversesequence,
))


# RoiAlign, from the spec of RoiAlign
def _roialign(
    planner: NodePlanner, height: Any, images: Any, mode: Any, out_quant: Any, regions: Any,
    sampling_ratio: Any, spatial_scale: Any, width: Any, x: Any, **_node: Any,
) -> Any:
    aligned = False
    return planner.call(
        "RoiAlign", x, regions, images, height=height, width=width, mode=mode, sampling_ratio=sampling_ratio,
        spatial_scale=spatial_scale, aligned=aligned, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("RoiAlign",),
    op="RoiAlign",
    inputs=("x", "regions", "images"),
    input_names=("x", "regions", "images"),
    output_names=("y",),
    first_opset=10,
    last_opset=15,
    attrs={
        "output_height": "height", "output_width": "width", "mode": "mode",
        "sampling_ratio": "sampling_ratio", "spatial_scale": "spatial_scale",
    },
    plan=_roialign,
))


# RoiAlign, from the spec of RoiAlign
def _roialign_2(
    planner: NodePlanner, coordinate_transformation_mode: Any, height: Any, images: Any, mode: Any,
    out_quant: Any, regions: Any, sampling_ratio: Any, spatial_scale: Any, width: Any, x: Any, **_node: Any,
) -> Any:
    aligned = coordinate_transformation_mode == "half_pixel"
    return planner.call(
        "RoiAlign", x, regions, images, height=height, width=width, mode=mode, sampling_ratio=sampling_ratio,
        spatial_scale=spatial_scale, aligned=aligned, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("RoiAlign",),
    op="RoiAlign",
    inputs=("x", "regions", "images"),
    input_names=("x", "regions", "images"),
    output_names=("y",),
    first_opset=16,
    attrs={
        "output_height": "height",
        "output_width": "width",
        "mode": "mode",
        "sampling_ratio": "sampling_ratio",
        "spatial_scale": "spatial_scale",
        "coordinate_transformation_mode": "coordinate_transformation_mode",
    },
    defaults={"coordinate_transformation_mode": "half_pixel"},
    only={"coordinate_transformation_mode": ("half_pixel", "output_half_pixel")},
    plan=_roialign_2,
))


# com.microsoft:RotaryEmbedding, from the spec of RotaryEmbedding
def _com_microsoft_rotaryembedding(
    planner: NodePlanner, cos: Any, interleaved: Any, num_heads: Any, position_ids: Any,
    rotary_embedding_dim: Any, sin: Any, x: Any, **_node: Any,
) -> Any:
    if x.ndim not in [3, 4]:
        raise planner.refusal("x", x, when="x.ndim not in [3, 4]")
    if rotary_embedding_dim not in [None, 0, 2 * cos.shape[-1]]:
        raise planner.refusal(
            "rotary_embedding_dim",
            rotary_embedding_dim,
            when="rotary_embedding_dim not in [None, 0, 2 * cos.shape[-1]]",
        )
    heads = (
        x if x.ndim == 4 else conversions.by_head(planner, x, num_heads or x.shape[2] // (2 * cos.shape[-1]))
    )
    positions = (
        position_ids
        if position_ids.ndim == 2
        else conversions.counted_from(planner, helpers.reshaped(planner, position_ids, [1]), heads.shape[2])
    )
    y = conversions.rotated(planner, heads, cos, sin, positions, interleaved)
    return y if x.ndim == 4 else conversions.joined_heads(planner, y)


ENTRIES.append(Entry(
    names=("com.microsoft:RotaryEmbedding",),
    op="RotaryEmbedding",
    inputs=("x", "position_ids", "cos", "sin"),
    input_names=("x", "position_ids", "cos", "sin"),
    output_names=("y",),
    attrs={
        "scale": "scale",
        "is_packed_batching": "is_packed_batching",
        "rotary_embedding_dim": "rotary_embedding_dim",
        "num_heads": "num_heads",
        "interleaved": "interleaved",
    },
    only={"scale": (1.0,), "is_packed_batching": (0,)},
    plan=_com_microsoft_rotaryembedding,
))


# Round, from the spec of Round
def _round(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Round", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Round",), op="Round", inputs=("x",), input_names=("x",), output_names=("y",), plan=_round,
))


# ScatterElements, Scatter, from the spec of ScatterElements
def _scatterelements(
    planner: NodePlanner, axis: Any, indices: Any, out_quant: Any, reduction: Any, updates: Any, whole: Any,
    **_node: Any,
) -> Any:
    if indices.ndim != whole.ndim:
        raise planner.refusal("indices", indices, when="indices.ndim != whole.ndim")
    along = helpers.checked_axis(whole, conversions.given(axis, 0))
    spare = [[0, 0 if a == along else max(whole.shape[a] - indices.shape[a], 0)] for a in range(whole.ndim)]
    x = (
        planner.call("Pad", whole, [[0, -after] for before, after in spare])
        if any(helpers.ints(spare))
        else whole
    )
    y = planner.call(
        "ScatterElements", x, indices, updates, axis=axis, reduction=reduction, out_quant=out_quant,
    )
    return (
        planner.call(
            "Select",
            planner.call("Pad", planner.call("Fill", y.shape, helpers.tensor(True, "bool")), spare),
            planner.call("Pad", y, spare),
            whole,
        )
        if any(helpers.ints(spare))
        else y
    )


ENTRIES.append(Entry(
    names=("ScatterElements", "Scatter"),
    op="ScatterElements",
    inputs=("whole", "indices", "updates"),
    input_names=("whole", "indices", "updates"),
    output_names=("y",),
    attrs={"axis": "axis", "reduction": "reduction"},
    plan=_scatterelements,
))


# ScatterND, from the spec of ScatterNd
def _scatternd(planner: NodePlanner, indices: Any, updates: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Add", x, planner.call("ScatterNd", indices, updates, x.shape))


def _when_scatternd(planner: NodePlanner, reduction: Any, **_node: Any) -> Any:
    return reduction == "add"


ENTRIES.append(Entry(
    names=("ScatterND",),
    op="ScatterNd",
    inputs=("x", "indices", "updates"),
    input_names=("x", "indices", "updates"),
    output_names=("y",),
    attrs={"reduction": "reduction"},
    plan=_scatternd,
    when=_when_scatternd,
))


# ScatterND, from the spec of ScatterNdReduce
def _scatternd_2(
    planner: NodePlanner, indices: Any, out_quant: Any, reduction: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("ScatterNdReduce", x, indices, updates, reduction=reduction, out_quant=out_quant)


def _when_scatternd_2(planner: NodePlanner, reduction: Any, **_node: Any) -> Any:
    return reduction in ["mul", "max", "min", "mean"]


ENTRIES.append(Entry(
    names=("ScatterND",),
    op="ScatterNdReduce",
    inputs=("x", "indices", "updates"),
    input_names=("x", "indices", "updates"),
    output_names=("y",),
    attrs={"reduction": "reduction"},
    plan=_scatternd_2,
    when=_when_scatternd_2,
))


# ScatterND, from the spec of ScatterNdUpdate
def _scatternd_3(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("ScatterNdUpdate", x, indices, updates, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ScatterND",),
    op="ScatterNdUpdate",
    inputs=("x", "indices", "updates"),
    input_names=("x", "indices", "updates"),
    output_names=("y",),
    attrs={"reduction": "reduction"},
    only={"reduction": ("none",)},
    plan=_scatternd_3,
))


# Where, from the spec of Select
def _where(planner: NodePlanner, a: Any, b: Any, condition: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Select", condition, a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Where",), op="Select", inputs=("condition", "a", "b"), input_names=("condition", "a", "b"),
    output_names=("y",), plan=_where,
))


# Selu, from the spec of Selu
def _selu(planner: NodePlanner, alpha: Any, out_quant: Any, scale: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Selu", x, alpha=alpha, scale=scale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Selu",),
    op="Selu",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=5,
    attrs={"alpha": "alpha", "gamma": "scale"},
    defaults={"alpha": 1.673200011253357, "gamma": 1.0506999492645264},
    plan=_selu,
))


# Selu, from the spec of Selu
def _selu_2(planner: NodePlanner, alpha: Any, out_quant: Any, scale: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Selu", x, alpha=alpha, scale=scale, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Selu",),
    op="Selu",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=6,
    attrs={"alpha": "alpha", "gamma": "scale"},
    defaults={"alpha": 1.6732631921768188, "gamma": 1.0507010221481323},
    plan=_selu_2,
))


# Shape, from the spec of Shape
def _shape(planner: NodePlanner, end: Any, start: Any, x: Any, **_node: Any) -> Any:
    return helpers.tensor(x.shape[start:end], "int64")


ENTRIES.append(Entry(
    names=("Shape",),
    op="Shape",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"start": "start", "end": "end"},
    defaults={"start": 0},
    plan=_shape,
))


# Size, from the spec of Shape
def _size(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return helpers.tensor(x.size, "int64")


ENTRIES.append(Entry(
    names=("Size",), op="Shape", inputs=("x",), input_names=("x",), output_names=("y",), plan=_size,
))


# Sigmoid, from the spec of Sigmoid
def _sigmoid(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sigmoid", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sigmoid",), op="Sigmoid", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sigmoid,
))


# com.microsoft:QLinearSigmoid, from the spec of Sigmoid
def _com_microsoft_qlinearsigmoid(
    planner: NodePlanner, x: Any, x_scale: Any, x_zero: Any, y_scale: Any, y_zero: Any, **_node: Any,
) -> Any:
    x = conversions.stepped(planner, x, x_scale, x_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    y = planner.call("Sigmoid", x, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearSigmoid",),
    op="Sigmoid",
    inputs=("x", "x_scale", "x_zero?", "y_scale", "y_zero?"),
    input_names=("x", "x_scale", "x_zero", "y_scale", "y_zero"),
    output_names=("y",),
    plan=_com_microsoft_qlinearsigmoid,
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


# Softmax, from the spec of Softmax
def _softmax(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axis = helpers.axes_from(x, axis)
    return planner.call("Softmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softmax",), op="Softmax", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=1,
    last_opset=12, attrs={"axis": "axis"}, defaults={"axis": 1}, plan=_softmax,
))


# Softmax, from the spec of Softmax
def _softmax_2(planner: NodePlanner, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softmax", x, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softmax",), op="Softmax", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=13,
    attrs={"axis": "axis"}, plan=_softmax_2,
))


# com.microsoft:MultiHeadAttention, from the spec of Softmax
def _com_microsoft_multiheadattention(
    planner: NodePlanner, addend: Any, bias: Any, key: Any, mask: Any, mask_filter_value: Any, num_heads: Any,
    past_key: Any, past_value: Any, query: Any, scale: Any, unidirectional: Any, value: Any, **_node: Any,
) -> Any:
    if unidirectional and key is not None and query.shape[1] not in [1, key.shape[-2]]:
        raise planner.refusal(
            "unidirectional",
            unidirectional,
            when="unidirectional and key is not None and query.shape[1] not in [1, key.shape[-2]]",
        )
    q, k, v = conversions.heads_of(planner, [query, key, value], bias, num_heads, [past_key, past_value])
    hidden = conversions.key_mask(planner, mask, query, mask_filter_value, k.shape[2])
    return [
        conversions.attended(
            planner, q, k, v, scale, conversions.summed(planner, hidden, addend), unidirectional,
        ),
        k,
        v,
    ]


ENTRIES.append(Entry(
    names=("com.microsoft:MultiHeadAttention",),
    op="Softmax",
    inputs=("query", "key?", "value?", "bias?", "mask?", "addend?", "past_key?", "past_value?"),
    input_names=("query", "key", "value", "bias", "mask", "addend", "past_key", "past_value"),
    output_names=("y",),
    attrs={
        "mask_filter_value": "mask_filter_value",
        "unidirectional": "unidirectional",
        "num_heads": "num_heads",
        "scale": "scale",
    },
    defaults={"mask_filter_value": -10000.0},
    only={"unidirectional": (0, 1)},
    required=("num_heads",),
    plan=_com_microsoft_multiheadattention,
))


# com.microsoft:Attention, from the spec of Softmax
def _com_microsoft_attention(
    planner: NodePlanner, addend: Any, bias: Any, mask: Any, mask_filter_value: Any, num_heads: Any,
    output_count: Any, past: Any, qkv_hidden_sizes: Any, scale: Any, unidirectional: Any, w: Any, x: Any,
    **_node: Any,
) -> Any:
    q, k, v = conversions.projected_heads(planner, x, w, bias, num_heads, qkv_hidden_sizes, past)
    hidden = conversions.key_mask(planner, mask, x, mask_filter_value, k.shape[2])
    y = conversions.attended(
        planner, q, k, v, scale, conversions.summed(planner, hidden, addend), unidirectional,
    )
    return [y, planner.call("Stack", [k, v], axis=0)] if output_count > 1 else y


ENTRIES.append(Entry(
    names=("com.microsoft:Attention",),
    op="Softmax",
    inputs=("x", "w", "bias?", "mask?", "past?", "addend?"),
    input_names=("x", "w", "bias", "mask", "past", "addend"),
    output_names=("y",),
    attrs={
        "mask_filter_value": "mask_filter_value",
        "unidirectional": "unidirectional",
        "do_rotary": "do_rotary",
        "past_present_share_buffer": "past_present_share_buffer",
        "num_heads": "num_heads",
        "qkv_hidden_sizes": "qkv_hidden_sizes",
        "scale": "scale",
    },
    defaults={"mask_filter_value": -10000.0},
    only={"unidirectional": (0, 1), "do_rotary": (0,), "past_present_share_buffer": (0,)},
    required=("num_heads",),
    plan=_com_microsoft_attention,
))


# com.microsoft:QLinearSoftmax, from the spec of Softmax
def _com_microsoft_qlinearsoftmax(
    planner: NodePlanner, axis: Any, former_opset: Any, x: Any, x_scale: Any, x_zero: Any, y_scale: Any,
    y_zero: Any, **_node: Any,
) -> Any:
    x = conversions.stepped(planner, x, x_scale, x_zero)
    out_quant = conversions.steps(planner, y_scale, y_zero)
    axis = helpers.axes_from(x, axis) if former_opset < 13 else axis
    y = planner.call("Softmax", x, axis=axis, out_quant=out_quant)
    return helpers.raw(y)


ENTRIES.append(Entry(
    names=("com.microsoft:QLinearSoftmax",),
    op="Softmax",
    inputs=("x", "x_scale", "x_zero?", "y_scale", "y_zero?"),
    input_names=("x", "x_scale", "x_zero", "y_scale", "y_zero"),
    output_names=("y",),
    attrs={"opset": "former_opset", "axis": "axis"},
    defaults={"axis": -1, "opset": 13},
    plan=_com_microsoft_qlinearsoftmax,
))


# Softplus, from the spec of Softplus
def _softplus(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softplus", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softplus",), op="Softplus", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_softplus,
))


# Softsign, from the spec of Softsign
def _softsign(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Softsign", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Softsign",), op="Softsign", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_softsign,
))


# SpaceToDepth, from the spec of SpaceToDepth
def _spacetodepth(
    planner: NodePlanner, block_size: Any, mode: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("SpaceToDepth", x, block_size=block_size, mode=mode, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SpaceToDepth",),
    op="SpaceToDepth",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    attrs={"blocksize": "block_size", "mode": "mode"},
    required=("blocksize",),
    plan=_spacetodepth,
))


# Split, from the spec of Split
def _split(
    planner: NodePlanner, axis: Any, out_quant: Any, output_count: Any, split: Any, x: Any, **_node: Any,
) -> Any:
    sizes = [int(size) for size in conversions.listed(planner, split)] or None
    parts = None if sizes else output_count
    return planner.call("Split", x, axis=axis, parts=parts, sizes=sizes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Split",),
    op="Split",
    inputs=("x", "split?"),
    input_names=("x", "split"),
    output_names=("ys",),
    first_opset=1,
    last_opset=1,
    attrs={"axis": "axis", "split": "split"},
    plan=_split,
))


# Split, from the spec of Split
def _split_2(
    planner: NodePlanner, axis: Any, out_quant: Any, output_count: Any, sizes: Any, x: Any, **_node: Any,
) -> Any:
    parts = output_count if sizes is None else None
    return planner.call("Split", x, axis=axis, parts=parts, sizes=sizes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Split",),
    op="Split",
    inputs=("x",),
    input_names=("x",),
    output_names=("ys",),
    first_opset=2,
    last_opset=12,
    attrs={"axis": "axis", "split": "sizes"},
    plan=_split_2,
))


# Split, from the spec of Split
def _split_3(
    planner: NodePlanner, axis: Any, num_outputs: Any, out_quant: Any, output_count: Any, split: Any, x: Any,
    **_node: Any,
) -> Any:
    sizes = (
        conversions.listed(planner, split)
        or conversions.last_smaller(planner, x, axis, conversions.given(num_outputs, output_count))
    )
    return planner.call("Split", x, axis=axis, sizes=sizes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Split",),
    op="Split",
    inputs=("x", "split?"),
    input_names=("x", "split"),
    output_names=("ys",),
    first_opset=13,
    attrs={"axis": "axis", "num_outputs": "num_outputs"},
    defaults={"axis": 0},
    plan=_split_3,
))


# SplitToSequence, from the spec of Split
def _splittosequence(planner: NodePlanner, axis: Any, keepdims: Any, split: Any, x: Any, **_node: Any) -> Any:
    sizes = conversions.piece_sizes(planner, x.shape[axis], split)
    pieces = planner.call("Split", x, axis=axis, sizes=sizes) if sizes else []
    squeezes = not keepdims and (split is None or split.ndim == 0 and conversions.scalar(planner, split) == 1)
    return conversions.sequence_of(
        planner, [planner.call("Squeeze", each, axes=[axis]) for each in pieces] if squeezes else pieces,
    )


ENTRIES.append(Entry(
    names=("SplitToSequence",),
    op="Split",
    inputs=("x", "split?"),
    input_names=("x", "split"),
    output_names=("ys",),
    attrs={"axis": "axis", "keepdims": "keepdims"},
    defaults={"axis": 0, "keepdims": 1},
    plan=_splittosequence,
))


# Sqrt, from the spec of Sqrt
def _sqrt(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Sqrt", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sqrt",), op="Sqrt", inputs=("x",), input_names=("x",), output_names=("y",), plan=_sqrt,
))


# Squeeze, from the spec of Squeeze
def _squeeze(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("Squeeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Squeeze",), op="Squeeze", inputs=("x",), input_names=("x",), output_names=("y",), first_opset=1,
    last_opset=12, attrs={"axes": "axes"}, plan=_squeeze,
))


# Squeeze, from the spec of Squeeze
def _squeeze_2(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    axes = conversions.listed(planner, axes) or None
    return planner.call("Squeeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Squeeze",), op="Squeeze", inputs=("x", "axes?"), input_names=("x", "axes"), output_names=("y",),
    first_opset=13, plan=_squeeze_2,
))


# Slice, from the spec of StridedSlice
def _slice(
    planner: NodePlanner, axes: Any, ends: Any, out_quant: Any, starts: Any, x: Any, **_node: Any,
) -> Any:
    begin, end, strides = conversions.slices_on_axes(planner, x, starts, ends, axes, None)
    return planner.call("StridedSlice", x, begin, end, strides, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Slice",),
    op="StridedSlice",
    inputs=("x",),
    input_names=("x",),
    output_names=("y",),
    first_opset=1,
    last_opset=9,
    attrs={"starts": "starts", "ends": "ends", "axes": "axes"},
    required=("starts", "ends"),
    plan=_slice,
))


# Slice, from the spec of StridedSlice
def _slice_2(
    planner: NodePlanner, axes: Any, ends: Any, out_quant: Any, starts: Any, steps: Any, x: Any, **_node: Any,
) -> Any:
    begin, end, strides = conversions.slices_on_axes(planner, x, starts, ends, axes, steps)
    return planner.call("StridedSlice", x, begin, end, strides, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Slice",),
    op="StridedSlice",
    inputs=("x", "starts", "ends", "axes?", "steps?"),
    input_names=("x", "starts", "ends", "axes", "steps"),
    output_names=("y",),
    first_opset=10,
    plan=_slice_2,
))


# Sub, from the spec of Sub
def _sub(
    planner: NodePlanner, a: Any, axis: Any, b: Any, broadcast: Any, out_quant: Any, **_node: Any,
) -> Any:
    b = conversions.placed_under(planner, a, b, broadcast, axis)
    return planner.call("Sub", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sub",),
    op="Sub",
    inputs=("a", "b"),
    input_names=("a", "b"),
    output_names=("y",),
    first_opset=1,
    last_opset=6,
    attrs={"broadcast": "broadcast", "axis": "axis"},
    defaults={"broadcast": 0},
    plan=_sub,
))


# Sub, from the spec of Sub
def _sub_2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Sub", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Sub",), op="Sub", inputs=("a", "b"), input_names=("a", "b"), output_names=("y",), first_opset=7,
    plan=_sub_2,
))


# Swish, from the spec of Swish
def _swish(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Swish", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Swish",), op="Swish", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, plan=_swish,
))


# com.microsoft:QuickGelu, from the spec of Swish
def _com_microsoft_quickgelu(planner: NodePlanner, alpha: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Swish", x, alpha=alpha, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("com.microsoft:QuickGelu",), op="Swish", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, defaults={"alpha": 1.702}, plan=_com_microsoft_quickgelu,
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


# ThresholdedRelu, from the spec of ThresholdedRelu
def _thresholdedrelu(planner: NodePlanner, alpha: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Select", planner.call("Greater", x, alpha), x, 0)


ENTRIES.append(Entry(
    names=("ThresholdedRelu",), op="ThresholdedRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "alpha"}, defaults={"alpha": 1.0}, plan=_thresholdedrelu,
))


# Tile, from the spec of Tile
def _tile(planner: NodePlanner, axis: Any, tiles: Any, x: Any, **_node: Any) -> Any:
    along = helpers.checked_axis(x, int(conversions.scalar(planner, axis)))
    return planner.call(
        "Tile",
        x,
        [int(conversions.scalar(planner, tiles)) if each == along else 1 for each in range(x.ndim)],
    )


ENTRIES.append(Entry(
    names=("Tile",), op="Tile", inputs=("x", "tiles", "axis"), input_names=("x", "tiles", "axis"),
    output_names=("y",), first_opset=1, last_opset=5, plan=_tile,
))


# Tile, from the spec of Tile
def _tile_2(planner: NodePlanner, out_quant: Any, repeats: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Tile", x, repeats, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Tile",), op="Tile", inputs=("x", "repeats"), input_names=("x", "repeats"), output_names=("y",),
    first_opset=6, plan=_tile_2,
))


# TopK, from the spec of TopK
def _topk(planner: NodePlanner, axis: Any, k: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    index_dtype = "int64"
    return planner.call("TopK", x, k, axis=axis, index_dtype=index_dtype, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("TopK",), op="TopK", inputs=("x",), input_names=("x",), output_names=("values", "indices"),
    first_opset=1, last_opset=9, attrs={"axis": "axis", "k": "k"}, required=("k",), plan=_topk,
))


# TopK, from the spec of TopK
def _topk_2(
    planner: NodePlanner, axis: Any, k: Any, largest: Any, out_quant: Any, x: Any, **_node: Any,
) -> Any:
    index_dtype = "int64"
    return planner.call(
        "TopK", x, k, axis=axis, largest=largest, index_dtype=index_dtype, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("TopK",),
    op="TopK",
    inputs=("x", "k"),
    input_names=("x", "k"),
    output_names=("values", "indices"),
    first_opset=10,
    attrs={"axis": "axis", "largest": "largest"},
    ignore=("sorted",),
    plan=_topk_2,
))


# Transpose, from the spec of Transpose
def _transpose(planner: NodePlanner, out_quant: Any, perm: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Transpose", x, perm=perm, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Transpose",), op="Transpose", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"perm": "perm"}, plan=_transpose,
))


# Trilu, from the spec of Trilu
def _trilu(planner: NodePlanner, diagonal: Any, out_quant: Any, upper: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Trilu", x, upper=upper, diagonal=diagonal, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Trilu",), op="Trilu", inputs=("x", "diagonal?"), input_names=("x", "diagonal"),
    output_names=("y",), attrs={"upper": "upper"}, plan=_trilu,
))


# EyeLike, from the spec of Trilu
def _eyelike(planner: NodePlanner, code: Any, diagonal: Any, like: Any, out_quant: Any, **_node: Any) -> Any:
    if like.ndim != 2:
        raise planner.refusal("like", like, when="like.ndim != 2")
    x = planner.call(
        "Trilu",
        planner.call(
            "Fill",
            like.shape,
            helpers.tensor(1, conversions.given(conversions.dtype_name(planner, code), like.dtype)),
        ),
        diagonal=diagonal,
    )
    upper = False
    return planner.call("Trilu", x, upper=upper, diagonal=diagonal, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("EyeLike",),
    op="Trilu",
    inputs=("like",),
    input_names=("like",),
    output_names=("y",),
    attrs={"k": "diagonal", "dtype": "code"},
    defaults={"k": 0},
    plan=_eyelike,
))


# Unique, from the spec of UniqueAll
def _unique(planner: NodePlanner, ascending: Any, axis: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("UniqueAll", x, axis=axis, ascending=ascending, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Unique",),
    op="UniqueAll",
    inputs=("x",),
    input_names=("x",),
    output_names=("y", "first", "inverse", "counts"),
    first_opset=11,
    attrs={"axis": "axis", "sorted": "ascending"},
    plan=_unique,
))


# Unsqueeze, from the spec of Unsqueeze
def _unsqueeze(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Unsqueeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Unsqueeze",), op="Unsqueeze", inputs=("x",), input_names=("x",), output_names=("y",),
    first_opset=1, last_opset=12, attrs={"axes": "axes"}, required=("axes",), plan=_unsqueeze,
))


# Unsqueeze, from the spec of Unsqueeze
def _unsqueeze_2(planner: NodePlanner, axes: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Unsqueeze", x, axes=axes, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Unsqueeze",), op="Unsqueeze", inputs=("x", "axes"), input_names=("x", "axes"),
    output_names=("y",), first_opset=13, plan=_unsqueeze_2,
))
