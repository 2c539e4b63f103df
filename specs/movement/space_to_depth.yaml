op: SpaceToDepth
doc: Gather blocks of pixels into channels. The inverse of DepthToSpace.
inputs: {x: "T[N, C, H*I, W*J]"}
attrs:
  block_size: {type: int, min: 1, doc: The block's height and width.}
  mode: {type: string, default: DCR, choices: [DCR, CRD], doc: As in DepthToSpace.}
  data_format: {type: string, default: NCHW, choices: [NCHW, NHWC], doc: Channels first or last.}
outputs: {y: "T[N, Slow*I*J*Fast, H, W]"}
layout: {x: data_format, y: data_format}
dtypes:
  cpu: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, qint8, quint8]
  cuda: [float16, bfloat16, float32]
plan: |
  image = x.shape[2:] if data_format == "NCHW" else x.shape[1:-1]
  require(not any(size % block_size for size in image), f"block_size is {block_size}, but must divide the image's sizes {image}")
  I = block_size; J = block_size
  Slow, Fast = [1, C] if mode == "DCR" else [C, 1]
compute: y[n, slow, i, j, fast, h, w] = x[n, slow + fast, h, i, w, j]
reference: gathered_blocks(x, block_size, mode, data_format)
examples:
  - {x: [[[[1, 3], [5, 7]], [[2, 4], [6, 8]]]], block_size: 2, y: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
  - {x: [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]], block_size: 2, mode: CRD, data_format: NHWC, y: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]]}
adapters:
  mindspore: {name: SpaceToDepth, attrs: [block_size]}
  onnx: {name: SpaceToDepth, attrs: {blocksize: block_size, mode: mode}, required: [blocksize]}
  tflite: {name: SPACE_TO_DEPTH, attrs: [block_size], set: data_format = "NHWC"}
