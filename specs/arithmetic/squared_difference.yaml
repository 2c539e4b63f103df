op: SquaredDifference
doc: "`(a - b) ** 2`."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = (a - b) ** 2
reference: np.square(np.subtract(a, b))
examples:
  - {a: [1, 5], b: [3], y: [4, 4]}
adapters:
  mindspore: {name: SquaredDifference, inputs: {x1: a, x2: b}}
  tflite: {name: SQUARED_DIFFERENCE}
