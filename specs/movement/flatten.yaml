op: Flatten
doc: Merge the axes from `axis` to `end_axis` into one. A view, where the strides allow.
inputs: {x: T}
attrs:
  axis: {type: int, default: 1, doc: The first of the merged axes.}
  end_axis: {type: int, default: -1, doc: The last of the merged axes.}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  first = checked_axis(x, axis); end = checked_axis(x, end_axis, "end_axis") + 1
  require(first < end, f"axis is {axis} and end_axis is {end_axis}, but the first cannot come after the last")
  y.shape = [*x.shape[:first], prod(x.shape[first:end]), *x.shape[end:]]
compute: y = x
reference: |
  sizes = list(x.shape)
  merged = slice(axis, end_axis % x.ndim + 1)
  sizes[merged] = [math.prod(sizes[merged])]
  x.reshape(sizes)
examples:
  - {x: [[[1, 2], [3, 4]]], y: [[1, 2, 3, 4]]}
  - {x: [[[1, 2], [3, 4]]], axis: 0, end_axis: 1, y: [[1, 2], [3, 4]]}
adapters:
  mindspore:
    name: Flatten
    symbol: "prim::kPrimFlatten->name()"
    set: x = ExpandDims(x, axis=1) if x.ndim == 1 else x
  caffe: {name: Flatten, attrs: [axis, end_axis]}
