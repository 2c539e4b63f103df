op: GreaterEqual
doc: Whether `a` is at least `b`.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a >= b
reference: np.greater_equal(a, b)
examples:
  - {a: [1, 2, 3, .nan], b: [2], y: [false, true, true, false]}
adapters:
  mindspore: {name: GreaterEqual, inputs: {x1: a, x2: b}}
  onnx: {name: GreaterOrEqual}
  tflite: {name: GREATER_EQUAL}
