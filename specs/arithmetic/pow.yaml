op: Pow
doc: "`a ** b`. Integers wrap, and truncate a negative power."
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = pow(a, b)
reference: power_as_in_c(a, b)
examples:
  - {a: [3, 4, -2, -2], b: [6, 0.5, 3, 0.5], y: [729, 2, -8, .nan]}
  - {T: int32, a: [3, 2, -1], b: [4, -1, -3], y: [81, 0, -1]}
adapters:
  mindspore: {name: Pow, inputs: {x1: a, x2: b}}
  onnx:
    - {name: Pow, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Pow, opset: 7+}
    - name: Pow
      opset: 7+
      when: a.dtype != b.dtype
      set: |
        floats = [t.dtype for t in [a, b] if "float" in t.dtype]
        # float32 would round a large integer exponent, and so could change a negative base's sign.
        common = "int64" if not floats else "float32" if len(floats) == 2 and "float64" not in floats else "float64"
      call: |
        y = Pow(a if a.dtype == common else Cast(a, to=common), Cast(b, to=common))
        y if a.dtype == common else Cast(y, to=a.dtype)
  tflite: {name: POW}
