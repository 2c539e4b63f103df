op: BiasAdd
doc: Add one value to each channel. A `bias` of more axes lies along those of `x` from `axis` on.
inputs: {x: "T[*B, *K]", bias: "wide[*K]"}
attrs:
  axis: {type: int, default: 1, doc: The axis of the channels.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes_under(x, axis, bias=bias))
compute: y[b, k] = x[b, k] + bias[k]
reference: x + lying_from(bias, x, axis)
examples:
  - {x: [[[1, 2], [3, 4]]], bias: [10, 20], y: [[[11, 12], [23, 24]]]}
  - {x: [[[1, 2], [3, 4]]], bias: [10, 20], axis: -1, y: [[[11, 22], [13, 24]]]}
adapters:
  mindspore:
    name: BiasAdd
    attrs: {format: data_format}
    types: {format: string}
    only: {format: [NCHW, NHWC, NCDHW]}
    set: axis = -1 if data_format == "NHWC" else 1
  caffe: {name: Bias, defaults: {axis: 1}, ignore: [num_axes], set: bias = caffe_factor(bias)}
