op: ScatterNdUpdate
aliases: [TensorScatterUpdate]
doc: A copy of `x` with `updates` at the coordinates along the last axis of `indices`. The last duplicate wins.
inputs: {x: "T[K, *B]", indices: "index[*I]", updates: "T[*I, *B]"}
attrs:
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: "T[K, *B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  y.shape = x.shape
  indexed, merged = indexed_axes(x.shape, indices, 0, updates)
  x.shape = merged
  indices = RavelIndex(indices, shape=indexed, wraps=wraps)
compute: y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
reference: |
  scattered(x, indices, updates, lambda old, new: new)
examples:
  - {x: [1, 2, 3], indices: [[2], [0], [2]], updates: [7, 8, 9], y: [8, 2, 9]}
  - {x: [[1, 2], [3, 4]], indices: [[-1]], updates: [[5, 6]], y: [[1, 2], [5, 6]]}
adapters:
  mindspore: {name: TensorScatterUpdate, backend_op: TensorScatterUpdate}
  onnx: {name: ScatterND, only: {reduction: none}}
