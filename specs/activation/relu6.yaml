op: Relu6
aliases: [ReLU6]
doc: Limit values to the range from 0 to 6.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = clip(x, 0, 6)
reference: np.select([x < 0, x > 6], [0, 6], x)
examples:
  - {x: [-2, 3, 7], y: [0, 3, 6]}
  - {x: [.nan, .inf, -.inf], y: [.nan, 6, 0]}
adapters:
  mindspore: {name: ReLU6}
  tflite: {name: RELU6}
  caffe: {name: ReLU6, only: {negative_slope: 0}}
