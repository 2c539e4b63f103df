op: FullConnection
doc: >-
  A dense layer on the last axis. `w` has a row for each output, and has the dtype of `x` or is quantised.
  A plain int32 `bias` counts steps of the scale of `x` times that of `w`.
inputs: {x: "T[*B, K]", w: "W[N, K]", bias: "wide[N]?"}
outputs: {y: "T[*B, N]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
types: {W: [float16, bfloat16, float32, float64, qint8, quint8]}
plan: |
  check_weights(x=x, w=w)
  bias = product_bias(bias, x, w)
compute: y[b, n] = bias[n] + sum(x[b, k] * w[n, k] for k in K)
reference: x @ w.T + added(bias)
examples:
  - {x: [[1, 2]], w: [[3, 4], [5, 6], [0, -1]], bias: [1, 0, 2], y: [[12, 17, 0]]}
adapters:
  mindspore:
    name: FullConnection
    backend_op: FullyConnection
    inputs: {x: x, w: w, b: "bias?", offset_w: "offset_w?"}
    attrs: [num_output, transpose, axis, offset_x]
    types: {num_output: int, transpose: bool, axis: int, offset_x: int}
    defaults: {axis: 1}
    only: {axis: [1, 2], offset_x: 0}
    refuse: {offset_w: offset_w is not None, num_output: "num_output not in [None, w.shape[1 if transpose else 0]]"}
    set: x = Flatten(x, axis=axis); w = Transpose(w) if transpose else w
  tflite:
    - name: FULLY_CONNECTED
      only: {weights_format: DEFAULT}
      set: |
        x = x if keep_num_dims else Reshape(x, [-1, w.shape[-1]])
        bias = bias if bias is None or bias.ndim == 1 else reshaped(bias, [bias.size])
      then: fused_activation_function
    - name: FULLY_CONNECTED
      inputs: x, w, bias?, block_scales
      when: w.ndim == 3
      only: {weights_format: DEFAULT}
      refuse: {x: x.dtype != "float32"}
      call: |
        rows = x if keep_num_dims else Reshape(x, [-1, 2 * prod(w.shape[1:])])
        y = MatMul4Bits(rows, w, real_values(block_scales))
        y if bias is None else Add(y, reshaped(bias, w.shape[:1]))
      then: fused_activation_function
  caffe:
    name: InnerProduct
    attrs: [filled]
    defaults: {axis: 1, bias_term: true, transpose: false}
    refuse:
      axis: not -x.ndim <= axis < x.ndim
      bias_term: bias_term != (bias is not None)
      num_output: num_output is not None and num_output != w.shape[-1 if transpose else 0]
    set: |
      x = Reshape(x, [*x.shape[:axis], prod(x.shape[axis:])])
      w = Transpose(w, perm=[1, 0]) if transpose else w
      w = with_length(w, 1, x.shape[-1]) if filled else w
