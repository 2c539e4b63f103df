op: ReduceMin
doc: The smallest value over some axes. NaN is kept, and no values give the dtype's highest.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = min(x[b, k] for k in K)
reference: over_axes(np.minimum, x, axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], axes: 1, y: [-2, -6]}
  - {x: [1, .nan, 2], y: .nan}
  - {x: [], y: .inf}
adapters:
  mindspore:
    - name: ReduceMin
      backend_op: ReduceMinD
      symbol: prim::kPrimReduceMin->name()
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      set: axes = listed(axes) or None
    - name: ReduceAll
      backend_op: ReduceAllD
      symbol: prim::kPrimReduceAll->name()
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      refuse: {x: x.dtype != "bool"}
      set: axes = listed(axes) or None
  onnx:
    - {name: ReduceMin, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceMin
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
  tflite: {name: [REDUCE_MIN, REDUCE_ALL], inputs: "x, axes", attrs: [keep_dims], set: "axes = distinct_axes(x, listed(axes))"}
