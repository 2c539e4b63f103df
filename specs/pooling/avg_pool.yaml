op: AvgPool
doc: The mean of each window's real cells, over any number of spatial axes.
inputs: {x: "T[N, C, *S]"}
attrs:
  ksize: {type: int_list, default: null, min: 1, doc: "The window's size, which only `global_pooling` does without."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
  count_include_pad: {type: bool, default: false, doc: "Count padding in the divisor, but not what ceil_mode adds."}
  global_pooling: {type: bool, default: false, doc: "Pool each whole image, whatever the window."}
outputs: {y: "T[N, C, *P]"}
dtypes: {cpu: [float16, bfloat16, float32, float64, qint8, quint8], cuda: [float16, bfloat16, float32]}
layout: {x: data_format, y: data_format}
window: {over: S, gives: P}
plan: |
  ksize = pool_size(S, ksize, global_pooling)
  strides, dilations, pads, padding = ([1], [1], [0], "VALID") if global_pooling else (strides, dilations, pads, padding)
compute: y[n, c, p] = sum(x[n, c, s] for s in window(p)) / (span(p) if count_include_pad else cells(p))
out_quant: x
reference: |
  windows = whole_image(x.shape, data_format) if global_pooling else pool_windows(x.shape, ksize, strides, padding, pads, dilations, ceil_mode, data_format)
  window_means(windows, x, count_include_pad)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], ksize: 2, y: [[[[3.25, 4], [3.75, 6]]]]}
  - {x: [[[[1, 2], [5, 1], [3, 4]]]], ksize: [1, 2], strides: 2, padding: SAME, data_format: NHWC, y: [[[[3, 1.5], [3, 4]]]]}
  - {x: [[[3, 3, 3, 3]]], ksize: 3, strides: 2, pads: 1, ceil_mode: true, count_include_pad: true, y: [[[2, 3, 1.5]]]}
  - {x: [[[1, 5, 3]]], global_pooling: true, y: [[[3]]]}
adapters:
  mindspore:
    name: AvgPool
    attrs: {kernel_size: ksize, strides: strides, pad_mode: padding, format: data_format}
    defaults: {kernel_size: [1, 1], strides: [1, 1], pad_mode: VALID, format: NCHW}
    only: {pad_mode: [VALID, SAME], format: [NCHW, NHWC]}
    refuse: {x: x.ndim != 4}
  onnx:
    - name: AveragePool
      attrs: {kernel_shape: ksize, strides: strides, dilations: dilations, auto_pad: padding, ceil_mode: ceil_mode}
      defaults: {count_include_pad: 0}
      required: [kernel_shape]
      values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
      # ONNX's own tests count what ceil_mode adds to a dilated window without padding. ONNX Runtime never counts it.
      set: |
        padding, pads = pool_padding(padding, pads, ceil_mode)
        unpadded = padding in [None, "CALCULATED"] and not any(listed(pads))
        counted = count_include_pad and ceil_mode and unpadded and max([1, *listed(dilations)]) > 1
        pads = overhang_as_pads(x, ksize, strides, dilations) if counted else pads
        ceil_mode = ceil_mode and not counted
    - name: com.microsoft:QLinearAveragePool
      inputs: x, x_scale, x_zero?, y_scale, y_zero?
      attrs: {kernel_shape: ksize, strides: strides, auto_pad: padding, ceil_mode: ceil_mode}
      defaults: {count_include_pad: 0}
      required: [kernel_shape]
      values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
      set: |
        x = stepped(x, x_scale, x_zero); out_quant = steps(y_scale, y_zero)
        data_format = "NHWC" if channels_last else "NCHW"; padding, pads = pool_padding(padding, pads, ceil_mode)
      result: raw(y)
  tflite:
    name: AVERAGE_POOL_2D
    attrs: [padding]
    set: data_format = "NHWC"; ksize = [filter_height, filter_width]; strides = [stride_h, stride_w]
    then: fused_activation_function
  caffe:
    name: Pooling
    when: pool == "AVE"
    only: {round_mode: [CEIL, FLOOR]}
    defaults: {pool: MAX, global_pooling: false, stride: 1, pad: 0, round_mode: CEIL}
    refuse: {kernel_size: not (global_pooling or kernel_size or kernel_h and kernel_w)}
    set: |
      ksize = None if global_pooling else [given(kernel_h, kernel_size), given(kernel_w, kernel_size)]
      strides = [given(stride_h, stride), given(stride_w, stride)]
      pads = [given(pad_h, pad), given(pad_w, pad)]
      ceil_mode = round_mode == "CEIL" and given(ceil_mode, True)
      strides = caffe_strides(x, ksize, strides, pads, ceil_mode)
      count_include_pad = True
