op: Add
doc: Adds a share of a gradient to the others.
inputs: {total: T, share: T}
outputs: {y: T}
dtypes: {cpu: &floats [float16, bfloat16, float32, float64], cuda: *floats}
compute: y = total + share
reference: np.add(total, share)
