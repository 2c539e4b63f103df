op: MaxPool3DGrad
doc: The gradient of MaxPool3D; see MaxPoolGrad.
inputs: {x: "T[N, C, *S]", y: "T[N, C, *P]", g: "T[N, C, *P]"}
attrs:
  data_format: {type: string, default: NCDHW, choices: [NCDHW, NDHWC], doc: Channels first or last.}
outputs: {dx: T}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
layout: {x: data_format, y: data_format, g: data_format}
window: {over: S, gives: P}
plan: require(x.ndim == 5, f"x has shape {x.shape}, but must have 5 axes")
same_as: MaxPoolGrad(x, y, g, **attrs)
gradient: {of: MaxPool3D, inputs: [x, y, grad(y)], outputs: [grad(x)]}
reference: given_to_winners(pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, g)
examples:
  - {x: [[[[[1, 5], [4, 3]], [[2, 0], [9, 6]]]]], y: [[[[[5], [9]]]]], g: [[[[[2], [3]]]]], ksize: [2, 1, 2], dx: [[[[[0, 2], [0, 0]], [[0, 0], [3, 0]]]]]}
adapters:
  mindspore:
    name: MaxPool3DGrad
    inputs: {orig_x: x, orig_y: y, grads: g}
    attrs: {kernel_size: ksize, strides: strides, pad_list: pads, format: data_format}
    defaults: {kernel_size: [1, 1, 1], strides: [1, 1, 1], pad_list: [0, 0, 0, 0, 0, 0], format: NCDHW}
    set: ceil_mode = rounds_up(x, y, ksize, strides, pads, data_format)
    outputs: [y]
