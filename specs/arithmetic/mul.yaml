op: Mul
doc: "`a * b`. Integers wrap."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a * b
reference: np.multiply(a, b)
examples:
  - {a: [[1], [2]], b: [3, -0.5], y: [[3, -0.5], [6, -1]]}
adapters:
  mindspore:
    - {name: Mul, symbol: "prim::kPrimMul->name()", inputs: {x1: a, x2: b}}
    - name: MatrixDiag
      backend_op: MatrixDiagD
      symbol: kNameMatrixDiagD
      inputs: {x: x, assist: b}
      set: a = ExpandDims(x, axis=-2)
  onnx:
    - {name: Mul, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Mul, opset: 7+}
    - name: com.microsoft:QLinearMul
      inputs: a, a_scale, a_zero?, b, b_scale, b_zero?, y_scale, y_zero?
      set: a = stepped(a, a_scale, a_zero); b = stepped(b, b_scale, b_zero); out_quant = steps(y_scale, y_zero)
      result: raw(y)
  tflite: {name: MUL, then: fused_activation_function}
