op: FloorDiv
doc: Python's `a // b`. Integers give 0 where `b` is 0.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a // b
reference: np.floor_divide(a, b)
examples:
  - {a: [7, -7], b: [2, 2], y: [3, -4]}
  - {T: int32, a: [7, -7, 1], b: [-2, 2, 0], y: [-4, -4, 0]}
adapters:
  mindspore: {name: FloorDiv, inputs: {x1: a, x2: b}}
  tflite: {name: FLOOR_DIV}
