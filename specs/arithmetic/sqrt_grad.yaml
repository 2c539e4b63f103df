op: SqrtGrad
doc: The gradient of Sqrt, from its result `y`.
inputs: {y: T, g: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = 0.5 * g / y
reference: g / (2 * y)
examples:
  - {y: [0.5, 2, 0], g: [3, 4, 1], dx: [3, 1, .inf]}
adapters:
  mindspore: {name: SqrtGrad, inputs: {y: y, dy: g}, outputs: [z]}
