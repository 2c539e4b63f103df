op: RNN
function: rnn
doc: >-
  A plain recurrent layer over `L` steps, in which the two halves of `bias` are added. It gives every step's state, then
  the last. Past its entry in `lengths`, a sequence gives zeros and keeps its state.
inputs:
  x: "T[L, N, I]"
  w: "T[D, H, I]"
  r: "T[D, H, H]"
  bias: "T[D, 2*H]?"
  h0: "T[D, N, H]?"
  lengths: "index[N]?"
attrs:
  direction: {type: string, default: forward, choices: [forward, reverse, bidirectional], doc: Only the last has D = 2.}
  gate_clip: {type: float, default: null, above: 0, doc: The bound on what goes into each activation.}
  activation: {type: string, default: tanh, choices: [tanh, relu], doc: The function that gives each new state.}
outputs: {y: "T[L, D, N, H]", h: "T[D, N, H]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  D = 2 if direction == "bidirectional" else 1
  most = float("inf") if gate_clip is None else gate_clip
  r = Cast(r, to="float64") if activation == "relu" else r  # its states can grow until their sums cancel
# Step s of direction d takes the input at `time[s, d]`, and the other way round.
compute: |
  time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
  of_x[t, n, d, j] = sum(x[t, n, i] * w[d, j, i] for i in I) + (bias[d, 0, j] + bias[d, 1, j])
  old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
  total[s, d, n, j] = clip(sum(old[s, d, n, k] * r[d, j, k] for k in H) + of_x[time[s, d], n, d, j], -most, most)
  new[s, d, n, j] = tanh(total[s, d, n, j]) if activation == "tanh" else max(total[s, d, n, j], 0)
  hidden[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
  y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
  h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
reference: rnn_states(x, w, r, bias, h0, lengths, direction, gate_clip, activation)
tolerance: {absolute: 2e-5, reason: Each step sums the products of the step before.}
examples:
  - {x: [[[1]], [[-9]], [[2]]], w: [[[1]]], r: [[[2]]], h0: [[[1]]], activation: relu, y: [[[[3]]], [[[0]]], [[[2]]]], h: [[[2]]]}
adapters:
  onnx:
    name: RNN
    inputs: x, w, r, bias?, lengths?, h0?
    attrs: {direction: direction, clip: gate_clip}
    defaults: {layout: 0}
    only: {layout: [0, 1]}
    ignore: [activation_alpha, activation_beta]  # these activations have no parameters
    refuse:
      activations: repeated_names(activations, 1) not in [[], ["tanh"], ["relu"]]
      hidden_size: hidden_size is not None and [hidden_size] != list(r.shape[-1:])
    set: |
      x, h0 = [Transpose(t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0]]
      activation = scalar(repeated_names(activations, 1) or "tanh")
    # A sequence of length 0 ends with zeros, not with the state that it was given.
    result: |
      h = h if lengths is None or h0 is None else Select(reshaped(Greater(lengths, 0), [-1, 1]), h, 0)
      (Transpose(y, perm=[2, 0, 1, 3]), Transpose(h, perm=[1, 0, 2])) if layout else (y, h)
