op: Spread
doc: A mean and a maximum over windows, with values that do not move with the cells.
inputs: {x: "T[N, C, *S]", gain: "T[C]"}
outputs: {y: "T[N, C, *P]"}
window: {over: S, gives: P}
compute: |
  top[n, c, p] = max(x[n, c, s] for s in window(p))
  y[n, c, p] = mean(exp(gain[c] * (x[n, c, s] - top[n, c, p])) for s in window(p))
reference: |
  padded = np.pad(x, [(0, 0), (0, 0), (pads[0], pads[0])], constant_values=np.nan)
  cells = np.lib.stride_tricks.sliding_window_view(padded, ksize[0], 2)[:, :, :: strides[0]]
  np.nanmean(np.exp(gain[:, None, None] * (cells - np.nanmax(cells, -1, keepdims=True))), -1)
dtypes: {cpu: [float32, float64]}
