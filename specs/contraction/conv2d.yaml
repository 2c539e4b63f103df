op: Conv2d
doc: >-
  A convolution, as neural networks mean it, over one, two or three spatial axes. `w` has the dtype of `x` or is
  quantised. A plain int32 `bias` counts steps of the scale of `x` times that of `w`.
inputs: {x: "T[N, G*C, *S]", w: "W[G*M, C, *K]", bias: "wide[G*M]?"}
attrs:
  group: {type: int, default: 1, min: 1, doc: "The channels form this many groups, which do not mix."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: The order of the axes of `x` and `y`.}
  w_format: {type: string, default: OIHW, choices: [OIHW, OHWI, HWIO, IHWO], doc: The order of the axes of `w`.}
outputs: {y: "T[N, G*M, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
layout: {x: data_format, y: data_format, w: w_format}
window: {over: S, gives: P, size: K, without: [ceil_mode]}
plan: |
  check_weights(x=x, w=w)
  G = group
  bias = product_bias(bias, x, w)
compute: y[n, g, m, p] = bias[g, m] + sum(x[n, g, c, s] * w[g, m, c, tap(s)] for c in C for s in window(p))
reference: convolved(x, w, bias, strides, padding, pads, dilations, group, data_format, w_format)
examples:
  - {x: [[[[1, 2, 3], [4, 5, 6]]]], w: [[[[1, 0], [0, -2]]]], bias: [1], y: [[[[-8, -9]]]]}
  - {x: [[[1, 2, 3, 4]]], w: [[[1, 10, 100]]], strides: 2, padding: SAME, y: [[[321, 43]]]}
  - {x: [[[1, 2, 3]]], w: [[[1, 10]]], dilations: 2, pads: [1, 0], y: [[[20, 31]]]}
  - {x: [[[[1, 2]]]], w: [[[[3]]], [[[4]]]], group: 2, data_format: NHWC, w_format: OHWI, y: [[[[3, 8]]]]}
adapters:
  mindspore:
    - name: Conv2D
      backend_op: Conv2D
      symbol: "prim::kPrimConv2D->name()"
      inputs: {x: x, filter: w, bias: "bias?"}
      attrs: {stride: strides, pad_list: pads, dilation: dilations, format: data_format, group: group}
      backend: {group: groups}
      types: {stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector}
      refuse: {x: x.ndim != 4}
      set: |
        strides = after_ones("stride", strides); dilations = after_ones("dilation", dilations)
        w_format = "OHWI" if data_format == "NHWC" else "OIHW"
    - name: Conv3D
      backend_op: Conv3D
      inputs: {x: x, filter: w, bias: "bias?", offset_w: "offset_w?"}
      attrs: {strides: strides, pad_list: pads, dilations: dilations, groups: group, format: format, offset_x: offset_x}
      backend: {groups: groups, format: data_format}
      types: {strides: int_vector_vector, pad_list: int_vector_vector, dilations: int_vector_vector, format: string, offset_x: int}
      only: {format: NCDHW, offset_x: 0}
      refuse: {x: x.ndim != 5, offset_w: offset_w is not None}
  onnx:
    - name: Conv
      attrs: &onnx_attrs {group: group, strides: strides, dilations: dilations, auto_pad: padding}
      values: &auto_pad {auto_pad: {NOTSET: CALCULATED, SAME_UPPER: SAME}}
      refuse: &kernel_shape {kernel_shape: "kernel_shape is not None and listed(kernel_shape) != list(w.shape[2:])"}
      set: pads = interleave(pads); padding = padding or None
    - name: com.microsoft:FusedConv
      inputs: x, w, bias?, addend?
      attrs: *onnx_attrs
      values: *auto_pad
      refuse: *kernel_shape
      set: pads = interleave(pads); padding = padding or None
      result: activated(summed(y, addend), activation, listed(activation_params))
    - name: QLinearConv
      inputs: x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, bias?
      attrs: *onnx_attrs
      values: *auto_pad
      refuse: *kernel_shape
      call: |
        image = linear_tensor(x, x_scale, x_zero_point, 1)
        filters = linear_tensor(w, w_scale, w_zero_point, 0)
        y = Conv2d(image, filters, bias, strides=strides, padding=padding, pads=interleave(pads),
                   dilations=dilations, group=group, out_quant=linear_quant(image, y_scale, y_zero_point))
        linear_result(y, y_zero_point)
  tflite:
    name: CONV_2D
    attrs: [padding]
    refuse: {w: "x.ndim != 4 or w.ndim != 4 or w.shape[3] == 0"}
    set: |
      data_format = "NHWC"; w_format = "OHWI"; group = max(x.shape[3] // w.shape[3], 1)
      strides = [stride_h, stride_w]; dilations = [dilation_h_factor, dilation_w_factor]
    then: fused_activation_function
  caffe:
    name: Convolution
    attrs: [group, filled]
    defaults: {bias_term: true}
    only: {axis: 1}
    refuse:
      bias_term: bias_term != (bias is not None)
      num_output: num_output is not None and num_output != w.shape[0]
      kernel_size: not fits_kernel(w, kernel_size, kernel_h, kernel_w)
    set: |
      strides = height_and_width(stride, stride_h, stride_w, 1)
      pads = height_and_width(pad, pad_h, pad_w, 0)
      dilations = listed(dilation) or 1
      w = with_length(w, 1, x.shape[1] // (group or 1)) if filled else w
