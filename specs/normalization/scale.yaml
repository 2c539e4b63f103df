op: Scale
doc: "`x * scale + bias`, where the shape of `scale` and `bias` is that of `x` from `axis` on, for as many axes as they have."
inputs: {x: "T[*B, *K]", scale: "wide[*K]", bias: "wide[*K]?"}
attrs:
  axis: {type: int, default: 1, doc: The axis of `x` that the first axis of `scale` lies along.}
outputs: {y: "T[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes_under(x, axis, scale=scale))
compute: y[b, k] = x[b, k] * scale[k] + bias[k]
reference: rescaled(x, scale, bias, axis)
examples:
  - {x: [[[1, 2], [3, 4]]], scale: [2, 10], bias: [1, 0], y: [[[3, 5], [30, 40]]]}
  - {x: [[[1, 2]], [[3, 4]]], scale: [[2], [10]], axis: 0, y: [[[2, 4]], [[30, 40]]]}
  - {x: [1, 2], scale: 3, y: [3, 6]}
adapters:
  mindspore:
    name: Scale
    attrs: [axis, num_axes, scale_from_blob]
    types: {num_axes: int, scale_from_blob: bool}
    ignore: [num_axes, scale_from_blob]
    set: scale = caffe_factor(scale); bias = caffe_factor(bias)
  caffe:
    - name: Scale
      defaults: {axis: 1}
      ignore: [num_axes]
      refuse: {bias_term: bias_term and bias is None}
      set: scale = caffe_factor(scale); bias = caffe_factor(bias) if bias_term else None
    - name: Axpy
      inputs: gates, x, addend
      set: scale = reshaped(gates, x.shape[:2]); axis = 0
      result: Add(y, addend)
