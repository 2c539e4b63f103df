op: Quantize
function: quantize_each
doc: Stored integers from real values, with a scale for each.
inputs: {x: T, scale: float32, zero_point: float32}
attrs: {to: {type: dtype}}
outputs: {y: to}
dtypes: {cpu: [float16, bfloat16, float32, float64], cuda: [float16, bfloat16, float32]}
compute: y = (0 if isnan(x) else round(x / scale)) + zero_point
exact: true
reference: np.nan_to_num(np.rint(x / scale)) + zero_point
