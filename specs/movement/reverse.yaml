op: Reverse
aliases: [ReverseV2]
doc: Reverse the order of the elements along some axes.
inputs: {x: "T[*S]"}
attrs:
  axes: {type: int_list, default: null, doc: None is every axis.}
outputs: {y: "T[*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  chosen = checked_axes(x, axes)
  flipped = ints([axis in chosen for axis in range(x.ndim)])
  start = flipped * (S - 1); step = 1 - 2 * flipped
compute: y[s] = x[start + step * s]
reference: np.flip(x, axes)
examples:
  - {x: [[1, 2], [3, 4]], axes: 1, y: [[2, 1], [4, 3]]}
  - {x: [[1, 2], [3, 4]], y: [[4, 3], [2, 1]]}
adapters:
  mindspore:
    name: ReverseV2
    backend_op: ReverseV2D
    attrs: {axis: axes}
    backend: {axis: axis}
    required: [axis]
  tflite: {name: REVERSE_V2, inputs: "x, axes"}
