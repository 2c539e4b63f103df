op: Sum
doc: Sums a gradient over the axes that its tensor was broadcast to.
inputs: {x: "T[B, K]"}
outputs: {y: "T[B]"}
dtypes: {cpu: &floats [float16, bfloat16, float32, float64], cuda: *floats}
compute: y[b] = sum(x[b, k] for k in K)
reference: x.sum(1)
