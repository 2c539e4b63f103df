op: Dequantize
doc: Real values from stored integers, with a scale for each.
inputs: {x: T, scale: float32, zero_point: float32}
outputs: {y: float32}
dtypes: {cpu: [int8, uint8, int32], cuda: [int8, uint8, int32]}
compute: y = (x - zero_point) * scale
reference: scale * x - scale * zero_point
