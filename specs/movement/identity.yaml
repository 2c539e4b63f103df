op: Identity
aliases: [Dropout]
doc: The tensor as it is, which is what dropout does outside training.
inputs: {x: T}
outputs: {y: T}
dtypes:
  cpu: [float16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, float32]
plan: y.shape = x.shape
compute: y = x
reference: np.array(x)
examples:
  - {x: [1, 2], y: [1, 2]}
