op: Tanh
doc: The hyperbolic tangent.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = tanh(x)
out_quant: {qint8: [0.0078125, 0], quint8: [0.0078125, 128]}
reference: np.tanh(x)
examples:
  - {x: [-.inf, 0, 1], y: [-1, 0, 0.76159416]}
adapters:
  mindspore: {name: Tanh, symbol: prim::kPrimTanh->name()}
  onnx: {name: Tanh}
  tflite: {name: TANH}
  caffe: {name: TanH}
