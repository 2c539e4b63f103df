op: Sqrt
doc: The square root, which is NaN below zero.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = sqrt(x)
reference: np.sqrt(x)
examples:
  - {x: [-1, 0, 9], y: [.nan, 0, 3]}
adapters:
  mindspore: {name: Sqrt}
  onnx: {name: Sqrt}
  tflite: {name: SQRT}
