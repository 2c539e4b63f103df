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
  cpu: [float16, float32, float64, int32, int64]
  cuda: [float16, float32]
# Blocks of W elements, and runs of W blocks. An element adds what precedes it in its block to what precedes the block.
plan: |
  K = pick(x, axis)
  W = max(1, ceil((4 * K) ** 0.2))
  J = K // W; M = J // W
  Q = J + 1; R = M + 1
  first, step = (K - 1, -1) if reverse else (0, 1)
  own = 0 if exclusive else 1
compute: |
  block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
  run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
  before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
  before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for w in W if w < q % W)
  count[k] = (k - first) * step + own
  whole[k] = count[k] // W
  y[a, k, b] = before_block[a, whole[k], b] + sum(x[a, first + step * (whole[k] * W + w), b] for w in W if whole[k] * W + w < count[k])
reference: |
  ordered = np.flip(x, axis) if reverse else x
  sums = np.cumsum(np.insert(ordered, 0, 0, axis), axis, x.dtype)
  kept = np.delete(sums, -1 if exclusive else 0, axis)
  np.flip(kept, axis) if reverse else kept
examples:
  - {x: [1, 2, 3, 4, 5], y: [1, 3, 6, 10, 15]}
  - {x: [[1, 2, 3]], axis: -1, exclusive: true, reverse: true, y: [[5, 3, 0]]}
adapters:
  onnx: {name: CumSum, inputs: "x, axis", attrs: [exclusive, reverse]}
  tflite: {name: CUMSUM, inputs: "x, axis", attrs: [exclusive, reverse]}
