op: Erf
doc: The error function.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = erf(x)
reference: np.copysign(erf(np.abs(x)), x)
examples:
  - {x: [-.inf, 0, 1], y: [-1, 0, 0.84270079]}
adapters:
  mindspore: {name: Erf}
  onnx: {name: Erf}
