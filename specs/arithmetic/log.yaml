op: Log
doc: The natural logarithm, which is -inf at zero and NaN below.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = log(x)
reference: np.log(x)
examples:
  - {x: [-1, 0, 1, 2], y: [.nan, -.inf, 0, 0.69314718]}
adapters:
  mindspore: {name: Log}
  onnx: {name: Log}
  tflite: {name: LOG}
  caffe:
    name: Log
    defaults: {base: -1, scale: 1, shift: 0}
    set: x = x if scale == 1 and shift == 0 else Add(Mul(x, scale), shift)
    result: y if base == -1 else Div(y, log(base))
