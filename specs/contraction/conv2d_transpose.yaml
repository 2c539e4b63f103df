op: Conv2dTranspose
doc: >-
  The transpose of `Conv2d`: each cell of `x` adds its multiple of the filter to a window of the result. An axis
  has `stride * (size - 1) + dilation * (kernel - 1) + 1` cells, less `pads` and plus `output_padding`; with SAME
  padding it has `stride * size`.
inputs: {x: "T[N, G*C, *P]", w: "W[G*C, M, *K]", bias: "wide[G*M]?"}
attrs:
  output_padding: {type: int_list, default: 0, min: 0, doc: Cells added at the end of each spatial axis.}
  output_shape: {type: int_list, default: null, min: 0, doc: "The result's spatial sizes, in place of computed ones."}
  group: {type: int, default: 1, min: 1, doc: "The channels form this many groups, which do not mix."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: The order of the axes of `x` and `y`.}
  w_format:
    type: string
    default: IOHW
    choices: [IOHW, OHWI, HWOI, IHWO]
    doc: The order of the axes of `w`. I has all channels of `x`, and O the outputs of one group.
outputs: {y: "T[N, G*M, *S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
layout: {x: data_format, y: data_format, w: w_order}
window: {over: S, positions: P, size: K, without: [ceil_mode]}
plan: |
  check_weights(x=x, w=w)
  G = group
  w_order = {"IOHW": "OIHW", "OHWI": "IHWO", "HWOI": "HWIO", "IHWO": "OHWI"}[w_format]
  bias = product_bias(bias, x, w)
  S, pads = transposed_window(P, K, strides, dilations, padding, pads, output_padding, output_shape, data_format)
  padding = "CALCULATED"
compute: |
  y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m, tap(s)] for c in C for p in P if s in window(p))
reference: |
  geometry = strides, padding, pads, dilations, output_padding, output_shape
  deconvolved(x, w, bias, *geometry, group, data_format, w_format)
examples:
  - {x: [[[1, 2]]], w: [[[1, 10, 100]]], strides: 2, bias: [1], y: [[[2, 11, 103, 21, 201]]]}
  - {x: [[[1, 2]]], w: [[[1, 10, 100]]], strides: 2, padding: SAME, y: [[[1, 10, 102, 20]]]}
  - {x: [[[1, 2]]], w: [[[1, 10]]], strides: 2, pads: [1, 0], output_padding: 1, y: [[[10, 2, 20, 0]]]}
  - {x: [[[[3]]]], w: [[[[1, 2], [3, 4]]]], output_shape: [1, 2], padding: SAME_LOWER, y: [[[[9, 12]]]]}
