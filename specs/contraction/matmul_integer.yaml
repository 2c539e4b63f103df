op: MatMulInteger
function: matmul_integer
doc: >-
  `(a - a_zero_point) @ (b - b_zero_point)` for bytes, in int32. A zero point has one element, or one for each row
  of `a` or each column of `b`.
inputs: {a: "T[*B|1, M, K]", b: "W[*B|1, K, N]", a_zero_point: "T[...]?", b_zero_point: "W[...]?"}
outputs: {y: "int32[*B, M, N]"}
dtypes: {cpu: [int8, uint8]}
types: {W: [int8, uint8]}
plan: |
  has_rows = a.ndim > 1
  has_columns = b.ndim > 1
  a, b = matrices(a, b)
  a = a if a_zero_point is None else Sub(Cast(a, to="int16"), Cast(zero_points(a_zero_point, a, -2), to="int16"))
  b = b if b_zero_point is None else Sub(Cast(b, to="int16"), Cast(zero_points(b_zero_point, b, -1), to="int16"))
  y.shape = [*B, *([M] if has_rows else []), *([N] if has_columns else [])]
compute: y[i, m, n] = sum(int(a[i, m, k]) * int(b[i, k, n]) for k in K)
reference: np.matmul(centred(a, a_zero_point, -2), centred(b, b_zero_point, -1)).astype(np.int32)
examples:
  - {a: [[100, 2]], b: [[100], [4]], y: [[10008]]}
  - {a: [[5], [7]], b: [[3, 4]], a_zero_point: [1, 2], b_zero_point: 5, y: [[-8, -4], [-10, -5]]}
adapters:
  onnx: {name: MatMulInteger}
