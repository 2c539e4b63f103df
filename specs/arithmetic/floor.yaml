op: Floor
doc: Round down to a whole number.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = floor(x)
reference: np.floor(x)
examples:
  - {x: [-1.5, 1, 1.75], y: [-2, 1, 1]}
adapters:
  mindspore: {name: Floor}
  onnx: {name: Floor}
  tflite: {name: FLOOR}
