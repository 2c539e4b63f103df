op: Pooling
doc: Caffe's pooling layer. It rounds the number of windows up by default, and its average counts the padding.
inputs: {x: "T[N, C, *S]"}
attrs:
  ksize: {type: int_list, default: 1, min: 1, doc: The window's size.}
  ceil_mode: {type: bool, default: true, doc: Round the number of windows up.}
  mode: {type: string, default: max, choices: [max, average], doc: What is taken of each window.}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Channels first or last.}
  global_pooling: {type: bool, default: false, doc: "Pool each whole image, whatever the window."}
outputs: {y: T}
dtypes: {cpu: [float16, bfloat16, float32, float64, qint8, quint8], cuda: [float16, bfloat16, float32]}
layout: {x: data_format}
window: {over: S, gives: P, without: [padding, dilations]}
plan: |
  require(x.ndim == 4, f"x has shape {x.shape}, but must have 4 axes")
  ksize = pool_size(S, ksize, global_pooling)
  strides, pads = ([1], [0]) if global_pooling else (strides, pads)
same_as: MaxPool(x, **attrs) if mode == "max" else AvgPool(x, count_include_pad=True, **attrs)
out_quant: x
reference: |
  windows = whole_image(x.shape, data_format) if global_pooling else pool_windows(x.shape, ksize, strides, "CALCULATED", pads, 1, ceil_mode, data_format)
  at_winners(windows, x, x) if mode == "max" else window_means(windows, x, True)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, strides: 2, y: [[[[5, 6], [8, 7]]]]}
  - {x: [[[[3, 3, 3, 3]]]], mode: average, ksize: [1, 3], strides: 2, pads: [0, 1], y: [[[[2, 3, 1.5]]]]}
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], mode: average, global_pooling: true, y: [[[[4]]]]}
adapters:
  mindspore:
    name: Pooling
    attrs: {mode: mode, global: global_pooling, kernel_size: ksize, strides: strides, pad: pads, dilation: dilation, round_mode: ceil_mode, format: data_format}
    backend: {kernel_size: window, strides: stride, pad: pad}
    types: {mode: int, dilation: int_list, round_mode: int}
    defaults:
      {mode: 0, global: false, kernel_size: [1, 1], strides: [1, 1], pad: [0, 0, 0, 0], dilation: [1, 1, 1, 1], round_mode: 0, format: NCHW}
    values: {mode: {0: max, 1: average}, round_mode: {0: true, 1: false}}
    only: {mode: [0, 1], round_mode: [0, 1]}
    refuse: {dilation: "any([step != 1 for step in listed(dilation)])"}
