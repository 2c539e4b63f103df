op: Atan2
doc: The angle of the point `(b, a)`, from -pi to pi. Its tangent is `a / b`.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = atan2(a, b)
reference: np.arctan2(a, b)
examples:
  - {a: [1, 1, -1, 0], b: [1, -1, 0, 2], y: [0.78539816, 2.35619449, -1.57079633, 0]}
adapters:
  mindspore: {name: Atan2, inputs: {x1: a, x2: b}}
