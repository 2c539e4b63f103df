op: Add
doc: "`a + b`. Integers wrap."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a + b
reference: np.add(a, b)
examples:
  - {a: [[1], [2]], b: [10, 20], y: [[11, 21], [12, 22]]}
  - {T: int8, a: [127], b: [1], y: [-128]}
adapters:
  mindspore: {name: Add, symbol: "prim::kPrimAdd->name()", inputs: {x1: a, x2: b}}
  onnx:
    - {name: Add, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Add, opset: 7+}
    - name: com.microsoft:QLinearAdd
      inputs: a, a_scale, a_zero?, b, b_scale, b_zero?, y_scale, y_zero?
      set: a = stepped(a, a_scale, a_zero); b = stepped(b, b_scale, b_zero); out_quant = steps(y_scale, y_zero)
      result: raw(y)
  tflite: {name: ADD, then: fused_activation_function}
