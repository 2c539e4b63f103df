op: MatMul4Bits
function: matmul_4_bits
doc: >-
  `x` times the transpose of weights that are packed two to a byte, the lower bits first. Each block of `2*J` weights has a
  scale and a zero point.
inputs: {x: "T[*M, G*J*2]", w: "uint8[N, G, J]", scale: "T[N, G]", zero_point: "T[N, G]?=8"}
outputs: {y: "T[*M, N]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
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
    only: {bits: [4, 8], weight_prepacked: 0}  # MatMul8Bits takes the nodes with 8
    ignore: [accuracy_level]  # it only allows a lower precision
    refuse: {groups: groups is not None, K: "depth != x.shape[-1]"}
    set: x, w, scale, zero_point = in_blocks(x, w, scale, zero_point, width, block_size, 4)
    result: summed(y, bias)
