op: FastGeluGrad
doc: The gradient of FastGelu.
inputs: {g: T, x: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: |
  t = 1.702 * clip(x, -500, 500)
  s = sigmoid(t)
  dx = g * (s * (1 + t * (1 - s)))
reference: |
  rising = logistic(1.702 * x)
  g * (rising + gated(x, 1.702 * rising * logistic(-1.702 * x)))
examples:
  - {g: [2, 1, 1, 1], x: [0, 1, .inf, -.inf], dx: [1, 1.06777961, 1, 0]}
gradient: {of: FastGelu, inputs: [grad(y), x], outputs: [grad(x)]}
adapters:
  mindspore: {name: FastGeLUGrad, symbol: prim::kPrimFastGeLUGrad->name(), inputs: {dy: g, x: x}, outputs: [z]}
