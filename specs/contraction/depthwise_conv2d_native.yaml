op: DepthwiseConv2dNative
aliases: [DepthwiseConv2d]
function: depthwise_conv2d
doc: >-
  `Conv2d` with a group for each channel. With `m` filters for each, output channel `c * m + j` reads input
  channel `c`.
inputs: {x: "T[N, C, *S]", w: "W[C*M, 1, *K]", bias: "wide[C*M]?"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: The order of the axes of `x` and `y`.}
  w_format: {type: string, default: OIHW, choices: [OIHW, OHWI, HWIO, IHWO], doc: The order of the axes of `w`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
layout: {x: data_format, w: w_format}
window: {over: S, gives: P, size: K, without: [ceil_mode]}
same_as: Conv2d(x, w, bias, group=max(C, 1), **attrs)
reference: |
  channels = x.shape[1 if data_format == "NCHW" else -1]
  convolved(x, w, bias, strides, padding, pads, dilations, max(channels, 1), data_format, w_format)
examples:
  - {x: [[[1, 2], [3, 4]]], w: [[[1, 1]], [[1, -1]], [[2, 0]], [[0, 2]]], y: [[[3], [-1], [6], [8]]]}
adapters:
  mindspore:
    name: DepthwiseConv2dNative
    backend_op: DepthwiseConv2D
    symbol: "prim::kPrimDepthwiseConv2dNative->name()"
    inputs: {x: x, filter: w, bias: "bias?"}
    attrs: {stride: strides, pad_list: pads, dilation: dilations, format: data_format}
    types: {stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector}
    only: {format: NCHW}
    refuse: {x: x.ndim != 4, filter: "w.shape[0] != 1"}
    set: w = Transpose(w, perm=[1, 0, 2, 3])
  tflite:
    name: DEPTHWISE_CONV_2D
    attrs: [padding]
    ignore: [depth_multiplier]  # the shapes decide, in LiteRT too
    set: |
      data_format = "NHWC"; w_format = "IHWO"
      strides = [stride_h, stride_w]; dilations = [dilation_h_factor, dilation_w_factor]
    then: fused_activation_function
