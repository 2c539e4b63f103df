op: Asin
doc: The inverse of the sine, in radians.
inputs:
  x: {type: T, min: -1, max: 1}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = asin(x)
reference: np.arcsin(x)
examples:
  - {x: [-1, 0, 0.5], y: [-1.57079633, 0, 0.52359878]}
adapters:
  mindspore: {name: Asin}
  onnx: {name: Asin}
