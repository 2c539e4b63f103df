op: IsInf
doc: Whether each element is an infinity of a chosen sign.
inputs: {x: T}
attrs:
  positive: {type: bool, default: true, doc: Whether inf counts.}
  negative: {type: bool, default: true, doc: Whether -inf counts.}
outputs: {y: bool}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = isinf(x) and (positive if x > 0 else negative)
reference: np.isposinf(x) & positive | np.isneginf(x) & negative
examples:
  - {x: [-.inf, 0, .inf, .nan], y: [true, false, true, false]}
  - {x: [-.inf, .inf], negative: false, y: [false, true]}
adapters:
  onnx: {name: IsInf, attrs: {detect_positive: positive, detect_negative: negative}}
