op: IntegerLSTM
function: integer_lstm
doc: >-
  `ProjectedLSTM` on plain integers: bytes for the data and the weights, and 16 bits for the gates and the cell state. Each
  product is multiplied by its factor, rounded and saturated. What goes into an activation counts steps of 2^-12, and what comes out
  steps of 2^-15. `bias` is added to the product of `x`, or else to that of `gains` with a normalised gate in steps of 2^-10.
inputs:
  x: "T[L, N, I]"
  w: "T[4*H, I]"
  r: "T[4*H, P]"
  bias: "int32[4*H]"
  h0: "T[N, P]"
  c0: "int16[N, H]"
  peepholes: "int16[3*H]?"
  gains: "int16[4*H]?"
  projection: "T[P, H]?"
  projection_bias: "int32[P]?"
attrs:
  x_factors: {type: float_list, default: [1, 1, 1, 1], min: 0, doc: "For each gate, from the product of `x` to its steps."}
  h_factors: {type: float_list, default: [1, 1, 1, 1], min: 0, doc: Likewise for the hidden state.}
  peephole_factors: {type: float_list, default: [1, 1, 1], min: 0, doc: Likewise for the cell state.}
  gain_scales: {type: float_list, default: [1, 1, 1, 1], min: 0, doc: The scale of each gate's `gains`.}
  cell_scale: {type: float, default: 0.00048828125, above: 0, doc: The scale of the cell state.}
  emitted_scale: {type: float, default: 0.0078125, above: 0, doc: The scale of what the cells emit.}
  projection_factor: {type: float, default: 1, min: 0, doc: From the projection to steps of the hidden state.}
  x_zero_point: {type: int, default: 0, min: -128, max: 127, doc: That of `x`.}
  h_zero_point: {type: int, default: 0, min: -128, max: 127, doc: That of the hidden state.}
  emitted_zero_point: {type: int, default: 0, min: -128, max: 127, doc: That of what the cells emit.}
  cell_clip: {type: int, default: null, min: 1, max: 32767, doc: The bound on the stored cell state.}
  projection_clip: {type: int, default: null, min: 1, max: 127, doc: The bound on the stored projection.}
  coupled: {type: bool, default: false, doc: The input gate is 1 less the forget gate.}
outputs: {y: "T[L, N, P]"}
dtypes: {cpu: [int8]}
tables: {x_factor: "real[G]", h_factor: "real[G]", peep_factor: "real[G]", gain_scale: "real[G]", least_variance: "real[G]"}
plan: |
  require(projection is not None or P == H, f"r has {P} columns, but without a projection needs {H}")
  counts = [len(x_factors), len(h_factors), len(peephole_factors), len(gain_scales)]
  require(counts == [4, 4, 3, 4], f"the lists of factors and scales have the lengths {counts}, but need [4, 4, 3, 4]")
  G = 4
  x_factor = x_factors; h_factor = h_factors; peep_factor = [*peephole_factors, 0]; gain_scale = gain_scales
  least_variance = [max(1, 10000 * scale // 1) for scale in gain_scales]
  share = 2 ** 20 // max(H, 1)
  low_cell, high_cell = [-32768, 32767] if cell_clip is None else [-cell_clip, cell_clip]
  low, high = [-128, 127] if projection_clip is None else [-projection_clip, projection_clip]
  peeps = peepholes is not None; norms = gains is not None; projects = projection is not None
# A mean counts steps of 2^-10, and `share` is 1 / H in steps of 2^-20. The output gate peeps at the new cell state.
compute: |
  of_x[t, n, g, j] = clip(round((sum((float(x[t, n, i]) - x_zero_point) * w[g, j, i] for i in I) + (0 if norms else bias[g, j])) * x_factor[g]), -32768, 32767)
  old[t, n, p] = padded(hidden[t - 1, n, p], float(h0[n, p])) - h_zero_point
  held[t, n, j] = padded(cell[t - 1, n, j], float(c0[n, j]))
  total[t, n, g, j] = clip(round(sum(old[t, n, p] * r[g, j, p] for p in P) * h_factor[g]) + of_x[t, n, g, j], -32768, 32767)
  early[t, n, g, j] = clip(total[t, n, g, j] + (round(peepholes[min(g, 2), j] * held[t, n, j] * peep_factor[g]) if peeps and (g == 0 or g == 2) else 0), -32768, 32767)
  centre[t, n, g] = trunc(sum(early[t, n, g, j] for j in H) * 1024 / H) if norms else 0
  spread[t, n, g] = trunc((sum(early[t, n, g, j] ** 2 for j in H) * share - centre[t, n, g] ** 2) / 1048576) if norms else 0
  normal[t, n, g, j] = round((1024 * early[t, n, g, j] - centre[t, n, g]) / sqrt(spread[t, n, g] if spread[t, n, g] >= 1 else least_variance[g])) if norms else 0
  gate[t, n, g, j] = clip(round(round((normal[t, n, g, j] * gains[g, j] + bias[g, j]) / 1024) * gain_scale[g] * 4096), -32768, 32767) if norms else early[t, n, g, j]
  forget[t, n, j] = round(32768 * sigmoid(gate[t, n, 2, j] / 4096))
  admit[t, n, j] = 32767 - forget[t, n, j] if coupled else round(32768 * sigmoid(gate[t, n, 0, j] / 4096))
  candidate[t, n, j] = min(round(32768 * tanh(gate[t, n, 3, j] / 4096)), 32767)
  cell[t, n, j] = clip(round(forget[t, n, j] * held[t, n, j] / 32768) + round(admit[t, n, j] * candidate[t, n, j] / 1073741824 / cell_scale), low_cell, high_cell)
  late[t, n, j] = clip(total[t, n, 1, j] + (round(peepholes[1, j] * cell[t, n, j] * peep_factor[1]) if peeps else 0), -32768, 32767)
  late_centre[t, n] = trunc(sum(late[t, n, j] for j in H) * 1024 / H) if norms else 0
  late_spread[t, n] = trunc((sum(late[t, n, j] ** 2 for j in H) * share - late_centre[t, n] ** 2) / 1048576) if norms else 0
  late_normal[t, n, j] = round((1024 * late[t, n, j] - late_centre[t, n]) / sqrt(late_spread[t, n] if late_spread[t, n] >= 1 else least_variance[1])) if norms else 0
  to_emit[t, n, j] = clip(round(round((late_normal[t, n, j] * gains[1, j] + bias[1, j]) / 1024) * gain_scale[1] * 4096), -32768, 32767) if norms else late[t, n, j]
  squashed[t, n, j] = min(round(32768 * tanh(cell[t, n, j] * cell_scale)), 32767)
  emitted[t, n, j] = clip(round(round(32768 * sigmoid(to_emit[t, n, j] / 4096)) * squashed[t, n, j] / 1073741824 / emitted_scale) + emitted_zero_point, -128, 127)
  projected[t, n, p] = sum((emitted[t, n, j] - emitted_zero_point) * projection[p, j] for j in H) + projection_bias[p] if projects else 0
  hidden[t, n, p] = clip(round(projected[t, n, p] * projection_factor) + h_zero_point, low, high) if projects else padded(emitted[t, n, p], 0)
  y[t, n, p] = hidden[t, n, p]
exact: true
reference: |
  gates = x_factors, h_factors, peephole_factors, gain_scales
  scales, points = (cell_scale, emitted_scale, projection_factor), (x_zero_point, h_zero_point, emitted_zero_point)
  options = gates, scales, points, (cell_clip, projection_clip), coupled
  integer_states(x, w, r, bias, h0, c0, peepholes, gains, projection, projection_bias, *options)
examples:
  # Every gate is a half, and the candidate is 1, as is the cell state.
  - {x: [[[100]]], w: [[0], [0], [0], [100]], r: [[0], [0], [0], [0]], bias: [0, 0, 0, 30000], h0: [[0]], c0: [[2048]], y: [[[49]]]}
adapters:
  tflite:
    name: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
    inputs: x, tensors...
    attrs: [intermediates]
    when: is_quantized(x)
    only: {fused_activation_function: TANH, diagonal_recurrent_tensors: false, kernel_type: FULL}
    call: |
      y = lstm_on_integers(time_first(raw(x), time_major), x.quant, tensors, intermediates, out_quant, cell_clip, proj_clip)
      quantized(time_as_in(y, x, time_major), *out_quant)
