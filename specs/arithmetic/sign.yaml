op: Sign
doc: 1 for positive values and -1 for negative ones. Zero and NaN stay.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = 1 if x > 0 else -1 if x < 0 else trunc(x)  # trunc keeps NaN, and has no slope at 0
reference: np.sign(x)
examples:
  - {x: [-2, 0, 3, .nan], y: [-1, 0, 1, .nan]}
adapters:
  mindspore: {name: Sign}
  onnx: {name: Sign}
  tflite: {name: SIGN}
