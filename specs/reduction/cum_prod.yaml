op: CumProd
function: cumprod
doc: The running products along an axis.
inputs: {x: "T[*A, K, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis to multiply along.}
  exclusive: {type: bool, default: false, doc: Leave each element out of its own product.}
  reverse: {type: bool, default: false, doc: Start from the end.}
outputs: {y: "T[*A, K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axis)
  skipped = (-1 if reverse else 1) if exclusive else 0
compute: y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k - skipped, b], 1)
reference: |
  ordered = np.flip(x, axis) if reverse else x
  products = np.cumprod(np.insert(ordered, 0, 1, axis), axis, x.dtype)
  kept = np.delete(products, -1 if exclusive else 0, axis)
  np.flip(kept, axis) if reverse else kept
examples:
  - {x: [1, 2, 3, 4], y: [1, 2, 6, 24]}
  - {x: [[2, 3, 4]], axis: -1, exclusive: true, reverse: true, y: [[12, 4, 1]]}
adapters:
  mindspore:
    name: CumProd
    backend_op: CumprodD
    inputs: x, axis
    attrs: [exclusive, reverse]
    types: {axis: int}
  onnx: {name: CumProd, inputs: "x, axis", attrs: [exclusive, reverse]}
