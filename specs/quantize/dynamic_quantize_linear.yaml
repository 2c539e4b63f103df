op: DynamicQuantizeLinear
doc: Quantise to plain uint8, with the scale and zero point that span the values and 0. All zeros get the scale 1.
inputs: {x: "T[*K]"}
outputs: {y: "uint8[*K]", scale: "T[]", zero_point: "uint8[]"}
dtypes: {cpu: [float32]}
compute: |
  low = min(min(x[k] for k in K), 0)
  high = max(max(x[k] for k in K), 0)
  step = (high - low) / 255 if high > low else 1
  point = round(-low / step)
  scale = step
  zero_point = point
  y[k] = round(x[k] / step) + point
exact: true
reference: |
  values = np.float32(x)
  low, high = values.min(initial=0), values.max(initial=0)
  step = (high - low) / np.float32(255) if high > low else np.float32(1)
  point = np.rint(-low / step)
  cast_to(np.rint(values / step) + point, "uint8"), np.float64(step), cast_to(point, "uint8")
examples:
  - {x: [-10, 5, 500], y: [0, 7, 255], scale: 2, zero_point: 5}
adapters:
  onnx: {name: DynamicQuantizeLinear}
