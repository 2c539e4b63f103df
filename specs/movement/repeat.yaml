op: Repeat
doc: Repeat each element in place, so many times along each axis.
inputs: {x: "T[*S]", repeats: "index[...]"}
outputs: {y: "T[*S*R]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: R = counts_for_axes(x, repeats=read(repeats))
compute: y[s, r] = x[s]
reference: x[np.ix_(*(np.arange(n).repeat(times) for n, times in zip(x.shape, repeats.flat)))]
examples:
  - {x: [[1, 2]], repeats: [2, 2], y: [[1, 1, 2, 2], [1, 1, 2, 2]]}
adapters:
  caffe: {name: Upsample, inputs: x, required: [scale], set: "repeats = [1, 1, scale, scale]"}
