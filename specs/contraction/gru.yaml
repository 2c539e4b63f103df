op: GRU
function: gru
doc: >-
  A gated recurrent layer over `L` steps. The gates are in the order update, reset, candidate, and `bias` holds those of
  `w` and then those of `r`. It gives every step's state, then the last. Past its entry in `lengths`, a sequence gives
  zeros and keeps its state.
inputs:
  x: "T[L, N, I]"
  w: "T[D, 3*H, I]"
  r: "T[D, 3*H, H]"
  bias: "T[D, 2*3*H]?"
  h0: "T[D, N, H]?"
  lengths: "index[N]?"
attrs:
  direction: {type: string, default: forward, choices: [forward, reverse, bidirectional], doc: Only the last has D = 2.}
  gate_clip: {type: float, default: null, above: 0, doc: The bound on what goes into each activation.}
  resets_product: {type: bool, default: false, doc: "The reset gate scales the product with `r`, as in PyTorch, and not the state."}
outputs: {y: "T[L, D, N, H]", h: "T[D, N, H]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  D = 2 if direction == "bidirectional" else 1
  most = float("inf") if gate_clip is None else gate_clip
# Step s of direction d takes the input at `time[s, d]`, and the other way round.
compute: |
  time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
  of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + bias[d, 0, g, j]
  old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
  of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H) + bias[d, 1, g, j]
  reset[s, d, n, j] = sigmoid(clip(of_x[time[s, d], n, d, 1, j] + of_h[s, d, n, 1, j], -most, most))
  kept[s, d, n, j] = reset[s, d, n, j] * old[s, d, n, j]
  past[s, d, n, j] = reset[s, d, n, j] * of_h[s, d, n, 2, j] if resets_product else sum(kept[s, d, n, k] * r[d, 2, j, k] for k in H) + bias[d, 1, 2, j]
  to_update[s, d, n, j] = clip(of_x[time[s, d], n, d, 0, j] + of_h[s, d, n, 0, j], -most, most)
  candidate[s, d, n, j] = tanh(clip(of_x[time[s, d], n, d, 2, j] + past[s, d, n, j], -most, most))
  new[s, d, n, j] = sigmoid(-to_update[s, d, n, j]) * candidate[s, d, n, j] + sigmoid(to_update[s, d, n, j]) * old[s, d, n, j]
  hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
  y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
  h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
reference: gru_states(x, w, r, bias, h0, lengths, direction, gate_clip, resets_product)
tolerance: {absolute: 2e-5, reason: Each step sums the products of the step before.}
examples:
  # Both gates are a half, and the candidate is 0 and then 1.
  - {x: [[[0]], [[1]]], w: [[[0], [0], [100]]], r: [[[0], [0], [0]]], h0: [[[4]]], y: [[[[2]]], [[[1.5]]]], h: [[[1.5]]]}
adapters:
  onnx:
    name: GRU
    inputs: x, w, r, bias?, lengths?, h0?
    attrs: {direction: direction, clip: gate_clip, linear_before_reset: resets_product}
    defaults: {layout: 0}
    only: {layout: [0, 1]}
    ignore: [activation_alpha, activation_beta]  # these activations have no parameters
    refuse:
      activations: repeated_names(activations, 2) not in [[], ["sigmoid", "tanh"]]
      hidden_size: hidden_size is not None and [hidden_size] != list(r.shape[-1:])
    set: |
      x, h0 = [Transpose(t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0]]
    # A sequence of length 0 ends with zeros, not with the state that it was given.
    result: |
      h = h if lengths is None or h0 is None else Select(reshaped(Greater(lengths, 0), [-1, 1]), h, 0)
      (Transpose(y, perm=[2, 0, 1, 3]), Transpose(h, perm=[1, 0, 2])) if layout else (y, h)
