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
  bias: "T[D, 8*H]?"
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
dtypes: {cpu: [float16, float32, float64]}
plan: |
  D = 2 if direction == "bidirectional" else 1
  steps, filters = [Cast(t, to="float32") if t.dtype == "float16" else t for t in [x, w]]
  gates = FullConnection(steps, reshaped(filters, [D * 4 * H, I]))
algorithm: lstm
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
