op: Logistic
doc: The sigmoid as textbooks write it.
inputs: {x: T}
outputs: {y: T}
dtypes: {cpu: [float32]}
compute: y = 1 / (1 + exp(-x))
reference: np.exp(-np.logaddexp(0, -x))
