op: IsNan
aliases: [IsNaN]
doc: Whether each element is NaN.
inputs: {x: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = isnan(x)
reference: np.isnan(x)
examples:
  - {x: [0, .inf, .nan], y: [false, false, true]}
adapters:
  onnx: {name: IsNaN}
