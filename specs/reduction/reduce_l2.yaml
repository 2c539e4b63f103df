op: ReduceL2
function: reduce_l2
doc: The square root of the sum of squares over some axes.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, float32, float64, qint8, quint8]
  cuda: [float16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = sqrt(sum(x[b, k] * x[b, k] for k in K))
reference: np.sqrt(over_axes(np.add, np.square(x), axes, keep_dims))
examples:
  - {x: [[3, -4], [0, 2]], axes: 1, y: [5, 2]}
adapters:
  onnx:
    - {name: ReduceL2, opset: 7-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceL2
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
