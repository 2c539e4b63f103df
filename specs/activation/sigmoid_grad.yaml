op: SigmoidGrad
doc: The gradient of Sigmoid, from its result `y`.
inputs: {y: T, g: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * (y * (1 - y))
reference: (1 - y) * y * g
examples:
  - {y: [0, 0.25, 0.5, 1], g: [4, 4, 4, 4], dx: [0, 0.75, 1, 0]}
gradient: {of: Sigmoid, inputs: [y, grad(y)], outputs: [grad(x)]}
adapters:
  mindspore: {name: SigmoidGrad, inputs: {y: y, dy: g}, outputs: [z]}
