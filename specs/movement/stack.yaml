op: Stack
aliases: [Pack]
doc: Join tensors of one shape along a new axis.
inputs: {xs: [T]}
attrs:
  axis: {type: int, default: 0, doc: The new axis's place in the result.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  require(all(x.shape == xs[0].shape for x in xs), f"xs have shapes {[x.shape for x in xs]}, but must have one")
same_as: Concat([ExpandDims(x, axis=axis) for x in xs], axis=axis)
out_quant: xs
reference: np.stack(xs, axis)
examples:
  - {xs: [[1, 2], [3, 4], [5, 6]], axis: 1, y: [[1, 3, 5], [2, 4, 6]]}
adapters:
  mindspore:
    name: Stack
    backend_op: Pack
    symbol: prim::kStack
    inputs: {x: xs...}
    attrs: [num, axis]
    backend: {num: N}
    types: {num: int}
    refuse: {num: "num not in [None, len(xs)]"}
  tflite: {name: PACK, attrs: [axis], ignore: [values_count]}
