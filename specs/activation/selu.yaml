op: Selu
doc: Elu times `scale`. The defaults keep zero mean and unit variance from layer to layer.
inputs: {x: T}
attrs:
  alpha: {type: float, default: 1.6732632423543772, doc: As in Elu.}
  scale: {type: float, default: 1.0507009873554805, doc: Multiplies the result.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y = scale * (x if x > 0 else alpha * expm1(x))
reference: scale * (np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0)))
examples:
  - {x: [-1, 0, 1], y: [-1.11133074, 0, 1.05070099]}
  - {x: [-.inf, 1], alpha: 2, scale: 3, y: [-6, 3]}
adapters:
  mindspore: {name: SeLU, symbol: kNameSelu}
  onnx:
    - {name: Selu, opset: 1-5, attrs: {alpha: alpha, gamma: scale}, defaults: {alpha: 1.673200011253357, gamma: 1.0506999492645264}}
    - name: Selu
      opset: 6+
      attrs: {alpha: alpha, gamma: scale}
      defaults: {alpha: 1.6732631921768188, gamma: 1.0507010221481323}
