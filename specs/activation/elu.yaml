op: Elu
doc: Keep positive values, and bend the rest towards `-alpha`.
inputs: {x: T}
attrs:
  alpha: {type: float, default: 1.0, doc: The result tends to `-alpha`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = x if x > 0 else alpha * expm1(x)
reference: np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0))
examples:
  - {x: [-1, 0, 2], y: [-0.63212056, 0, 2]}
  - {x: [-.inf, .inf], alpha: 2, y: [-2, .inf]}
adapters:
  mindspore: {name: Elu, attrs: [alpha]}
  onnx: {name: Elu, attrs: [alpha]}
  tflite: {name: ELU}
  caffe: {name: ELU, attrs: [alpha]}
