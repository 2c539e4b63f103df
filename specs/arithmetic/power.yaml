op: Power
doc: "`(scale * x + shift) ** power`, with attrs where Pow has a second input."
inputs: {x: T}
attrs:
  power: {type: float, default: 1.0, doc: The exponent.}
  scale: {type: float, default: 1.0, doc: Multiplies `x`.}
  shift: {type: float, default: 0.0, doc: Added to `scale * x`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  line = scale * x + shift
  y = line if power == 1 else pow(line, power)
reference: power_as_in_c(shift + scale * x, power)
examples:
  - {x: [-2, 1], power: 3, scale: 2, shift: 1, y: [-27, 27]}
  - {x: [-2, 1], scale: -1, y: [2, -1]}
adapters:
  caffe: {name: Power, attrs: [power, scale, shift]}
