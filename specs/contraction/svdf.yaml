op: SVDF
function: svdf
doc: >-
  One step of a filter over time whose weights are factored with `rank` terms for each of `U` units. Each term keeps its last `M`
  features in `state`, the oldest first, and weighs them by `w_time`. The new features are `x` times the transpose of `w_feature`,
  or else `x` itself. It gives the units' sums, and the next state.
inputs: {x: "T[N, U*R]", w_time: "T[U*R, M]", w_feature: "T[U*R, I]?", bias: "T[U]?", state: "T[N, U*R*M]?"}
attrs:
  rank: {type: int, default: 1, min: 1, doc: The terms of each unit.}
outputs: {y: "T[N, U]", next_state: "T[N, U*R*M]"}
dtypes:
  cpu: [float32, float64]
  cuda: [float32]
plan: |
  R = rank
  x = x if w_feature is None else FullConnection(x, w_feature)
compute: |
  next_state[n, u, r, m] = x[n, u, r] if m + 1 == M else 0 if state is None else state[n, u, r, min(m + 1, M - 1)]
  y[n, u] = bias[u] + sum(next_state[n, u, r, m] * w_time[u, r, m] for r in R for m in M)
reference: |
  features = x if w_feature is None else x @ w_feature.T
  past = np.zeros((len(x), *w_time.shape)) if state is None else state.reshape(len(x), *w_time.shape)
  kept = np.concatenate([past, features[..., None]], -1)[..., 1:]
  terms = (kept * w_time).sum(-1).reshape(len(x), len(w_time) // rank, rank)
  terms.sum(-1) + added(bias), kept.reshape(len(x), w_time.size)
examples:
  - {x: [[1, 2]], w_feature: [[1, 1], [0, 2]], w_time: [[1, 10], [100, 1000]], bias: [5], state: [[9, 1, 9, 2]], rank: 2, y: [[4236]], next_state: [[1, 3, 2, 4]]}
  - {x: [[3]], w_time: [[1, 10]], y: [[30]], next_state: [[0, 3]]}
adapters:
  tflite:
    - name: SVDF
      inputs: x, w_feature, w_time, bias?, state
      attrs: [rank]
      outputs: [y]
      set: w_feature = real_values(w_feature); w_time = real_values(w_time)
      result: y
      then: fused_activation_function
    # The features are rounded to the state's steps. LiteRT takes no activation but RELU, and does not apply that.
    - name: SVDF
      inputs: x, w_feature, w_time, bias?, state
      when: is_quantized(x)
      only: {fused_activation_function: [NONE, RELU]}
      refuse:
        w_feature: not is_symmetric(w_feature)
        w_time: not is_symmetric(w_time)
        state: not is_symmetric(state)
      call: |
        features = Cast(FullConnection(real_values(x), w_feature), to=state.dtype, rescale=True, out_quant=(state.quant.scale, 0))
        shift = None if bias is None else Mul(Cast(raw(bias), to="float32"), state.quant.scale * w_time.quant.scale)
        y, kept = SVDF(real_values(features), real_values(w_time), None, shift, real_values(state), rank=rank)
        Cast(y, to=x.dtype, rescale=True, out_quant=out_quant)
