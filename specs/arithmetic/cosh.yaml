op: Cosh
doc: The hyperbolic cosine.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  half = exp(abs(x) / 2)  # squared below, so that it overflows only when the result does
  y = half / 2 * half + 0.5 / half / half
reference: np.cosh(x)
examples:
  - {x: [-1, 0, .inf], y: [1.54308063, 1, .inf]}
adapters:
  mindspore: {name: Cosh}
  onnx: {name: Cosh}
