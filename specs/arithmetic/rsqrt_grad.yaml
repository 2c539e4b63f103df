op: RsqrtGrad
doc: The gradient of Rsqrt, from its result `y`.
inputs: {y: T, g: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = -0.5 * g * y * y * y
reference: -g * y**3 / 2
examples:
  - {y: [0.5, 2, 0], g: [4, -1, 1], dx: [-0.25, 4, 0]}
adapters:
  mindspore: {name: RsqrtGrad, inputs: {y: y, dy: g}, outputs: [z]}
