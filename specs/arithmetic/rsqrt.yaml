op: Rsqrt
doc: The reciprocal of the square root.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = rsqrt(x)
reference: 1 / np.sqrt(x)
examples:
  - {x: [-1, 0, 4], y: [.nan, .inf, 0.5]}
adapters:
  mindspore: {name: Rsqrt}
  tflite: {name: RSQRT}
