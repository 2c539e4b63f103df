op: GatherNd
doc: Take the slices whose coordinates lie along the last axis of `indices`.
inputs: {x: T, indices: "index[...]"}
attrs:
  batch_dims: {type: int, default: 0, min: 0, doc: Leading axes that `x` and `indices` share.}
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  indexed, merged = indexed_axes(x.shape, indices, batch_dims)
  positions = RavelIndex(indices, shape=indexed, wraps=wraps)
same_as: GatherV2(Reshape(x, merged), positions, axis=batch_dims, batch_dims=batch_dims, wraps=False)
out_quant: x
reference: |
  batches = np.indices(indices.shape[:-1])[:batch_dims]
  np.broadcast_to(x[(*batches, *coordinates(indices))], indices.shape[:-1] + x.shape[batch_dims + indices.shape[-1] :])
examples:
  - {x: [[1, 2], [3, 4]], indices: [[1, 0], [0, -1]], y: [3, 2]}
  - {x: [[1, 2], [3, 4]], indices: [[1]], y: [[3, 4]]}
  - {x: [[1, 2], [3, 4]], indices: [[1], [0]], batch_dims: 1, y: [2, 3]}
adapters:
  mindspore: {name: GatherNd, set: wraps = False}
  onnx: {name: GatherND, attrs: [batch_dims]}
  tflite: {name: GATHER_ND, set: wraps = False}
