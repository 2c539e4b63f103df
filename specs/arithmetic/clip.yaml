op: Clip
doc: Limit values to the range from `low` to `high`. Either may be absent, and `high` wins if they cross.
inputs: {x: T, low: "T?", high: "T?"}
outputs: {y: T}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: has_low = low is not None; has_high = high is not None
compute: |
  raised = max(x, low) if has_low else x
  y = min(raised, high) if has_high else raised
out_quant: x
reference: |
  raised = x if low is None else np.maximum(x, low)
  raised if high is None else np.minimum(raised, high)
examples:
  - {x: [-2, 0.5, 3, .nan], low: 0, high: 1, y: [0, 0.5, 1, .nan]}
  - {x: [-2, 3], high: 1, y: [-2, 1]}
  - {T: int8, x: [-2, 3], low: 2, high: 1, y: [1, 1]}
adapters:
  onnx:
    # A bound that is absent is the largest finite number, so an infinity is clipped.
    - name: Clip
      opset: 1-10
      inputs: x
      attrs: {min: low, max: high}
      defaults: {min: -3.4028234663852886e+38, max: 3.4028234663852886e+38}
      # No integer dtype holds the defaults, and they would limit nothing.
      set: |
        is_float = x.dtype in ["float16", "bfloat16", "float32", "float64"]
        low = low if is_float or low > -1e38 else None; high = high if is_float or high < 1e38 else None
    - {name: Clip, opset: 11+, set: "low, high = finite_bounds(x, low, high)"}
  tflite:
    - {name: RELU_N1_TO_1, inputs: x, set: low = -1; high = 1}
    - {name: RELU_0_TO_1, inputs: x, set: low = 0; high = 1}
  caffe: {name: Clip, inputs: x, attrs: {min: low, max: high}}
