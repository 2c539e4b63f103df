op: Acos
doc: The inverse of the cosine, in radians.
inputs:
  x: {type: T, min: -1, max: 1}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = acos(x)
reference: np.arccos(x)
examples:
  - {x: [-1, 0.5, 1], y: [3.14159265, 1.04719755, 0]}
adapters:
  mindspore: {name: ACos}
  onnx: {name: Acos}
