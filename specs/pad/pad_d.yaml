op: PadD
doc: Extend each axis with zeros.
inputs: {x: T}
attrs:
  paddings: {type: int_list_list, min: 0, doc: "A row (before, after) for each axis."}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
same_as: Pad(x, paddings)
out_quant: x
reference: extended(x, paddings, "constant", None)
examples:
  - {x: [[1, 2]], paddings: [[1, 0], [0, 1]], y: [[0, 0, 0], [1, 2, 0]]}
adapters:
  mindspore: {name: Pad, symbol: kNamePadD, attrs: [paddings]}
