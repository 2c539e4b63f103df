op: MatMul4Bits
function: matmul_4_bits
doc: >-
  `x` times the transpose of weights that are packed two to a byte, the lower bits first. Each block of `2*J` weights has a
  scale and a zero point.
inputs: {x: "T[*M, G*J*2]", w: "uint8[N, G, J]", scale: "T[N, G]", zero_point: "T[N, G]?=8"}
outputs: {y: "T[*M, N]"}
dtypes: {cpu: [float16, bfloat16, float32]}
compute: |
  weight[n, g, j, t] = (float((w[n, g, j] >> 4 * t) & 15) - zero_point[n, g]) * scale[n, g]
  y[m, n] = sum(x[m, g, j, t] * weight[n, g, j, t] for g in G for j in J for t in range(2))
reference: |
  steps = np.stack([w & 15, w >> 4], -1) - (8.0 if zero_point is None else zero_point[..., None, None])
  x @ (steps * scale[..., None, None]).reshape(len(w), x.shape[-1]).T
examples:
  - {x: [[1, 2]], w: [[[249]]], scale: [[2]], y: [[30]]}
  - {x: [1, 2, 3, 4], w: [[[33], [0]]], scale: [[1, 10]], zero_point: [[0, 1]], y: [-65]}
adapters:
  onnx:
    name: com.microsoft:MatMulNBits
    inputs: x, w, scale, zero_point?, groups?, bias?
    attrs: {K: depth, N: width, block_size: block_size}
    required: [K, N, block_size]
    only: {bits: 4}
    ignore: [accuracy_level]  # it only allows a lower precision
    refuse: {groups: groups is not None, K: "depth != x.shape[-1]"}
    set: |
      blocks = (depth + block_size - 1) // block_size
      spare = blocks * block_size - depth
      x = Pad(x, [*[[0, 0]] * (x.ndim - 1), [0, spare]]) if spare else x
      w = reshaped(w, [width, blocks, block_size // 2]); scale = reshaped(scale, [width, blocks])
      is_packed = zero_point is not None and zero_point.dtype == "uint8"
      points = Cast(nibbles(zero_point, width, blocks), to=x.dtype) if is_packed else zero_point
      zero_point = None if points is None else reshaped(points, [width, blocks])
    result: y if bias is None else Add(y, bias)
