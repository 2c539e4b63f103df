op: MatMul
function: matmul
doc: >-
  The matrix product, as in NumPy: leading axes broadcast, and a vector is one row on the left or one column on
  the right. `b` has the dtype of `a`, or is quantised.
inputs: {a: "T[*B|1, M, K]", b: "W[*B|1, K, N]"}
attrs:
  transpose_a: {type: bool, default: false, doc: Swap the last two axes of `a` first.}
  transpose_b: {type: bool, default: false, doc: Swap the last two axes of `b` first.}
outputs: {y: "T[*B, M, N]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64, qint8, quint8]}
plan: |
  check_weights(a=a, b=b)
  has_rows = a.ndim > 1
  has_columns = b.ndim > 1
  a, b = matrices(a, b, transpose_a, transpose_b)
  y.shape = [*B, *([M] if has_rows else []), *([N] if has_columns else [])]
compute: y[i, m, n] = sum(a[i, m, k] * b[i, k, n] for k in K)
reference: np.matmul(flipped(a, transpose_a), flipped(b, transpose_b))
examples:
  - {a: [[1, 2], [3, 4]], b: [[5, 6, 7], [8, 9, 10]], y: [[21, 24, 27], [47, 54, 61]]}
  - {a: [1, 2], b: [[[5, 6]], [[7, 8]]], transpose_b: true, y: [[17], [23]]}
  - {a: [[1, 2], [3, 4]], b: [1, -1], transpose_a: true, y: [-2, -2]}
adapters:
  mindspore:
    - name: BatchMatMul
      backend_op: BatchMatMul
      inputs: {x1: a, x2: b}
      attrs: {transpose_x1: transpose_a, transpose_x2: transpose_b}
      backend: {transpose_x1: adj_x1, transpose_x2: adj_x2}
    - name: BatchMatMulV2
      backend_op: BatchMatMulV2
      inputs: {x1: a, x2: b}
      attrs: {transpose_x1: transpose_a, transpose_x2: transpose_b}
      backend: {transpose_x1: adj_x1, transpose_x2: adj_x2}
    - name: MatMul
      backend_op: MatMulV2
      symbol: "prim::kPrimMatMul->name()"
      inputs: {x1: a, x2: b, bias: "bias?"}
      attrs: [transpose_a, transpose_b]
      backend: {transpose_a: transpose_x1, transpose_b: transpose_x2}
      result: y if bias is None else Add(y, bias)
  onnx:
    - {name: MatMul}
    - {name: Einsum, inputs: xs..., required: [equation], call: "einsum(equation, xs)"}
    - name: com.microsoft:FusedMatMul
      defaults: {alpha: 1.0, transA: 0, transB: 0}
      only: {transBatchA: 0, transBatchB: 0}
      set: transpose_a = bool(transA) and a.ndim > 1; transpose_b = bool(transB) and b.ndim > 1
      result: y if alpha == 1 else Mul(y, alpha)
    - name: QLinearMatMul
      inputs: a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point
      call: |
        left = linear_tensor(a, a_scale, a_zero_point, -2)
        right = linear_tensor(b, b_scale, b_zero_point, -1)
        linear_result(MatMul(left, right, out_quant=linear_quant(left, y_scale, y_zero_point)), y_zero_point)
  tflite:
    - {name: "custom:TransformLandmarks", inputs: "points, matrix", call: "mapped_points(points, matrix)"}
    - {name: BATCH_MATMUL, attrs: {adj_x: transpose_a, adj_y: transpose_b}}
    - name: BATCH_MATMUL
      when: output_dtype in ["int32", "qint32"] and a.dtype in ["int8", "qint8"]
      # LiteRT multiplies the stored bytes, and reads no scale or zero point.
      call: |
        left = Transpose(raw(a), perm=[*range(a.ndim - 2), -1, -2]) if adj_x else raw(a)
        right = Transpose(raw(b), perm=[*range(b.ndim - 2), -1, -2]) if adj_y else raw(b)
        MatMulInteger(left, right)
