op: GlobalMaxPool
doc: The largest value of each channel over all spatial axes, which are kept with size 1.
inputs: {x: "T[N, C, *S]"}
attrs:
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC, NCW, NWC, NCDHW, NDHWC], doc: Channels first or last.}
outputs: {y: "T[N, C, *P]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, uint8, qint8, quint8]
  cuda: [float16, bfloat16, float32]
layout: {x: data_format, y: data_format}
plan: |
  require(x.ndim >= 3 and prod(S) > 0, f"x has shape {x.shape}, but needs spatial axes with at least one cell")
  P = [1 for size in S]
compute: y[n, c, p] = max(x[n, c, s] for s in S)
out_quant: x
reference: x.max(tuple(range(1, x.ndim - 1) if data_format[-1] == "C" else range(2, x.ndim)), keepdims=True)
examples:
  - {x: [[[[1, 5, 2], [4, 3, 6], [0, 8, 7]]]], y: [[[[8]]]]}
  - {x: [[[1, 2], [3, 8]]], data_format: NWC, y: [[[3, 8]]]}
adapters:
  onnx: {name: GlobalMaxPool}
