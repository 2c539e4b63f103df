op: HardSwish
aliases: [Hswish]
doc: "`x * relu6(x + 3) / 6`."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  t = max(x, -3)
  y = t * (min(t + 3, 6) * (1 / 6))
reference: np.select([x <= -3, x >= 3], [0, x], x * (x + 3) / 6)
examples:
  - {x: [-.inf, -4, -1.5, 1.5, 4, .inf], y: [0, 0, -0.375, 1.125, 4, .inf]}
adapters:
  mindspore: {name: HSwish}
  onnx: {name: HardSwish}
  tflite: {name: HARD_SWISH}
