op: Asinh
doc: The inverse of the hyperbolic sine.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  a = abs(x)
  size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a * a)))
  y = x if x == 0 else -size if x < 0 else size  # 0 keeps its sign, and its slope
reference: np.arcsinh(x)
examples:
  - {x: [-1, 0, .inf], y: [-0.88137359, 0, .inf]}
adapters:
  mindspore: {name: Asinh}
  onnx: {name: Asinh}
