op: Acosh
doc: The inverse of the hyperbolic cosine.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  over = x - 1 if x >= 1 else nan
  y = log(x) + 0.6931471805599453 if x > 1e9 else log1p(over + sqrt(over * (over + 2)))
reference: np.arccosh(x)
examples:
  - {x: [0, 1, 2], y: [.nan, 0, 1.3169579]}
adapters:
  mindspore: {name: Acosh}
  onnx: {name: Acosh}
