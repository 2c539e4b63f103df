op: Div
doc: "`a / b`. Integers truncate towards zero, and give 0 where `b` is 0."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = div(a, b)
reference: quotient_as_in_c(a, b)
examples:
  - {a: [7, -1, 0], b: [2, 0, 0], y: [3.5, -.inf, .nan]}
  - {T: int32, a: [7, -7, 1, -2147483648], b: [2, 2, 0, -1], y: [3, -3, 0, -2147483648]}
adapters:
  mindspore:
    - name: Div
      inputs: {x1: a, x2: b}
      set: |
        are_integers = all("int" in x.dtype and not is_quantized(x) for x in [a, b])
        a, b = [Cast(x, to="float32") if are_integers else x for x in [a, b]]
    - {name: RealDiv, backend_op: RealDiv, inputs: {x1: a, x2: b}}
    - name: TruncateDiv
      backend_op: TruncateDiv
      inputs: {x1: a, x2: b}
      result: Select(Less(y, 0), Ceil(y), Floor(y)) if "float" in y.dtype else y
  onnx:
    - {name: Div, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Div, opset: 7+}
  tflite: {name: DIV, then: fused_activation_function}
