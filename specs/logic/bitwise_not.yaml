op: BitwiseNot
doc: Flip every bit.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  cuda: [int32, int64]
compute: y = ~x
reference: np.invert(x)
examples:
  - {T: uint8, x: [0, 5], y: [255, 250]}
adapters:
  mindspore: {name: Invert, backend_op: Invert}
  onnx: {name: BitwiseNot}
