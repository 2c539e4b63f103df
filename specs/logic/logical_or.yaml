op: LogicalOr
doc: Whether either is true. A number is true if it is not zero.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32, bool]
compute: y = a != 0 or b != 0
reference: np.logical_or(a, b)
examples:
  - {a: [0, 0, 2, -1], b: [0, 3, 0, 1], y: [false, true, true, true]}
adapters:
  mindspore: {name: LogicalOr, inputs: {x1: a, x2: b}}
  onnx:
    - {name: Or, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Or, opset: 7+}
  tflite: {name: LOGICAL_OR}
