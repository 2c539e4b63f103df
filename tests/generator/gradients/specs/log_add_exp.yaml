op: LogAddExp
doc: Kinks between two inputs.
inputs: {a: T, b: T}
outputs: {y: T}
compute: y = max(a, b) + log1p(exp(-abs(b - a)))
reference: np.logaddexp(a, b)
dtypes: {cpu: [float32, float64]}
