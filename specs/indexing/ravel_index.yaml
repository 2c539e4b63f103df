op: RavelIndex
doc: The row-major position in `shape` of each coordinate on the last axis of `indices`.
inputs: {indices: "T[*I, R]"}
attrs:
  shape: {type: int_list, min: 0, doc: The sizes of the axes that the coordinates index.}
  wraps: {type: bool, default: true, doc: Whether a negative index counts from the end.}
outputs: {positions: "int64[*I]"}
dtypes: {cpu: [int32, int64], cuda: [int32, int64]}
plan: |
  require(indices.shape[-1:] == (len(shape),), f"indices has shape {indices.shape}, but must end in {len(shape)}")
  require(prod(shape) < 2 ** 63, f"shape is {shape}, whose positions do not fit in int64")
  sizes = shape; steps = [prod(shape[axis + 1 :]) for axis in range(len(shape))]
tables: {sizes: "int64[R]", steps: "int64[R]"}
compute: |
  positions[i] = sum(steps[r] * inside(wrap(indices[i, r], sizes[r]) if wraps else indices[i, r], sizes[r]) for r in R)
reference: np.arange(math.prod(shape)).reshape(shape)[coordinates(indices)] + np.zeros(indices.shape[:-1], int)
examples:
  - {indices: [[0, 1], [1, -1]], shape: [2, 3], positions: [1, 5]}
