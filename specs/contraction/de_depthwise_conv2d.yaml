op: DeDepthwiseConv2D
aliases: [DepthwiseConv2dTranspose]
function: depthwise_conv2d_transpose
doc: "`Conv2dTranspose` with a group for each channel."
inputs: {x: "T[N, C, *P]", w: "W[C, M, *K]", bias: "wide[C*M]?"}
attrs:
  strides: {type: int_list, default: 1, min: 1, doc: The step from one window to the next.}
  padding: {type: string, default: CALCULATED, choices: [CALCULATED, VALID, SAME, SAME_LOWER], ignore_case: true, doc: CALCULATED uses pads; the others ignore them.}
  pads: {type: int_list, default: 0, min: 0, doc: Cells dropped before and after each spatial axis.}
  dilations: {type: int_list, default: 1, min: 1, doc: The step between a window's cells.}
  output_padding: {type: int_list, default: 0, min: 0, doc: Cells added at the end of each spatial axis.}
  output_shape: {type: int_list, default: null, min: 0, doc: "The result's spatial sizes, in place of computed ones."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: The order of the axes of `x` and `y`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
layout: {x: data_format}
same_as: Conv2dTranspose(x, w, bias, group=max(C, 1), **attrs)
reference: |
  geometry = strides, padding, pads, dilations, output_padding, output_shape
  deconvolved(x, w, bias, *geometry, max(len(w), 1), data_format, "IOHW")
examples:
  - {x: [[[1, 2], [3, 4]]], w: [[[1, 1]], [[1, -1]]], strides: 2, y: [[[1, 1, 2, 2], [3, -3, 4, -4]]]}
adapters:
  mindspore:
    name: DepthwiseConv2dNativeBackpropInput
    backend_op: DepthwiseConv2DBackpropInputD
    symbol: "prim::kPrimDepthwiseConv2dNativeBackpropInput->name()"
    inputs: {input_size: shape, filter: w, out_backprop: x}
    attrs: {stride: strides, pad_list: pads, dilation: dilations}
    types: {input_size: int_vector_vector, stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector}
    refuse: {out_backprop: x.ndim != 4, filter: "w.shape[0] != 1"}
    set: w = Transpose(w, perm=[1, 0, 2, 3]); output_shape = spatial_sizes(shape)
    result: with_shape("input_size", y, shape)
    outputs: [input_grad]
