op: Round
doc: Round to the nearest whole number.
inputs: {x: T}
attrs:
  halves: {type: string, default: even, choices: [even, away], doc: To the even neighbour or away from zero.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  whole = trunc(x)
  away = whole + (1 if x > 0 else -1) if abs(x - whole) >= 0.5 else whole
  y = round(x) if halves == "even" else away
reference: |
  tie = np.abs(np.modf(x)[0]) == 0.5
  np.where(tie & (halves == "away"), x + np.copysign(0.5, x), np.rint(x))
examples:
  - {x: [-2.5, 0.5, 1.5, 1.75], y: [-2, 0, 2, 2]}
  - {x: [-2.5, 0.25, 0.5, 1.5, .inf], halves: away, y: [-3, 0, 1, 2, .inf]}
adapters:
  mindspore:
    - {name: Round}
    - {name: Rint, backend_op: Rint}
  onnx: {name: Round}
  tflite: {name: ROUND}
