op: Minimum
doc: The smaller of two values, or NaN if either is.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = min(a, b)
reference: np.minimum(a, b)
examples:
  - {a: [1, 5, .nan, 0], b: [3, 3, 0, .nan], y: [1, 3, .nan, .nan]}
adapters:
  mindspore: {name: Minimum, symbol: "prim::kPrimMinimum->name()", inputs: {x1: a, x2: b}}
  onnx: {name: Min, inputs: xs..., call: "reduce(Minimum, xs)"}
  tflite: {name: MINIMUM}
