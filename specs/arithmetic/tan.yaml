op: Tan
doc: The tangent of an angle in radians.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = sin(x) / cos(x)
reference: np.tan(x)
examples:
  - {x: [0, 1], y: [0, 1.55740772]}
adapters:
  mindspore: {name: Tan}
  onnx: {name: Tan}
