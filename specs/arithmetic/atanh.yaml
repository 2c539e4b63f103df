op: Atanh
doc: The inverse of the hyperbolic tangent.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = (log1p(x) - log1p(-x)) / 2
reference: np.arctanh(x)
examples:
  - {x: [-1, 0, 0.5, 2], y: [-.inf, 0, 0.54930614, .nan]}
adapters:
  mindspore: {name: Atanh}
  onnx: {name: Atanh}
