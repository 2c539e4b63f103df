op: Mish
doc: "`x * tanh(softplus(x))`."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
# tanh(log(1 + e)) is n / (n + 2), which is 1 from x = 20 and 0 long before x = -1000.
compute: |
  e = exp(min(x, 20))
  n = e * (e + 2)
  y = max(x, -1000) * (n / (n + 2))
reference: gated(x, np.tanh(np.logaddexp(0, x)))
examples:
  - {x: [-.inf, -1, 0, 1, 100, .inf], y: [0, -0.30340146, 0, 0.86509839, 100, .inf]}
adapters:
  mindspore: {name: Mish}
  onnx: {name: Mish}
