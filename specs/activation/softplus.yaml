op: Softplus
doc: "`log(1 + exp(x))`, a smooth Relu."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = max(x, 0) + log1p(exp(-abs(x)))
reference: np.logaddexp(0, x)
examples:
  - {x: [-.inf, 0, 1, 1000], y: [0, 0.69314718, 1.31326169, 1000]}
adapters:
  mindspore: {name: Softplus}
  onnx: {name: Softplus}
  caffe: {name: BNLL}
