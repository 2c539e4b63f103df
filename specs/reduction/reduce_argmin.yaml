op: ReduceArgmin
doc: >-
  Where the smallest value over some axes is, as a row-major position in them. NaN beats every number, and the
  first of equal values wins.
inputs: {x: "T[*B, *K]"}
attrs:
  axes: {type: int_list, default: null, doc: "The axes to reduce: all of them if `None`, and none if empty."}
  keep_dims: {type: bool, default: false, doc: Leave the reduced axes in the shape with length 1.}
  index_dtype: {type: dtype, default: int64, choices: [int32, int64], doc: The dtype of the indices.}
outputs: {y: "index_dtype[*B]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  K = pick(x, axes); y.shape = reduced(x, axes, keep_dims)
  require(prod(K) > 0, f"x has shape {x.shape}, so the reduced axes hold nothing to choose from")
  require(index_dtype == "int64" or prod(K) <= 2 ** 31, f"index_dtype is int32, but there are {prod(K)} positions")
compute: y[b] = argmin(x[b, k] for k in K)
reference: position_over_axes(np.argmin, x, axes, keep_dims)
examples:
  - {x: [[1, -2, 3], [4, 5, -6]], y: 5}
  - {x: [[1, 1], [2, .nan]], axes: 1, keep_dims: true, y: [[0], [1]]}
