op: ReduceSumSquare
doc: The sum of squares over some axes.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = sum(x[b, k] * x[b, k] for k in K)
reference: over_axes(np.add, np.square(x), axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], axes: 1, y: [14, 77]}
adapters:
  mindspore:
    name: SquareSumAll
    backend_op: SquareSumAll
    inputs: x1, x2
    call: (ReduceSumSquare(x1), ReduceSumSquare(x2))
    outputs: [y1, y2]
  onnx:
    - {name: ReduceSumSquare, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceSumSquare
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
  caffe:
    name: Reduction
    when: operation == "SUMSQ"
    defaults: {operation: SUM, axis: 0, coeff: 1}
    set: axes = axes_from(x, axis)
    result: y if coeff == 1 else Mul(y, coeff)
