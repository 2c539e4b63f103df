op: Atan
doc: The inverse of the tangent, in radians.
inputs:
  x: T
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = atan(x)
reference: np.arctan(x)
examples:
  - {x: [-1, 0, .inf], y: [-0.78539816, 0, 1.57079633]}
adapters:
  mindspore: {name: Atan}
  onnx: {name: Atan}
