# Generated from the specs' adapters by templates/adapters/framework.py.j2. Do not edit.
"""MindSpore nodes as calls of ops."""

from typing import Any

from opwright_runtime._adapters import conversions
from opwright_runtime._adapters.entry import Entry
from opwright_runtime._adapters.node import NodePlanner
from opwright_runtime._plan import helpers

ENTRIES: list[Entry] = []


# ApplyAdadelta, from the spec of Adadelta
def _applyadadelta(
    planner: NodePlanner, epsilon: Any, g: Any, lr: Any, out_quant: Any, p: Any, rho: Any, u: Any, v: Any,
    **_node: Any,
) -> Any:
    new_p, new_v, new_u = planner.call(
        "Adadelta", p, g, v, u, lr=lr, rho=rho, epsilon=epsilon, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, v, u], [new_p, new_v, new_u])


ENTRIES.append(Entry(
    names=("ApplyAdadelta",),
    op="Adadelta",
    inputs=("p", "v", "u", "lr", "rho", "epsilon", "g"),
    input_names=("var", "accum", "accum_update", "lr", "rho", "epsilon", "grad"),
    output_names=("var", "accum", "accum_update"),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyadadelta,
))


# ApplyAdagrad, from the spec of Adagrad
def _applyadagrad(
    planner: NodePlanner, accumulates: Any, g: Any, lr: Any, out_quant: Any, p: Any, squares: Any,
    **_node: Any,
) -> Any:
    epsilon = 0
    new_p, new_squares = planner.call(
        "Adagrad", p, g, squares, lr=lr, epsilon=epsilon, accumulates=accumulates, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, squares], [new_p, new_squares])


ENTRIES.append(Entry(
    names=("ApplyAdagrad",),
    op="Adagrad",
    inputs=("p", "squares", "lr", "g"),
    input_names=("var", "accum", "lr", "grad"),
    output_names=("var", "accum"),
    attrs={"update_slots": "accumulates", "use_locking": "use_locking"},
    backend={"update_slots": "update_slots"},
    ignore=("use_locking",),
    plan=_applyadagrad,
))


# ApplyAdagradV2, from the spec of Adagrad
def _applyadagradv2(
    planner: NodePlanner, accumulates: Any, epsilon: Any, g: Any, lr: Any, out_quant: Any, p: Any,
    squares: Any, **_node: Any,
) -> Any:
    new_p, new_squares = planner.call(
        "Adagrad", p, g, squares, lr=lr, epsilon=epsilon, accumulates=accumulates, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, squares], [new_p, new_squares])


ENTRIES.append(Entry(
    names=("ApplyAdagradV2",),
    op="Adagrad",
    inputs=("p", "squares", "lr", "g"),
    input_names=("var", "accum", "lr", "grad"),
    output_names=("var", "accum"),
    attrs={"epsilon": "epsilon", "update_slots": "accumulates", "use_locking": "use_locking"},
    backend={"update_slots": "update_slots"},
    required=("epsilon",),
    ignore=("use_locking",),
    plan=_applyadagradv2,
))


# ApplyProximalAdagrad, from the spec of Adagrad
def _applyproximaladagrad(
    planner: NodePlanner, g: Any, l1: Any, l2: Any, lr: Any, out_quant: Any, p: Any, squares: Any,
    **_node: Any,
) -> Any:
    epsilon = 0
    new_p, new_squares = planner.call(
        "Adagrad", p, g, squares, lr=lr, epsilon=epsilon, l1=l1, l2=l2, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, squares], [new_p, new_squares])


ENTRIES.append(Entry(
    names=("ApplyProximalAdagrad",),
    op="Adagrad",
    inputs=("p", "squares", "lr", "l1", "l2", "g"),
    input_names=("var", "accum", "lr", "l1", "l2", "grad"),
    output_names=("var", "accum"),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyproximaladagrad,
))


# Adam, from the spec of Adam
def _adam(
    planner: NodePlanner, beta1: Any, beta2: Any, epsilon: Any, g: Any, m: Any, nesterov: Any, out_quant: Any,
    p: Any, power1: Any, power2: Any, rate: Any, v: Any, **_node: Any,
) -> Any:
    bias_correction = False
    lr = (
        conversions.scalar(planner, rate)
        * helpers.sqrt(1 - conversions.scalar(planner, power2))
        / (1 - conversions.scalar(planner, power1))
    )
    new_p, new_m, new_v = planner.call(
        "Adam", p, g, m, v, lr=lr, beta1=beta1, beta2=beta2, epsilon=epsilon, nesterov=nesterov,
        bias_correction=bias_correction, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, m, v], [new_p, new_m, new_v])


ENTRIES.append(Entry(
    names=("Adam",),
    op="Adam",
    inputs=("p", "m", "v", "power1", "power2", "rate", "beta1", "beta2", "epsilon", "g"),
    input_names=("var", "m", "v", "beta1_power", "beta2_power", "lr", "beta1", "beta2", "epsilon", "grad"),
    output_names=("var", "m", "v"),
    attrs={"use_locking": "use_locking", "use_nesterov": "nesterov"},
    backend={"use_nesterov": "use_nesterov"},
    ignore=("use_locking",),
    plan=_adam,
))


# ApplyAdaMax, from the spec of Adamax
def _applyadamax(
    planner: NodePlanner, beta1: Any, beta2: Any, epsilon: Any, g: Any, m: Any, out_quant: Any, p: Any,
    power: Any, rate: Any, v: Any, **_node: Any,
) -> Any:
    bias_correction = False
    lr = conversions.scalar(planner, rate) / (1 - conversions.scalar(planner, power))
    new_p, new_m, new_v = planner.call(
        "Adamax", p, g, m, v, lr=lr, beta1=beta1, beta2=beta2, epsilon=epsilon,
        bias_correction=bias_correction, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, m, v], [new_p, new_m, new_v])


