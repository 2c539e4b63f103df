op: Crop
doc: Cut the axes from `axis` on down to the sizes of `like`.
inputs: {x: "T[*S]", like: "T[...]"}
attrs:
  axis: {type: int, default: 2, doc: The first axis that is cut.}
  offsets: {type: int_list, default: 0, min: 0, doc: "Where the cut starts: one for all those axes, or one for each."}
outputs: {y: "T[*P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  first = checked_axis(x, axis); count = x.ndim - first
  require(like.ndim == x.ndim, f"like has shape {like.shape}, but must have the rank of x, with shape {x.shape}")
  require(len(offsets) in [1, count], f"offsets is {offsets}, but must have 1 element or {count}")
  start = ints([[0] * first, [offsets] * (count // len(offsets))])
  P = [*S[:first], *like.shape[first:]]
  require(min(S - start - P) >= 0, f"sizes {P} from offsets {start} do not fit in x's shape {x.shape}")
compute: y[p] = x[start + p]
reference: |
  sizes = like.shape[axis:]
  x[(Ellipsis, *(slice(at, at + n) for at, n in zip(np.broadcast_to(offsets, len(sizes)), sizes)))]
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], like: [[0, 0]], axis: 1, offsets: 1, y: [[2, 3], [5, 6]]}
  - {x: [[1, 2, 3], [4, 5, 6]], like: [[0, 0]], axis: 0, offsets: [1, 0], y: [[4, 5]]}
adapters:
  caffe: {name: Crop, attrs: {axis: axis, offset: offsets}}
