op: Gemm
doc: "`alpha * (a @ b) + beta * c`, where `b` is a matrix and `c` broadcasts to the result."
inputs: {a: "T[*M, K]", b: "W[K, N]", c: "wide[*M, N]?"}
attrs:
  alpha: {type: float, default: 1, doc: Multiplies the product.}
  beta: {type: float, default: 1, doc: "With 0, `c` is not read."}
  transpose_a: {type: bool, default: false, doc: Swap the last two axes of `a` first.}
  transpose_b: {type: bool, default: false, doc: Swap the axes of `b` first.}
outputs: {y: "T[*M, N]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
plan: |
  check_weights(a=a, b=b)
  a = last_two_swapped(a) if transpose_a else a
  b = last_two_swapped(b) if transpose_b else b
  c = None if c is None or beta == 0 else broadcast_addend(product_bias(c, a, b), [*M, N])
compute: y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
reference: alpha * np.matmul(flipped(a, transpose_a), flipped(b, transpose_b)) + (beta and beta * added(c))
examples:
  - {a: [[1, 2]], b: [[3, 4], [5, 6]], c: [1, -1], alpha: 2, beta: 3, y: [[29, 29]]}
  - {a: [[1, 2]], b: [[3], [4]], transpose_a: true, transpose_b: true, y: [[3, 4], [6, 8]]}
  - {a: [[1], [2]], b: [[3, 4]], c: [[10], [20]], y: [[13, 14], [26, 28]]}
adapters:
  onnx:
    - {name: Gemm, opset: 1-6, attrs: {alpha: alpha, beta: beta, transA: transpose_a, transB: transpose_b}, ignore: [broadcast]}
    - {name: Gemm, opset: 7+, attrs: {alpha: alpha, beta: beta, transA: transpose_a, transB: transpose_b}}
    - name: com.microsoft:FusedGemm
      attrs: {alpha: alpha, beta: beta, transA: transpose_a, transB: transpose_b}
      required: [activation]
      result: activated(y, activation, [*listed(activation_alpha), *listed(activation_beta)])
    - name: com.microsoft:QGemm
      inputs: &quantized a, a_scale, a_zero, b, b_scale, b_zero, c?, y_scale?, y_zero?
      attrs: &transposes {transA: transpose_a, transB: transpose_b}
      when: y_scale is None
      defaults: {alpha: 1.0}
      set: |
        a = Cast(stepped(a, a_scale, a_zero), to="float32", rescale=True); beta = alpha
        b = linear_tensor(b, b_scale, b_zero, 0 if transpose_b else 1)
        c = None if c is None else Mul(Cast(c, to="float32"), Mul(a_scale, b_scale))
    - name: com.microsoft:QGemm
      inputs: *quantized
      attrs: *transposes
      only: {alpha: 1}
      set: |
        a = stepped(a, a_scale, a_zero); out_quant = steps(y_scale, y_zero)
        b = linear_tensor(b, b_scale, b_zero, 0 if transpose_b else 1)
      result: raw(y)
