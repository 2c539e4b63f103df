op: Exp
doc: The exponential, or with attrs `base ** (scale * x + shift)`.
inputs: {x: T}
attrs:
  base: {type: float, default: 2.718281828459045, above: 0, doc: e by default.}
  scale: {type: float, default: 1.0, doc: Multiplies `x`.}
  shift: {type: float, default: 0.0, doc: Added to `scale * x`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: gain = log(base) * scale; offset = log(base) * shift
compute: y = exp(x if gain == 1 and offset == 0 else gain * x + offset)
reference: np.exp(np.log(base) * (scale * x + shift))
examples:
  - {x: [-.inf, 0, 1], y: [0, 1, 2.71828183]}
  - {x: [0, 1], base: 2, scale: 3, shift: -1, y: [0.5, 4]}
adapters:
  mindspore: {name: Exp}
  onnx: {name: Exp}
  tflite: {name: EXP}
  caffe: {name: Exp, attrs: [base, scale, shift], set: base = None if base == -1 else base}
