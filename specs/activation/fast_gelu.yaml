op: FastGelu
doc: "`x * sigmoid(1.702 * x)`, which is close to Gelu."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  t = max(x, -500)  # so that -inf gives 0
  y = t * sigmoid(1.702 * t)
reference: gated(x, logistic(1.702 * x))
examples:
  - {x: [-.inf, -1, 0, 1, .inf], y: [0, -0.15420423, 0, 0.84579577, .inf]}
adapters:
  mindspore: {name: FastGeLU, symbol: prim::kPrimFastGeLU->name()}
