op: Abs
doc: The absolute value. The lowest signed integer wraps to itself.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = abs(x)
reference: np.absolute(x)
examples:
  - {x: [-2, 0, 3], y: [2, 0, 3]}
  - {T: int8, x: [-128, -5], y: [-128, 5]}
adapters:
  mindspore: {name: Abs}
  onnx: {name: Abs}
  tflite: {name: ABS}
  caffe: {name: AbsVal}
