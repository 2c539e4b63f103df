op: Erfc
doc: "`1 - Erf(x)`, with all its digits where that is near 0."
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
compute: y = erfc(x)
reference: erfc(x)
examples:
  - {x: [-.inf, 0, 1, .inf], y: [2, 1, 0.15729921, 0]}
adapters:
  mindspore: {name: Erfc}
