op: Expm1
doc: "`exp(x) - 1`, accurate near 0."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = expm1(x)
reference: np.expm1(x)
examples:
  - {x: [-.inf, 0, 1], y: [-1, 0, 1.71828183]}
adapters:
  mindspore: {name: Expm1}
  onnx: {name: Expm1}
