op: MaxPoolV3
doc: MaxPool on images, without dilations.
inputs: {x: "T[N, C, *S]"}
attrs:
  ksize: {type: int_list, default: null, min: 1, doc: "The window's size, which only `global_pooling` does without."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Channels first or last.}
  global_pooling: {type: bool, default: false, doc: "Pool each whole image, whatever the window."}
outputs: {y: T}
dtypes: {cpu: [float16, bfloat16, float32, float64, qint8, quint8], cuda: [float16, bfloat16, float32]}
layout: {x: data_format}
window: {over: S, gives: P, without: [dilations]}
plan: |
  require(x.ndim == 4, f"x has shape {x.shape}, but must have 4 axes")
  ksize = pool_size(S, ksize, global_pooling)
  strides, pads, padding = ([1], [0], "VALID") if global_pooling else (strides, pads, padding)
same_as: MaxPool(x, **attrs)
out_quant: x
reference: |
  windows = whole_image(x.shape, data_format) if global_pooling else pool_windows(x.shape, ksize, strides, padding, pads, 1, ceil_mode, data_format)
  at_winners(windows, x, x)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, strides: 2, ceil_mode: true, y: [[[[5, 6], [8, 7]]]]}
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, pads: 1, global_pooling: true, y: [[[[8]]]]}
adapters:
  mindspore:
    name: MaxPoolV3
    attrs: {kernel_size: ksize, strides: strides, padding_mode: padding, pad: pads, format: data_format, global: global_pooling, ceil_mode: ceil_mode}
    backend: {padding_mode: padding_mode}
    required: [kernel_size, strides]
    defaults: {padding_mode: CALCULATED, pad: [0, 0, 0, 0], format: NCHW, global: false, ceil_mode: false}
    only: {padding_mode: [CALCULATED, SAME, VALID]}
