op: Slice
doc: A box of `x`, from `begin` and of the sizes `size`, where -1 means up to the end.
inputs: {x: "T[*S]", begin: "index[...]", size: "index[...]"}
outputs: {y: "T[*P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  start = ints(read(begin)); sizes = ints(read(size))
  require(len(start) == len(sizes) == len(S), f"begin is {start} and size is {sizes}, but x has shape {x.shape}")
  ends = [whole if count == -1 else first + count for first, count, whole in zip(start, sizes, S)]
  require(
      all(0 <= first <= end <= whole for first, end, whole in zip(start, ends, S)),
      f"begin is {start} and size is {sizes}, but the box must lie within x's shape {x.shape}",
  )
  P = ends - start
compute: y[p] = x[start + p]
reference: x[tuple(slice(first, None if n == -1 else first + n) for first, n in zip(begin.flat, size.flat))]
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], begin: [1, 1], size: [1, -1], y: [[5, 6]]}
  - {x: [[1, 2, 3], [4, 5, 6]], begin: [0, 0], size: [2, 2], y: [[1, 2], [4, 5]]}
adapters:
  mindspore: {name: Slice, backend_op: SliceD, inputs: {x: x, offsets: begin, size: size}, types: {offsets: int_list, size: int_list}}
  tflite: {name: SLICE}
