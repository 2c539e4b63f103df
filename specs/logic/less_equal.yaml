op: LessEqual
doc: Whether `a` is at most `b`.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a <= b
reference: np.less_equal(a, b)
examples:
  - {a: [1, 2, 3, .nan], b: [2], y: [true, true, false, false]}
adapters:
  mindspore: {name: LessEqual, inputs: {x1: a, x2: b}}
  onnx: {name: LessOrEqual}
  tflite: {name: LESS_EQUAL}
