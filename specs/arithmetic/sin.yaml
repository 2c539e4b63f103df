op: Sin
doc: The sine of an angle in radians.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = sin(x)
reference: np.sin(x)
examples:
  - {x: [0, 1, .inf], y: [0, 0.84147098, .nan]}
adapters:
  mindspore: {name: Sin}
  onnx: {name: Sin}
  tflite: {name: SIN}
