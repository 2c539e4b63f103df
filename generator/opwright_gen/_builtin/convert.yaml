op: Convert
doc: A copy, which converts as a store does.
inputs: {x: T}
attrs: {to: {type: dtype}}
outputs: {y: to}
dtypes:
  cpu: &all [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: *all
compute: y = x
reference: x
