op: Square
doc: Multiply each value by itself.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = x * x
reference: np.square(x)
examples:
  - {x: [-2, 0.5], y: [4, 0.25]}
adapters:
  mindspore: {name: Square}
  tflite: {name: SQUARE}
