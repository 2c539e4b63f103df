op: MatMul8Bits
function: matmul_8_bits
doc: "`x` times the transpose of weights that are bytes. Each block of `J` weights has a scale and a zero point."
inputs: {x: "T[*M, G*J]", w: "uint8[N, G, J]", scale: "T[N, G]", zero_point: "T[N, G]?=128"}
outputs: {y: "T[*M, N]"}
dtypes:
  cpu: [float16, bfloat16, float32]
  cuda: [float16, bfloat16, float32]
compute: |
  weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
  y[m, n] = sum(x[m, g, j] * weight[n, g, j] for g in G for j in J)
reference: |
  steps = w - (128.0 if zero_point is None else zero_point[..., None])
  x @ (steps * scale[..., None]).reshape(len(w), x.shape[-1]).T
examples:
  - {x: [[1, 2]], w: [[[129, 135]]], scale: [[2]], y: [[30]]}
  - {x: [1, 2, 3, 4], w: [[[1, 2], [0, 0]]], scale: [[1, 10]], zero_point: [[0, 1]], y: [-65]}
adapters:
  onnx:
    name: com.microsoft:MatMulNBits
    when: bits == 8
    inputs: x, w, scale, zero_point?, groups?, bias?
    attrs: {K: depth, N: width}
    required: [K, N, block_size]
    only: {bits: 8, weight_prepacked: 0}
    ignore: [accuracy_level]  # it only allows a lower precision
    refuse: {groups: groups is not None, K: "depth != x.shape[-1]"}
    set: x, w, scale, zero_point = in_blocks(x, w, scale, zero_point, width, block_size, 8)
    result: summed(y, bias)
