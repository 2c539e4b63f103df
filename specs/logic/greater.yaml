op: Greater
doc: Whether `a` is greater than `b`.
inputs: {a: T, b: T}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = a > b
reference: np.greater(a, b)
examples:
  - {a: [1, 2, 3, .nan], b: [2], y: [false, false, true, false]}
adapters:
  mindspore: {name: Greater, inputs: {x1: a, x2: b}}
  onnx:
    - {name: Greater, opset: 1-6, defaults: {broadcast: 0}, set: "b = placed_under(a, b, broadcast, axis)"}
    - {name: Greater, opset: 7+}
  tflite: {name: GREATER}
  caffe: {name: Threshold, inputs: a, attrs: {threshold: b}, defaults: {threshold: 0}, result: "Cast(y, to=a.dtype)"}
