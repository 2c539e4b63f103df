op: Sigmoid
doc: The logistic function, `1 / (1 + exp(-x))`.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = sigmoid(x)
out_quant: {qint8: [0.00390625, -128], quint8: [0.00390625, 0]}
reference: logistic(x)
examples:
  - {x: [-.inf, -1, 0, 1, .inf], y: [0, 0.26894142, 0.5, 0.73105858, 1]}
adapters:
  mindspore: {name: Sigmoid}
  onnx:
    - {name: Sigmoid}
    - name: com.microsoft:QLinearSigmoid
      inputs: x, x_scale, x_zero?, y_scale, y_zero?
      set: x = stepped(x, x_scale, x_zero); out_quant = steps(y_scale, y_zero)
      result: raw(y)
  tflite: {name: LOGISTIC}
  caffe: {name: Sigmoid}
