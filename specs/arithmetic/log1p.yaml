op: Log1p
doc: "`log(1 + x)`, accurate near 0."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = log1p(x)
reference: np.log1p(x)
examples:
  - {x: [-1, 0, 1], y: [-.inf, 0, 0.69314718]}
adapters:
  mindspore: {name: Log1p}
  onnx: {name: Log1p}
