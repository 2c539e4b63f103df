op: FillD
doc: A tensor of the shape `dims` that holds one value.
inputs: {value: "T[]"}
attrs:
  dims: {type: int_list, min: 0, doc: The result's shape.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
same_as: Fill(dims, value)
out_quant: value
reference: np.full(dims, value.ravel()[0])
examples:
  - {value: 3, dims: [2, 1], y: [[3], [3]]}
adapters:
  mindspore: {name: Fill, symbol: kNameFillD, attrs: [dims], types: {dims: int_vector}}
