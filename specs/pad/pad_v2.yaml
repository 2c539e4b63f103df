op: PadV2
doc: Extend each axis with a value, by a row (before, after) of `paddings`.
inputs: {x: T, paddings: "index[Rank, 2]", value: "T[]"}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: require(min(ints([0, read(paddings)])) >= 0, f"paddings is {read(paddings)}, but none may be negative")
same_as: Pad(x, paddings, value)
out_quant: x
reference: extended(x, paddings, "constant", value)
examples:
  - {x: [[1, 2]], paddings: [[1, 0], [0, 1]], value: 9, y: [[9, 9, 9], [1, 2, 9]]}
adapters:
  mindspore: {name: PadV2, inputs: {x: x, paddings: paddings, constant_values: value}}
