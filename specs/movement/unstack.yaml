op: Unstack
aliases: [Unpack]
doc: The slices along an axis, each without that axis.
inputs: {x: T}
attrs:
  axis: {type: int, default: 0, doc: The axis to cut along.}
outputs: {ys: [T]}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: count = x.shape[checked_axis(x, axis)]
same_as: "[Squeeze(part, axes=axis) for part in Split(x, axis=axis, parts=count)] if count else []"
reference: list(np.moveaxis(x, axis, 0))
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, ys: [[1, 3], [2, 4]]}
adapters:
  mindspore:
    name: Unstack
    backend_op: Unpack
    symbol: prim::kUnstack
    attrs: [axis, num]
    types: {num: int}
    defaults: {axis: 0}
    refuse: {num: "num not in [None, x.shape[checked_axis(x, axis)]]"}
    outputs: [y]
  tflite: {name: UNPACK, attrs: [axis], ignore: [num]}
