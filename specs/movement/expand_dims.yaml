op: ExpandDims
doc: A view with one new axis of length 1.
inputs: {x: T}
attrs:
  axis: {type: int, default: 0, doc: Its place in the result.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: y.shape = with_new_axes(x, [checked_axis(x.ndim + 1, axis)])
compute: y = x
reference: np.expand_dims(x, axis)
examples:
  - {x: [1, 2], axis: -1, y: [[1], [2]]}
adapters:
  mindspore: {name: ExpandDims, inputs: "x, axis"}
  tflite: {name: EXPAND_DIMS, inputs: "x, axis"}
