op: MaxPool
doc: The largest value in each window, over any number of spatial axes. Padding never wins, and NaN always does.
inputs: {x: "T[N, C, *S]"}
attrs:
  ksize: {type: int_list, default: null, min: 1, doc: "The window's size, which only `global_pooling` does without."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
  global_pooling: {type: bool, default: false, doc: "Pool each whole image, whatever the window."}
outputs: {y: "T[N, C, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, uint8, qint8, quint8]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format, y: data_format}
window: {over: S, gives: P}
plan: |
  ksize = pool_size(S, ksize, global_pooling)
  strides, dilations, pads, padding = ([1], [1], [0], "VALID") if global_pooling else (strides, dilations, pads, padding)
compute: y[n, c, p] = max(x[n, c, s] for s in window(p))
reference: |
  windows = whole_image(x.shape, data_format) if global_pooling else pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
  at_winners(windows, x, x)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, y: [[[[5, 6], [8, 8]]]]}
  - {x: [[[[-1, 2], [-5, 1], [-3, 4]]]], ksize: [1, 2], strides: 2, padding: SAME, data_format: NHWC, y: [[[[-1, 2], [-3, 4]]]]}
  - {x: [[[1, 2, 3, 4, 5, 6]]], ksize: 1, strides: 2, ceil_mode: true, y: [[[1, 3, 5]]]}
  - {x: [[[1, 5, 3]]], global_pooling: true, y: [[[5]]]}
adapters:
  mindspore:
    name: MaxPool
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, format: data_format}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID, format: NCHW}
    only: {pad_mode: [VALID, SAME], format: [NCHW, NHWC]}
    refuse: {x: x.ndim != 4}
  onnx:
    name: MaxPool
    attrs: {kernel_shape: ksize, strides: strides, dilations: dilations, auto_pad: padding, ceil_mode: ceil_mode}
    required: [kernel_shape]
    values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
    ignore: [storage_order]
    set: padding, pads = pool_padding(padding, pads, ceil_mode)
  tflite:
    name: MAX_POOL_2D
    attrs: [padding]
    set: data_format = "NHWC"; ksize = [filter_height, filter_width]; strides = [stride_h, stride_w]
    then: fused_activation_function
  caffe:
    name: Pooling
    only: {pool: MAX, round_mode: [CEIL, FLOOR]}
    defaults: {pool: MAX, global_pooling: false, stride: 1, pad: 0, round_mode: CEIL}
    refuse: {kernel_size: not (global_pooling or kernel_size or kernel_h and kernel_w)}
    set: |
      ksize = None if global_pooling else [given(kernel_h, kernel_size), given(kernel_w, kernel_size)]
      strides = [given(stride_h, stride), given(stride_w, stride)]
      pads = [given(pad_h, pad), given(pad_w, pad)]
      ceil_mode = round_mode == "CEIL" and given(ceil_mode, True)
      strides = caffe_strides(x, ksize, strides, pads, ceil_mode)
