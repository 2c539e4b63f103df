op: SpaceToBatch
aliases: [SpaceToBatchND]
doc: Pad the axes after the first with zeros, and move each place in a block to a batch of its own.
inputs: {x: "T[N, *P*K, *C]"}
attrs:
  block_shape: {type: int_list, min: 1, doc: "The block's size along each axis, from axis 1 on."}
  paddings: {type: int_list_list, default: null, min: 0, doc: Before and after for each axis of the block.}
outputs: {y: "T[*K, N, *P, *C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  K = block_shape
  before, after = block_margins(x, K, paddings=paddings)
  covered = (before + x.shape + after)[1 : len(block_shape) + 1]
  require(
      not any(size % step for size, step in zip(covered, block_shape)),
      f"block_shape is {block_shape}, but must divide {list(covered)}, the sizes of x's axes with paddings",
  )
  x = Pad(x, list(zip(before, after))) if any(before + after) else x
  y.shape = [prod(K) * N, *P, *C]
compute: y[k, n, p, c] = x[n, p, k, c]
reference: |
  edges = [(0, 0), *(paddings or [(0, 0)] * len(block_shape))]
  whole = np.pad(x, edges + [(0, 0)] * (x.ndim - len(edges)))
  np.concatenate([whole[every_block(place, block_shape)] for place in np.ndindex(block_shape)])
examples:
  - {x: [[[1, 2], [3, 4]]], block_shape: [2, 2], y: [[[1]], [[2]], [[3]], [[4]]]}
  - {x: [[[1], [2], [3]]], block_shape: 2, paddings: [[1, 0]], y: [[[0], [2]], [[1], [3]]]}
adapters:
  mindspore:
    - name: SpaceToBatch
      backend_op: SpaceToBatchD
      attrs: [block_size, paddings]
      types: {block_size: int, paddings: int_rows_vector}
      required: [block_size, paddings]
      set: block_shape, paddings = blocks_on_last_axes(x, [block_size] * 2, paddings)
    - name: SpaceToBatchND
      backend_op: SpaceToBatchNDD
      symbol: kNameSpaceToBatchNDD
      attrs: [block_shape, paddings]
      types: {block_shape: int_vector, paddings: int_rows_vector}
      required: [block_shape, paddings]
      set: block_shape, paddings = blocks_on_last_axes(x, block_shape, paddings)
  tflite: {name: SPACE_TO_BATCH_ND, inputs: "x, block_shape, paddings"}
