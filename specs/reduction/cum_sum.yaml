op: CumSum
function: cumsum
doc: The running sums along an axis.
inputs: {x: "T[*A, K, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis to sum along.}
  exclusive: {type: bool, default: false, doc: Leave each element out of its own sum.}
  reverse: {type: bool, default: false, doc: Start from the end.}
outputs: {y: "T[*A, K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  skipped = (-1 if reverse else 1) if exclusive else 0
compute: y[a, k, b] = (padded(y[a, k + 1, b], 0) if reverse else padded(y[a, k - 1, b], 0)) + padded(x[a, k - skipped, b], 0)
reference: |
  ordered = np.flip(x, axis) if reverse else x
  sums = np.cumsum(np.insert(ordered, 0, 0, axis), axis, x.dtype)
  kept = np.delete(sums, -1 if exclusive else 0, axis)
  np.flip(kept, axis) if reverse else kept
examples:
  - {x: [1, 2, 3, 4, 5], y: [1, 3, 6, 10, 15]}
  - {x: [[1, 2, 3]], axis: -1, exclusive: true, reverse: true, y: [[5, 3, 0]]}
adapters:
  mindspore:
    name: CumSum
    backend_op: CumsumD
    inputs: x, axis
    attrs: [exclusive, reverse]
    types: {axis: int}
  onnx: {name: CumSum, inputs: "x, axis", attrs: [exclusive, reverse]}
  tflite: {name: CUMSUM, inputs: "x, axis", attrs: [exclusive, reverse]}