ENTRIES.append(Entry(
    names=("ApplyAdaMax",),
    op="Adamax",
    inputs=("p", "m", "v", "power", "rate", "beta1", "beta2", "epsilon", "g"),
    input_names=("var", "m", "v", "beta1_power", "lr", "beta1", "beta2", "epsilon", "grad"),
    output_names=("var", "m", "v"),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyadamax,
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


# AsinGrad, from the spec of AsinGrad
def _asingrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("AsinGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AsinGrad",), op="AsinGrad", inputs=("x", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_asingrad,
))


# ACosGrad, from the spec of AsinGrad
def _acosgrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    dx = planner.call("AsinGrad", g, x, out_quant=out_quant)
    return planner.call("Neg", dx)


ENTRIES.append(Entry(
    names=("ACosGrad",), op="AsinGrad", inputs=("x", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_acosgrad,
))


# AsinhGrad, from the spec of AsinGrad
def _asinhgrad(planner: NodePlanner, g: Any, y: Any, **_node: Any) -> Any:
    return planner.call("Div", g, planner.call("Cosh", y))


ENTRIES.append(Entry(
    names=("AsinhGrad",), op="AsinGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_asinhgrad,
))


# AcoshGrad, from the spec of AsinGrad
def _acoshgrad(planner: NodePlanner, g: Any, y: Any, **_node: Any) -> Any:
    return planner.call("Div", g, planner.call("Sinh", y))


ENTRIES.append(Entry(
    names=("AcoshGrad",), op="AsinGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_acoshgrad,
))


# Atan2, from the spec of Atan2
def _atan2(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Atan2", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Atan2",), op="Atan2", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_atan2,
))


# AtanGrad, from the spec of AtanGrad
def _atangrad(planner: NodePlanner, g: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("AtanGrad", g, x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("AtanGrad",), op="AtanGrad", inputs=("x", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_atangrad,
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


# BatchNormGrad, from the spec of BatchNormGrad
def _batchnormgrad(
    planner: NodePlanner, data: Any, data_format: Any, epsilon: Any, gain: Any, given_g: Any, out_quant: Any,
    training: Any, x_mean: Any, x_var: Any, **_node: Any,
) -> Any:
    axis = 1 if data_format == "NCHW" else -1
    g, x = [t if t.dtype == gain.dtype else planner.call("Cast", t, to=gain.dtype) for t in [given_g, data]]
    dx, dgain, dbias = planner.call(
        "BatchNormGrad", g, x, x_mean, x_var, gain, axis=axis, epsilon=epsilon, training=training,
        out_quant=out_quant,
    )
    return (
        dx if dx.dtype == data.dtype else planner.call("Cast", dx, to=data.dtype),
        dgain,
        dbias,
        helpers.tensor([], gain.dtype),
        helpers.tensor([], gain.dtype),
    )


ENTRIES.append(Entry(
    names=("BatchNormGrad",),
    op="BatchNormGrad",
    inputs=("given_g", "data", "gain", "x_mean", "x_var"),
    input_names=("y_backprop", "x", "scale", "reserve_space_1", "reserve_space_2"),
    output_names=("x_backprop", "scale_backprop", "offset_backprop", "reserve_space_4", "reserve_space_5"),
    attrs={"format": "data_format", "epsilon": "epsilon", "is_training": "training"},
    backend={"is_training": "is_training"},
    defaults={"format": "NCHW", "is_training": False},
    only={"format": ("NCHW", "NHWC")},
    plan=_batchnormgrad,
))


# BatchNorm, from the spec of BatchNormTraining
def _batchnorm(
    planner: NodePlanner, bias: Any, data: Any, data_format: Any, epsilon: Any, gain: Any, is_training: Any,
    running_mean: Any, running_var: Any, **_node: Any,
) -> Any:
    axis = 1 if data_format == "NCHW" else -1
    x = data if data.dtype == gain.dtype else planner.call("Cast", data, to=gain.dtype)
    y, centre, var = (
        planner.call("BatchNormTraining", x, gain, bias, axis=axis, epsilon=epsilon)
        if is_training
        else [
            planner.call("BatchNorm", x, running_mean, running_var, gain, bias, axis=axis, epsilon=epsilon),
            running_mean,
            running_var,
        ]
    )
    count = x.size // max(gain.size, 1)
    momentum = 0.1
    running = [running_mean, running_var] if is_training else []
    shares = [momentum, momentum * count / max(count - 1, 1)]
    moved = [
        planner.call("Add", planner.call("Mul", old, 1 - momentum), planner.call("Mul", new, share))
        for old, new, share in zip(running, [centre, var], shares)
    ]
    return conversions.assigned(
        planner,
        running,
        moved,
        giving=[
            y if y.dtype == data.dtype else planner.call("Cast", y, to=data.dtype), centre, var, centre, var,
        ],
    )


ENTRIES.append(Entry(
    names=("BatchNorm",),
    op="BatchNormTraining",
    inputs=("data", "gain", "bias", "running_mean", "running_var"),
    input_names=("x", "scale", "offset", "mean", "variance"),
    output_names=("y", "batch_mean", "batch_variance", "reserve_space_1", "reserve_space_2"),
    attrs={"format": "data_format", "epsilon": "epsilon", "is_training": "is_training"},
    defaults={"format": "NCHW", "is_training": False},
    only={"format": ("NCHW", "NHWC")},
    plan=_batchnorm,
))


# BinaryCrossEntropy, from the spec of BinaryCrossEntropy
def _binarycrossentropy(
    planner: NodePlanner, out_quant: Any, reduction: Any, target: Any, weight: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("BinaryCrossEntropy", x, target, weight, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BinaryCrossEntropy",), op="BinaryCrossEntropy", inputs=("x", "target", "weight?"),
    input_names=("x", "y", "weight"), output_names=("output",), attrs={"reduction": "reduction"},
    plan=_binarycrossentropy,
))


# BinaryCrossEntropyGrad, from the spec of BinaryCrossEntropyGrad
def _binarycrossentropygrad(
    planner: NodePlanner, g: Any, out_quant: Any, reduction: Any, target: Any, weight: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "BinaryCrossEntropyGrad", g, x, target, weight, reduction=reduction, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("BinaryCrossEntropyGrad",),
    op="BinaryCrossEntropyGrad",
    inputs=("x", "target", "g", "weight?"),
    input_names=("x", "y", "grad_output", "weight"),
    output_names=("output",),
    attrs={"reduction": "reduction"},
    plan=_binarycrossentropygrad,
))


# BroadcastTo, from the spec of BroadcastToD
def _broadcastto(planner: NodePlanner, out_quant: Any, shape: Any, x: Any, **_node: Any) -> Any:
    return planner.call("BroadcastToD", x, shape=shape, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("BroadcastTo",), op="BroadcastToD", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"shape": "shape"}, plan=_broadcastto,
))


