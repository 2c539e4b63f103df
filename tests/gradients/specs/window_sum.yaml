op: WindowSum
doc: A window, with no gradient op.
inputs: {x: "T[N, *S]"}
outputs: {y: "T[N, *P]"}
window: {over: S, gives: P}
compute: y[n, p] = sum(x[n, s] for s in window(p))
reference: np.lib.stride_tricks.sliding_window_view(x, ksize[0], 1).sum(-1)
dtypes: {cpu: [float32, float64]}
