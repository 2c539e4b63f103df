op: ReduceMean
doc: The mean over some axes. A mean of integers is taken in float64 and rounded toward zero.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = mean(x[b, k] for k in K)
out_quant: x
reference: mean_over_axes(x, axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], axes: 0, y: [2.5, 1.5, -1.5]}
  - {T: int32, x: [[1, -2, 3], [4, 5, -6]], axes: 0, y: [2, 1, -1]}
  - {T: int8, x: [127, 127], y: 127}
adapters:
  mindspore:
    - name: ReduceMean
      backend_op: ReduceMeanD
      symbol: prim::kPrimReduceMean->name()
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      set: axes = listed(axes) or None
    - name: Centralization
      backend_op: Centralization
      attrs: [axes]
      types: {axes: int_vector}
      set: axes = listed(axes) or None; keep_dims = True
      result: Sub(x, y)
  onnx:
    - {name: ReduceMean, opset: 1-17, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceMean
      opset: 18+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
  tflite: {name: MEAN, inputs: "x, axes", attrs: [keep_dims], set: "axes = distinct_axes(x, listed(axes))"}
  caffe:
    name: Reduction
    when: operation == "MEAN"
    defaults: {operation: SUM, axis: 0, coeff: 1}
    set: axes = axes_from(x, axis)
    result: y if coeff == 1 else Mul(y, coeff)