# ApplyCenteredRMSProp, from the spec of CenteredRMSProp
def _applycenteredrmsprop(
    planner: NodePlanner, epsilon: Any, g: Any, lr: Any, m: Any, momentum: Any, out_quant: Any, p: Any,
    rho: Any, v: Any, velocity: Any, **_node: Any,
) -> Any:
    var = planner.call("Relu", planner.call("Sub", v, planner.call("Square", m)))
    new_p, new_m, new_var, new_velocity = planner.call(
        "CenteredRMSProp", p, g, m, var, velocity, lr=lr, rho=rho, momentum=momentum, epsilon=epsilon,
        out_quant=out_quant,
    )
    return conversions.assigned(
        planner,
        [p, m, v, velocity],
        [new_p, new_m, planner.call("Add", new_var, planner.call("Square", new_m)), new_velocity],
    )[0]


ENTRIES.append(Entry(
    names=("ApplyCenteredRMSProp",),
    op="CenteredRMSProp",
    inputs=("p", "m", "v", "velocity", "g", "lr", "rho", "momentum", "epsilon"),
    input_names=("var", "mg", "ms", "mom", "grad", "lr", "rho", "momentum", "epsilon"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applycenteredrmsprop,
))


# Conv2DBackpropFilter, from the spec of Conv2dFilterGrad
def _conv2dbackpropfilter(
    planner: NodePlanner, data_format: Any, dilations: Any, dy: Any, group: Any, out_quant: Any, pads: Any,
    shape: Any, strides: Any, x: Any, **_node: Any,
) -> Any:
    w_format, ksize = (
        ("OIHW", conversions.listed(planner, shape)[2:])
        if data_format == "NCHW"
        else ("OHWI", conversions.listed(planner, shape)[1:-1])
    )
    return planner.call(
        "Conv2dFilterGrad", dy, x, ksize=ksize, strides=strides, pads=pads, dilations=dilations, group=group,
        data_format=data_format, w_format=w_format, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Conv2DBackpropFilter",),
    op="Conv2dFilterGrad",
    inputs=("dy", "x", "shape"),
    input_names=("out_backprop", "x", "filter_size"),
    output_names=("y",),
    attrs={
        "pad_list": "pads", "stride": "strides", "dilation": "dilations", "format": "data_format",
        "group": "group",
    },
    backend={"group": "groups"},
    defaults={"format": "NCHW"},
    plan=_conv2dbackpropfilter,
))


# Conv3DBackpropFilter, from the spec of Conv2dFilterGrad
def _conv3dbackpropfilter(
    planner: NodePlanner, dilations: Any, dy: Any, group: Any, out_quant: Any, pads: Any, shape: Any,
    strides: Any, x: Any, **_node: Any,
) -> Any:
    ksize = conversions.listed(planner, shape)[2:]
    return planner.call(
        "Conv2dFilterGrad", dy, x, ksize=ksize, strides=strides, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("Conv3DBackpropFilter",),
    op="Conv2dFilterGrad",
    inputs=("dy", "x", "shape"),
    input_names=("out_backprop", "x", "filter_size"),
    output_names=("y",),
    attrs={
        "strides": "strides", "pad_list": "pads", "dilations": "dilations", "groups": "group",
        "format": "order",
    },
    backend={"groups": "groups", "format": "data_format"},
    only={"format": ("NCDHW",)},
    plan=_conv3dbackpropfilter,
))


# DepthwiseConv2dNativeBackpropFilter, from the spec of Conv2dFilterGrad
def _depthwiseconv2dnativebackpropfilter(
    planner: NodePlanner, dilations: Any, dy: Any, out_quant: Any, pads: Any, shape: Any, strides: Any,
    x: Any, **_node: Any,
) -> Any:
    ksize = conversions.listed(planner, shape)[2:]
    group = x.shape[1]
    dw = planner.call(
        "Conv2dFilterGrad", dy, x, ksize=ksize, strides=strides, pads=pads, dilations=dilations, group=group,
        out_quant=out_quant,
    )
    return planner.call(
        "Transpose", helpers.reshaped(planner, dw, [group, dy.shape[1] // group, *ksize]), perm=[1, 0, 2, 3],
    )


ENTRIES.append(Entry(
    names=("DepthwiseConv2dNativeBackpropFilter",),
    op="Conv2dFilterGrad",
    inputs=("x", "shape", "dy"),
    input_names=("input", "filter_size", "out_backprop"),
    output_names=("filter_grad",),
    attrs={"stride": "strides", "pad_list": "pads", "dilation": "dilations"},
    plan=_depthwiseconv2dnativebackpropfilter,
))


# Diag, from the spec of Diag
def _diag(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Diag", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Diag",), op="Diag", inputs=("x",), input_names=("x",), output_names=("y",), plan=_diag,
))


