op: ReduceLogSumExp
doc: The logarithm of the sum of exponentials over some axes, with no overflow on the way.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: |
  top[b] = max(x[b, k] for k in K)
  y[b] = -inf if top[b] == -inf else top[b] if top[b] == inf else top[b] + log(sum(exp(x[b, k] - top[b]) for k in K))
reference: over_axes(np.logaddexp, x, axes, keep_dims)
examples:
  - {x: [[1000, 1000], [-.inf, -.inf]], axes: 1, y: [1000.69314718, -.inf]}
adapters:
  onnx:
    - {name: ReduceLogSumExp, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceLogSumExp
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
