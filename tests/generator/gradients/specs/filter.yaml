op: Filter
doc: Weights within a window, which have no rule.
inputs: {x: "T[N, *S]", w: "T[*K]"}
outputs: {y: "T[N, *P]"}
window: {over: S, gives: P, size: K}
compute: y[n, p] = sum(x[n, s] * w[tap(s)] for s in window(p))
reference: np.lib.stride_tricks.sliding_window_view(x, len(w), 1) @ w
dtypes: {cpu: [float32, float64]}
