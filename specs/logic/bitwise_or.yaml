op: BitwiseOr
doc: The bits that are set in either.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  cpu: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  cuda: [int32, int64]
compute: y = a | b
reference: np.bitwise_or(a, b)
examples:
  - {T: int32, a: [12, -1], b: [10, 1], y: [14, -1]}
adapters:
  mindspore: {name: BitwiseOr, inputs: {x1: a, x2: b}}
  onnx: {name: BitwiseOr}
