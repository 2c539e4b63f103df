op: Ceil
doc: Round up to a whole number.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = ceil(x)
reference: np.ceil(x)
examples:
  - {x: [-1.5, 1, 1.25], y: [-1, 1, 2]}
adapters:
  mindspore: {name: Ceil}
  onnx: {name: Ceil}
  tflite: {name: CEIL}
