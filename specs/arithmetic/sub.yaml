op: Sub
doc: "`a - b`. Integers wrap."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a - b
reference: np.subtract(a, b)
examples:
  - {a: [5, 1], b: [2], y: [3, -1]}
  - {T: uint8, a: [0], b: [1], y: [255]}
adapters:
  mindspore: {name: Sub, symbol: "prim::kPrimSub->name()", inputs: {x1: a, x2: b}}
  onnx:
    - {name: Sub, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Sub, opset: 7+}
  tflite: {name: SUB, then: fused_activation_function}
