op: Conv2dFilterGrad
function: conv2d_filter_grad
doc: The gradient of Conv2d for filters of the spatial sizes `ksize`, from the gradient `dy` of its result.
inputs: {dy: "T[N, G*M, *P]", x: "T[N, G*C, *S]"}
attrs:
  ksize: {type: int_list, min: 1, doc: "The filters' size: one number, or one for each spatial axis."}
  group: {type: int, default: 1, min: 1, doc: "The channels form this many groups, which do not mix."}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: The order of the axes of `x` and `dy`.}
  w_format: {type: string, default: OIHW, choices: [OIHW, OHWI, HWIO, IHWO], doc: The order of the axes of `dw`.}
outputs: {dw: "T[G*M, C, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format, dy: data_format, dw: w_format}
window: {over: S, gives: P, size: K, without: [ceil_mode]}
plan: |
  G = group
  rank = x.ndim - 2; first = 2 if data_format == "NCHW" else 1
  require(len(ksize) in [1, rank], f"ksize is {ksize}, but x has {rank} spatial axes")
  K = [*ksize] * rank if len(ksize) == 1 else ksize
  step, gap = [ints([*v] * rank if len(v) == 1 else v if len(v) == rank else v[first : first + rank]) for v in [strides, dilations]]
  before = ints(transposed_window(P, K, strides, dilations, padding, pads, [0], S, data_format)[1][::2])
compute: dw[g, m, c, k] = sum(dy[n, g, m, p] * padded(x[n, g, c, step * p + gap * k - before], 0) for n in N for p in P)
reference: filter_gradient(dy, x, ksize, strides, padding, pads, dilations, group, data_format, w_format)
examples:
  - {dy: [[[[1, 10]]]], x: [[[[1, 2, 3], [4, 5, 6]]]], ksize: 2, dw: [[[[21, 32], [54, 65]]]]}
  - {dy: [[[1, 10]]], x: [[[1, 2, 3, 4]]], ksize: 3, strides: 2, padding: SAME, dw: [[[31, 42, 3]]]}
  - {dy: [[[1, 10]]], x: [[[1, 2, 3]]], ksize: 2, dilations: 2, pads: [1, 0], dw: [[[10, 32]]]}
  - {dy: [[[[3, 4]]]], x: [[[[1, 2]]]], ksize: 1, group: 2, data_format: NHWC, w_format: OHWI, dw: [[[[3]]], [[[8]]]]}
adapters:
  mindspore:
    - name: Conv2DBackpropFilter
      backend_op: Conv2DBackpropFilterD
      symbol: prim::kPrimConv2DBackpropFilter->name()
      inputs: {out_backprop: dy, x: x, filter_size: shape}
      attrs: {pad_list: pads, stride: strides, dilation: dilations, format: data_format, group: group}
      backend: {group: groups}
      types: {filter_size: int_vector_vector, pad_list: int_vector_vector, stride: int_vector_vector, dilation: int_vector_vector}
      refuse: {x: x.ndim != 4}
      set: |
        strides = after_ones("stride", strides); dilations = after_ones("dilation", dilations)
        w_format = "OHWI" if data_format == "NHWC" else "OIHW"; ksize = spatial_sizes(shape, data_format)
      result: with_shape("filter_size", dw, shape)
      outputs: [y]
    - name: Conv3DBackpropFilter
      backend_op: Conv3DBackpropFilterD
      symbol: kNameConv3DBackpropFilterD
      inputs: {out_backprop: dy, x: x, filter_size: shape}
      attrs: {strides: strides, pad_list: pads, dilations: dilations, groups: group, format: order}
      backend: {groups: groups, format: data_format}
      types: {filter_size: int_vector_vector, strides: int_vector_vector, pad_list: int_vector_vector, dilations: int_vector_vector, format: string}
      only: {format: NCDHW}
      refuse: {x: x.ndim != 5}
      set: ksize = spatial_sizes(shape)
      result: with_shape("filter_size", dw, shape)
      outputs: [y]
    - name: DepthwiseConv2dNativeBackpropFilter
      backend_op: DepthwiseConv2DBackpropFilterD
      symbol: prim::kPrimDepthwiseConv2dNativeBackpropFilter->name()
      inputs: {input: x, filter_size: shape, out_backprop: dy}
      attrs: {stride: strides, pad_list: pads, dilation: dilations}
      types: {filter_size: int_vector_vector, stride: int_vector_vector, pad_list: int_vector_vector, dilation: int_vector_vector}
      refuse: {x: x.ndim != 4, filter_size: "listed(shape)[0] != 1"}
      set: ksize = spatial_sizes(shape); group = x.shape[1]
      result: with_shape("filter_size", Transpose(dw, perm=[1, 0, 2, 3]), shape)
      outputs: [filter_grad]
