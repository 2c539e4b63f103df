op: Relu
aliases: [ReLU]
doc: Replace negative values by zero.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = max(x, 0)
reference: np.where(x < 0, 0, x)
examples:
  - {x: [-2, 0, 3, .nan], y: [0, 0, 3, .nan]}
adapters:
  mindspore: {name: ReLU, symbol: prim::kPrimRelu->name()}
  onnx: {name: Relu}
  tflite: {name: RELU}
  caffe: {name: ReLU, only: {negative_slope: 0}}
