op: DepthToSpace
doc: Spread channels over blocks of pixels.
inputs: {x: "T[N, D, H, W]"}
attrs:
  block_size: {type: int, min: 1, doc: The block's height and width.}
  mode:
    type: string
    default: DCR
    choices: [DCR, CRD]
    doc: The channel unpacks as (row, column, channel) in DCR, and as (channel, row, column) in CRD.
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Channels first or last.}
outputs: {y: "T[N, C, H*I, W*J]"}
layout: {x: data_format, y: data_format}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  I = block_size; J = block_size
  require(D % (I * J) == 0, f"x has {D} channels, but block_size {I} needs a multiple of {I * J}")
  C = D // (I * J)
  channel_step, cell_step = [1, C] if mode == "DCR" else [I * J, 1]
compute: y[n, c, h, i, w, j] = x[n, c * channel_step + (i * J + j) * cell_step, h, w]
reference: spread_channels(x, block_size, mode, data_format)
examples:
  - {x: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]], block_size: 2, y: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]]}
  - {x: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]], block_size: 2, mode: CRD, data_format: NHWC, y: [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]]}
adapters:
  mindspore: {name: DepthToSpace, attrs: [block_size]}
  onnx: {name: DepthToSpace, attrs: {blocksize: block_size, mode: mode}, required: [blocksize]}
  tflite: {name: DEPTH_TO_SPACE, attrs: [block_size], set: data_format = "NHWC"}
