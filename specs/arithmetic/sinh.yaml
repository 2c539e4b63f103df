op: Sinh
doc: The hyperbolic sine.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does
  size = -expm1(-2 * abs(x)) * (half / 2) * half
  y = x if x == 0 else -size if x < 0 else size  # 0 keeps its sign, and its slope
reference: np.sinh(x)
examples:
  - {x: [-1, 0, .inf], y: [-1.17520119, 0, .inf]}
adapters:
  mindspore: {name: Sinh}
  onnx: {name: Sinh}
