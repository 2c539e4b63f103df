op: ReluV2
doc: Relu, and a mask that is 1 where `x` is positive and 0 elsewhere.
inputs: {x: T}
outputs: {y: T, mask: uint8}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: |
  y = max(x, 0)
  mask = x > 0
out_quant: x
reference: np.where(x < 0, 0, x), np.greater(x, 0).astype(np.uint8)
examples:
  - {x: [-2, 0, 3], y: [0, 0, 3], mask: [0, 0, 1]}
adapters:
  mindspore: {name: ReLUV2, symbol: kNameReluV2}
