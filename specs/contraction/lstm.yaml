op: LSTM
function: lstm
doc: >-
  A long short-term memory layer over `L` steps. The gates are in the order input, output, forget, cell, and the
  two halves of `bias` are added. It gives every step's hidden state `[L, D, N, H]`, then the last hidden and cell
  states. Past its entry in `lengths`, a sequence gives zeros and keeps its state.
inputs:
  x: "T[L, N, I]"
  w: "T[D, 4*H, I]"
  r: "T[D, 4*H, H]"
  bias: "T[D, 2*4*H]?"
  h0: "T[D, N, H]?"
  c0: "T[D, N, H]?"
  lengths: "index[N]?"
  peepholes: "T[D, 3*H]?"
attrs:
  direction: {type: string, default: forward, choices: [forward, reverse, bidirectional], doc: Only the last has D = 2.}
  gate_clip: {type: float, default: null, above: 0, doc: The bound on what goes into each gate.}
  cell_clip: {type: float, default: null, above: 0, doc: The bound on the cell state.}
  coupled: {type: bool, default: false, doc: The forget gate is 1 less the input gate.}
outputs: {y: "T[L, D, N, H]", h: "T[D, N, H]", c: "T[D, N, H]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
plan: |
  D = 2 if direction == "bidirectional" else 1
  most, most_cell = [float("inf") if bound is None else bound for bound in [gate_clip, cell_clip]]
  peeps = peepholes is not None
# Step s of direction d takes the input at `time[s, d]`, and the other way round.
compute: |
  time[s, d] = L - 1 - s if direction == "reverse" or d == 1 else s
  both[d, g, j] = bias[d, 0, g, j] + bias[d, 1, g, j]
  of_x[t, n, d, g, j] = sum(x[t, n, i] * w[d, g, j, i] for i in I) + both[d, g, j]
  old[s, d, n, j] = padded(hidden[s - 1, d, n, j], h0[d, n, j])
  of_h[s, d, n, g, j] = sum(old[s, d, n, k] * r[d, g, j, k] for k in H)
  held[s, d, n, j] = padded(cell[s - 1, d, n, j], c0[d, n, j])
  to_admit[s, d, n, j] = of_h[s, d, n, 0, j] + of_x[time[s, d], n, d, 0, j] + (peepholes[d, 0, j] * held[s, d, n, j] if peeps else 0)
  to_forget[s, d, n, j] = of_h[s, d, n, 2, j] + of_x[time[s, d], n, d, 2, j] + (peepholes[d, 2, j] * held[s, d, n, j] if peeps else 0)
  admit[s, d, n, j] = sigmoid(clip(to_admit[s, d, n, j], -most, most))
  forget[s, d, n, j] = 1 - admit[s, d, n, j] if coupled else sigmoid(clip(to_forget[s, d, n, j], -most, most))
  candidate[s, d, n, j] = tanh(clip(of_h[s, d, n, 3, j] + of_x[time[s, d], n, d, 3, j], -most, most))
  new[s, d, n, j] = clip(forget[s, d, n, j] * held[s, d, n, j] + admit[s, d, n, j] * candidate[s, d, n, j], -most_cell, most_cell)
  to_emit[s, d, n, j] = of_h[s, d, n, 1, j] + of_x[time[s, d], n, d, 1, j] + (peepholes[d, 1, j] * new[s, d, n, j] if peeps else 0)
  emitted[s, d, n, j] = sigmoid(clip(to_emit[s, d, n, j], -most, most)) * tanh(new[s, d, n, j])
  cell[s, d, n, j] = new[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else held[s, d, n, j]
  hidden[s, d, n, j] = emitted[s, d, n, j] if lengths is None or time[s, d] < lengths[n] else old[s, d, n, j]
  y[t, d, n, j] = hidden[time[t, d], d, n, j] if lengths is None or t < inside(lengths[n], L + 1) else 0
  h[d, n, j] = padded(hidden[L - 1, d, n, j], h0[d, n, j])
  c[d, n, j] = padded(cell[L - 1, d, n, j], c0[d, n, j])
reference: lstm_states(x, w, r, bias, h0, c0, lengths, peepholes, direction, gate_clip, cell_clip, coupled)
tolerance: {absolute: 2e-5, reason: Each step sums the products of the step before.}
examples:
  # Every gate is a half, and the candidate is 0 and then 1.
  - x: [[[0]], [[1]]]
    w: [[[0], [0], [0], [100]]]
    r: [[[0], [0], [0], [0]]]
    c0: [[[2]]]
    y: [[[[0.38079707797788243]]], [[[0.38079707797788243]]]]
    h: [[[0.38079707797788243]]]
    c: [[[1]]]
adapters:
  onnx:
    - name: LSTM
      inputs: x, w, r, bias?, lengths?, h0?, c0?, peepholes?
      attrs: &onnx_attrs {direction: direction, clip: gate_clip, input_forget: coupled}
      defaults: {layout: 0}
      only: {layout: [0, 1]}
      ignore: [activation_alpha, activation_beta]  # sigmoid and tanh have no parameters
      refuse:
        activations: repeated_names(activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]
        hidden_size: hidden_size is not None and [hidden_size] != list(r.shape[-1:])
      set: x, h0, c0 = [Transpose(t, perm=[1, 0, 2]) if layout and t is not None else t for t in [x, h0, c0]]
      # A sequence of length 0 ends with zeros, not with the state that it was given.
      result: |
        begun = None if lengths is None or given(h0, c0) is None else reshaped(Greater(lengths, 0), [-1, 1])
        h, c = [state if begun is None else Select(begun, state, 0) for state in [h, c]]
        (Transpose(y, perm=[2, 0, 1, 3]), Transpose(h, perm=[1, 0, 2]), Transpose(c, perm=[1, 0, 2])) if layout else (y, h, c)
    # ONNX Runtime also rounds each step's hidden state to bytes, over as many sequences as a thread has.
    - name: com.microsoft:DynamicQuantizeLSTM
      inputs: x, w, r, bias?, lengths?, h0?, c0?, peepholes?, w_scale, w_zero_point, r_scale, r_zero_point
      attrs: *onnx_attrs
      ignore: [activation_alpha, activation_beta]
      refuse:
        activations: repeated_names(activations, 3) not in [[], ["sigmoid", "tanh", "tanh"]]
        hidden_size: hidden_size is not None and [hidden_size] != list(r.shape[1:2])
      set: |
        steps, scale, zero_point = DynamicQuantizeLinear(x); x = DequantizeLinear(steps, scale, zero_point)
        w = real_gate_weights(w, w_scale, w_zero_point); r = real_gate_weights(r, r_scale, r_zero_point)
      result: |
        begun = None if lengths is None or given(h0, c0) is None else reshaped(Greater(lengths, 0), [-1, 1])
        [y, *[state if begun is None else Select(begun, state, 0) for state in [h, c]]]
  tflite:
    name: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
    inputs: >-
      x, w_input?, w_forget, w_cell, w_output, r_input?, r_forget, r_cell, r_output,
      peep_input?, peep_forget?, peep_output?, bias_input?, bias_forget, bias_cell, bias_output,
      projection?, projection_bias?, hidden, cell, norm_input?, norm_forget?, norm_cell?, norm_output?
    only: {fused_activation_function: TANH, diagonal_recurrent_tensors: false, kernel_type: FULL}
    ignore: [proj_clip]
    outputs: [y]
    set: |
      given_x = x; x = time_first(x, time_major)
      w = Unsqueeze(joined_gates(w_input, w_output, w_forget, w_cell), axes=0)
      r = Unsqueeze(joined_gates(r_input, r_output, r_forget, r_cell), axes=0)
      bias = joined_gates(bias_input, bias_output, bias_forget, bias_cell)
      bias = Unsqueeze(Concat([bias, ZerosLike(bias)], axis=0), axes=0)
      peepholes = None if peep_forget is None else Unsqueeze(joined_gates(peep_input, peep_output, peep_forget), axes=0)
      h0, c0 = [Reshape(state, [1, x.shape[1], -1]) for state in [hidden, cell]]
      cell_clip = cell_clip or None
    result: time_as_in(Reshape(y, [y.shape[0], *y.shape[2:]]), given_x, time_major)
