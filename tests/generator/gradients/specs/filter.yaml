op: Filter
doc: A term of a window that is no product, which has no rule.
inputs: {x: "T[N, *S]", w: "T[*K]"}
outputs: {y: "T[N, *P]"}
window: {over: S, gives: P, size: K}
compute: y[n, p] = sum(exp(x[n, s] + w[tap(s)]) for s in window(p))
reference: np.exp(np.lib.stride_tricks.sliding_window_view(x, len(w), 1) + w).sum(-1)
dtypes: {cpu: [float32, float64]}
