op: TanhGrad
doc: The gradient of Tanh, from its result `y`.
inputs: {y: T, g: T}
outputs: {dx: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: dx = g * ((1 - y) * (1 + y))  # 1 - y * y would cancel near 1
reference: -g * ((y - 1) * (y + 1))
examples:
  - {y: [-1, 0, 0.5], g: [4, 4, 4], dx: [0, 4, 3]}
gradient: {of: Tanh, inputs: [y, grad(y)], outputs: [grad(x)]}
adapters:
  mindspore:
    name: TanhGrad
    symbol: prim::kPrimTanhGrad->name()
    inputs: {y: y, dy: g}
    outputs: [z]
