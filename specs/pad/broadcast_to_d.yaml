op: BroadcastToD
doc: Broadcast `x` to a shape, as in NumPy.
inputs: {x: T}
attrs:
  shape: {type: int_list, min: -1, doc: A size of -1 keeps that of `x`.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
same_as: Broadcast(x, shape)
out_quant: x
reference: np.broadcast_to(x, [x.shape[axis - len(shape)] if n == -1 else n for axis, n in enumerate(shape)])
examples:
  - {x: [[1], [2]], shape: [1, -1, 2], y: [[[1, 1], [2, 2]]]}
adapters:
  mindspore: {name: BroadcastTo, attrs: [shape]}
