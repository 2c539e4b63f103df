op: Less
doc: Whether `a` is less than `b`.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a < b
reference: np.less(a, b)
examples:
  - {a: [1, 2, 3, .nan], b: [2], y: [true, false, false, false]}
adapters:
  mindspore:
    - {name: Less, inputs: {x1: a, x2: b}}
    - name: ApproximateEqual
      backend_op: ApproximateEqual
      inputs: x1, x2
      attrs: [tolerance]
      types: {tolerance: float}
      defaults: {tolerance: 1.0e-5}
      set: a = Abs(Sub(x1, x2)); b = tolerance
  onnx:
    - {name: Less, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Less, opset: 7+}
  tflite: {name: LESS}