adapters:
  mindspore:
    - name: Conv2DBackpropInput
      backend_op: Conv2DBackpropInputD
      symbol: prim::kPrimConv2DBackpropInput->name()
      inputs: {out_backprop: x, filter: w, input_size: shape}
      attrs: {pad_list: pads, stride: strides, dilation: dilations, format: data_format, group: group}
      backend: {group: groups}
      types: {input_size: int_vector_vector, pad_list: int_vector_vector, stride: int_vector, dilation: int_vector_vector}
      refuse: {out_backprop: x.ndim != 4}
      set: output_shape = spatial_sizes(shape, data_format); w_format = "IHWO" if data_format == "NHWC" else "IOHW"
      result: with_shape("input_size", y, shape)
    - name: Conv2DTranspose
      backend_op: Conv2DBackpropInputD
      symbol: kConv2DTransposeOpName
      inputs: {out_backprop: x, filter: w, input_size: shape}
      attrs: {pad_list: pads, stride: strides, dilation: dilations, format: data_format, group: group}
      backend: {group: groups}
      types: {input_size: int_vector_vector, pad_list: int_vector_vector, stride: int_vector, dilation: int_vector_vector}
      refuse: {out_backprop: x.ndim != 4}
      set: output_shape = spatial_sizes(shape, data_format); w_format = "IHWO" if data_format == "NHWC" else "IOHW"
      result: with_shape("input_size", y, shape)
    - name: Conv2DBackpropInputV2
      backend_op: Conv2DBackpropInput
      inputs: {input_size: shape, filter: w, out_backprop: x}
      attrs: {stride: strides, dilation: dilations, pad_list: pads, data_format: data_format}
      types: {stride: int_vector, dilation: int_vector_vector, pad_list: int_vector_vector}
      required: [data_format]
      only: {data_format: NCHW}
      refuse: {out_backprop: x.ndim != 4}
      set: output_shape = spatial_sizes(shape)
      result: with_shape("input_size", y, shape)
    - name: Deconvolution
      backend_op: Deconvolution
      inputs: {x: x, filter: w, bias: "bias?", offset_w: "offset_w?"}
      attrs: {stride: strides, pad_list: pads, dilation: dilations, group: group, format: data_format, offset: offset_x}
      backend: {group: groups}
      types: {stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector, offset: int}
      only: {format: NCHW, offset: 0}
      refuse: {x: x.ndim != 4, offset_w: offset_w is not None}
    - name: Conv2DTransposeD
      backend_op: Conv2DTransposeD
      inputs: {x: x, filter: w, bias: "bias?", offset_w: "offset_w?"}
      attrs:
        {input_size: input_size, stride: strides, pad_list: pads, dilation: dilations, group: group, data_format: data_format, output_paddings: output_padding, offset: offset_x}
      backend: {group: groups}
      types:
        {input_size: int_vector_vector, stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector, output_paddings: int_vector_vector, offset: int}
      required: [data_format]
      only: {data_format: NCHW, offset: 0}
      refuse: {x: x.ndim != 4, offset_w: offset_w is not None}
      set: output_shape = spatial_sizes(input_size); output_padding = listed(output_padding)[-2:] or None
      result: with_shape("input_size", y, input_size)
    - name: Conv3DBackpropInput
      backend_op: Conv3DBackpropInputD
      symbol: kNameConv3DBackpropInputD
      inputs: {out_backprop: x, filter: w, input_size: shape}
      attrs: {pad_list: pads, strides: strides, dilations: dilations, format: format, groups: group}
      backend: {format: data_format, groups: groups}
      types: {input_size: int_vector_vector, pad_list: int_vector_vector, strides: int_vector, dilations: int_vector_vector, format: string}
      only: {format: NCDHW}
      refuse: {out_backprop: x.ndim != 5}
      set: output_shape = spatial_sizes(shape)
      result: with_shape("input_size", y, shape)
    - name: Conv3DTranspose
      backend_op: Conv3DTransposeD
      symbol: kNameConv3DTransposeD
      inputs: {x: x, filter: w, bias: "bias?", offset_w: "offset_w?"}
      attrs:
        {input_size: input_size, strides: strides, pad_list: pads, dilations: dilations, groups: group, format: format, output_padding: output_padding}
      backend: {groups: groups, format: data_format}
      types:
        {input_size: int_vector_vector, strides: int_vector_vector, pad_list: int_vector_vector, dilations: int_vector_vector, format: string, output_padding: int_vector_vector}
      only: {format: NCDHW}
      refuse: {x: x.ndim != 5, offset_w: offset_w is not None}
      set: output_shape = spatial_sizes(input_size); output_padding = listed(output_padding)[-3:] or None
      result: with_shape("input_size", y, input_size)
  onnx:
    name: ConvTranspose
    attrs: {group: group, strides: strides, dilations: dilations, output_padding: output_padding, auto_pad: padding}
    values: {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
    refuse: {kernel_shape: "kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])"}
    set: |
      pads = interleave(pads)
      padding = padding if not listed(output_shape) or padding == "SAME" else "SAME_LOWER"
      output_shape = listed(output_shape)[2 - x.ndim :] or None
  tflite:
    - name: TRANSPOSE_CONV
      inputs: shape, w, x, bias?
      attrs: [padding]
      set: |
        data_format = "NHWC"; w_format = "OHWI"
        strides = [stride_h, stride_w]; output_shape = listed(shape)[1:3]
      then: fused_activation_function
    - name: custom:Convolution2DTransposeBias
      required: [custom_options]
      set: |
        data_format = "NHWC"; w_format = "OHWI"
        padding, strides = transpose_conv_options(custom_options)
  caffe:
    name: Deconvolution
    attrs: [group, filled]
    defaults: {bias_term: true, group: 1}
    only: {axis: 1}
    refuse:
      bias_term: bias_term != (bias is not None)
      num_output: num_output is not None and num_output != w.shape[1] * group
      kernel_size: not fits_kernel(w, kernel_size, kernel_h, kernel_w)
    set: |
      strides = height_and_width(stride, stride_h, stride_w, 1)
      pads = height_and_width(pad, pad_h, pad_w, 0)
      dilations = listed(dilation) or 1
      w = with_length(w, 0, x.shape[1]) if filled else w
