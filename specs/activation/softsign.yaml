op: Softsign
doc: "`x / (1 + abs(x))`."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  t = clip(x, -1e30, 1e30)  # so that infinity gives 1
  y = t / (1 + abs(t))
reference: np.where(np.isinf(x), np.sign(x), x / (1 + np.abs(x)))
examples:
  - {x: [-.inf, -1, 0, 3], y: [-1, -0.5, 0, 0.75]}
adapters:
  mindspore: {name: Softsign}
  onnx: {name: Softsign}
