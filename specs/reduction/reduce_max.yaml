op: ReduceMax
doc: The largest value over some axes. NaN is kept, and no values give the dtype's lowest.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = max(x[b, k] for k in K)
reference: over_axes(np.maximum, x, axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], axes: 1, y: [3, 5]}
  - {x: [1, .nan, 2], y: .nan}
  - {x: [], y: -.inf}
adapters:
  mindspore:
    - name: ReduceMax
      backend_op: ReduceMaxD
      symbol: prim::kPrimReduceMax->name()
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      set: axes = listed(axes) or None
    - name: ReduceAny
      backend_op: ReduceAnyD
      symbol: kNameReduceAnyD
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      refuse: {x: x.dtype != "bool"}
      set: axes = listed(axes) or None
  onnx:
    - {name: ReduceMax, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceMax
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
  tflite: {name: [REDUCE_MAX, REDUCE_ANY], inputs: "x, axes", attrs: [keep_dims], set: "axes = distinct_axes(x, listed(axes))"}
