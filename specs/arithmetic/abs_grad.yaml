op: AbsGrad
doc: The gradient of Abs, which is 0 at 0.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g if x > 0 else -g if x < 0 else 0
reference: np.select([x > 0, x < 0], [g, -g])
examples:
  - {g: [1, 2, 3], x: [-4, 0, 5], dx: [-1, 0, 3]}
gradient: {of: Abs, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore: {name: AbsGrad, inputs: {y: x, dy: g}, outputs: [z]}
