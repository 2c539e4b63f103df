op: Broadcast
aliases: [BroadcastTo, Expand]
doc: Broadcast `x` to a shape, as in NumPy. A size of -1 keeps that of `x`.
inputs: {x: "T[*S|1]", shape: "index[...]"}
attrs:
  both_ways: {type: bool, default: false, doc: "`shape` broadcasts too, so the result can exceed it."}
outputs: {y: "T[*S]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: S = broadcast_target(x, read(shape), both_ways)
compute: y[s] = x[s]
reference: |
  sizes = [x.shape[axis - shape.size] if n == -1 else n for axis, n in enumerate(shape.flat)]
  np.broadcast_to(x, np.broadcast_shapes(x.shape, sizes) if both_ways else sizes)
examples:
  - {x: [[1], [2]], shape: [1, -1, 2], y: [[[1, 1], [2, 2]]]}
  - {x: [[1], [2]], shape: [2], both_ways: true, y: [[1, 1], [2, 2]]}
adapters:
  onnx: {name: Expand, set: both_ways = True}
  tflite: {name: BROADCAST_TO}
