op: Neg
doc: Change the sign.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = -x
reference: np.negative(x)
examples:
  - {x: [-2, 3], y: [2, -3]}
adapters:
  mindspore: {name: Neg, symbol: "prim::kPrimNeg->name()"}
  onnx: {name: Neg}
  tflite: {name: NEG}