# DivNoNan, from the spec of DivNoNan
def _divnonan(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("DivNoNan", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("DivNoNan",), op="DivNoNan", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_divnonan,
))


# Xdivy, from the spec of DivNoNan
def _xdivy(planner: NodePlanner, a: Any, b: Any, **_node: Any) -> Any:
    return planner.call("Select", planner.call("Equal", a, 0), 0, planner.call("Div", a, b))


ENTRIES.append(Entry(
    names=("Xdivy",), op="DivNoNan", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_xdivy,
))


# MulNoNan, from the spec of DivNoNan
def _mulnonan(planner: NodePlanner, a: Any, b: Any, **_node: Any) -> Any:
    return planner.call("Select", planner.call("Equal", b, 0), 0, planner.call("Mul", a, b))


ENTRIES.append(Entry(
    names=("MulNoNan",), op="DivNoNan", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_mulnonan,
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


# Erfc, from the spec of Erfc
def _erfc(planner: NodePlanner, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("Erfc", x, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Erfc",), op="Erfc", inputs=("x",), input_names=("x",), output_names=("y",), plan=_erfc,
))


# ApplyFtrl, from the spec of FTRL
def _applyftrl(
    planner: NodePlanner, g: Any, l1: Any, l2: Any, linear: Any, lr: Any, lr_power: Any, out_quant: Any,
    p: Any, squares: Any, **_node: Any,
) -> Any:
    new_p, new_squares, new_linear = planner.call(
        "FTRL", p, g, squares, linear, lr=lr, l1=l1, l2=l2, lr_power=lr_power, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, squares, linear], [new_p, new_squares, new_linear])[0]


ENTRIES.append(Entry(
    names=("ApplyFtrl",),
    op="FTRL",
    inputs=("p", "squares", "linear", "g", "lr", "l1", "l2", "lr_power"),
    input_names=("var", "accum", "linear", "grad", "lr", "l1", "l2", "lr_power"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyftrl,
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


# ApplyGradientDescent, from the spec of GradientDescent
def _applygradientdescent(planner: NodePlanner, g: Any, lr: Any, out_quant: Any, p: Any, **_node: Any) -> Any:
    new_p = planner.call("GradientDescent", p, g, lr=lr, out_quant=out_quant)
    return conversions.assigned(planner, [p], [new_p])


ENTRIES.append(Entry(
    names=("ApplyGradientDescent",),
    op="GradientDescent",
    inputs=("p", "lr", "g"),
    input_names=("var", "alpha", "delta"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applygradientdescent,
))


# ApplyProximalGradientDescent, from the spec of GradientDescent
def _applyproximalgradientdescent(
    planner: NodePlanner, g: Any, l1: Any, l2: Any, lr: Any, out_quant: Any, p: Any, **_node: Any,
) -> Any:
    new_p = planner.call("GradientDescent", p, g, lr=lr, l1=l1, l2=l2, out_quant=out_quant)
    return conversions.assigned(planner, [p], [new_p])


ENTRIES.append(Entry(
    names=("ApplyProximalGradientDescent",),
    op="GradientDescent",
    inputs=("p", "lr", "l1", "l2", "g"),
    input_names=("var", "alpha", "l1", "l2", "delta"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyproximalgradientdescent,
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


# LayerNormGrad, from the spec of LayerNormGrad
def _layernormgrad(
    planner: NodePlanner, centre: Any, g: Any, gain: Any, out_quant: Any, variance: Any, x: Any, **_node: Any,
) -> Any:
    if centre.size != helpers.prod(x.shape[:x.ndim - gain.ndim]):
        raise planner.refusal("gain", gain, when="centre.size != prod(x.shape[: x.ndim - gain.ndim])")
    axis = x.ndim - gain.ndim
    epsilon = 1e-07
    x_mean, x_var = [helpers.reshaped(planner, t, x.shape[:axis]) for t in [centre, variance]]
    return planner.call(
        "LayerNormGrad", g, x, x_mean, x_var, gain, axis=axis, epsilon=epsilon, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("LayerNormGrad",),
    op="LayerNormGrad",
    inputs=("x", "g", "variance", "centre", "gain"),
    input_names=("x", "dy", "variance", "mean", "gamma"),
    output_names=("pd_x", "pd_gamma", "pd_beta"),
    plan=_layernormgrad,
))


# L2NormalizeGrad, from the spec of LayerNormGrad
def _l2normalizegrad(
    planner: NodePlanner, axes: Any, epsilon: Any, g: Any, x: Any, y: Any, **_node: Any,
) -> Any:
    across = planner.call(
        "Sub",
        g,
        planner.call(
            "Mul", y, planner.call("ReduceSum", planner.call("Mul", g, y), axes=axes, keep_dims=True),
        ),
    )
    return planner.call(
        "Div",
        across,
        planner.call("Maximum", planner.call("ReduceL2", x, axes=axes, keep_dims=True), epsilon),
    )


ENTRIES.append(Entry(
    names=("L2NormalizeGrad",),
    op="LayerNormGrad",
    inputs=("x", "y", "g"),
    input_names=("x", "y", "dy"),
    output_names=("dx",),
    attrs={"axis": "axes", "epsilon": "epsilon"},
    backend={"axis": "dim", "epsilon": "eps"},
    defaults={"axis": 0, "epsilon": 0.0001},
    plan=_l2normalizegrad,
))


# LeakyRelu, from the spec of LeakyRelu
def _leakyrelu(planner: NodePlanner, negative_slope: Any, out_quant: Any, x: Any, **_node: Any) -> Any:
    return planner.call("LeakyRelu", x, negative_slope=negative_slope, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LeakyRelu",), op="LeakyRelu", inputs=("x",), input_names=("x",), output_names=("y",),
    attrs={"alpha": "negative_slope"}, plan=_leakyrelu,
))


# LogSoftmaxGrad, from the spec of LogSoftmaxGrad
def _logsoftmaxgrad(planner: NodePlanner, axis: Any, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("LogSoftmaxGrad", y, g, axis=axis, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("LogSoftmaxGrad",), op="LogSoftmaxGrad", inputs=("y", "g"), input_names=("x", "grad"),
    output_names=("y",), attrs={"axis": "axis"}, plan=_logsoftmaxgrad,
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


# NLLLoss, from the spec of NLLLoss
def _nllloss(
    planner: NodePlanner, out_quant: Any, reduction: Any, target: Any, weight: Any, x: Any, **_node: Any,
) -> Any:
    axis = min(1, x.ndim - 1)
    loss = planner.call("NLLLoss", x, target, weight, axis=axis, reduction=reduction, out_quant=out_quant)
    return (
        loss,
        planner.call(
            "NLLLoss",
            planner.call("Fill", x.shape, helpers.tensor(-1, x.dtype)),
            target,
            weight,
            axis=axis,
            reduction="sum",
        ),
    )


ENTRIES.append(Entry(
    names=("NLLLoss",),
    op="NLLLoss",
    inputs=("x", "target", "weight"),
    input_names=("x", "target", "weight"),
    output_names=("y", "total_weight"),
    attrs={"reduction": "reduction"},
    plan=_nllloss,
))


# NLLLossGrad, from the spec of NLLLossGrad
def _nlllossgrad(
    planner: NodePlanner, given_g: Any, out_quant: Any, reduction: Any, target: Any, total: Any, weight: Any,
    x: Any, **_node: Any,
) -> Any:
    axis = min(1, x.ndim - 1)
    g, reduction = (
        (planner.call("Div", given_g, total), "sum") if reduction == "mean" else (given_g, reduction)
    )
    return planner.call(
        "NLLLossGrad", g, x, target, weight, axis=axis, reduction=reduction, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("NLLLossGrad",),
    op="NLLLossGrad",
    inputs=("x", "given_g", "target", "weight", "total"),
    input_names=("x", "y_grad", "target", "weight", "total_weight"),
    output_names=("x_grad",),
    attrs={"reduction": "reduction"},
    defaults={"reduction": "mean"},
    plan=_nlllossgrad,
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


# ApplyRMSProp, from the spec of RMSProp
def _applyrmsprop(
    planner: NodePlanner, epsilon: Any, g: Any, lr: Any, momentum: Any, out_quant: Any, p: Any, rho: Any,
    v: Any, velocity: Any, **_node: Any,
) -> Any:
    new_p, new_v, new_velocity = planner.call(
        "RMSProp", p, g, v, velocity, lr=lr, rho=rho, momentum=momentum, epsilon=epsilon, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, v, velocity], [new_p, new_v, new_velocity])[0]


ENTRIES.append(Entry(
    names=("ApplyRMSProp",),
    op="RMSProp",
    inputs=("p", "v", "velocity", "lr", "g", "rho", "momentum", "epsilon"),
    input_names=("var", "ms", "mom", "lr", "grad", "rho", "momentum", "epsilon"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyrmsprop,
))


# ReciprocalGrad, from the spec of ReciprocalGrad
def _reciprocalgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("ReciprocalGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("ReciprocalGrad",), op="ReciprocalGrad", inputs=("y", "g"), input_names=("y", "dy"),
    output_names=("z",), plan=_reciprocalgrad,
))


# InvGrad, from the spec of ReciprocalGrad
def _invgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("ReciprocalGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InvGrad",), op="ReciprocalGrad", inputs=("y", "g"), input_names=("x", "grad"),
    output_names=("y",), plan=_invgrad,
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


# RsqrtGrad, from the spec of RsqrtGrad
def _rsqrtgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("RsqrtGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("RsqrtGrad",), op="RsqrtGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_rsqrtgrad,
))


# ApplyMomentum, from the spec of SGD
def _applymomentum(
    planner: NodePlanner, g: Any, lr: Any, momentum: Any, nesterov: Any, out_quant: Any, p: Any,
    velocity: Any, **_node: Any,
) -> Any:
    new_p, new_velocity = planner.call(
        "SGD", p, g, velocity, lr=lr, momentum=momentum, nesterov=nesterov, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, velocity], [new_p, new_velocity])[0]


ENTRIES.append(Entry(
    names=("ApplyMomentum",),
    op="SGD",
    inputs=("p", "velocity", "lr", "g", "momentum"),
    input_names=("var", "accum", "lr", "grad", "momentum"),
    output_names=("var",),
    attrs={"use_nesterov": "nesterov", "use_locking": "use_locking"},
    backend={"use_nesterov": "use_nesterov"},
    ignore=("use_locking",),
    plan=_applymomentum,
))


# SGD, from the spec of SGD
def _sgd(
    planner: NodePlanner, dampening: Any, g: Any, lr: Any, momentum: Any, nesterov: Any, p: Any, stat: Any,
    velocity: Any, weight_decay: Any, **_node: Any,
) -> Any:
    first = planner.call("SGD", p, g, lr=lr, momentum=momentum, weight_decay=weight_decay, nesterov=nesterov)
    later = planner.call(
        "SGD", p, g, velocity, lr=lr, momentum=momentum, dampening=dampening, weight_decay=weight_decay,
        nesterov=nesterov,
    )
    is_first = planner.call("Greater", stat, 0)
    values = [
        planner.call("Select", is_first, first[0], later[0]),
        planner.call("Select", is_first, first[1], later[1]),
        planner.call("Minimum", stat, 0),
    ]
    count = 3 if conversions.scalar(planner, momentum) else 1
    return conversions.assigned(planner, [p, velocity, stat][:count], values[:count])[0]


ENTRIES.append(Entry(
    names=("SGD",),
    op="SGD",
    inputs=("p", "g", "lr", "velocity", "momentum", "stat"),
    input_names=("parameters", "gradient", "learning_rate", "accum", "momentum", "stat"),
    output_names=("parameters",),
    attrs={"dampening": "dampening", "weight_decay": "weight_decay", "nesterov": "nesterov"},
    plan=_sgd,
))


# ScatterUpdate, from the spec of ScatterSlices
def _scatterupdate(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    y = planner.call("ScatterSlices", x, indices, updates, wraps=wraps, out_quant=out_quant)
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterUpdate",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatterupdate,
))


# ScatterAdd, from the spec of ScatterSlices
def _scatteradd(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    reduction = "add"
    y = planner.call(
        "ScatterSlices", x, indices, updates, reduction=reduction, wraps=wraps, out_quant=out_quant,
    )
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterAdd",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatteradd,
))


# ScatterSub, from the spec of ScatterSlices
def _scattersub(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    reduction = "add"
    updates = planner.call("Neg", updates)
    y = planner.call(
        "ScatterSlices", x, indices, updates, reduction=reduction, wraps=wraps, out_quant=out_quant,
    )
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterSub",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scattersub,
))


# ScatterMul, from the spec of ScatterSlices
def _scattermul(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    reduction = "mul"
    y = planner.call(
        "ScatterSlices", x, indices, updates, reduction=reduction, wraps=wraps, out_quant=out_quant,
    )
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterMul",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scattermul,
))


# ScatterMax, from the spec of ScatterSlices
def _scattermax(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    reduction = "max"
    y = planner.call(
        "ScatterSlices", x, indices, updates, reduction=reduction, wraps=wraps, out_quant=out_quant,
    )
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterMax",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scattermax,
))


# ScatterMin, from the spec of ScatterSlices
def _scattermin(
    planner: NodePlanner, indices: Any, out_quant: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    wraps = False
    reduction = "min"
    y = planner.call(
        "ScatterSlices", x, indices, updates, reduction=reduction, wraps=wraps, out_quant=out_quant,
    )
    return conversions.assigned(planner, [x], [y])


ENTRIES.append(Entry(
    names=("ScatterMin",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scattermin,
))


# ScatterDiv, from the spec of ScatterSlices
def _scatterdiv(planner: NodePlanner, indices: Any, updates: Any, x: Any, **_node: Any) -> Any:
    divisors = planner.call(
        "ScatterSlices",
        planner.call("Fill", x.shape, helpers.tensor(1, x.dtype)),
        indices,
        updates,
        reduction="mul",
        wraps=False,
    )
    return conversions.assigned(planner, [x], [planner.call("Div", x, divisors)])


ENTRIES.append(Entry(
    names=("ScatterDiv",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatterdiv,
))


# ScatterNdUpdate, from the spec of ScatterSlices
def _scatterndupdate(planner: NodePlanner, indices: Any, updates: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(
        planner, [x], [planner.call("ScatterNdUpdate", x, indices, updates, wraps=False)],
    )


ENTRIES.append(Entry(
    names=("ScatterNdUpdate",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatterndupdate,
))


# ScatterNdAdd, from the spec of ScatterSlices
def _scatterndadd(planner: NodePlanner, indices: Any, updates: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(
        planner, [x], [planner.call("ScatterNdReduce", x, indices, updates, reduction="add", wraps=False)],
    )


ENTRIES.append(Entry(
    names=("ScatterNdAdd",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatterndadd,
))


# ScatterNdSub, from the spec of ScatterSlices
def _scatterndsub(planner: NodePlanner, indices: Any, updates: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(
        planner,
        [x],
        [
            planner.call(
                "ScatterNdReduce", x, indices, planner.call("Neg", updates), reduction="add", wraps=False,
            ),
        ],
    )


ENTRIES.append(Entry(
    names=("ScatterNdSub",),
    op="ScatterSlices",
    inputs=("x", "indices", "updates"),
    input_names=("var", "indices", "updates"),
    output_names=("var",),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_scatterndsub,
))


# InplaceUpdate, from the spec of ScatterSlices
def _inplaceupdate(
    planner: NodePlanner, out_quant: Any, rows: Any, updates: Any, x: Any, **_node: Any,
) -> Any:
    indices = conversions.listed(planner, rows)
    return planner.call("ScatterSlices", x, indices, updates, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InplaceUpdate",), op="ScatterSlices", inputs=("x", "updates"), input_names=("x", "v"),
    output_names=("y",), attrs={"indices": "rows"}, backend={"indices": "indices"}, required=("indices",),
    plan=_inplaceupdate,
))


# InplaceAdd, from the spec of ScatterSlices
def _inplaceadd(planner: NodePlanner, out_quant: Any, rows: Any, updates: Any, x: Any, **_node: Any) -> Any:
    indices = conversions.listed(planner, rows)
    reduction = "add"
    return planner.call("ScatterSlices", x, indices, updates, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InplaceAdd",), op="ScatterSlices", inputs=("x", "updates"), input_names=("x", "v"),
    output_names=("y",), attrs={"indices": "rows"}, backend={"indices": "indices"}, required=("indices",),
    plan=_inplaceadd,
))


# InplaceSub, from the spec of ScatterSlices
def _inplacesub(planner: NodePlanner, out_quant: Any, rows: Any, updates: Any, x: Any, **_node: Any) -> Any:
    indices = conversions.listed(planner, rows)
    reduction = "add"
    updates = planner.call("Neg", updates)
    return planner.call("ScatterSlices", x, indices, updates, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("InplaceSub",), op="ScatterSlices", inputs=("x", "updates"), input_names=("x", "v"),
    output_names=("y",), attrs={"indices": "rows"}, backend={"indices": "indices"}, required=("indices",),
    plan=_inplacesub,
))


# Assign, from the spec of ScatterSlices
def _assign(planner: NodePlanner, value: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(planner, [x], [planner.call("Cast", value, to=x.dtype)])


ENTRIES.append(Entry(
    names=("Assign",), op="ScatterSlices", inputs=("x", "value"), input_names=("ref", "value"),
    output_names=("ref",), plan=_assign,
))


# AssignAdd, from the spec of ScatterSlices
def _assignadd(planner: NodePlanner, value: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(planner, [x], [planner.call("Add", x, value)])


ENTRIES.append(Entry(
    names=("AssignAdd",), op="ScatterSlices", inputs=("x", "value"), input_names=("ref", "value"),
    output_names=("ref",), plan=_assignadd,
))


# AssignSub, from the spec of ScatterSlices
def _assignsub(planner: NodePlanner, value: Any, x: Any, **_node: Any) -> Any:
    return conversions.assigned(planner, [x], [planner.call("Sub", x, value)])


ENTRIES.append(Entry(
    names=("AssignSub",), op="ScatterSlices", inputs=("x", "value"), input_names=("var", "value"),
    output_names=("var",), plan=_assignsub,
))


# UnsortedSegmentSum, from the spec of SegmentReduce
def _unsortedsegmentsum(
    planner: NodePlanner, ids: Any, out_quant: Any, segments: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("SegmentReduce", x, ids, segments=segments, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("UnsortedSegmentSum",),
    op="SegmentReduce",
    inputs=("x", "ids", "segments"),
    input_names=("x", "segment_ids", "num_segments"),
    output_names=("y",),
    plan=_unsortedsegmentsum,
))


# UnsortedSegmentProd, from the spec of SegmentReduce
def _unsortedsegmentprod(
    planner: NodePlanner, ids: Any, out_quant: Any, segments: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "prod"
    return planner.call("SegmentReduce", x, ids, segments=segments, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("UnsortedSegmentProd",),
    op="SegmentReduce",
    inputs=("x", "ids", "segments"),
    input_names=("x", "segment_ids", "num_segments"),
    output_names=("y",),
    plan=_unsortedsegmentprod,
))


# UnsortedSegmentMax, from the spec of SegmentReduce
def _unsortedsegmentmax(
    planner: NodePlanner, ids: Any, out_quant: Any, segments: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "max"
    y = planner.call("SegmentReduce", x, ids, segments=segments, reduction=reduction, out_quant=out_quant)
    return planner.call("Clip", y, conversions.finite_bounds(y, None, None)[0])


ENTRIES.append(Entry(
    names=("UnsortedSegmentMax",),
    op="SegmentReduce",
    inputs=("x", "ids", "segments"),
    input_names=("x", "segment_ids", "num_segments"),
    output_names=("y",),
    plan=_unsortedsegmentmax,
))


# UnsortedSegmentMin, from the spec of SegmentReduce
def _unsortedsegmentmin(
    planner: NodePlanner, ids: Any, out_quant: Any, segments: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "min"
    y = planner.call("SegmentReduce", x, ids, segments=segments, reduction=reduction, out_quant=out_quant)
    return planner.call("Clip", y, None, conversions.finite_bounds(y, None, None)[1])


ENTRIES.append(Entry(
    names=("UnsortedSegmentMin",),
    op="SegmentReduce",
    inputs=("x", "ids", "segments"),
    input_names=("x", "segment_ids", "num_segments"),
    output_names=("y",),
    plan=_unsortedsegmentmin,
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


# SigmoidCrossEntropyWithLogits, from the spec of SigmoidCrossEntropy
def _sigmoidcrossentropywithlogits(
    planner: NodePlanner, out_quant: Any, target: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "none"
    return planner.call("SigmoidCrossEntropy", x, target, reduction=reduction, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SigmoidCrossEntropyWithLogits",),
    op="SigmoidCrossEntropy",
    inputs=("x", "target"),
    input_names=("predict", "target"),
    output_names=("loss",),
    plan=_sigmoidcrossentropywithlogits,
))


# BCEWithLogitsLoss, from the spec of SigmoidCrossEntropy
def _bcewithlogitsloss(
    planner: NodePlanner, out_quant: Any, pos_weight: Any, reduction: Any, target: Any, weight: Any, x: Any,
    **_node: Any,
) -> Any:
    return planner.call(
        "SigmoidCrossEntropy", x, target, weight, pos_weight, reduction=reduction, out_quant=out_quant,
    )


ENTRIES.append(Entry(
    names=("BCEWithLogitsLoss",),
    op="SigmoidCrossEntropy",
    inputs=("x", "target", "weight?", "pos_weight?"),
    input_names=("predict", "target", "weight", "pos_weight"),
    output_names=("loss",),
    attrs={"reduction": "reduction"},
    plan=_bcewithlogitsloss,
))


# SigmoidCrossEntropyWithLogitsGrad, from the spec of SigmoidCrossEntropy
def _sigmoidcrossentropywithlogitsgrad(
    planner: NodePlanner, g: Any, target: Any, x: Any, **_node: Any,
) -> Any:
    return planner.call("Mul", planner.call("Sub", planner.call("Sigmoid", x), target), g)


ENTRIES.append(Entry(
    names=("SigmoidCrossEntropyWithLogitsGrad",),
    op="SigmoidCrossEntropy",
    inputs=("x", "target", "g"),
    input_names=("predict", "target", "dout"),
    output_names=("gradient",),
    plan=_sigmoidcrossentropywithlogitsgrad,
))


# SigmoidGrad, from the spec of SigmoidGrad
def _sigmoidgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("SigmoidGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SigmoidGrad",), op="SigmoidGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_sigmoidgrad,
))


# ApplyAddSign, from the spec of SignDescent
def _applyaddsign(
    planner: NodePlanner, alpha: Any, beta: Any, g: Any, lr: Any, m: Any, out_quant: Any, p: Any,
    sign_decay: Any, **_node: Any,
) -> Any:
    new_p, new_m = planner.call(
        "SignDescent", p, g, m, lr=lr, beta=beta, alpha=alpha, sign_decay=sign_decay, out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, m], [new_p, new_m])


ENTRIES.append(Entry(
    names=("ApplyAddSign",),
    op="SignDescent",
    inputs=("p", "m", "lr", "alpha", "sign_decay", "beta", "g"),
    input_names=("var", "m", "lr", "alpha", "sign_decay", "beta", "grad"),
    output_names=("var", "m"),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applyaddsign,
))


# ApplyPowerSign, from the spec of SignDescent
def _applypowersign(
    planner: NodePlanner, alpha: Any, beta: Any, g: Any, lr: Any, m: Any, out_quant: Any, p: Any,
    sign_decay: Any, **_node: Any,
) -> Any:
    rule = "power"
    new_p, new_m = planner.call(
        "SignDescent", p, g, m, rule=rule, lr=lr, beta=beta, alpha=alpha, sign_decay=sign_decay,
        out_quant=out_quant,
    )
    return conversions.assigned(planner, [p, m], [new_p, new_m])


ENTRIES.append(Entry(
    names=("ApplyPowerSign",),
    op="SignDescent",
    inputs=("p", "m", "lr", "alpha", "sign_decay", "beta", "g"),
    input_names=("var", "m", "lr", "logbase", "sign_decay", "beta", "grad"),
    output_names=("var", "m"),
    attrs={"use_locking": "use_locking"},
    ignore=("use_locking",),
    plan=_applypowersign,
))


# SmoothL1Loss, from the spec of SmoothL1Loss
def _smoothl1loss(planner: NodePlanner, beta: Any, out_quant: Any, target: Any, x: Any, **_node: Any) -> Any:
    reduction = "none"
    return planner.call("SmoothL1Loss", x, target, reduction=reduction, beta=beta, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SmoothL1Loss",), op="SmoothL1Loss", inputs=("x", "target"), input_names=("predict", "label"),
    output_names=("loss",), attrs={"beta": "beta"}, backend={"beta": "sigma"}, plan=_smoothl1loss,
))


# SmoothL1LossGrad, from the spec of SmoothL1Loss
def _smoothl1lossgrad(planner: NodePlanner, beta: Any, g: Any, target: Any, x: Any, **_node: Any) -> Any:
    gap = planner.call("Sub", x, target)
    return planner.call(
        "Mul",
        planner.call("Clip", planner.call("Div", gap, beta), -1, 1) if beta else planner.call("Sign", gap),
        g,
    )


ENTRIES.append(Entry(
    names=("SmoothL1LossGrad",),
    op="SmoothL1Loss",
    inputs=("x", "target", "g"),
    input_names=("predict", "label", "dout"),
    output_names=("gradient",),
    attrs={"beta": "beta"},
    backend={"beta": "sigma"},
    defaults={"beta": 1},
    plan=_smoothl1lossgrad,
))


# L2Loss, from the spec of SmoothL1Loss
def _l2loss(planner: NodePlanner, x: Any, **_node: Any) -> Any:
    return planner.call("Mul", planner.call("ReduceSumSquare", x), 0.5)


ENTRIES.append(Entry(
    names=("L2Loss",), op="SmoothL1Loss", inputs=("x",), input_names=("x",), output_names=("y",),
    plan=_l2loss,
))


# SoftmaxCrossEntropyWithLogits, from the spec of SoftmaxCrossEntropy
def _softmaxcrossentropywithlogits(
    planner: NodePlanner, out_quant: Any, target: Any, x: Any, **_node: Any,
) -> Any:
    reduction = "none"
    loss = planner.call("SoftmaxCrossEntropy", x, target, reduction=reduction, out_quant=out_quant)
    return loss, planner.call("Sub", planner.call("Softmax", x, axis=-1), target)


ENTRIES.append(Entry(
    names=("SoftmaxCrossEntropyWithLogits",),
    op="SoftmaxCrossEntropy",
    inputs=("x", "target"),
    input_names=("features", "labels"),
    output_names=("loss", "backprop"),
    plan=_softmaxcrossentropywithlogits,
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


# SqrtGrad, from the spec of SqrtGrad
def _sqrtgrad(planner: NodePlanner, g: Any, out_quant: Any, y: Any, **_node: Any) -> Any:
    return planner.call("SqrtGrad", y, g, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("SqrtGrad",), op="SqrtGrad", inputs=("y", "g"), input_names=("y", "dy"), output_names=("z",),
    plan=_sqrtgrad,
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


# Xlogy, from the spec of Xlogy
def _xlogy(planner: NodePlanner, a: Any, b: Any, out_quant: Any, **_node: Any) -> Any:
    return planner.call("Xlogy", a, b, out_quant=out_quant)


ENTRIES.append(Entry(
    names=("Xlogy",), op="Xlogy", inputs=("a", "b"), input_names=("x1", "x2"), output_names=("y",),
    plan=_xlogy,
))
