op: BatchToSpace
aliases: [BatchToSpaceND]
doc: Interleave batches into blocks on the axes after the first, then crop. The inverse of SpaceToBatch.
inputs: {x: T}
attrs:
  block_shape: {type: int_list, min: 1, doc: "The block's size along each axis, from axis 1 on."}
  crops: {type: int_list_list, default: null, min: 0, doc: Before and after for each axis of the block.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  before, after = block_margins(x, block_shape, crops=crops)
  count = len(block_shape); cells = prod(block_shape)
  require(x.shape[0] % cells == 0, f"x has a batch of {x.shape[0]}, but block_shape needs a multiple of {cells}")
  apart = Reshape(x, [*block_shape, x.shape[0] // cells, *x.shape[1:]])
  order = ints([count, [[count + 1 + axis, axis] for axis in range(count)], range(2 * count + 1, apart.ndim)])
  shape = [x.shape[0] // cells, *(block_shape * x.shape[1 : count + 1]), *x.shape[count + 1 :]]
  require(min(shape - before - after) >= 0, f"crops is {crops}, but there is only {shape} to crop")
  whole = Reshape(Transpose(apart, perm=order), shape)
same_as: Slice(whole, before, shape - before - after) if any(before + after) else whole
out_quant: x
reference: interleaved_batches(x, block_shape, crops)
examples:
  - {x: [[[1]], [[2]], [[3]], [[4]]], block_shape: [2, 2], y: [[[1, 2], [3, 4]]]}
  - {x: [[[0], [2]], [[1], [3]]], block_shape: 2, crops: [[1, 0]], y: [[[1], [2], [3]]]}
adapters:
  mindspore:
    - name: BatchToSpace
      backend_op: BatchToSpaceD
      attrs: [block_size, crops]
      types: {block_size: int, crops: int_rows_vector}
      required: [block_size, crops]
      set: block_shape, crops = blocks_on_last_axes(x, [block_size] * 2, crops)
    - name: BatchToSpaceND
      backend_op: BatchToSpaceNDD
      symbol: kNameBatchToSpaceNd
      attrs: [block_shape, crops]
      types: {block_shape: int_vector, crops: int_rows_vector}
      required: [block_shape, crops]
      set: block_shape, crops = blocks_on_last_axes(x, block_shape, crops)
  tflite: {name: BATCH_TO_SPACE_ND, inputs: "x, block_shape, crops"}
