op: Cos
doc: The cosine of an angle in radians.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = cos(x)
reference: np.cos(x)
examples:
  - {x: [0, 1, .inf], y: [1, 0.54030231, .nan]}
adapters:
  mindspore: {name: Cos}
  onnx: {name: Cos}
  tflite: {name: COS}
