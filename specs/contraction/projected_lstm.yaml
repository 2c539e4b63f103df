op: ProjectedLSTM
function: projected_lstm
doc: >-
  A long short-term memory layer over `L` steps, with the gates in the order input, output, forget, cell. With `gains`, each
  gate is normalised over its `H` cells before its bias is added. With a `projection`, the hidden state is a dense layer of
  what the cells emit. It gives every step's hidden state.
inputs:
  x: "T[L, N, I]"
  w: "T[4*H, I]"
  r: {type: "T[4*H, P]", min: -1, max: 1}  # with larger weights in its loop, the layer is chaotic
  bias: "T[4*H]?"
  h0: "T[N, P]?"
  c0: "T[N, H]?"
  peepholes: "T[3*H]?"
  gains: "T[4*H]?"
  projection: {type: "T[P, H]?", min: -1, max: 1}
  projection_bias: "T[P]?"
attrs:
  cell_clip: {type: float, default: null, above: 0, doc: The bound on the cell state.}
  projection_clip: {type: float, default: null, above: 0, doc: The bound on the projection.}
  epsilon: {type: float, default: 1e-8, above: 0, doc: Added to each gate's variance.}
outputs: {y: "T[L, N, P]"}
dtypes:
  cpu: [float32, float64]
  cuda: [float32]
plan: |
  require(projection is not None or P == H, f"r has {P} columns, but without a projection needs {H}")
  most_cell, most = [float("inf") if bound is None else bound for bound in [cell_clip, projection_clip]]
  peeps = peepholes is not None; norms = gains is not None; projects = projection is not None
# The output gate peeps at the new cell state, so it is finished after the others.
compute: |
  of_x[t, n, g, j] = sum(x[t, n, i] * w[g, j, i] for i in I)
  old[t, n, p] = padded(y[t - 1, n, p], h0[n, p])
  held[t, n, j] = padded(cell[t - 1, n, j], c0[n, j])
  total[t, n, g, j] = sum(old[t, n, p] * r[g, j, p] for p in P) + of_x[t, n, g, j]
  early[t, n, g, j] = total[t, n, g, j] + (peepholes[min(g, 2), j] * held[t, n, j] if peeps and (g == 0 or g == 2) else 0)
  centre[t, n, g] = mean(early[t, n, g, j] for j in H) if norms else 0
  spread[t, n, g] = mean((early[t, n, g, j] - centre[t, n, g]) ** 2 for j in H) if norms else 0
  gate[t, n, g, j] = ((early[t, n, g, j] - centre[t, n, g]) * rsqrt(spread[t, n, g] + epsilon) * gains[g, j] if norms else early[t, n, g, j]) + bias[g, j]
  cell[t, n, j] = clip(sigmoid(gate[t, n, 2, j]) * held[t, n, j] + sigmoid(gate[t, n, 0, j]) * tanh(gate[t, n, 3, j]), -most_cell, most_cell)
  late[t, n, j] = total[t, n, 1, j] + (peepholes[1, j] * cell[t, n, j] if peeps else 0)
  late_centre[t, n] = mean(late[t, n, j] for j in H) if norms else 0
  late_spread[t, n] = mean((late[t, n, j] - late_centre[t, n]) ** 2 for j in H) if norms else 0
  to_emit[t, n, j] = ((late[t, n, j] - late_centre[t, n]) * rsqrt(late_spread[t, n] + epsilon) * gains[1, j] if norms else late[t, n, j]) + bias[1, j]
  emitted[t, n, j] = sigmoid(to_emit[t, n, j]) * tanh(cell[t, n, j])
  y[t, n, p] = clip(sum(emitted[t, n, j] * projection[p, j] for j in H) + projection_bias[p], -most, most) if projects else padded(emitted[t, n, p], 0)
reference: |
  projected_states(x, w, r, bias, h0, c0, peepholes, gains, projection, projection_bias, cell_clip, projection_clip, epsilon)
tolerance: {absolute: 2e-5, reason: Each step sums the products of the step before.}
examples:
  # Every gate is a half, and the candidate is 1.
  - {x: [[[1]]], w: [[0], [0], [0], [100]], r: [[0, 0], [0, 0], [0, 0], [0, 0]], c0: [[1]], projection: [[1], [-1]], projection_bias: [0, -8], projection_clip: 3, y: [[[0.38079707797788243, -3]]]}
  # A lone cell is its own mean, so only the bias is left of each gate.
  - {x: [[[5]]], w: [[1], [2], [3], [4]], r: [[0], [0], [0], [0]], bias: [0, 0, 0, 100], c0: [[1]], gains: [1, 1, 1, 1], y: [[[0.38079707797788243]]]}
adapters:
  tflite:
    name: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
    inputs: >-
      x, w_input?, w_forget, w_cell, w_output, r_input?, r_forget, r_cell, r_output,
      peep_input?, peep_forget?, peep_output?, bias_input?, bias_forget, bias_cell, bias_output,
      projection?, projection_bias?, hidden, cell, norm_input?, norm_forget?, norm_cell?, norm_output?
    when: not is_quantized(x) and given(projection, norm_forget) is not None
    only: {fused_activation_function: TANH, diagonal_recurrent_tensors: false, kernel_type: FULL}
    set: |
      steps = time_first(x, time_major)
      w = joined_gates(w_input, w_output, w_forget, w_cell)
      r = joined_gates(r_input, r_output, r_forget, r_cell)
      bias = joined_gates(bias_input, bias_output, bias_forget, bias_cell)
      peepholes = None if peep_forget is None else joined_gates(peep_input, peep_output, peep_forget)
      gains = None if norm_forget is None else joined_gates(given(norm_input, norm_forget), norm_output, norm_forget, norm_cell)
      h0, c0 = [Reshape(state, [steps.shape[1], -1]) for state in [hidden, cell]]
    call: |
      y = ProjectedLSTM(steps, w, r, bias, h0, c0, peepholes, gains, real_values(projection), projection_bias,
                        cell_clip=cell_clip or None, projection_clip=proj_clip or None)
      time_as_in(y, x, time_major)
