op: Chain
doc: Calls of other ops, which use one tensor twice.
inputs: {x: T, gain: T}
outputs: {y: T}
same_as: LogAddExp(Standardize(transposed(x, None), gain), transposed(x, None))
reference: np.logaddexp((x.T - x.mean(0)[:, None]) / np.sqrt(x.var(0)[:, None] + 1e-5) * gain, x.T)
dtypes: {cpu: [float32, float64]}
