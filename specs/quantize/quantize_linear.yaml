op: QuantizeLinear
doc: >-
  Plain integers `round(x / scale) + zero_point`, with halves to even, saturated. `scale` and `zero_point` have
  one element, one for each position along `axis`, or the shape of `x` with one for each block along `axis`.
inputs: {x: "T[*B, *K]", scale: "S[*K]", zero_point: "Q[*K]?"}
attrs:
  axis: {type: int, default: 1, doc: "The axis that a 1-D `scale`, or the blocks, lie along."}
  block_size: {type: int, default: 0, min: 0, doc: 0 means no blocks.}
  dtype:
    type: dtype
    default: null
    choices: [int8, uint8, int16, uint16]
    doc: The result's; by default that of `zero_point`, or else uint8.
outputs: {y: "result_type[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32, int32]
  cuda: [float16, bfloat16, float32]
types: {S: [float32, float16, bfloat16, int32], Q: [uint8, int8, uint16, int16]}
plan: |
  result_type = (dtype or "uint8") if zero_point is None else zero_point.dtype
  require(dtype in [None, result_type], f"dtype is {dtype}, but zero_point is {result_type}")
  axes, scale, zero_point = line_up(x, axis, block_size, scale=scale, zero_point=zero_point)
  K = pick(x, axes)
compute: y[b, k] = round(x[b, k] / scale[k]) + zero_point[k]
exact: true
reference: |
  point = np.zeros((), dtype or "uint8") if zero_point is None else zero_point
  steps = np.float32(x) / np.float32(against_axis(scale, x, axis, block_size))
  cast_to(np.rint(steps) + against_axis(point, x, axis, block_size), point.dtype.name)
examples:
  - {T: float16, x: [2.5, 2.6, 5.5, 5.9], scale: 1, y: [2, 3, 6, 6]}
  - {x: [[-9, 3], [1, 900]], scale: [2, 0.5], zero_point: [3, 10], y: [[0, 16], [3, 255]]}
  - {x: [[2, 4, 8]], scale: [[2, -4]], block_size: 2, dtype: int8, y: [[1, 2, -2]]}
adapters:
  onnx:
    name: [QuantizeLinear, "com.microsoft:QuantizeLinear"]
    attrs: {axis: axis, block_size: block_size, output_dtype: dtype}
    values: {output_dtype: {0: null}}
    only: {precision: [0, 1]}  # the division is in float32
    ignore: [saturate]
    call: |
      (quantized_narrowly(x, scale, zero_point, dtype, axis, block_size) if is_narrow(dtype)
       else QuantizeLinear(x, scale, zero_point, axis=axis, block_size=block_size, dtype=dtype))
