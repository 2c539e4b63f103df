op: MaxPool3D
doc: MaxPool on volumes.
inputs: {x: "T[N, C, *S]"}
attrs:
  data_format: {type: string, default: NCDHW, choices: [NCDHW, NDHWC], doc: Channels first or last.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, uint8, qint8, quint8]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format}
window: {over: S, gives: P}
plan: require(x.ndim == 5, f"x has shape {x.shape}, but must have 5 axes")
same_as: MaxPool(x, **attrs)
out_quant: x
reference: at_winners(pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format), x, x)
examples:
  - {x: [[[[[1, 5], [4, 3]], [[2, 0], [9, 6]]]]], ksize: [2, 1, 2], y: [[[[[5], [9]]]]]}
adapters:
  mindspore:
    name: MaxPool3D
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, pad_list: pads, dilation: dilations, ceil_mode: ceil_mode, format: data_format}
    backend: {dilation: dilation}
    types: {ceil_mode: int}
    defaults:
      {kernel_size: [1, 1, 1], strides: [1, 1, 1], pad_mode: VALID, pad_list: [0, 0, 0, 0, 0, 0], dilation: [1, 1, 1], ceil_mode: 0, format: NCDHW}
    values: {pad_mode: {PAD: CALCULATED}}
    only: {pad_mode: [VALID, SAME, CALCULATED, PAD], ceil_mode: [0, 1]}
