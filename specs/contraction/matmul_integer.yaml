op: MatMulInteger
function: matmul_integer
doc: >-
  `(a - a_zero_point) @ (b - b_zero_point)` for bytes, in int32. A zero point has one element, or one for each row
  of `a` or each column of `b`.
inputs:
  a: "T[*B|1, M, K]"
  b: "W[*B|1, K, N]"
  a_zero_point: "T[*B|1, M|1, 1]?"
  b_zero_point: "W[*B|1, 1, N|1]?"
outputs: {y: "int32[*B, M, N]"}
dtypes: {cpu: [int8, uint8]}
types: {W: [int8, uint8]}
plan: |
  has_rows = a.ndim > 1
  has_columns = b.ndim > 1
  a, b = matrices(a, b)
  a_zero_point = None if a_zero_point is None else zero_points(a_zero_point, a, -2)
  b_zero_point = None if b_zero_point is None else zero_points(b_zero_point, b, -1)
  y.shape = [*B, *([M] if has_rows else []), *([N] if has_columns else [])]
compute: |  # multiplied out, so that the long sum is of bytes
  rows[i, m] = sum(int(a[i, m, k]) - a_zero_point[i, m, 0] for k in K)
  columns[i, n] = sum(int(b[i, k, n]) for k in K)
  y[i, m, n] = (sum(int(a[i, m, k]) * int(b[i, k, n]) for k in K)
                - a_zero_point[i, m, 0] * columns[i, n] - b_zero_point[i, 0, n] * rows[i, m])
reference: np.matmul(centred(a, a_zero_point, -2), centred(b, b_zero_point, -1)).astype(np.int32)
examples:
  - {a: [[100, 2]], b: [[100], [4]], y: [[10008]]}
  - {a: [[5], [7]], b: [[3, 4]], a_zero_point: [1, 2], b_zero_point: 5, y: [[-8, -4], [-10, -5]]}
adapters:
  onnx:
    - {name: MatMulInteger}
    - name: com.microsoft:MatMulIntegerToFloat
      inputs: a, b, a_scale, b_scale, a_zero_point?, b_zero_point?, bias?
      refuse: {a_scale: a_scale.size != 1, b_scale: b_scale.ndim > 1}
      result: summed(Mul(Cast(y, to=b_scale.dtype), Mul(reshaped(a_scale, []), b_scale)), bias)
    - name: com.microsoft:DynamicQuantizeMatMul
      inputs: x, b, b_scale, b_zero_point?, bias?
      refuse: {b_scale: b_scale.ndim > 1}
      set: a, a_scale, a_zero_point = DynamicQuantizeLinear(x)
      result: summed(Mul(Cast(y, to=x.dtype), Mul(a_scale, b_scale)), bias)
