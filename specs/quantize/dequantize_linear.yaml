op: DequantizeLinear
doc: >-
  `(x - zero_point) * scale` for plain integers. `scale` and `zero_point` have one element, one for each position
  along `axis`, or the shape of `x` with one for each block along `axis`.
inputs: {x: "Q[*B, *K]", scale: "T[*K]", zero_point: "Q[*K]?"}
attrs:
  axis: {type: int, default: 1, doc: "The axis that a 1-D `scale`, or the blocks, lie along."}
  block_size: {type: int, default: 0, min: 0, doc: 0 means no blocks.}
  dtype: {type: dtype, default: null, choices: [float16, bfloat16, float32], doc: The result's; by default that of `scale`.}
outputs: {y: "result_type[*B, *K]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
types: {Q: [uint8, int8, uint16, int16, int32]}
plan: |
  result_type = dtype or scale.dtype
  axes, scale, zero_point = line_up(x, axis, block_size, scale=scale, zero_point=zero_point)
  K = pick(x, axes)
compute: y[b, k] = (float(x[b, k]) - zero_point[k]) * scale[k]
reference: |
  point = 0 if zero_point is None else against_axis(zero_point, x, axis, block_size)
  (x.astype(np.int64) - point) * against_axis(scale, x, axis, block_size)
examples:
  - {x: [0, 3, 255], scale: 2, zero_point: 128, y: [-256, -250, 254]}
  - {x: [[0, 16], [3, 20]], scale: [2, 0.5], zero_point: [3, 10], y: [[-6, 3], [0, 5]]}
  - {x: [[1, 2, 3]], scale: [[2, 4]], block_size: 2, y: [[2, 4, 12]]}
adapters:
  onnx:
    - name: [DequantizeLinear, "com.microsoft:DequantizeLinear"]
      attrs: {axis: axis, block_size: block_size, output_dtype: dtype}
      values: {output_dtype: {0: null}}
    - name: com.microsoft:GatherBlockQuantized
      inputs: x, indices, scale, zero_point?
      defaults: {gather_axis: 0, quantize_axis: 1, block_size: 128, bits: 4}
      only: {bits: [2, 4, 8]}
      refuse: {block_size: block_size < 1, x: 'x.dtype != "uint8" and not is_unpacked'}
      call: |  # the reader sets is_unpacked for int4 and uint4, whose zero point is 0 by default
        stored_bits = 8 if is_unpacked else bits
        middle = None if is_unpacked else 2 ** (bits - 1)
        gathered_blocks([x, scale, zero_point], middle, indices, gather_axis, quantize_axis, block_size, stored_bits)
