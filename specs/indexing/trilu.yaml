op: Trilu
doc: The upper or lower triangle of each matrix in the last two axes, with zeros elsewhere.
inputs: {x: "T[*B, M, N]"}
attrs:
  upper: {type: bool, default: true, doc: False keeps the lower triangle.}
  diagonal: {type: int, default: 0, doc: The last diagonal that is kept; those above the main one count upwards.}
outputs: {y: "T[*B, M, N]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
compute: y[b, m, n] = x[b, m, n] if (n - m >= diagonal if upper else n - m <= diagonal) else 0
out_quant: x
reference: np.triu(x, diagonal) if upper else np.tril(x, diagonal)
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], diagonal: 1, y: [[0, 2, 3], [0, 0, 6]]}
  - {x: [[1, 2, 3], [4, 5, 6]], upper: false, y: [[1, 0, 0], [4, 5, 0]]}
adapters:
  onnx:
    - {name: Trilu, inputs: "x, diagonal?", attrs: [upper]}
    - name: EyeLike
      inputs: like
      attrs: {k: diagonal, dtype: code}
      defaults: {k: 0}
      refuse: {like: like.ndim != 2}
      set: x = Trilu(Fill(like.shape, tensor(1, given(dtype_name(code), like.dtype))), diagonal=diagonal); upper = False
