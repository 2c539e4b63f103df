op: ReduceL2
function: reduce_l2
doc: The square root of the sum of squares over some axes.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: |
  # One pass gives the sum at all three scales, so that threads can share a long one. Small values are left out of
  # the shrunk sum, where their squares would be slow subnormal numbers.
  shrink = rescale(inf)
  grow = rescale(0)
  usual[b] = sum(x[b, k] ** 2 for k in K)
  shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
  grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
  unit[b] = rescale(usual[b])
  y[b] = sqrt(shrunk[b] if unit[b] < 1 else grown[b] if unit[b] > 1 else usual[b]) / unit[b]
reference: np.sqrt(over_axes(np.add, np.square(x), axes, keep_dims))
examples:
  - {x: [[3, -4], [0, 2]], axes: 1, y: [5, 2]}
adapters:
  onnx:
    - {name: ReduceL2, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceL2
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
