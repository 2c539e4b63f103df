op: LogicalXor
doc: Whether exactly one is true. A number is true if it is not zero.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32, bool]
compute: y = a != 0 and b == 0 or a == 0 and b != 0
reference: np.logical_xor(a, b)
examples:
  - {a: [0, 0, 2, -1], b: [0, 3, 0, 1], y: [false, true, true, false]}
adapters:
  onnx:
    - {name: Xor, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Xor, opset: 7+}
