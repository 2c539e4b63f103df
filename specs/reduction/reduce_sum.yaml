op: ReduceSum
doc: The sum over some axes. Integers wrap.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
outputs: {y: "T[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
compute: y[b] = sum(x[b, k] for k in K)
reference: over_axes(np.add, x, axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], y: 5}
  - {x: [[1, -2, 3], [4, 5, -6]], axes: 0, y: [5, 3, -3]}
  - {x: [[1, -2, 3], [4, 5, -6]], axes: [-1], keep_dims: true, y: [[2], [3]]}
  - {x: [1, 2], axes: [], y: [1, 2]}
adapters:
  mindspore:
    - name: ReduceSum
      backend_op: ReduceSumD
      symbol: prim::kPrimReduceSum->name()
      inputs: x, axes?
      attrs: [keep_dims]
      types: {axes: int_vector_vector}
      set: axes = listed(axes) or None
    - name: BiasAddGrad
      backend_op: BiasAddGrad
      symbol: prim::kPrimBiasAddGrad->name()
      attrs: {format: data_format}
      types: {format: string}
      only: {format: [NCHW, NHWC, NCDHW]}
      refuse: {x: x.ndim < 2}
      set: axes = range(x.ndim - 1) if data_format == "NHWC" else [0, *range(2, x.ndim)]
  onnx:
    - {name: ReduceSum, opset: 1-12, attrs: {axes: axes, keepdims: keep_dims}, defaults: {keepdims: 1}, set: axes = axes or None}
    - name: ReduceSum
      opset: 13+
      inputs: x, axes?
      attrs: {keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
    - name: ReduceLogSum
      inputs: x, axes?
      attrs: {axes: axes, keepdims: keep_dims}
      defaults: {keepdims: 1}
      set: axes = onnx_reduced_axes(listed(axes), noop_with_empty_axes)
      result: Log(y)
  tflite: {name: SUM, inputs: "x, axes", attrs: [keep_dims], set: "axes = distinct_axes(x, listed(axes))"}
  caffe:
    name: Reduction
    when: operation == "SUM"
    defaults: {operation: SUM, axis: 0, coeff: 1}
    set: axes = axes_from(x, axis)
    result: y if coeff == 1 else Mul(y, coeff)
