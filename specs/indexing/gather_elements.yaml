op: GatherElements
doc: >-
  For each element of `indices`, the element of `x` in the same place, but at that position along `axis`.
  A negative index counts from the end. On the other axes `indices` may be shorter than `x`.
inputs: {x: "T[*A, K, *B]", indices: "index[*A, I, *B]"}
attrs:
  axis: {type: int, default: 0, doc: The axis of `x` that `indices` count along.}
outputs: {y: "T[*A, I, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  require(x.ndim == indices.ndim, f"x has shape {x.shape} and indices {indices.shape}, but they need one rank")
  along = checked_axis(x, axis)
  used = [x.shape[a] if a == along else min(x.shape[a], indices.shape[a]) for a in range(x.ndim)]
  x = x if used == list(x.shape) else Slice(x, [0 for size in used], used)
  K = pick(x, axis)
  I = pick(indices, axis)
compute: y[a, i, b] = x[a, wrap(indices[a, i, b], K), b]
reference: |
  used = tuple(slice(None if a == axis % x.ndim else n) for a, n in enumerate(indices.shape))
  np.take_along_axis(x[used], indices, axis)
examples:
  - {x: [[1, 2], [3, 4]], indices: [[0, 0], [-1, 0]], axis: 1, y: [[1, 1], [4, 3]]}
  - {x: [[1, 2], [3, 4]], indices: [[1], [0], [1]], y: [[3], [1], [3]]}
adapters:
  mindspore: {name: GatherD, backend_op: GatherD, inputs: {x: x, dim: axis, index: indices}}
  onnx: {name: GatherElements, attrs: [axis]}
