op: Reciprocal
doc: "`1 / x`."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = 1 / x
reference: np.reciprocal(x)
examples:
  - {x: [-2, 0, 4], y: [-0.5, .inf, 0.25]}
adapters:
  mindspore:
    - {name: Reciprocal}
    - {name: Inv, backend_op: Inv}
  onnx: {name: Reciprocal}
